"""What the games share in making a character up: callings, names and stories."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from random import Random
from typing import TypeVar

from herofolio_rules.collecting import uncollected
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.documents.packs import Pack
from herofolio_rules.ideas.word_lists import word_list

T = TypeVar("T")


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


@uncollected()
def finish(character: C, rng: Random, packs: Sequence[Pack]) -> C:
    """Fill what is open, by the `invent` module beside the character's own model."""
    package = type(character).__module__.rpartition(".")[0]
    finished: C = import_module(f"{package}.ideas.invent").finish(character, rng, packs)
    return finished


def fitting_calling(
    rng: Random, callings: Sequence[K], scores: Iterable[tuple[str, int]], chosen: Iterable[str]
) -> K:
    """The calling that best fits the stats and the names chosen so far. Chance settles the rest."""
    stats, names = dict(scores), {folded(name) for name in chosen}
    low = min(stats.values())
    span = max(stats.values()) - low or 1

    def fit(calling: K) -> float:
        by_stats = sum((stats[key] - low) / span / 2**i for i, key in enumerate(calling.best))
        by_names = sum(1 + 1 / i for i, s in enumerate(calling.signs, 1) if folded(s) in names)
        return 4 * by_stats + by_names + 20 * (folded(calling.title) in names) + rng.random()

    return max(callings, key=fit)


def given_name(rng: Random) -> str:
    return rng.choice(_people().given)


def with_name(character: C, rng: Random) -> C:
    return with_text(character, "name", f"{given_name(rng)} {rng.choice(_people().family)}")


def with_story(character: C, rng: Random, *opening: str, closing: str = "") -> C:
    lines = (*opening, rng.choice(_people().habits), rng.choice(_people().aims), closing)
    return with_text(character, "notes", "\n".join(filter(None, lines)))


def with_text(character: C, path: str, text: str) -> C:
    return character if edits.get(character, path).strip() else edits.put(character, path, text)


def shuffled(rng: Random, items: Iterable[T]) -> list[T]:
    every = list(items)
    rng.shuffle(every)
    return every


def _people() -> _People:
    return word_list("people", _People)
