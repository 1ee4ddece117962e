"""Each Role's level, and whether its Skills and the improvements credited to it are allowed."""

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.formulas.tree import ZERO, Fact, Formula, If, ValueOf
from herofolio_rules.games.arrgs.book import (
    EXPERT_SKILLS,
    OTHER_OPTIONS,
    PRIMARY_OPTIONS,
    Role,
    Skill,
)
from herofolio_rules.games.arrgs.creation.levels import NOT_A_ROLE_SKILL, Career
from herofolio_rules.games.arrgs.details import RoleRow
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.text.wording import counted, listed

_RULING = (
    "every Role starts at level 0, a Skill Target leads to its own level, and a Skill counts "
    "afresh for the next level."
)
# The most Skills that a fix drops, so that its button can name them all.
_MOST_DROPPED = 2


def define_levels(ledger: Ledger, character: ArrgsCharacter, career: Career) -> None:
    for role, progress in career.progress.items():
        earned = Fact(progress.level).described("earned by improving Skills")
        ledger.value(
            f"level:{role}", f"{character.title_of(role)} level", earned, ruling=_RULING, minor=True
        )


def primary_level(career: Career) -> Formula:
    """Return the formula for the level of the Primary Role."""
    if career.first_role:
        return ValueOf(f"level:{career.first_role}")
    # A house rule may give a level to a character who has earned none. The first such Role counts.
    formula: Formula = ZERO
    for role in reversed(Role):
        level = ValueOf(f"level:{role}")
        formula = If(level.above(0), level, formula)
    return formula


def list_roles(ledger: Ledger, character: ArrgsCharacter, career: Career) -> dict[Role, RoleRow]:
    """Return each Role as it stands, with house rules applied to its level."""
    levels = {role: ledger[f"level:{role}"] for role in Role}
    primary = career.first_role or next((role for role in Role if levels[role] > 0), None)
    rows = {}
    for role, progress in career.progress.items():
        options_per_level = PRIMARY_OPTIONS if role is primary else OTHER_OPTIONS
        rows[role] = RoleRow(
            role=role,
            title=character.title_of(role),
            level=levels[role],
            primary=role is primary,
            skills=career.skills[role],
            improved=tuple(progress.improved),
            target=progress.target,
            options=max(levels[role], 0) * options_per_level,
        )
    return rows


def check_roles(ledger: Ledger, character: ArrgsCharacter, career: Career) -> None:
    """Check whom each improvement is credited to, and the two lists that the player chooses."""
    for index in career.miscredited:
        improvement = character.improvements[index]
        if improvement.role:
            _report_miscredited(ledger, career, index, improvement.skill, improvement.role)
    if character.starts_improved and not character.improvements:
        message = "Your table starts with one improvement: choose its Skill and its Role."
        ledger.todo("no_first_improvement", "improvements", message)
    _check_expert_skills(ledger, character, career.skills[Role.EXPERT])
    if not career.skills[Role.RACE] and (credited := character.skills_credited_to(Role.RACE)):
        message = "Improvements are credited to the race, so enter the Skills of its Role."
        fix = setting("Start with those improved", "race.skills", credited)
        ledger.todo("no_race_skills", "race.skills", message, fix)


def _report_miscredited(
    ledger: Ledger, career: Career, index: int, skill: Skill, role: Role
) -> None:
    field, expert_skills = f"improvements.{index}.role", career.skills[Role.EXPERT]
    fixes = []
    if role is Role.EXPERT and len(expert_skills) < EXPERT_SKILLS:
        label = f"Make {skill} an Expert Skill"
        fixes.append(setting(label, "expert_skills", (*expert_skills, skill)))
    for other in Role:
        if skill in career.skills[other]:
            fixes.append(setting(f"Credit it to {other.label}", field, other))
    fixes.append(setting("Credit it to no Role", field, None))
    message = f"{skill} can't count toward the {role.label} Role, which lacks that Skill."
    ledger.error(NOT_A_ROLE_SKILL, field, message, *fixes)


def _check_expert_skills(
    ledger: Ledger, character: ArrgsCharacter, skills: tuple[Skill, ...]
) -> None:
    chosen, credited = len(skills), character.skills_credited_to(Role.EXPERT)
    if chosen > EXPERT_SKILLS:
        message = f"An Expert chooses {EXPERT_SKILLS} Skills, and {chosen} are chosen."
        fixes = _drop_extra_skills(skills, credited)
        ledger.error("expert_skills_over", "expert_skills", message, *fixes, figure=chosen)
    elif chosen < EXPERT_SKILLS and credited:
        message = f"{counted(EXPERT_SKILLS - chosen, 'Expert Skill')} left to choose."
        ledger.todo("expert_skills_under", "expert_skills", message, figure=chosen)
    if chosen < len(character.expert_skills):
        fix = setting("Keep one of each", "expert_skills", skills)
        message = "An Expert Skill is chosen more than once, and counts as one."
        ledger.note("repeated_skill", "expert_skills", message, fix)


def _drop_extra_skills(skills: tuple[Skill, ...], credited: tuple[Skill, ...]) -> list[Fix]:
    """Offer to drop the last Expert Skills on the list, but none that an improvement needs."""
    extra = len(skills) - EXPERT_SKILLS
    unneeded = [skill for skill in skills if skill not in credited]
    if extra > min(len(unneeded), _MOST_DROPPED):
        return []
    dropped = unneeded[-extra:]
    kept = tuple(skill for skill in skills if skill not in dropped)
    return [setting(f"Drop {listed(dropped)}", "expert_skills", kept)]
