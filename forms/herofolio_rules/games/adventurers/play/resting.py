"""What the passing of time restores: a night's sleep, a new session and a new adventure."""

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.details import HeroEvaluation
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.play.amounts import remaining


def sleep(hero: Hero) -> Hero:
    """Sleep eight hours, which restores Endurance, the followers' too, and begins a new day."""
    evaluation = evaluate(hero)
    before = pools.endurance(hero, evaluation)
    hero = pools.set_endurance(hero, before + max(evaluation["sleep"], 0))
    hero = _rest_followers(hero, evaluation)
    hero = update_play(hero, healing_attempts=0, loses_attack=False, last_roll=None)
    now = pools.endurance(hero, evaluation)
    text = f"Endurance is {now}, and a new day's healing can be tried."
    return add_to_log(hero, text, title="Sleep", verdict=f"Regained {now - before}", mark=Mark.GOOD)


def new_session(hero: Hero) -> Hero:
    """Begin a session, in which Connections can be asked with no penalty again."""
    hero = update_play(hero, connections_rolls=0, last_roll=None)
    return add_to_log(hero, "Connections can be asked afresh.", title="A new session")


def new_adventure(hero: Hero) -> Hero:
    """Begin an adventure, which resets Heroism and refills ammo, and heals nobody."""
    wounds = {line.value_keys["endurance"] for line in evaluate(hero).details.minions}
    hero = update_play(
        hero,
        heroism_spent=0,
        connections_rolls=0,
        loses_attack=False,
        last_roll=None,
        tallies=tuple(tally for tally in hero.play.tallies if tally.of in wounds),
    )
    return add_to_log(hero, "Heroism is reset, and ammo refilled.", title="A new adventure")


def _rest_followers(hero: Hero, evaluation: HeroEvaluation) -> Hero:
    """Each follower regains its Strength + 1."""
    used = {tally.of: tally.used for tally in hero.play.tallies}
    for line in evaluation.details.minions:
        key = line.value_keys["endurance"]
        damage = min(used.get(key, 0), evaluation[key])
        regained = evaluation[line.value_keys["strength"]] + 1
        used[key] = remaining(damage, regained)
    tallies = tuple({"of": key, "used": amount} for key, amount in used.items() if amount)
    return update_play(hero, tallies=tallies)
