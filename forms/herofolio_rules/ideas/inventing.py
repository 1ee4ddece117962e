"""What the games share in making a character up: callings, names and stories."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.ideas.dealing import deal
from herofolio_rules.ideas.word_lists import word_list
from herofolio_rules.text.wording import joined

T = TypeVar("T")

# How much the stats count towards a calling, and how much its own title among the player's words.
_STATS_WEIGHT, _TITLE_WEIGHT = 4, 20


class Calling(Model):
    """A kind of hero, which ties a character's numbers, story and gear together."""

    title: str
    # The game's stats, from the one that this hero needs most.
    best: tuple[str, ...]
    stories: tuple[str, ...]

    @property
    def signs(self) -> Iterable[str]:
        """Names that, among a player's own choices, point to this calling."""
        return ()


K = TypeVar("K", bound=Calling)


class _People(Model):
    given: tuple[str, ...]
    family: tuple[str, ...]
    habits: tuple[str, ...]
    aims: tuple[str, ...]


def fitting_calling(
    rng: Random, callings: Sequence[K], scores: Iterable[tuple[str, int]], chosen: Iterable[str]
) -> K:
    """Pick the calling that best fits the stats, and the names that are `chosen` so far."""
    stats, names = dict(scores), {folded(name) for name in chosen}
    if len(set(stats.values())) == 1 and not any(names):
        return deal(rng, "callings", callings)
    low = min(stats.values())
    span = max(stats.values()) - low or 1

    def fit(calling: K) -> float:
        # Each stat counts half as much as the one before it, and the earlier signs count more.
        by_stats = sum(
            (stats[key] - low) / span / 2**place for place, key in enumerate(calling.best)
        )
        by_signs = sum(
            1 + 1 / place for place, sign in enumerate(calling.signs, 1) if folded(sign) in names
        )
        by_title = _TITLE_WEIGHT if folded(calling.title) in names else 0
        return _STATS_WEIGHT * by_stats + by_signs + by_title + rng.random()

    return max(callings, key=fit)


def with_name(character: C, rng: Random) -> C:
    """Give the character a first and a family name, unless it has a name."""
    given = deal(rng, f"{character.game} given names", _people().given)
    family = deal(rng, f"{character.game} family names", _people().family)
    return with_text(character, "name", f"{given} {family}")


def with_story(character: C, rng: Random, *opening: str, closing: str = "") -> C:
    """Write a story in the notes, if they are empty: `opening`, a habit, an aim, `closing`."""
    habit = deal(rng, f"{character.game} habits", _people().habits)
    aim = deal(rng, f"{character.game} aims", _people().aims)
    lines = (*opening, habit, aim, closing)
    return with_text(character, "notes", joined("\n", *lines))


def with_text(character: C, path: str, text: str) -> C:
    """Put `text` at `path`, unless the player has written something there."""
    return character if edits.get(character, path).strip() else edits.put(character, path, text)


def shuffled(rng: Random, items: Iterable[T]) -> list[T]:
    """Return `items` as a new list, in a random order."""
    every = list(items)
    rng.shuffle(every)
    return every


def _people() -> _People:
    return word_list("people", _People)
