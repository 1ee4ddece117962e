"""What a GM can award, and giving it to several members at once."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from herofolio_rules.documents.awards import give_advances, give_points
from herofolio_rules.documents.character import C
from herofolio_rules.documents.journal import add_to_journal
from herofolio_rules.documents.play_edits import add_to_log
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import Advance
from herofolio_rules.party.members import AnyMember
from herofolio_rules.party.steps import MemberChange, StepOutcome, party_log_entry, short_name
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted, joined, listed, tidy

_MOST_ADVANCES = 20
_WAITS = "It waits as a to-do until the player spends it."


@record
class AwardKind(Generic[C]):
    """Something that the GM can award, called `one` or `several`: "Coin", "Coins"."""

    one: str
    several: str
    # What becomes of it, in a sentence.
    hint: str
    # Takes an amount above 0.
    give: Callable[[C, int], C]
    most: int | None = None

    @property
    def label(self) -> str:
        return self.several[:1].upper() + self.several[1:]

    def amount_in_words(self, amount: int) -> str:
        return counted(amount, self.one, self.several)


def points(budget: str, one: str, several: str, *, waits: bool = True) -> AwardKind[C]:
    """Points for the budget of this key. Unless it `waits`, the award leaves no to-do."""
    return AwardKind(
        one,
        several,
        _WAITS if waits else "The player can spend it at any time.",
        lambda character, amount: give_points(character, budget, amount, waits=waits),
    )


def advances(advance: Advance[C]) -> AwardKind[C]:
    """What the game's characters advance by, such as a story arc."""
    return AwardKind(advance.noun, f"{advance.noun}s", _WAITS, give_advances, _MOST_ADVANCES)


def give_award(
    kind: AwardKind[Any], amount: int, reason: str, members: Sequence[AnyMember]
) -> StepOutcome:
    """Give each of `members` the award, with a line in their log and one in their journal."""
    if amount < 1:
        raise HerofolioError(f"An award is at least {kind.amount_in_words(1)}.")
    if kind.most is not None and amount > kind.most:
        raise HerofolioError(f"One award is at most {kind.amount_in_words(kind.most)}.")
    what, reason = kind.amount_in_words(amount), tidy(reason)
    changes = []
    for member in members:
        after = kind.give(member.character, amount)
        after = add_to_journal(after, joined(": ", f"The GM awarded {what}", reason))
        after = add_to_log(after, reason, title="Award", verdict=what, mark=Mark.GOOD)
        changes.append(MemberChange(member, after))
    text = joined("\n", f"For {listed([short_name(member) for member in members])}.", reason)
    return StepOutcome(changes, [party_log_entry("Award", what, Mark.GOOD, text)])
