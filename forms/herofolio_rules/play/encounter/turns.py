"""Turn order and rounds."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from herofolio_rules.documents import edits
from herofolio_rules.documents.encounter import Side
from herofolio_rules.documents.play_state import logged
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.combat import Contender, FightEvent, RollDie
from herofolio_rules.play.encounter.scene import CombatantStanding, Scene


def start(scene: Scene, die: RollDie) -> Scene:
    """A score that was typed beforehand, from real dice, is kept."""
    if not scene.standings:
        raise HerofolioError("Add somebody to the encounter first.")
    for index, standing in enumerate(scene.standings):
        scene = _scored(scene, index, standing, die)
    scene = reordered(scene, _order(scene, range(len(scene.standings)), die))
    first = next((i for i, each in enumerate(scene.standings) if _acts(each)), 0)
    scene = scene.revised(round=1, turn=first).noting("The fight begins.")
    return _tell_places(scene, range(len(scene.standings)))


def next_turn(scene: Scene, die: RollDie) -> Scene:
    """Fallen opponents are passed over. A fallen member of the party may still have to roll."""
    if (turn := scene.encounter.acting) is None:
        raise HerofolioError("The fight hasn't begun.")
    acting = [_acts(each) for each in scene.standings]
    while True:
        scene = _wear_off(scene, turn)
        turn = (turn + 1) % len(acting)
        if turn == 0:
            round = scene.encounter.round + 1
            scene = scene.revised(round=round).noting(f"Round {round} begins.")
            scene = _everyone(scene, scene.combat.each_round, die)
        if acting[turn] or not any(acting):
            return scene.revised(turn=turn)


def end(scene: Scene, die: RollDie) -> Scene:
    """Wounds stay, and so do conditions that have no count of turns."""
    for index, combatant in enumerate(scene.encounter.combatants):
        lasting = tuple(each for each in combatant.conditions if each.turns <= 0)
        scene = scene.with_combatant(index, score=None, conditions=lasting)
    scene = scene.revised(round=0, turn=0).noting("The fight is over.")
    return _everyone(scene, scene.combat.at_end, die)


def set_score(scene: Scene, index: int, score: int, die: RollDie) -> Scene:
    scene = scene.with_combatant(index, score=score)
    return place(scene, index, die) if scene.encounter.fighting else scene


def place(scene: Scene, index: int, die: RollDie) -> Scene:
    """Put one combatant where their score belongs, and leave the others' order as it is."""
    scene = _tell_places(_scored(scene, index, scene.standings[index], die), [index])
    order = [other for other in range(len(scene.standings)) if other != index]
    behind = (n for n, other in enumerate(order) if _order(scene, (other, index), die)[0] == index)
    order.insert(next(behind, len(order)), index)
    return reordered(scene, order)


def move(scene: Scene, index: int, step: int) -> Scene:
    """The GM's word beats the order."""
    order = list(range(len(scene.standings)))
    order.insert(max(0, index + step), order.pop(index))
    return reordered(scene, order)


def give_turn(scene: Scene, index: int) -> Scene:
    return scene.revised(turn=index)


def roll(scene: Scene, index: int, key: str, ticked: Collection[int], die: RollDie) -> Scene:
    """Roll one of a combatant's values, for the encounter's log."""
    standing, rolling = scene.standings[index], scene.combat.rolling
    if rolling is None:
        raise HerofolioError(f"{standing.name} has nothing to roll.")
    entry = rolling.roll(scene.roll_request(index, key, ticked), die)
    title = f"{standing.name}, {entry.title}"
    told = logged(scene.encounter, entry.text, entry.shown, title=title, verdict=entry.verdict)
    return replace(scene, encounter=told)


def reordered(scene: Scene, order: Sequence[int]) -> Scene:
    """The turn stays with whoever has it. If they are left out, it goes to the next."""
    combatants, acting = scene.encounter.combatants, scene.encounter.acting
    scene = scene.revised(combatants=tuple(combatants[index] for index in order))
    if acting is None:
        return scene
    if not order:
        return scene.revised(round=0, turn=0)
    if (later := next((i for i in range(acting, len(combatants)) if i in order), None)) is None:
        return scene.revised(turn=0, round=scene.encounter.round + 1)
    return scene.revised(turn=order.index(later))


def _acts(standing: CombatantStanding) -> bool:
    return standing.in_party or not standing.down


def _scored(scene: Scene, index: int, standing: CombatantStanding, die: RollDie) -> Scene:
    if standing.combatant.score is not None or scene.combat.by_sides:
        return scene
    return scene.with_combatant(index, score=scene.combat.score(standing.number, die))


def _tell_places(scene: Scene, indices: Sequence[int]) -> Scene:
    placed, round, standings = scene.combat.placed, scene.encounter.round, scene.standings
    for index in indices:
        one = standings[index].combatant
        if placed and one.character and standings[index].evaluation:
            hero = placed(scene.cast[one.character], round, one.score or 0)
            scene = replace(scene, cast={**scene.cast, one.character: hero})
    return scene


def _order(scene: Scene, indices: Sequence[int], die: RollDie) -> list[int]:
    standings = [scene.standings[index] for index in indices]
    contenders = [Contender(s.combatant.score or 0, s.edge, s.in_party) for s in standings]
    party_first = scene.encounter.first is Side.PARTY
    return [indices[i] for i in scene.combat.order(contenders, die, party_first=party_first)]


def _wear_off(scene: Scene, index: int) -> Scene:
    conditions = scene.encounter.combatants[index].conditions
    if not any(each.turns > 0 for each in conditions):
        return scene
    name = scene.standings[index].name
    for over in (each for each in conditions if each.turns == 1):
        scene = scene.noting(f"{over.name} ends for {name}.")
    left = (edits.put(c, "turns", max(0, c.turns - 1)) for c in conditions if c.turns != 1)
    return scene.with_combatant(index, conditions=tuple(left))


def _everyone(scene: Scene, moment: FightEvent[Any, Any] | None, die: RollDie) -> Scene:
    """Tell each character of the moment, and note whose health it changes."""
    if moment is None:
        return scene
    before = scene.standings
    for index, standing in enumerate(before):
        if standing.combatant.character and standing.evaluation:
            scene = scene.with_character(index, lambda c, values: moment(c, values, die))
    for old, new in zip(before, scene.standings, strict=True):
        if old.health and new.health and old.health != new.health:
            scene = scene.noting(new.summary)
    return scene
