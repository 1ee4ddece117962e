"""One roll that the GM asks of several members, such as Arium's Group Test."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, NamedTuple

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.evaluation.results import D_co
from herofolio_rules.party.members import AnyMember, Member, Trait
from herofolio_rules.party.questions import StepAnswers, StepQuestion
from herofolio_rules.party.steps import (
    MemberChange,
    StepOutcome,
    latest_entry,
    party_log_entry,
    short_name,
)
from herofolio_rules.play.dice import Dice
from herofolio_rules.records import record


class RollSubject(NamedTuple):
    """Something that everyone can roll. `otherwise` is the key for a member who lacks `key`."""

    key: str
    label: str
    otherwise: str = ""


@record
class RollCall:
    """What the GM asks of one member."""

    subject: RollSubject
    answers: StepAnswers
    # The positions, among the member's `qualities`, of those that apply.
    ticked: Collection[int] = ()


@record
class GroupRoll(Generic[C, D_co]):
    """How a game's members all make one roll."""

    label: str
    # What can be rolled, which may depend on what the members have learned.
    subjects: Callable[[Sequence[Member[C, D_co]]], Sequence[RollSubject]]
    # Its last line in the member's log is marked good if it succeeds, and bad if it fails.
    roll: Callable[[Member[C, D_co], RollCall, Dice], C]
    # Such as how hard it is.
    questions: tuple[StepQuestion[Any], ...] = ()
    # What may apply to a member's roll, if the GM ticks it.
    qualities: Callable[[Member[C, D_co], RollSubject], Sequence[Trait]] = lambda *_: ()
    # What the game calls the number who must pass, if the group succeeds or fails as one.
    objective: str = ""


# The group roll of any game.
AnyGroupRoll = GroupRoll[Any, Any]


def roll_for(roll: AnyGroupRoll, member: AnyMember, call: RollCall, dice: Dice) -> MemberChange:
    """Make one member's roll."""
    return MemberChange(member, roll.roll(member, call, dice))


def judge(
    roll: AnyGroupRoll, subject: RollSubject, changes: Sequence[MemberChange], objective: int
) -> StepOutcome:
    """Say what the members' rolls come to. `objective` counts only in a game that has one."""
    title = f"{roll.label}, {subject.label}"
    rolls = [
        edits.put(latest_entry(change.after), "title", short_name(change.member))
        for change in changes
    ]
    marks = [each.mark for each in rolls]
    passed = f"{marks.count(Mark.GOOD)} of {len(marks)} passed"
    if not roll.objective:
        is_judged = Mark.GOOD in marks or Mark.BAD in marks
        return StepOutcome(
            changes, [party_log_entry(title, passed if is_judged else "", Mark.PLAIN), *rolls]
        )
    text = f"{passed}, and the {roll.objective} was {objective}."
    if marks.count(Mark.GOOD) >= objective:
        return StepOutcome(
            changes, [party_log_entry(title, "The group succeeds", Mark.GOOD, text), *rolls]
        )
    return StepOutcome(changes, [party_log_entry(title, "The group fails", Mark.BAD, text), *rolls])
