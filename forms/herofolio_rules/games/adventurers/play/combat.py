"""What an encounter needs to know of Adventurers!"""

from herofolio_rules.games.adventurers.details import Details, HeroEvaluation
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.games.adventurers.play.dice import SIDES
from herofolio_rules.play.combat import Combat, Contender, GameCondition
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Health

_CONDITIONS = ("Unaware", "Distracted", "Empowered", "Protected", "Controlled")


def _health(hero: Hero, evaluation: HeroEvaluation) -> Health:
    return Health(pools.endurance(hero, evaluation), evaluation["endurance"])


def _roll_agility(contender: Contender, dice: Dice) -> int:
    return sum(dice.roll(2, SIDES, "for Agility")) + contender.edge


def _states(hero: Hero, evaluation: HeroEvaluation) -> tuple[str, ...]:
    states = []
    if pools.endurance(hero, evaluation) == 0:
        states.append("Knocked out")
    if hero.play.loses_attack:
        states.append("Loses the next Attack")
    if hero.encumbered:
        states.append("Encumbered")
    return tuple(states)


COMBAT: Combat[Hero, Details] = Combat(
    health_label="Endurance",
    health=_health,
    hurt=lambda hero, evaluation, damage: pools.hurt(hero, damage),
    heal=lambda hero, evaluation, amount: pools.heal(hero, amount),
    order_rule="Highest Initiative first. Ties are settled by opposed Agility.",
    number_label="Initiative",
    number=lambda hero, evaluation: evaluation["initiative"],
    edge=lambda hero, evaluation: evaluation["agility"],
    tie=_roll_agility,
    states=_states,
    down_label="Knocked out",
    conditions=tuple(GameCondition(name) for name in _CONDITIONS),
)
