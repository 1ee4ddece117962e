"""One combatant acting on another, by the same actions that Play uses."""

from dataclasses import replace

from herofolio_rules.documents.encounter import Help
from herofolio_rules.documents.play_edits import with_entries
from herofolio_rules.play.actions import Action, Outcome, Setup
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.play.performing import story


def setup(scene: Scene, actor: int, target: int) -> Setup:
    """Set the combatant at `actor` against the one at `target`, which may be the same."""
    return Setup(scene.present_fighter(actor), scene.present_fighter(target), actor == target)


def applied(
    scene: Scene,
    action: Action,
    actor: int,
    target: int,
    outcome: Outcome,
    before: Setup | None = None,
) -> Scene:
    """Apply an action's outcome, and tell of it in the log and in those of the characters.

    `before` is what it was worked out from, if that had conditions or help that have run out.
    """
    before, after = before or setup(scene, actor, target), outcome.after
    fighters = {each.position: each.helper for each in after.target.supports}
    fighters[target] = _without_lapsed(scene.fighter(target), before.target, after.target)
    fighters[actor] = _without_lapsed(scene.fighter(actor), before.actor, after.actor)
    changed = scene
    # A hero goes before its companions, which are stored within it.
    for index in sorted(fighters, key=lambda index: scene.encounter.combatants[index].companion):
        if fighters[index] != scene.fighter(index):
            changed = changed.with_fighter(index, fighters[index])
    changed = _without_used_help(changed, actor, before.actor, after.actor)
    changed = _without_used_help(changed, target, before.target, after.target)
    if outcome.declares:
        changed = _declaring(changed, actor, Help(kind=outcome.declares, position=target))

    entries, sources = story(action, before, outcome), dict(changed.sources)
    for index in fighters:
        id = scene.encounter.combatants[index].character
        if id and (index in (actor, target) or sources[id] != scene.sources[id]):
            sources[id] = with_entries(sources[id], (*scene.sources[id].play.log, *entries))
    return replace(changed, sources=sources).with_log_entries(entries)


def _without_lapsed(now: Fighter, before: Fighter, after: Fighter) -> Fighter:
    """A condition that counted for the roll, and has ended since, doesn't come back."""
    for condition in before.conditions:
        if not now.has(condition.name):
            after = after.without_condition(condition.name)
    return after


def _declaring(scene: Scene, helper: int, help: Help) -> Scene:
    """Each kind of help is given to one combatant at a time."""
    others = (each for each in scene.encounter.combatants[helper].helping if each.kind != help.kind)
    return scene.with_combatant(helper, helping=(*others, help))


def _without_used_help(scene: Scene, helped: int, before: Fighter, after: Fighter) -> Scene:
    left = {(each.kind, each.position) for each in after.supports}
    for support in before.supports:
        if (support.kind, support.position) not in left:
            used = Help(kind=support.kind, position=helped)
            helping = scene.encounter.combatants[support.position].helping
            kept = tuple(each for each in helping if each != used)
            scene = scene.with_combatant(support.position, helping=kept)
    return scene
