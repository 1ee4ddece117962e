"""Everything that follows from an Adventurers! character's choices."""

from herofolio_rules.collecting import uncollected
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.adventurers.creation import gear
from herofolio_rules.games.adventurers.creation.budgets import creation_prices, write_budgets
from herofolio_rules.games.adventurers.creation.concept import check_concept, check_race
from herofolio_rules.games.adventurers.creation.figures import (
    Owner,
    define_combat,
    define_heroic,
    define_stats,
)
from herofolio_rules.games.adventurers.creation.minions import write_minions_and_relics
from herofolio_rules.games.adventurers.creation.powers import alternatives, write_powers
from herofolio_rules.games.adventurers.creation.progress import follow
from herofolio_rules.games.adventurers.details import Details
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.races import race_of, traits


@uncollected()
def evaluate(character: AdventurersCharacter) -> Evaluation[Details]:
    ledger, race = Ledger(character), race_of(character)
    definitions = check_concept(ledger, character)
    check_race(ledger, character)
    progress = follow(ledger, character, race)
    exp = write_budgets(ledger, character, race, progress)
    gear.write_coins(ledger, character)

    stats = define_stats(ledger.value, "stats", character.stats, progress)
    define_combat(ledger.value, stats, Owner(progress, character))
    define_heroic(ledger.value, stats, Owner(progress, character))
    weapons = tuple(gear.write_weapons(ledger, character, progress))
    armor = tuple(gear.write_armor(ledger, character, progress))
    powers = tuple(write_powers(ledger, character, progress))
    minions, relics = write_minions_and_relics(ledger, character, progress)

    for_advancement = exp.left + sum(purchase.price for purchase in progress.purchases)
    return ledger.evaluation(
        Details(
            race=race,
            race_traits=tuple(traits(race)),
            definitions=tuple(filter(None, definitions)),
            progress=progress,
            creation_prices=creation_prices(character),
            exp_left=tuple(for_advancement - purchase.running for purchase in progress.purchases),
            weapons=weapons,
            armor=armor,
            minions=minions,
            relics=relics,
            powers=powers,
            alternatives=alternatives(progress),
        )
    )
