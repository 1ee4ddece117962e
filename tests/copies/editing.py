"""Documents of every kind, and seeded edits to them."""

from contextlib import suppress
from functools import cache

from herofolio_desktop import storage
from herofolio_rules.documents import edits
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.documents.model import Choice, Model
from herofolio_rules.documents.play_edits import add_to_log
from herofolio_rules.errors import HerofolioError
from support.characters import FIXTURES, leaves
from support.games import GAMES

KINDS = [*GAMES, "party", "fodder", "encounter"]
_FIXED = ("format", "game", "kind", "id", "portrait", "packs", "members", "definition")


@cache
def sample(kind):
    """A released file that uses every key of its kind."""
    return storage.load_document(FIXTURES / "format-1" / f"{kind}.herofolio", GAMES)[0]


def texts(document):
    return "\n".join(value for _, value in leaves(document) if type(value) is str)


def places(document):
    """The paths of the values that a player can edit."""
    skipped = (*_FIXED, "play.journal", "play.log", "house_rules.allowed")
    return [
        (path, value)
        for path, value in leaves(document)
        if value is not None and not path.startswith(skipped) and not path.endswith("opponent_name")
    ]


def changed_value(value, chance, word):
    if isinstance(value, Choice):
        return chance.choice([other for other in type(value) if other != value])
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + chance.choice([-1, 1, 2])
    return chance.choice([word, f"{value} {word}", f"{word}\n{value}"])


def edited(document, chance, words, count):
    """After `count` edits of any sort. Each text that is typed holds the next of `words`."""
    for _ in range(count):
        with suppress(HerofolioError):  # Some fields have narrower limits than their type.
            document = _edit(document, chance, next(words))
    return document


def _edit(document, chance, word):
    lists = [key for key, value in document if isinstance(value, tuple) and value]
    lists = [key for key in lists if key not in _FIXED]
    luck = chance.random()
    if luck < 0.1:
        return add_to_log(add_to_journal(document, word, "2026-03-01"), word)
    if luck < 0.6 or not lists:
        path, value = chance.choice(places(document))
        return edits.put(document, path, changed_value(value, chance, word))
    key = chance.choice(lists)
    first, second = (chance.randrange(len(getattr(document, key))) for _ in range(2))
    if luck < 0.75:
        return edits.remove(document, f"{key}.{first}")
    if luck < 0.8:
        return edits.swap(document, key, first, second)
    entry = getattr(document, key)[first]
    if isinstance(entry, Model) and "name" in type(entry).model_fields:
        entry = edits.put(entry, "name", word)
    return edits.append(document, key, entry)
