"""Everything that follows from an Ars Memoria character's choices."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.creation.belongings import check_belongings, list_weapons
from herofolio_rules.games.ars_memoria.creation.paths import check_paths
from herofolio_rules.games.ars_memoria.creation.points import balance_points
from herofolio_rules.games.ars_memoria.creation.powers import check_powers, list_powers
from herofolio_rules.games.ars_memoria.creation.prices import price_paths, price_stats
from herofolio_rules.games.ars_memoria.creation.skills import check_skills
from herofolio_rules.games.ars_memoria.creation.stats import check_stats
from herofolio_rules.games.ars_memoria.creation.tree import PathTree
from herofolio_rules.games.ars_memoria.creation.values import define_values
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.tuning.garbage import uncollected


@uncollected()
def evaluate(character: ArsMemoriaCharacter) -> Evaluation[Details]:
    """Work out a character's values and budgets, and find its problems."""
    ledger, tree = Ledger(character), PathTree(character.paths)
    paths = price_paths(character.paths, tree)
    powers, weapons = list_powers(character, paths), list_weapons(character, paths, tree)
    define_values(ledger, character, powers)
    details = Details(price_stats(ledger, character), paths, powers, weapons)
    check_stats(ledger, character)
    check_paths(ledger, character.paths, tree)
    check_powers(ledger, character, tree)
    check_skills(ledger, character.skills)
    check_belongings(ledger, weapons, character.gear)
    balance_points(ledger, character, details)
    return ledger.evaluation(details)
