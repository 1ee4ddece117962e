"""The Qualities that a player can tick before a Test."""

from collections.abc import Iterable, Iterator

from herofolio_rules.documents import edits
from herofolio_rules.games.arium.book import Effect, QualityKind
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.model import AriumCharacter, Quality
from herofolio_rules.games.arium.play_state import Attempt
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined, listed


@record
class UsableQuality:
    """A Quality that may apply. `goody` is the name of the Goody that has it, if one does."""

    path: str
    name: str
    kind: QualityKind
    effects: tuple[Effect, ...]
    goody: str = ""
    # When it applies, if that is written down.
    description: str = ""

    @property
    def does(self) -> str:
        """What it does. Several Effects go by their codes, which are shorter."""
        if len(self.effects) > 1:
            return " ".join(effect.code for effect in self.effects)
        return self.effects[0].label if self.effects else "no Effect yet"

    @property
    def explanation(self) -> str:
        owner = f" of {self.goody}" if self.goody else ""
        effects = listed([effect.label for effect in self.effects]) or "no Effect yet"
        return joined("\n", self.name, f"{self.kind.label}{owner}: {effects}", self.description)


def usable_qualities(hero: AriumCharacter | Fodder) -> list[UsableQuality]:
    """The character's Boons and Banes, and the Qualities of each Goody that isn't lost.

    Those that Fodder get from their threat have rules of their own, in `stock_qualities.py`.
    """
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
        yield UsableQuality(
            f"{path}.{index}", name, kind, distinct_effects, goody, quality.description.strip()
        )
