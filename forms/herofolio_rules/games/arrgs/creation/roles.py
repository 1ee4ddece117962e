"""The levels that improvements earn, and whether each is credited to a Role that may have it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.formulas.tree import ZERO, Fact, Formula, If, ValueOf
from herofolio_rules.games.arrgs.book import (
    EXPERT_SKILLS,
    HIGHEST_LEVEL,
    OTHER_OPTIONS,
    PRIMARY_OPTIONS,
    Role,
    Skill,
    skill_target,
)
from herofolio_rules.games.arrgs.details import RoleRow, Step
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.text.wording import counted

_RULING = (
    "every Role starts at level 0, a Skill Target leads to its own level, and a Skill counts "
    "afresh for the next level."
)
_OFF_LIST = "not_a_role_skill"
_NO_ROLE = Step(False, None, "Rank only: credited to no Role")

Lists = Mapping[Role, tuple[Skill, ...]]


@dataclass
class _Climb:
    """One Role's way up."""

    level: int = 0
    improved: list[Skill] = field(default_factory=list)

    @property
    def target(self) -> int | None:
        return skill_target(self.level + 1) if self.level < HIGHEST_LEVEL else None

    def credit(self, skill: Skill) -> Step:
        if self.target is None:
            return Step(False, None, "Rank only: the Role is at its highest level")
        if skill in self.improved:
            return Step(False, None, "Rank only: already improved for this level")
        self.improved.append(skill)
        if (count := len(self.improved)) < self.target:
            return Step(True, None, f"{count} of {self.target} toward level {self.level + 1}")
        self.level, self.improved = self.level + 1, []
        return Step(True, self.level, f"Reaches level {self.level}")


@dataclass(frozen=True)
class Career:
    """Where the improvements have brought each Role, before house rules."""

    climbs: Mapping[Role, _Climb]
    steps: tuple[Step, ...]
    # The first Role to have earned a level.
    first: Role | None

    @property
    def primary_level(self) -> Formula:
        if self.first:
            return ValueOf(f"level:{self.first}")
        # A house rule may give a level to a character who has earned none.
        formula: Formula = ZERO
        for role in reversed(Role):
            level = ValueOf(f"level:{role}")
            formula = If(level.above(0), level, formula)
        return formula


def define_levels(ledger: Ledger, character: ArrgsCharacter) -> Career:
    lists = {role: character.skills_of(role) for role in Role}
    climbs = {role: _Climb() for role in Role}
    steps = tuple(_steps(ledger, character, lists, climbs))
    for role, climb in climbs.items():
        earned = Fact(climb.level).described("earned by improving Skills")
        ledger.value(f"level:{role}", f"{character.title_of(role)} level", earned, ruling=_RULING)
    firsts = (i.role for i, step in zip(character.improvements, steps, strict=True) if step.level)
    return Career(climbs, steps, next(firsts, None))


def check_roles(ledger: Ledger, character: ArrgsCharacter, career: Career) -> dict[Role, RoleRow]:
    """Report what is wrong with the Roles' lists of Skills, and return a row for each Role."""
    lists = {role: character.skills_of(role) for role in Role}
    levels = {role: ledger[f"level:{role}"] for role in Role}
    primary = career.first or next((role for role in Role if levels[role] > 0), None)
    _check_lists(ledger, character, lists)
    return {
        role: RoleRow(
            role,
            character.title_of(role),
            levels[role],
            role is primary,
            lists[role],
            tuple(climb.improved),
            climb.target,
            max(levels[role], 0) * (PRIMARY_OPTIONS if role is primary else OTHER_OPTIONS),
        )
        for role, climb in career.climbs.items()
    }


def next_step(character: ArrgsCharacter, skill: Skill, role: Role | None) -> Step:
    """What improving `skill` would do for `role`, which has it on its list."""
    climbs = {each: _Climb() for each in Role}
    _replay(character, climbs)
    return climbs[role].credit(skill) if role else _NO_ROLE


def steps_taken(character: ArrgsCharacter) -> tuple[Step, ...]:
    """What each improvement did, without a whole evaluation."""
    return _replay(character, {each: _Climb() for each in Role})


def _replay(character: ArrgsCharacter, climbs: Mapping[Role, _Climb]) -> tuple[Step, ...]:
    lists = {each: character.skills_of(each) for each in Role}
    return tuple(_steps(Ledger(character), character, lists, climbs))


def _steps(
    ledger: Ledger, character: ArrgsCharacter, lists: Lists, climbs: Mapping[Role, _Climb]
) -> Iterator[Step]:
    allowed = {(a.rule, a.field, a.figure) for a in character.house_rules.allowed}
    for index, improvement in enumerate(character.improvements):
        skill, role = improvement.skill, improvement.role
        if role is None:
            yield _NO_ROLE
        # A race whose Skills are still to be entered gets the benefit of the doubt.
        elif skill in lists[role] or (role is Role.RACE and not lists[role]):
            yield climbs[role].credit(skill)
        else:
            place = f"improvements.{index}.role"
            message = f"{skill} can't count toward the {role.label} Role, which lacks that Skill."
            ledger.error(_OFF_LIST, place, message, *_credits(place, skill, role, lists))
            if (_OFF_LIST, place, None) in allowed:
                yield climbs[role].credit(skill)
            else:
                yield Step(False, None, "Rank only: not one of this Role's Skills")


def _credits(place: str, skill: Skill, role: Role, lists: Lists) -> Iterator[Fix]:
    if role is Role.EXPERT and len(lists[role]) < EXPERT_SKILLS:
        yield setting(f"Make {skill} an Expert Skill", "expert_skills", (*lists[role], skill))
    for other in Role:
        if skill in lists[other]:
            yield setting(f"Credit it to {other.label}", place, other)
    yield setting("Credit it to no Role", place, None)


def _check_lists(ledger: Ledger, character: ArrgsCharacter, lists: Lists) -> None:
    credited = {improvement.role for improvement in character.improvements}
    chosen = len(lists[Role.EXPERT])
    if chosen > EXPERT_SKILLS:
        message = f"An Expert chooses {EXPERT_SKILLS} Skills, and {chosen} are chosen."
        ledger.error("expert_skills_over", "expert_skills", message, figure=chosen)
    elif chosen < EXPERT_SKILLS and Role.EXPERT in credited:
        message = f"{counted(EXPERT_SKILLS - chosen, 'Expert Skill')} left to choose."
        ledger.todo("expert_skills_under", "expert_skills", message, figure=chosen)
    if chosen < len(character.expert_skills):
        once = setting("Keep one of each", "expert_skills", lists[Role.EXPERT])
        message = "An Expert Skill is chosen more than once, and counts as one."
        ledger.note("repeated_skill", "expert_skills", message, once)
    if Role.RACE in credited and not lists[Role.RACE]:
        message = "Improvements are credited to the race, so enter the Skills of its Role."
        ledger.todo("no_race_skills", "race.skills", message)
