"""A hit that was waiting in a file of format 1, which kept the latest roll."""

from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.terms import plain
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.games.adventurers.play.dice import CRITICAL, EASIER_CRITICAL, Check, damage
from herofolio_rules.games.adventurers.play_state import RollKind, RollTopic
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.play.dice import RealDice


def waiting_damage(hero: Hero, stopped: int = 0) -> int | None:
    """The hit's damage, less what armor `stopped`. None if no hit is waiting."""
    last = hero.play.last_roll
    if last is None or last.check.kind is not RollKind.DEFENSE or last.check.foe is None:
        return None
    stored = last.check
    attack = Check("Attack", RollTopic.ATTACK, (plain(last.check.foe),))
    attack = attack.with_edge(stored.foe_edge > 0, stored.foe_edge < 0)
    critical_from = EASIER_CRITICAL if stored.critical_from < CRITICAL else CRITICAL
    defense = Check(
        "Defense", RollTopic.DEFENSE, (plain(stored.bonus),), critical_from=critical_from
    )
    defense = defense.with_edge(stored.advantage, stored.disadvantage)
    try:
        theirs = attack.throw(RealDice(*last.foe_dice), "")
        dealt = damage(theirs, defense.throw(RealDice(*last.dice), ""))
    except HerofolioError:  # Its dice were changed by hand in the file, and don't fit it.
        return None
    if not dealt:
        return None
    return max(dealt - stopped - stored.armor_extra, 0) if stopped > 0 else dealt


def take(hero: Hero, stopped: int = 0) -> Hero:
    taken = waiting_damage(hero, require_at_least(0, stopped, "The damage stopped"))
    if taken is None:
        raise HerofolioError("No hit is waiting to be taken.")
    return pools.hurt(dismiss(hero), taken)


def dismiss(hero: Hero) -> Hero:
    return update_play(hero, last_roll=None)
