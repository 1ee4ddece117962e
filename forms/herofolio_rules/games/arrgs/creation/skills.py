"""Each Skill's rank, its ability, and the failures that earn its next rank."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from herofolio_rules import limits
from herofolio_rules.evaluation.fixes import changing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.formulas.tree import Fact, Stored
from herofolio_rules.games.arrgs.book import (
    ABILITY_OF,
    FAILURES_PER_RANK,
    RULED_ABILITIES,
    Skill,
    failures_needed,
)
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.details import SkillRow
from herofolio_rules.games.arrgs.model import ArrgsCharacter


def define_ranks(ledger: Ledger, character: ArrgsCharacter) -> None:
    improved = Counter(improvement.skill for improvement in character.improvements)
    for skill, training in character.skills.items():
        ledger.value(
            f"rank:{skill}",
            f"{skill} rank",
            Fact(improved[skill]).described("earned by failing"),
            Stored(f"skills.{skill}.granted").described("from elsewhere"),
            ruling=_ruling(skill, improved[skill] + training.granted),
            minor=True,
        )


def list_skills(ledger: Ledger, character: ArrgsCharacter) -> dict[Skill, SkillRow]:
    """Return each Skill as it stands, with house rules applied to its rank."""
    rows = {}
    for skill, training in character.skills.items():
        rank = ledger[f"rank:{skill}"]
        ability = training.ability or ABILITY_OF[skill]
        rows[skill] = SkillRow(
            skill=skill,
            ability=ability,
            rank=rank,
            check=ledger[f"check:{ability}"],
            failures=training.failures,
            failures_needed=failures_needed(rank),
            roles=character.roles_open_to(skill),
        )
    return rows


def _ruling(skill: Skill, rank: int) -> str:
    rulings = []
    if rank == 0:
        rulings.append(f"the first rank takes {FAILURES_PER_RANK} failures")
    if skill in RULED_ABILITIES:
        rulings.append(f"it uses {ABILITY_OF[skill].label} unless the player changes that")
    return f"{'; '.join(rulings)}." if rulings else ""


def check_skills(ledger: Ledger, character: ArrgsCharacter, rows: Mapping[Skill, SkillRow]) -> None:
    """Report counts under 0, ranks that are waiting to be taken, and wrong abilities."""
    for row in rows.values():
        _check_skill(ledger, character, row)


def _check_skill(ledger: Ledger, character: ArrgsCharacter, row: SkillRow) -> None:
    training = character.skills[row.skill]
    skill, field = row.skill, f"skills.{row.skill}"
    ledger.within(f"{field}.granted", f"The number of {skill} ranks granted", training.granted)
    ledger.within(f"{field}.failures", f"The number of {skill} failures", training.failures)
    if row.earned:
        ledger.todo(
            "rank_earned",
            f"{field}.failures",
            f"{skill} has {row.failures} failures, and {row.failures_needed} earn its next rank.",
            *_improvement_fixes(character, row),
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


def _improvement_fixes(character: ArrgsCharacter, row: SkillRow) -> list[Fix]:
    """Offer to take the rank, for each Role that has the Skill and for none."""
    if len(character.improvements) >= limits.LIST_ITEMS:
        return []
    fixes = []
    for role in (*row.roles, None):
        label = f"Improve it for {role.label if role else 'no Role'}"
        improve = partial(changes.improve, skill=row.skill, role=role)
        fixes.append(changing(label, ArrgsCharacter, improve))
    return fixes
