"""The Qualities that a player can tick before a Test."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from herofolio_rules.documents import edits
from herofolio_rules.games.arium.book import Effect, QualityKind
from herofolio_rules.games.arium.model import AriumCharacter, Quality
from herofolio_rules.games.arium.play_state import Attempt


@dataclass(frozen=True)
class UsableQuality:
    """A Quality that may apply. `goody` is the name of the Goody that has it, if one does."""

    path: str
    name: str
    kind: QualityKind
    effects: tuple[Effect, ...]
    goody: str = ""


def usable_qualities(hero: AriumCharacter) -> list[UsableQuality]:
    """The character's Boons and Banes, and the Qualities of each Goody that isn't lost."""
    usable = [
        *_in_list("boons", hero.boons, QualityKind.BOON),
        *_in_list("banes", hero.banes, QualityKind.BANE),
    ]
    for index, goody in enumerate(hero.goodies):
        if not goody.lost:
            for kind in (QualityKind.FEATURE, QualityKind.FLAW):
                path = f"goodies.{index}.{kind.key}"
                usable += _in_list(path, goody.qualities(kind), kind, goody.name.strip())
    return usable


def with_qualities(attempt: Attempt, *qualities: UsableQuality) -> Attempt:
    """The attempt, with just these Qualities applying."""
    names = tuple(quality.name for quality in qualities)
    effects = tuple(effect for quality in qualities for effect in quality.effects)
    return edits.revised(attempt, qualities=names, effects=effects)


def _in_list(
    path: str, qualities: Iterable[Quality], kind: QualityKind, goody: str = ""
) -> Iterator[UsableQuality]:
    for index, quality in enumerate(qualities):
        name = quality.name.strip() or f"Unnamed {kind.label}"
        distinct_effects = tuple(dict.fromkeys(quality.effects))
        yield UsableQuality(f"{path}.{index}", name, kind, distinct_effects, goody)
