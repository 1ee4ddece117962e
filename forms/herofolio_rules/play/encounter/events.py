"""What the passing of turns and rounds does to the combatants."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.play_edits import entries_since, log_entry
from herofolio_rules.play.combat import FightEvent
from herofolio_rules.play.dice import Dice, DiceOf
from herofolio_rules.play.encounter import acting
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.play.performing import perform


def make_owed_actions(scene: Scene, dice: Dice) -> Scene:
    """Roll for everyone who still owes an action, such as a Test against death."""
    for index in range(len(scene.standings)):
        standing = scene.standings[index]
        if not standing.missing and (action := scene.combat.owed(standing.fighter)):
            setup = acting.setup(scene, index, index)
            outcome = perform(action, setup, dice).outcome(setup)
            scene = acting.applied(scene, action, index, index, outcome)
    return scene


def happen_to_all(scene: Scene, event: FightEvent[Character] | None, dice: Dice) -> Scene:
    """Let `event` happen to each character."""
    for index in range(len(scene.encounter.combatants)):
        scene = happen_to(scene, index, event, dice)
    return scene


def happen_to(scene: Scene, index: int, event: FightEvent[Character] | None, dice: Dice) -> Scene:
    """Let `event` happen to the character at `index`, and log it if its state is changed."""
    if event is None or (character := scene.character_at(index)) is None:
        return scene
    before = scene.combat.fighter(character, scene.rules.evaluate)
    changed = event(character, scene.rules.evaluate(character), DiceOf(before.name, dice))
    if changed == character:
        return scene
    scene, summary = scene.with_character(index, changed), before.become(changed).summary
    if summary == before.summary:
        return scene
    told = next((each for each in entries_since(character, changed) if each.verdict), None)
    if told is None:
        return scene.with_log_entry(summary)
    title = f"{told.title}, {before.name}"
    entry = log_entry(summary, told.shown, title=title, verdict=told.verdict, mark=told.mark)
    return scene.with_log_entries([entry])


def count_down_conditions(scene: Scene, index: int) -> Scene:
    """End a turn for the conditions of the combatant at `index`."""
    conditions = scene.encounter.combatants[index].conditions
    if not any(each.turns > 0 for each in conditions):
        return scene
    name = scene.standings[index].name
    left = []
    for condition in conditions:
        if condition.turns == 1:
            scene = scene.with_log_entry(f"{condition.name} ends for {name}.")
        else:
            left.append(edits.put(condition, "turns", max(0, condition.turns - 1)))
    return scene.with_combatant(index, conditions=tuple(left))
