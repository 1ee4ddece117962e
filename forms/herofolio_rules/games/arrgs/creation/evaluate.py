"""Everything that follows from an ARRGS character's choices."""

from herofolio_rules.collecting import uncollected
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arrgs.creation.abilities import write_abilities
from herofolio_rules.games.arrgs.creation.records import check_records, spell_levels
from herofolio_rules.games.arrgs.creation.rewards import (
    check_bonuses,
    define_bonuses,
    write_options,
)
from herofolio_rules.games.arrgs.creation.roles import check_roles, define_levels
from herofolio_rules.games.arrgs.creation.skills import check_skills, define_ranks
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter


@uncollected()
def evaluate(character: ArrgsCharacter) -> Evaluation[Details]:
    ledger = Ledger(character)
    write_abilities(ledger, character)
    career = define_levels(ledger, character)
    define_ranks(ledger, character)
    define_bonuses(ledger, career.primary_level)
    roles = check_roles(ledger, character, career)
    skills = check_skills(ledger, character, roles)
    primary = next((role for role, row in roles.items() if row.primary), None)
    write_options(ledger, character, roles)
    check_bonuses(ledger, character)
    check_records(ledger, character)
    return ledger.evaluation(Details(skills, roles, primary, career.steps, spell_levels(character)))
