"""What an encounter needs to know of Adventurers!"""

from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.games.adventurers.play.dice import SIDES
from herofolio_rules.play.combat import Combat, Health


def _states(hero: Hero, figures: pools.Figures) -> tuple[str, ...]:
    holding = {
        "Knocked out": not pools.endurance(hero, figures),
        "Loses the next Attack": hero.play.loses_attack,
        "Encumbered": hero.encumbered,
    }
    return tuple(state for state, holds in holding.items() if holds)


COMBAT: Combat[Hero] = Combat(
    health_label="Endurance",
    health=lambda hero, figures: Health(pools.endurance(hero, figures), figures["endurance"]),
    hurt=lambda hero, figures, damage: pools.hurt(hero, damage),
    heal=lambda hero, figures, amount: pools.heal(hero, amount),
    order_rule="Highest Initiative first. Ties are settled by opposed Agility.",
    number_label="Initiative",
    number=lambda hero, figures: figures["initiative"],
    edge=lambda hero, figures: figures["agility"],
    tie=lambda contender, die: die(SIDES) + die(SIDES) + contender.edge,
    states=_states,
    down_label="Knocked out",
    conditions=("Unaware", "Distracted", "Empowered", "Protected", "Controlled"),
)
