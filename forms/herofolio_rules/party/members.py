"""A member of a party, and its present state as the GM wants to see it."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple

from herofolio_rules.documents.character import C
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.evaluation.results import D_co, Evaluation
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral, shortened, tidy


@record
class Member(Generic[C, D_co]):
    character: C
    evaluation: Evaluation[D_co]

    @property
    def name(self) -> str:
        return tidy(self.character.name) or "Unnamed"


# A member of a party of any game.
AnyMember = Member[Any, Any]


class Gauge(NamedTuple):
    """Something that goes up and down in play. `most` is None if it has no maximum."""

    label: str
    now: int
    most: int | None = None

    @property
    def reading(self) -> str:
        """As it is read out: "6 of 8"."""
        if self.most is None:
            return numeral(self.now)
        return f"{numeral(self.now)} of {numeral(self.most)}"


class Trait(NamedTuple):
    """Something to know about a member, such as a Boon. `detail` says what it does."""

    name: str
    detail: str = ""
    # Such as a Skill's rank.
    number: int | None = None

    def title(self, longest: int = 200) -> str:
        """Its name, and after it any number."""
        name = shortened(tidy(self.name), longest)
        return name if self.number is None else f"{name}\u00a0{numeral(self.number)}"

    @property
    def words(self) -> str:
        return f"{self.title()} ({tidy(self.detail)})" if self.detail else self.title()


class TraitList(NamedTuple):
    """Traits of one sort. `mark` says whether they are good or bad for the member."""

    heading: str
    traits: tuple[Trait, ...]
    mark: Mark = Mark.PLAIN

    @property
    def words(self) -> str:
        return " · ".join(trait.words for trait in self.traits)


def trait_list(heading: str, traits: Iterable[Trait], mark: Mark = Mark.PLAIN) -> TraitList:
    """List those of `traits` that have a name."""
    return TraitList(heading, tuple(trait for trait in traits if trait.name.strip()), mark)


@record
class MemberState:
    """How a member stands now."""

    # Health comes first.
    gauges: tuple[Gauge, ...]
    # What the rules say of the member as things stand: ("Unconscious",).
    conditions: tuple[str, ...]
    # Unable to act, whether dead or not.
    down: bool
    dead: bool
    traits: tuple[TraitList, ...]
