"""What Play and an encounter need to know of a fight in Adventurers!"""

from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.details import Details, HeroEvaluation
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import companions, pools, resting
from herofolio_rules.games.adventurers.play.attack_rolls import UNAWARE
from herofolio_rules.games.adventurers.play.attacking import ATTACK, LOSES_ATTACK
from herofolio_rules.games.adventurers.play.crafting import BREW
from herofolio_rules.games.adventurers.play.defending import WEAPONCRAFT
from herofolio_rules.games.adventurers.play.dice import SIDES
from herofolio_rules.games.adventurers.play.healing import DRINK, HEAL
from herofolio_rules.games.adventurers.play.hero_sheet import DEFENSE_BONUS, HeroSheet
from herofolio_rules.games.adventurers.play.heroics import EARN_HEROISM, SWAY
from herofolio_rules.games.adventurers.play.main_rolls import main_rolls
from herofolio_rules.games.adventurers.play.powers import USE_POWER
from herofolio_rules.games.adventurers.play.rolling import OPPOSE, ROLL
from herofolio_rules.games.adventurers.play.summoning import SUMMON
from herofolio_rules.games.adventurers.play_state import EffectKind
from herofolio_rules.play.choices import short_label
from herofolio_rules.play.combat import Combat, CombatFigure, Contender, GameCondition
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Health
from herofolio_rules.play.main_rolls import MainRolls
from herofolio_rules.text.wording import signed

IN_A_FIGHT = (ATTACK, USE_POWER, SUMMON, HEAL, DRINK, SWAY, WEAPONCRAFT)
_LOOKED_UP = (*Stat, "defense", "initiative", "move", "resist_powers")
_KNOCKED_OUT = "Knocked out"
_CONDITIONS = (
    UNAWARE,
    "Distracted",
    LOSES_ATTACK,
    EffectKind.CONTROLLED.label,
    EffectKind.DECEIVED.label,
)


def troubles(hero: Hero, evaluation: HeroEvaluation) -> list[str]:
    """What is wrong with the hero, in words to show."""
    if hero.play.dead:
        return ["Dead"]
    found = []
    if pools.endurance(hero, evaluation) == 0:
        found.append(_KNOCKED_OUT)
    if hero.play.loses_attack:
        found.append(LOSES_ATTACK)
    if hero.encumbered:
        found.append("Encumbered")
    return found


def initiative(hero: Hero, evaluation: HeroEvaluation) -> int:
    """While Investigation lasts, Mind takes Agility's place."""
    other = evaluation.details.alternatives.get("initiative")
    if other and any(effect.kind is EffectKind.INVESTIGATING for effect in hero.play.effects):
        return evaluation[other.key]
    return evaluation["initiative"]


def _health(hero: Hero, evaluation: HeroEvaluation) -> Health:
    return Health(pools.endurance(hero, evaluation), evaluation["endurance"])


def _roll_agility(contender: Contender, dice: Dice) -> int:
    return sum(dice.roll(2, SIDES, "for Agility")) + contender.tie_breaker


def _states(hero: Hero, evaluation: HeroEvaluation) -> tuple[str, ...]:
    return (*troubles(hero, evaluation), *(effect.words for effect in hero.play.effects))


def _at_hand(hero: Hero, evaluation: HeroEvaluation) -> tuple[str, ...]:
    sheet = HeroSheet(hero, evaluation)
    found = [] if sheet.is_follower else [f"Heroism {sheet.heroism}"]
    if sheet.has_basic_weaponcraft and hero.play.guarding:
        found.append("Guarding")
    return tuple(found)


def _figures(hero: Hero, evaluation: HeroEvaluation) -> list[CombatFigure]:
    details, values = evaluation.details, evaluation.values
    found = [CombatFigure.of(values[key]) for key in _LOOKED_UP if values[key].in_use]
    for line in details.weapons:
        attack = values[line.attack_key]
        name = short_label(line.weapon.name, "Weapon")
        found.append(CombatFigure(name, signed(attack.number), attack.explanation))
    found += [CombatFigure.of(values[line.roll_key]) for line in details.powers]
    return found


def _main_rolls(hero: Hero, evaluation: HeroEvaluation) -> MainRolls:
    return main_rolls(COMBAT.fighter(hero, lambda _: evaluation), COMBAT.stand_in())


COMBAT: Combat[Hero, Details] = Combat(
    health_label="Endurance",
    health=_health,
    hurt=lambda hero, evaluation, damage: pools.hurt(hero, damage),
    heal=lambda hero, evaluation, amount: pools.heal(hero, amount),
    order_rule="Highest Initiative first. Ties are settled by opposed Agility.",
    number_label="Initiative",
    number=initiative,
    tie_breaker=lambda hero, evaluation: evaluation["agility"],
    tie=_roll_agility,
    states=_states,
    down_label=_KNOCKED_OUT,
    conditions=tuple(GameCondition(name) for name in _CONDITIONS),
    at_a_glance=(DEFENSE_BONUS.key,),
    figures=_figures,
    main_rolls=_main_rolls,
    at_hand=_at_hand,
    end_scene=resting.end_scene,
    actions=(*IN_A_FIGHT, ROLL, OPPOSE, BREW, EARN_HEROISM),
    companions=companions.companions,
    with_companion=companions.with_companion,
)
