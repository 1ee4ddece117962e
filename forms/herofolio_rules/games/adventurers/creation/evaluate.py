"""Everything that follows from an Adventurers! character's choices."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.adventurers.book import Method
from herofolio_rules.games.adventurers.creation import budgets, gear, values
from herofolio_rules.games.adventurers.creation.concept import check_concept, check_race
from herofolio_rules.games.adventurers.creation.creatures import write_creatures
from herofolio_rules.games.adventurers.creation.development import develop
from herofolio_rules.games.adventurers.creation.minions import write_minions_and_relics
from herofolio_rules.games.adventurers.creation.powers import alternatives, write_powers
from herofolio_rules.games.adventurers.details import Details, HeroEvaluation
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.races import race_of, traits
from herofolio_rules.tuning.garbage import uncollected


@uncollected()
def evaluate(hero: AdventurersCharacter) -> HeroEvaluation:
    """Work out a hero's values, budgets and problems."""
    ledger, race = Ledger(hero), race_of(hero)
    definitions = check_concept(ledger, hero)
    check_race(ledger, hero)
    development = develop(ledger, hero, race)

    who = values.HeroOrMinion(development, hero)
    stats = values.define_stats(ledger.value, "stats", hero.stats, development)
    values.define_combat(ledger.value, stats, who)
    values.define_heroic(ledger.value, stats, who)
    weapons = tuple(gear.write_weapons(ledger, hero, development))
    armor = tuple(gear.write_armor(ledger, hero, development))
    powers = tuple(write_powers(ledger, hero, development))
    minions, relics = write_minions_and_relics(ledger, hero, development)
    creatures = tuple(write_creatures(ledger, hero, development))

    # After the values, which a hack's formula for a budget's total may need.
    if hero.method is Method.STANDARD:
        budgets.write_stat_points(ledger, hero, race, development)
        budgets.write_skill_picks(ledger, hero)
    exp = budgets.write_exp(ledger, hero, race, development)
    gear.write_coins(ledger, hero)

    return ledger.evaluation(
        Details(
            race=race,
            race_traits=tuple(traits(race)),
            definitions=definitions,
            development=development,
            creation_prices=budgets.creation_prices(hero),
            exp_left=budgets.exp_left_after_each(exp, development),
            weapons=weapons,
            armor=armor,
            minions=minions,
            relics=relics,
            creatures=creatures,
            powers=powers,
            alternatives=alternatives(development),
        )
    )
