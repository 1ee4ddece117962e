"""Who is in an encounter."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import MOST_COMBATANTS, Combatant, Side, TypedNumber
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import OpponentKind
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.encounter.naming import name_and_number, name_of
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.play.encounter.turns import pass_turn_to, place, reordered


def add_characters(scene: Scene, characters: Sequence[Character], side: Side, dice: Dice) -> Scene:
    """Add characters to one `side`, with their companions. Those who are here already stay."""
    present = {each.character for each in scene.encounter.combatants if not each.companion}
    new = {each.id: each for each in characters if each.id and each.id not in present}
    scene = replace(scene, sources={**scene.sources, **new})
    for id, character in new.items():
        scene = _join(scene, Combatant(name=character.name, side=side, character=id), dice)
    for companion in absent_companions(scene):
        if companion.character in new and not is_one_of_a_band(scene, companion):
            scene = _join(scene, companion, dice)
    return scene


def absent_companions(scene: Scene) -> list[Combatant]:
    """The followers and summoned creatures that could join their heroes in the encounter."""
    combatants = scene.encounter.combatants
    present = {(each.character, each.companion) for each in combatants}
    absent = []
    for hero in combatants:
        if hero.character and not hero.companion:
            absent += [
                Combatant(
                    name=each.character.name,
                    side=hero.side,
                    character=hero.character,
                    companion=each.key,
                )
                for each in scene.companions_of(hero.character)
                if (hero.character, each.key) not in present
            ]
    return absent


def is_one_of_a_band(scene: Scene, companion: Combatant) -> bool:
    """Whether it is one of many alike, such as hirelings, who would crowd the order unasked."""
    known = scene.companions_of(companion.character or "")
    return any(each.is_one_of_a_band for each in known if each.key == companion.companion)


def add_companions(scene: Scene, companions: Sequence[Combatant], dice: Dice) -> Scene:
    """Add some of the `absent_companions`."""
    for companion in companions:
        scene = _join(scene, companion, dice)
    return scene


def with_new_companions(before: Scene, scene: Scene, dice: Dice) -> Scene:
    """Bring in those that have been summoned since `before`, and take out those that are gone."""
    stayed_out = absent_companions(before)
    for companion in absent_companions(scene):
        if companion not in stayed_out:
            scene = _join(scene, companion, dice)
    gone = [
        index
        for index, each in enumerate(scene.encounter.combatants)
        if each.companion and each.character in scene.sources and not scene.character_at(index)
    ]
    return remove(scene, gone, dice) if gone else scene


def end_scene(scene: Scene, dice: Dice) -> Scene:
    """End whatever lasts a scene: every condition, and what the game says, such as a summoning."""
    before, end = scene, scene.combat.end_scene
    for index, combatant in enumerate(scene.encounter.combatants):
        scene = scene.with_combatant(index, conditions=())
        if end and not combatant.companion and (hero := scene.character_at(index)):
            scene = scene.with_character(index, end(hero))
    return with_new_companions(before, scene.with_log_entry("The scene ends."), dice)


def add_opponents(
    scene: Scene, kind: OpponentKind, opponent: Character, count: int, dice: Dice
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
    return _add_copies(replace(scene, sources=sources), one, count, dice)


def add_quick(
    scene: Scene,
    name: str,
    health: int,
    number: int,
    count: int,
    dice: Dice,
    numbers: Mapping[str, int] | None = None,
) -> Scene:
    """Add `count` opponents who are only a name, health, a `number` for the order and `numbers`."""
    if health < 1:
        raise HerofolioError(f"An opponent needs at least 1 {scene.combat.health_label}.")
    one = edits.revised(Combatant(), name=name.strip() or "Opponent", health=health, number=number)
    one = edits.put(one, "numbers", _typed(numbers or {}))
    return _add_copies(scene, one, count, dice)


def set_number(scene: Scene, index: int, key: str, number: int) -> Scene:
    """Change one of the typed numbers of an opponent that has no sheet."""
    numbers = {**scene.standings[index].fighter.numbers, key: number}
    return scene.with_combatant(index, numbers=_typed(numbers))


def _typed(numbers: Mapping[str, int]) -> tuple[TypedNumber, ...]:
    return tuple(edits.revised(TypedNumber(), name=key, number=numbers[key]) for key in numbers)


def add_another(scene: Scene, index: int, dice: Dice) -> Scene:
    """Add one more like the opponent at `index`, unhurt."""
    like = scene.encounter.combatants[index]
    fresh = edits.revised(
        like,
        name=name_and_number(like.name)[0],
        damage=0,
        unhealable=0,
        score=None,
        conditions=(),
        helping=(),
    )
    return _add_copies(scene, fresh, 1, dice)


def remove(scene: Scene, indices: Collection[int], dice: Dice) -> Scene:
    """Take combatants out of the encounter. If one of them is acting, the turn passes on."""
    acting = scene.encounter.acting
    staying = [index for index in range(len(scene.standings)) if index not in indices]
    scene = reordered(scene, staying)
    if acting is None or acting in staying or not staying:
        return scene
    return pass_turn_to(scene, sum(index < acting for index in staying), dice)


def _add_copies(scene: Scene, one: Combatant, count: int, dice: Dice) -> Scene:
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
        return _join(scene, one, dice)
    for number in range(highest + 1, highest + count + 1):
        scene = _join(scene, edits.put(one, "name", f"{one.name} {number}"), dice)
    return scene


def _join(scene: Scene, combatant: Combatant, dice: Dice) -> Scene:
    scene = scene.revised(combatants=(*scene.encounter.combatants, combatant))
    last = len(scene.encounter.combatants) - 1
    return place(scene, last, dice) if scene.encounter.fighting else scene
