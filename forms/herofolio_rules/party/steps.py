"""One step for several members at once, such as a rest, and what the party's log says of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from herofolio_rules.documents.character import C, Character
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.party.members import AnyMember
from herofolio_rules.party.questions import Answers, Question
from herofolio_rules.text.wording import joined, shortened

_LONGEST_NAME = 40


@dataclass(frozen=True)
class PartyStep(Generic[C]):
    """Something that every living member does. With no `questions`, it takes one click."""

    label: str
    icon: str
    # What it does, in a sentence.
    hint: str
    # A HerofolioError says why one member can't, and the others still do.
    act: Callable[[C, Answers], C]
    questions: tuple[Question[Any], ...] = ()


class MemberChange(NamedTuple):
    """What a step did to one member, and that in words."""

    member: AnyMember
    after: Character
    words: str

    @property
    def line(self) -> str:
        return f"{shortened(self.member.name, _LONGEST_NAME)}: {self.words}"


@dataclass(frozen=True)
class StepOutcome:
    """All that a step did. The rest is for its entry in the party's log."""

    changes: tuple[MemberChange, ...]
    title: str
    verdict: str = ""
    mark: Mark = Mark.PLAIN
    # Stands in the log for the members' own lines, where those would be all alike.
    summary: str = ""

    @property
    def text(self) -> str:
        return self.summary or "\n".join(change.line for change in self.changes)


def take_step(step: PartyStep[Any], members: Sequence[AnyMember], answers: Answers) -> StepOutcome:
    """Have each of `members` take the step. Those who can't are left as they are."""
    changes, refused = [], 0
    for member in members:
        try:
            after = step.act(member.character, answers)
        except HerofolioError as error:
            changes.append(MemberChange(member, member.character, str(error)))
            refused += 1
        else:
            changes.append(MemberChange(member, after, latest_in_words(member.character, after)))
    if refused:
        verdict = f"{len(members) - refused} of {len(members)}"
        return StepOutcome(tuple(changes), step.label, verdict, Mark.BAD)
    return StepOutcome(tuple(changes), step.label)


def latest_entry(character: Character) -> LogEntry:
    """The last entry of the character's log, or an empty one."""
    return character.play.log[-1] if character.play.log else LogEntry()


def latest_in_words(before: Character, after: Character) -> str:
    """What the character's own log says of the step that led to `after`."""
    if after.play.log == before.play.log:
        return "Done."
    entry = latest_entry(after)
    return joined(". ", entry.verdict, entry.text)
