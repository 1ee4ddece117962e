"""Everything that follows from an Ars Memoria character's choices."""

from herofolio_rules.collecting import uncollected
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.creation.paths import check_paths, price_paths
from herofolio_rules.games.ars_memoria.creation.points import write_points
from herofolio_rules.games.ars_memoria.creation.powers import check_powers, list_powers
from herofolio_rules.games.ars_memoria.creation.skills import check_skills
from herofolio_rules.games.ars_memoria.creation.stats import write_stats
from herofolio_rules.games.ars_memoria.creation.tree import Tree
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter


@uncollected()
def evaluate(character: ArsMemoriaCharacter) -> Evaluation[Details]:
    ledger, tree = Ledger(character), Tree(character.paths)
    paths = price_paths(character.paths, tree)
    details = Details(write_stats(ledger, character), paths, list_powers(character, paths))
    check_paths(ledger, character.paths, tree)
    check_powers(ledger, character, tree)
    check_skills(ledger, character.skills)
    write_points(ledger, character, details)
    return ledger.evaluation(details)
