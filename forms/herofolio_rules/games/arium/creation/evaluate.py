"""Everything that follows from an Arium character's choices."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arium.creation.attributes import write_attributes
from herofolio_rules.games.arium.creation.budgets import write_budgets
from herofolio_rules.games.arium.creation.qualities import check_qualities
from herofolio_rules.games.arium.creation.spending import check_spending
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.tuning.garbage import uncollected


@uncollected()
def evaluate(character: AriumCharacter) -> Evaluation[None]:
    """Work out the character's values, budgets and problems."""
    ledger = Ledger(character)
    write_attributes(ledger, character)
    budgets = write_budgets(ledger, character)
    check_spending(ledger, character, budgets)
    check_qualities(ledger, character.boons, character.banes, character.goodies)
    return ledger.evaluation(None)
