"""Everything that follows from an ARRGS character's choices."""

from herofolio_rules.arrgs.abilities import write_abilities
from herofolio_rules.arrgs.details import Details
from herofolio_rules.arrgs.model import ArrgsCharacter
from herofolio_rules.arrgs.records import check_records, spell_levels
from herofolio_rules.arrgs.rewards import check_bonuses, define_bonuses, write_options
from herofolio_rules.arrgs.roles import check_roles, define_levels
from herofolio_rules.arrgs.skills import check_skills, define_ranks
from herofolio_rules.collecting import uncollected
from herofolio_rules.evaluation import Evaluation
from herofolio_rules.ledger import Ledger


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
