"""What the passing of time ends and restores: a scene, a night's sleep, a session, an adventure."""

from collections.abc import Callable, Collection

from herofolio_rules.documents.play_edits import add_to_log, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play import companions, crafting, pools
from herofolio_rules.games.adventurers.play_state import Duration
from herofolio_rules.play.combat import Companion


def has_scene_to_end(hero: Hero) -> bool:
    """Whether anything that the hero or a companion has would end with the scene."""
    return _end(hero, {Duration.SCENE}).play != hero.play


def end_scene(hero: Hero) -> Hero:
    """End all that lasts a scene."""
    hero = _end(hero, {Duration.SCENE})
    return add_to_log(hero, "All that lasted a scene has ended.", title="The scene ends")


def sleep(hero: Hero) -> Hero:
    """Sleep eight hours, which restores Endurance, the followers' too, and begins a new day."""
    pools.require_alive(hero)
    evaluation = evaluate(hero)
    before = pools.endurance(hero, evaluation)
    hero = _for_all(_end(hero, {Duration.SCENE, Duration.DAY}), _slept)
    now = pools.endurance(hero, evaluation)
    text = f"Endurance is {now}, and a new day's healing can be tried."
    return add_to_log(hero, text, title="Sleep", verdict=f"Regained {now - before}", mark=Mark.GOOD)


def new_session(hero: Hero) -> Hero:
    """Begin a session, in which Connections can be asked with no penalty again."""
    hero = update_play(_end(hero, {Duration.SESSION}), connections_rolls=0)
    return add_to_log(hero, "Connections can be asked afresh.", title="A new session")


def new_adventure(hero: Hero) -> Hero:
    """Begin an adventure, which resets Heroism and refills ammo, and heals nobody."""
    hero = _end(hero, {Duration.SCENE, Duration.SESSION, Duration.DAY})
    evaluation = evaluate(hero)
    wounds = {companion.key for companion in companions.companions(hero, evaluation)}
    hero = update_play(
        hero,
        heroism_spent=0,
        connections_rolls=0,
        crafted_coins=0,
        free_potion_taken=False,
        tallies=tuple(tally for tally in hero.play.tallies if tally.of in wounds),
    )
    text = "Heroism is reset, and ammo refilled."
    if crafting.has_free_potion(hero, evaluation):
        hero = crafting.take_free_potion(hero)
        text += " Advanced Healing gives a free potion."
    return add_to_log(hero, text, title="A new adventure")


def _slept(sleeper: Hero) -> Hero:
    if sleeper.play.dead:
        return sleeper
    evaluation = evaluate(sleeper)
    rested = pools.endurance(sleeper, evaluation) + max(evaluation["sleep"], 0)
    return update_play(pools.set_endurance(sleeper, rested), healing_attempts=0)


def _end(hero: Hero, durations: Collection[Duration]) -> Hero:
    """End the effects, and send away the creatures, that last one of these."""

    def without_effects(bearer: Hero) -> Hero:
        kept = tuple(effect for effect in bearer.play.effects if effect.lasts not in durations)
        fumbled = bearer.play.loses_attack and Duration.SCENE not in durations
        return update_play(bearer, effects=kept, loses_attack=fumbled)

    for state in hero.play.companions:
        if state.stays in durations:
            hero = companions.dismiss(hero, state.of)
    return _for_all(hero, without_effects)


def _for_all(hero: Hero, change: Callable[[Hero], Hero]) -> Hero:
    """Change the hero and each of its companions."""
    for companion in companions.companions(hero, evaluate(hero)):
        changed = Companion(companion.key, change(companion.character))
        hero = companions.with_companion(hero, changed)
    return change(hero)
