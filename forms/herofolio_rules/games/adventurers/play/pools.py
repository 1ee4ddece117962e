"""What is used up at the table: Endurance, Heroism, healing attempts and ammo."""

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.details import HeroEvaluation, MinionLine, WeaponLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.play.amounts import remaining, require_at_least

MINOR_RELIC_HEROISM = 2


def endurance(hero: Hero, evaluation: HeroEvaluation) -> int:
    """The Endurance that the hero has now."""
    return remaining(evaluation["endurance"], hero.play.damage)


def heroism(hero: Hero, evaluation: HeroEvaluation) -> int:
    """The Heroism that the hero has now, which can be more than the usual amount."""
    return max(evaluation["heroism"] - hero.play.heroism_spent, 0)


def healing_attempts(hero: Hero, evaluation: HeroEvaluation) -> int:
    """How many more healing attempts the hero can receive today."""
    return remaining(evaluation["sleep"], hero.play.healing_attempts)


def uses_ammo(line: WeaponLine) -> bool:
    """Whether a weapon's shots are counted. A ranged one with 0 for its ammo uses none."""
    return line.weapon.range > 0 and line.weapon.ammo > 0


def ammo(hero: Hero, line: WeaponLine) -> int:
    """The shots that a weapon has left."""
    return max(line.weapon.ammo - hero.play.used(line.attack_key), 0)


def follower_endurance(hero: Hero, evaluation: HeroEvaluation, line: MinionLine) -> int:
    """The Endurance that a follower has now."""
    key = line.value_keys["endurance"]
    return remaining(evaluation[key], hero.play.used(key))


def set_endurance(hero: Hero, now: int) -> Hero:
    """Change Endurance, keeping it between 0 and its maximum."""
    return update_play(hero, damage=_damage_taken(evaluate(hero)["endurance"], now))


def set_heroism(hero: Hero, now: int) -> Hero:
    """Change Heroism, which may rise above its usual amount."""
    spent = evaluate(hero)["heroism"] - require_at_least(0, now, "Heroism")
    return update_play(hero, heroism_spent=spent)


def set_healing_attempts(hero: Hero, left: int) -> Hero:
    """Change how many healing attempts are left today."""
    used = evaluate(hero)["sleep"] - require_at_least(0, left, "The healing attempts")
    return update_play(hero, healing_attempts=max(used, 0))


def set_ammo(hero: Hero, line: WeaponLine, now: int) -> Hero:
    """Change a weapon's ammo. More than the usual load is allowed, since some may be found."""
    return _set_used(hero, line.attack_key, line.weapon.ammo - require_at_least(0, now, "Ammo"))


def set_follower_endurance(hero: Hero, line: MinionLine, now: int) -> Hero:
    """Change a follower's Endurance, keeping it between 0 and its maximum."""
    key = line.value_keys["endurance"]
    return _set_used(hero, key, _damage_taken(evaluate(hero)[key], now))


def hurt(hero: Hero, damage: int, how: str = "") -> Hero:
    """Take damage off Endurance, and log it. `how` is a sentence to begin the log's line."""
    now = max(endurance(hero, evaluate(hero)) - require_at_least(0, damage, "Damage"), 0)
    if now == 0:
        verdict, mark = "Knocked out", Mark.BAD
    elif damage:
        verdict, mark = f"Took {damage}", Mark.BAD
    else:
        verdict, mark = "Unharmed", Mark.GOOD
    text = f"{how} Endurance is {now}.".lstrip()
    return add_to_log(set_endurance(hero, now), text, title="Damage", verdict=verdict, mark=mark)


def heal(hero: Hero, amount: int) -> Hero:
    """Restore Endurance, up to its maximum, and log it."""
    evaluation = evaluate(hero)
    before = endurance(hero, evaluation)
    hero = set_endurance(hero, before + require_at_least(0, amount, "Healing"))
    now = endurance(hero, evaluation)
    verdict = f"Regained {now - before}"
    return add_to_log(
        hero, f"Endurance is {now}.", title="Healing", verdict=verdict, mark=Mark.GOOD
    )


def spend_heroism(hero: Hero, points: int = 1) -> Hero:
    """Take points off Heroism, or refuse if there are too few."""
    now = heroism(hero, evaluate(hero))
    if now < points:
        raise HerofolioError(f"That takes {points} Heroism, and you have {now}.")
    return set_heroism(hero, now - points)


def play_definition(hero: Hero, definition: str) -> Hero:
    """Earn 1 Heroism for playing a Definition."""
    now = heroism(hero, evaluate(hero)) + 1
    hero, title = set_heroism(hero, now), f"Playing {definition}"
    return add_to_log(hero, f"Heroism is {now}.", title=title, verdict="+1 Heroism", mark=Mark.GOOD)


def craft_minor_relic(hero: Hero) -> Hero:
    """Pay Heroism for the minor relic that Advanced Crafting allows."""
    hero = spend_heroism(hero, MINOR_RELIC_HEROISM)
    text = f"For {MINOR_RELIC_HEROISM} Heroism, it gives +1 to a Stat for one task."
    return add_to_log(hero, text, title="Crafting", verdict="A minor relic")


def _damage_taken(maximum: int, now: int) -> int:
    """The damage that leaves an Endurance at `now`, or as near as its range allows."""
    return max(maximum - max(now, 0), 0)


def _set_used(hero: Hero, key: str, used: int) -> Hero:
    others = tuple(tally for tally in hero.play.tallies if tally.of != key)
    if not used:
        return update_play(hero, tallies=others)
    return update_play(hero, tallies=(*others, {"of": key, "used": used}))
