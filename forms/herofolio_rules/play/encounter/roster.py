"""Who is in an encounter."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import MOST_COMBATANTS, Combatant, Side
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import OpponentKind
from herofolio_rules.play.combat import RollDie
from herofolio_rules.play.encounter.naming import name_and_number, name_of
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.play.encounter.turns import place, reordered


def add_characters(
    scene: Scene, characters: Sequence[Character], side: Side, die: RollDie
) -> Scene:
    """Add characters to one `side`. Those who are in the encounter already stay as they are."""
    present = {each.character for each in scene.encounter.combatants}
    new = {each.id: each for each in characters if each.id and each.id not in present}
    scene = replace(scene, sources={**scene.sources, **new})
    for id, character in new.items():
        scene = _join(scene, Combatant(name=character.name, side=side, character=id), die)
    return scene


def add_opponents(
    scene: Scene, kind: OpponentKind, opponent: Character, count: int, die: RollDie
) -> Scene:
    """Add `count` of an opponent. The encounter keeps the wounds of each."""
    values = kind.rules.evaluate(opponent)
    one = Combatant(
        name=name_of(kind, opponent),
        opponent=opponent.id,
        opponent_name=name_of(kind, opponent),
        health=values[kind.health],
        number=values[kind.number],
    )
    sources = {**scene.sources, opponent.id: opponent} if opponent.id else scene.sources
    return _add_copies(replace(scene, sources=sources), one, count, die)


def add_quick(scene: Scene, name: str, health: int, number: int, count: int, die: RollDie) -> Scene:
    """Add `count` opponents who are only a name, health and a number for the order."""
    if health < 1:
        raise HerofolioError(f"An opponent needs at least 1 {scene.combat.health_label}.")
    one = edits.revised(Combatant(), name=name.strip() or "Opponent", health=health, number=number)
    return _add_copies(scene, one, count, die)


def add_another(scene: Scene, index: int, die: RollDie) -> Scene:
    """Add one more like the opponent at `index`, unhurt."""
    like = scene.encounter.combatants[index]
    fresh = edits.revised(
        like, name=name_and_number(like.name)[0], damage=0, score=None, conditions=()
    )
    return _add_copies(scene, fresh, 1, die)


def remove(scene: Scene, indices: Collection[int]) -> Scene:
    """Take the combatants at `indices` out of the encounter."""
    return reordered(scene, [i for i in range(len(scene.standings)) if i not in indices])


def _add_copies(scene: Scene, one: Combatant, count: int, die: RollDie) -> Scene:
    """Add `count` like `one`. Several of one name are numbered: Wolf 1, Wolf 2."""
    if not 1 <= count <= MOST_COMBATANTS:
        raise HerofolioError(f"Add from 1 to {MOST_COMBATANTS} at a time.")
    highest = 0
    for index, other in enumerate(scene.encounter.combatants):
        stem, number = name_and_number(other.name)
        if other.character is None and other.name == one.name:
            # It was the only one of its name so far, and had no number.
            scene = scene.with_combatant(index, name=f"{one.name} 1")
            highest = max(highest, 1)
        elif stem == one.name:
            highest = max(highest, number)
    if highest == 0 and count == 1:
        return _join(scene, one, die)
    for number in range(highest + 1, highest + count + 1):
        scene = _join(scene, edits.put(one, "name", f"{one.name} {number}"), die)
    return scene


def _join(scene: Scene, combatant: Combatant, die: RollDie) -> Scene:
    scene = scene.revised(combatants=(*scene.encounter.combatants, combatant))
    last = len(scene.encounter.combatants) - 1
    return place(scene, last, die) if scene.encounter.fighting else scene
