"""Turn order and rounds."""

from collections.abc import Sequence

from herofolio_rules.documents import edits
from herofolio_rules.documents.encounter import Help, Side
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.combat import Contender
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.encounter import events
from herofolio_rules.play.encounter.scene import Scene


def start(scene: Scene, dice: Dice) -> Scene:
    """Begin the fight, with everyone in order. A score that was typed from real dice is kept."""
    if not scene.standings:
        raise HerofolioError("Add somebody to the encounter first.")
    everyone = range(len(scene.standings))
    scene = _with_scores(scene, everyone, dice)
    scene = reordered(scene, _order(scene, everyone, dice))
    scene = scene.revised(round=1).with_log_entry("The fight begins.")
    scene = _tell_characters_their_places(scene, everyone)
    return give_turn(scene, next((i for i in everyone if scene.can_act(i)), 0), dice)


def next_turn(scene: Scene, dice: Dice) -> Scene:
    """End the turn of whoever is acting, and pass it on."""
    if (turn := scene.encounter.acting) is None:
        raise HerofolioError("The fight hasn't begun.")
    return pass_turn_to(events.count_down_conditions(scene, turn), turn + 1, dice)


def pass_turn_to(scene: Scene, first: int, dice: Dice) -> Scene:
    """Give the turn to the first who can act, from the position `first` on.

    After the last position a new round begins. If nobody can act in that either, it stays.
    """
    count = len(scene.standings)
    for index in range(first, count):
        if scene.can_act(index):
            return give_turn(scene, index, dice)
        scene = events.count_down_conditions(scene, index)
    scene = _new_round(scene, dice)
    turn = next((index for index in range(count) if scene.can_act(index)), 0)
    for index in range(turn):
        scene = events.count_down_conditions(scene, index)
    return give_turn(scene, turn, dice)


def end(scene: Scene, dice: Dice) -> Scene:
    """End the fight. Wounds stay, and so do conditions that have no count of turns."""
    scene = events.make_owed_actions(scene, dice)
    for index, combatant in enumerate(scene.encounter.combatants):
        lasting = tuple(each for each in combatant.conditions if each.turns <= 0)
        scene = scene.with_combatant(
            index, score=None, conditions=lasting, helping=(), unhealable=0
        )
    scene = scene.revised(round=0, turn=0).with_log_entry("The fight is over.")
    return events.happen_to_all(scene, scene.combat.at_end, dice)


def set_score(scene: Scene, index: int, score: int, dice: Dice) -> Scene:
    """Give one combatant a score, and in a fight, move them to where it belongs."""
    scene = scene.with_combatant(index, score=score)
    return place(scene, index, dice) if scene.encounter.fighting else scene


def place(scene: Scene, index: int, dice: Dice) -> Scene:
    """Put one combatant where their score belongs, and leave the others' order as it is."""
    scene = _tell_characters_their_places(_with_scores(scene, [index], dice), [index])
    order = [other for other in range(len(scene.standings)) if other != index]
    position = len(order)
    for candidate, other in enumerate(order):
        goes_first = _order(scene, (other, index), dice)[0]
        if goes_first == index:
            position = candidate
            break
    order.insert(position, index)
    return reordered(scene, order)


def move(scene: Scene, index: int, step: int) -> Scene:
    """Move one combatant by `step` places, whatever their score."""
    order = list(range(len(scene.standings)))
    order.insert(max(0, index + step), order.pop(index))
    return reordered(scene, order)


def give_turn(scene: Scene, index: int, dice: Dice) -> Scene:
    """Let the combatant at `index` act now. The help that it declared is over."""
    scene = scene.with_combatant(index, helping=()).revised(turn=index)
    return events.happen_to(scene, index, scene.combat.each_turn, dice)


def reordered(scene: Scene, order: Sequence[int]) -> Scene:
    """Keep the combatants at the positions in `order`, in that order.

    The turn stays with whoever has it. If they are left out, it is for the caller to pass it on.
    """
    combatants, acting = [], scene.encounter.acting
    for index in order:
        combatant = scene.encounter.combatants[index]
        helping = [
            Help(kind=each.kind, position=order.index(each.position))
            for each in combatant.helping
            if each.position in order
        ]
        combatants.append(edits.put(combatant, "helping", helping))
    scene = scene.revised(combatants=tuple(combatants))
    if not order:
        return scene.revised(round=0, turn=0)
    return scene.revised(turn=order.index(acting) if acting in order else 0)


def _new_round(scene: Scene, dice: Dice) -> Scene:
    scene = events.make_owed_actions(scene, dice)
    round = scene.encounter.round + 1
    scene = scene.revised(round=round).with_log_entry(f"Round {round} begins.")
    return events.happen_to_all(scene, scene.combat.each_round, dice)


def _with_scores(scene: Scene, indices: Sequence[int], dice: Dice) -> Scene:
    """Give a score to each of these that has none."""
    combatants = list(scene.encounter.combatants)
    for index in indices:
        if combatants[index].score is None and not scene.combat.by_sides:
            score = scene.combat.score(scene.fighter(index), scene.standings[index].number, dice)
            combatants[index] = edits.put(combatants[index], "score", score)
    return scene.revised(combatants=tuple(combatants))


def _tell_characters_their_places(scene: Scene, indices: Sequence[int]) -> Scene:
    placed, encounter = scene.combat.placed, scene.encounter
    for index in indices:
        if placed and (character := scene.character_at(index)):
            score = encounter.combatants[index].score or 0
            scene = scene.with_character(index, placed(character, encounter.round, score))
    return scene


def _order(scene: Scene, indices: Sequence[int], dice: Dice) -> list[int]:
    standings = [scene.standings[index] for index in indices]
    contenders = [
        Contender(s.combatant.score or 0, s.tie_breaker, s.in_party, s.name) for s in standings
    ]
    party_first = scene.encounter.first is Side.PARTY
    return [indices[i] for i in scene.combat.order(contenders, dice, party_first=party_first)]
