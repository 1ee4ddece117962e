"""Endurance, Heroism, ammo and the passing of time."""

from herofolio_rules.documents.play_state import Mark, logged, played
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.details import Details, MinionLine, WeaponLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.play.amounts import no_less, remaining

Figures = Evaluation[Details]


def endurance(hero: Hero, figures: Figures) -> int:
    return remaining(figures["endurance"], hero.play.damage)


def heroism(hero: Hero, figures: Figures) -> int:
    return max(figures["heroism"] - hero.play.heroism_spent, 0)


def healing_attempts(hero: Hero, figures: Figures) -> int:
    return remaining(figures["sleep"], hero.play.healing_attempts)


def uses_ammo(line: WeaponLine) -> bool:
    return line.weapon.range > 0 and line.weapon.ammo > 0


def ammo(hero: Hero, line: WeaponLine) -> int:
    return max(line.weapon.ammo - hero.play.used(line.attack_key), 0)


def follower_endurance(hero: Hero, figures: Figures, line: MinionLine) -> int:
    key = line.value_keys["endurance"]
    return remaining(figures[key], hero.play.used(key))


def set_endurance(hero: Hero, now: int) -> Hero:
    """Past either end it stops."""
    most = max(evaluate(hero)["endurance"], 0)
    return played(hero, damage=most - max(0, min(now, most)))


def set_heroism(hero: Hero, now: int) -> Hero:
    return played(hero, heroism_spent=evaluate(hero)["heroism"] - no_less(0, now, "Heroism"))


def set_healing_attempts(hero: Hero, left: int) -> Hero:
    used = evaluate(hero)["sleep"] - no_less(0, left, "The healing attempts")
    return played(hero, healing_attempts=max(used, 0))


def set_ammo(hero: Hero, line: WeaponLine, now: int) -> Hero:
    """More than the usual load is allowed, since some may be found."""
    return _tallied(hero, line.attack_key, line.weapon.ammo - no_less(0, now, "Ammo"))


def set_follower_endurance(hero: Hero, line: MinionLine, now: int) -> Hero:
    key = line.value_keys["endurance"]
    most = max(evaluate(hero)[key], 0)
    return _tallied(hero, key, most - max(0, min(now, most)))


def hurt(hero: Hero, damage: int, how: str = "") -> Hero:
    now = max(endurance(hero, evaluate(hero)) - no_less(0, damage, "Damage"), 0)
    return logged(
        set_endurance(hero, now),
        f"{how} Endurance is {now}.".lstrip(),
        title="Damage",
        verdict="Knocked out" if not now else f"Took {damage}" if damage else "Unharmed",
        mark=Mark.BAD if damage or not now else Mark.GOOD,
    )


def heal(hero: Hero, amount: int) -> Hero:
    figures = evaluate(hero)
    before = endurance(hero, figures)
    hero = set_endurance(hero, before + no_less(0, amount, "Healing"))
    now = endurance(hero, figures)
    verdict = f"Regained {now - before}"
    return logged(hero, f"Endurance is {now}.", title="Healing", verdict=verdict, mark=Mark.GOOD)


def spend_heroism(hero: Hero, points: int = 1) -> Hero:
    now = heroism(hero, evaluate(hero))
    if now < points:
        raise HerofolioError(f"That takes {points} Heroism, and you have {now}.")
    return set_heroism(hero, now - points)


def play_definition(hero: Hero, definition: str) -> Hero:
    now = heroism(hero, evaluate(hero)) + 1
    hero, title = set_heroism(hero, now), f"Playing {definition}"
    return logged(hero, f"Heroism is {now}.", title=title, verdict="+1 Heroism", mark=Mark.GOOD)


def craft_minor_relic(hero: Hero) -> Hero:
    text = "For 2 Heroism, it gives +1 to a Stat for one task."
    return logged(spend_heroism(hero, 2), text, title="Crafting", verdict="A minor relic")


def sleep(hero: Hero) -> Hero:
    """Eight hours, for the followers too, and a new day's healing attempts."""
    figures = evaluate(hero)
    before = endurance(hero, figures)
    hero = set_endurance(hero, before + max(figures["sleep"], 0))
    used = {tally.of: tally.used for tally in hero.play.tallies}
    for line in figures.details.minions:
        key, regained = line.value_keys["endurance"], figures[line.value_keys["strength"]] + 1
        used[key] = remaining(min(used.get(key, 0), figures[key]), regained)
    tallies = tuple({"of": key, "used": amount} for key, amount in used.items() if amount)
    now = endurance(hero, figures)
    hero = played(hero, tallies=tallies, healing_attempts=0, loses_attack=False, last_roll=None)
    text = f"Endurance is {now}, and a new day's healing can be tried."
    return logged(hero, text, title="Sleep", verdict=f"Regained {now - before}", mark=Mark.GOOD)


def new_session(hero: Hero) -> Hero:
    hero = played(hero, connections_rolls=0, last_roll=None)
    return logged(hero, "Connections can be asked afresh.", title="A new session")


def new_adventure(hero: Hero) -> Hero:
    wounds = {line.value_keys["endurance"] for line in evaluate(hero).details.minions}
    hero = played(
        hero,
        heroism_spent=0,
        connections_rolls=0,
        loses_attack=False,
        last_roll=None,
        tallies=tuple(tally for tally in hero.play.tallies if tally.of in wounds),
    )
    return logged(hero, "Heroism is reset, and ammo refilled.", title="A new adventure")


def _tallied(hero: Hero, key: str, used: int) -> Hero:
    others = tuple(tally for tally in hero.play.tallies if tally.of != key)
    return played(hero, tallies=(*others, {"of": key, "used": used}) if used else others)
