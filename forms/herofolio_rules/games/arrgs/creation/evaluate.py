"""Everything that follows from an ARRGS character's choices."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arrgs.creation.abilities import (
    check_abilities,
    check_race,
    define_abilities,
)
from herofolio_rules.games.arrgs.creation.fighting import define_attacks, define_resistance
from herofolio_rules.games.arrgs.creation.levels import Career
from herofolio_rules.games.arrgs.creation.records import check_records, spell_levels
from herofolio_rules.games.arrgs.creation.rewards import (
    check_bonuses,
    check_options,
    define_bonuses,
)
from herofolio_rules.games.arrgs.creation.roles import (
    check_roles,
    define_levels,
    list_roles,
    primary_level,
)
from herofolio_rules.games.arrgs.creation.skills import check_skills, define_ranks, list_skills
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.tuning.garbage import uncollected


@uncollected()
def evaluate(character: ArrgsCharacter) -> Evaluation[Details]:
    """Work out a character's values, budgets and problems."""
    ledger = Ledger(character)
    career = Career(character)

    define_abilities(ledger, character)
    define_levels(ledger, character, career)
    define_ranks(ledger, character)
    define_bonuses(ledger, primary_level(career))
    define_resistance(ledger)
    attacks = tuple(define_attacks(ledger, character))

    roles = list_roles(ledger, character, career)
    skills = list_skills(ledger, character)

    check_abilities(ledger, character)
    check_race(ledger, character.race)
    check_roles(ledger, character, career)
    check_skills(ledger, character, skills)
    check_options(ledger, character, roles)
    check_bonuses(ledger, character)
    check_records(ledger, character)

    primary = next((role for role, row in roles.items() if row.primary), None)
    details = Details(
        skills, roles, primary, tuple(career.effects), attacks, spell_levels(character)
    )
    return ledger.evaluation(details)
