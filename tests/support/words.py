"""Finding out whether any word of a character is missing from its sheet."""

import itertools

from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from support.characters import leaves

_NOT_WORDS = ("game", "id", "portrait", "play.")


def solid(text):
    """Without spaces and line ends, since a long word may be broken anywhere."""
    return "".join(text.split()).casefold()


def with_unique_words(character):
    """Every text that the player can write becomes a word of its own. Returns those too."""
    words = ("q" + "".join(letters) for letters in itertools.product("cfijrstz", repeat=4))
    lost = tuple(p.removesuffix("lost") for p, v in leaves(character) if p.endswith(".lost") and v)
    written = {}
    for path, value in leaves(character):
        if type(value) is str and not path.startswith(_NOT_WORDS) and not path.endswith("target"):
            word = next(words)
            try:
                character = edits.put(character, path, word)
            except HerofolioError:
                continue
            if not path.startswith((*lost, "house_rules.allowed")):
                written[path] = word
    return character, written


def missing(written, text):
    text = solid(text)
    return [path for path, word in written.items() if word not in text]
