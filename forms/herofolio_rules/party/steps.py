"""One step for several members at once, such as a rest, and what the party's log says of it."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from herofolio_rules import limits
from herofolio_rules.documents.character import C, Character
from herofolio_rules.documents.party import Party
from herofolio_rules.documents.play_edits import LOG_ENTRIES, update_play
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.party.members import AnyMember
from herofolio_rules.party.questions import StepAnswers, StepQuestion
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined, listed, shortened

_LONGEST_NAME = 40


@record
class PartyStep(Generic[C]):
    """Something that every living member does. With no `questions`, it takes one click."""

    label: str
    icon: str
    # What it does, in a sentence.
    hint: str
    # A HerofolioError says why one member can't, and the others still do.
    act: Callable[[C, StepAnswers], C]
    questions: tuple[StepQuestion[Any], ...] = ()


class MemberChange(NamedTuple):
    """What a step made of one member."""

    member: AnyMember
    after: Character


class StepOutcome(NamedTuple):
    """All that a step did. `entries` are for the party's log, and begin with the headline."""

    changes: Sequence[MemberChange]
    entries: Sequence[LogEntry]


def take_step(
    step: PartyStep[Any], members: Sequence[AnyMember], answers: StepAnswers
) -> StepOutcome:
    """Have each of `members` take the step. Those who can't are left as they are."""
    changes, refusals, reports = [], [], []
    for member in members:
        try:
            after = step.act(member.character, answers)
        except HerofolioError as error:
            refusals.append((member, str(error)))
        else:
            changes.append(MemberChange(member, after))
            reports.append((member, _latest_in_words(member.character, after)))
    verdict = f"{len(changes)} of {len(members)}" if refusals else ""
    text = _by_name([*refusals, *reports])
    return StepOutcome(
        changes, [party_log_entry(step.label, verdict, Mark.BAD if refusals else Mark.PLAIN, text)]
    )


def party_log_entry(title: str, verdict: str, mark: Mark, text: str = "") -> LogEntry:
    """Make an entry for the party's log."""
    title, verdict, text = (
        shortened(each, limits.NAME_CHARACTERS) for each in (title, verdict, text)
    )
    return LogEntry(title=title, verdict=verdict, mark=mark, text=text)


def log_step(party: Party, outcome: StepOutcome) -> Party:
    """Write a step in the party's log. That is read from its end, so the headline goes last."""
    return update_play(party, log=(*party.play.log, *reversed(outcome.entries))[-LOG_ENTRIES:])


def short_name(member: AnyMember) -> str:
    return shortened(member.name, _LONGEST_NAME)


def latest_entry(character: Character) -> LogEntry:
    """The last entry of the character's log, or an empty one."""
    return character.play.log[-1] if character.play.log else LogEntry()


def _latest_in_words(before: Character, after: Character) -> str:
    """What the character's own log says of the step that led to `after`."""
    if after.play.log == before.play.log:
        return "Done."
    latest = latest_entry(after)
    return joined(". ", latest.verdict, latest.text)


def _by_name(reports: Sequence[tuple[AnyMember, str]]) -> str:
    """A line for each thing that is said, after the names of all of whom it is said."""
    names: dict[str, list[str]] = {}
    for member, words in reports:
        names.setdefault(words, []).append(short_name(member))
    return "\n".join(f"{listed(them)}: {words}" for words, them in names.items())
