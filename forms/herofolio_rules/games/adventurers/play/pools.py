"""What is used up at the table: Endurance, Heroism, healing attempts and ammo."""

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.details import HeroEvaluation, WeaponLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.play.amounts import remaining, require_at_least


def endurance(hero: Hero, evaluation: HeroEvaluation) -> int:
    """The Endurance that the hero has now."""
    return 0 if hero.play.dead else remaining(evaluation["endurance"], hero.play.damage)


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


def set_endurance(hero: Hero, now: int) -> Hero:
    """Change Endurance, keeping it between 0 and its maximum. Nobody above 0 is dead."""
    damage = _damage_taken(evaluate(hero)["endurance"], now)
    return update_play(hero, damage=damage, dead=hero.play.dead and now <= 0)


def set_heroism(hero: Hero, now: int) -> Hero:
    """Change Heroism, which may rise above its usual amount."""
    spent = evaluate(hero)["heroism"] - require_at_least(0, now, "Heroism")
    return update_play(hero, heroism_spent=spent)


def set_ammo(hero: Hero, line: WeaponLine, now: int) -> Hero:
    """Change a weapon's ammo. More than the usual load is allowed, since some may be found."""
    return set_used(hero, line.attack_key, line.weapon.ammo - require_at_least(0, now, "Ammo"))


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
    require_alive(hero)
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


def earn_heroism(hero: Hero, points: int = 1) -> Hero:
    """Add to Heroism, which may rise above its usual amount."""
    return set_heroism(hero, heroism(hero, evaluate(hero)) + points)


def die(hero: Hero) -> Hero:
    """Die at 0 Endurance, as the GM has decided."""
    if endurance(hero, evaluate(hero)) > 0:
        raise HerofolioError("Only somebody at 0 Endurance can die.")
    hero = update_play(hero, dead=True)
    return add_to_log(hero, "The GM has decided so.", verdict="Dead", mark=Mark.BAD)


def spare(hero: Hero) -> Hero:
    """Take a death back."""
    return add_to_log(update_play(hero, dead=False), "The GM has decided so.", verdict="Alive")


def require_alive(hero: Hero) -> None:
    """Refuse whatever was asked, if the hero is dead."""
    if hero.play.dead:
        raise HerofolioError("This character is dead. If the GM says otherwise, spare them.")


def _damage_taken(maximum: int, now: int) -> int:
    """The damage that leaves an Endurance at `now`, or as near as its range allows."""
    return max(maximum - max(now, 0), 0)


def set_used(hero: Hero, key: str, used: int) -> Hero:
    """Change the shots fired by a weapon, or the damage taken by a companion."""
    if used == hero.play.used(key):
        return hero
    others = tuple(tally for tally in hero.play.tallies if tally.of != key)
    if not used:
        return update_play(hero, tallies=others)
    return update_play(hero, tallies=(*others, {"of": key, "used": used}))
