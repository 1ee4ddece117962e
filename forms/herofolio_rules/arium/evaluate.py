"""Everything that follows from an Arium character's choices."""

from herofolio_rules.arium.attributes import write_attributes
from herofolio_rules.arium.budgets import write_budgets
from herofolio_rules.arium.model import AriumCharacter
from herofolio_rules.arium.qualities import check_qualities
from herofolio_rules.arium.spending import check_spending
from herofolio_rules.collecting import uncollected
from herofolio_rules.evaluation import Evaluation
from herofolio_rules.ledger import Ledger


@uncollected()
def evaluate(character: AriumCharacter) -> Evaluation[None]:
    ledger = Ledger(character)
    write_attributes(ledger, character)
    check_spending(ledger, character, write_budgets(ledger, character))
    check_qualities(ledger, character)
    return ledger.evaluation(None)
