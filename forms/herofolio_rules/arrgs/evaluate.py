"""Everything that follows from an ARRGS character's choices."""

from herofolio_rules.arrgs.abilities import write_abilities
from herofolio_rules.arrgs.details import Details
from herofolio_rules.arrgs.model import ArrgsCharacter
from herofolio_rules.arrgs.records import check_records, spell_levels
from herofolio_rules.arrgs.rewards import write_bonuses, write_options
from herofolio_rules.arrgs.roles import write_roles
from herofolio_rules.arrgs.skills import write_skills
from herofolio_rules.collecting import uncollected
from herofolio_rules.evaluation import Evaluation
from herofolio_rules.ledger import Ledger


@uncollected()
def evaluate(character: ArrgsCharacter) -> Evaluation[Details]:
    ledger = Ledger(character)
    checks = write_abilities(ledger, character)
    roles, steps = write_roles(ledger, character)
    skills = write_skills(ledger, character, checks, roles)
    primary = next((role for role, row in roles.items() if row.primary), None)
    write_options(ledger, character, roles)
    write_bonuses(ledger, character, roles[primary].level if primary else 0)
    check_records(ledger, character)
    return ledger.evaluation(Details(skills, roles, primary, steps, spell_levels(character)))
