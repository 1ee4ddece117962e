"""Each Skill's rank, its ability, and the failures that earn its next rank."""

from collections import Counter
from collections.abc import Mapping

from herofolio_rules import limits
from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.formulas.tree import Fact, Stored
from herofolio_rules.games.arrgs.book import (
    ABILITY_OF,
    FAILURES_PER_RANK,
    RULED_ABILITIES,
    Role,
    Skill,
    failures_needed,
)
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.details import RoleRow, SkillRow
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Training


def define_ranks(ledger: Ledger, character: ArrgsCharacter) -> None:
    improved = Counter(improvement.skill for improvement in character.improvements)
    for skill, training in character.skills.items():
        ledger.value(
            f"rank:{skill}",
            f"{skill} rank",
            Fact(improved[skill]).described("earned by failing"),
            Stored(f"skills.{skill}.granted").described("from elsewhere"),
            ruling=_ruling(skill, improved[skill] + training.granted),
        )


def check_skills(
    ledger: Ledger, character: ArrgsCharacter, roles: Mapping[Role, RoleRow]
) -> dict[Skill, SkillRow]:
    """Report what is wrong with the Skills, and return a row for each."""
    room = len(character.improvements) < limits.LIST_ITEMS
    rows = {}
    for skill, training in character.skills.items():
        rank = ledger[f"rank:{skill}"]
        ability = training.ability or ABILITY_OF[skill]
        rows[skill] = SkillRow(
            skill,
            ability,
            rank,
            ledger[f"check:{ability}"],
            training.failures,
            failures_needed(rank),
            tuple(role for role, row in roles.items() if skill in row.skills),
        )
        _check(ledger, rows[skill], training, room)
    return rows


def _ruling(skill: Skill, rank: int) -> str:
    rulings = []
    if rank == 0:
        rulings.append(f"the first rank takes {FAILURES_PER_RANK} failures")
    if skill in RULED_ABILITIES:
        rulings.append(f"it uses {ABILITY_OF[skill].label} unless the player changes that")
    return f"{'; '.join(rulings)}." if rulings else ""


def _check(ledger: Ledger, row: SkillRow, training: Training, room: bool) -> None:
    skill, field = row.skill, f"skills.{row.skill}"
    ledger.within(f"{field}.granted", f"The number of {skill} ranks granted", training.granted)
    ledger.within(f"{field}.failures", f"The number of {skill} failures", training.failures)
    if row.earned:
        ledger.todo(
            "rank_earned",
            f"{field}.failures",
            f"{skill} has {row.failures} failures, and {row.failures_needed} earn its next rank.",
            *(_improving(skill, role) for role in (*row.roles, None) if room),
            figure=row.failures,
        )
    usual = ABILITY_OF[skill]
    if row.ability is not usual and skill not in RULED_ABILITIES:
        ledger.error(
            "wrong_ability",
            f"{field}.ability",
            f"{skill} is set to use {row.ability.label}, but the book gives it {usual.label}.",
            setting(f"Use {usual.label}", f"{field}.ability", None),
        )


def _improving(skill: Skill, role: Role | None) -> Fix:
    label = f"Improve it for {role.label if role else 'no Role'}"
    return Fix(label, lambda character: changes.improve(character, skill, role))
