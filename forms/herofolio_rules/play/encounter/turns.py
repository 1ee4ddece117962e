"""Turn order and rounds."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import Side
from herofolio_rules.documents.play_edits import add_to_log
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.combat import Contender, FightEvent, RollDie
from herofolio_rules.play.encounter.scene import CombatantStanding, Scene


def start(scene: Scene, die: RollDie) -> Scene:
    """Begin the fight, with everyone in order. A score that was typed from real dice is kept."""
    if not scene.standings:
        raise HerofolioError("Add somebody to the encounter first.")
    for index, standing in enumerate(scene.standings):
        scene = _with_score(scene, index, standing, die)
    scene = reordered(scene, _order(scene, range(len(scene.standings)), die))
    first = next((i for i, each in enumerate(scene.standings) if _gets_turns(each)), 0)
    scene = scene.revised(round=1, turn=first).with_log_entry("The fight begins.")
    return _tell_characters_their_places(scene, range(len(scene.standings)))


def next_turn(scene: Scene, die: RollDie) -> Scene:
    """Pass the turn on, skipping fallen opponents. After the last turn, a new round begins."""
    if (turn := scene.encounter.acting) is None:
        raise HerofolioError("The fight hasn't begun.")
    gets_turns = [_gets_turns(each) for each in scene.standings]
    while True:
        scene = _count_down_conditions(scene, turn)
        turn = (turn + 1) % len(gets_turns)
        if turn == 0:
            round = scene.encounter.round + 1
            scene = scene.revised(round=round).with_log_entry(f"Round {round} begins.")
            scene = _apply_to_characters(scene, scene.combat.each_round, die)
        if gets_turns[turn] or not any(gets_turns):
            return scene.revised(turn=turn)


def end(scene: Scene, die: RollDie) -> Scene:
    """End the fight. Wounds stay, and so do conditions that have no count of turns."""
    for index, combatant in enumerate(scene.encounter.combatants):
        lasting = tuple(each for each in combatant.conditions if each.turns <= 0)
        scene = scene.with_combatant(index, score=None, conditions=lasting)
    scene = scene.revised(round=0, turn=0).with_log_entry("The fight is over.")
    return _apply_to_characters(scene, scene.combat.at_end, die)


def set_score(scene: Scene, index: int, score: int, die: RollDie) -> Scene:
    """Give one combatant a score, and in a fight, move them to where it belongs."""
    scene = scene.with_combatant(index, score=score)
    return place(scene, index, die) if scene.encounter.fighting else scene


def place(scene: Scene, index: int, die: RollDie) -> Scene:
    """Put one combatant where their score belongs, and leave the others' order as it is."""
    scene = _tell_characters_their_places(
        _with_score(scene, index, scene.standings[index], die), [index]
    )
    order = [other for other in range(len(scene.standings)) if other != index]
    position = len(order)
    for candidate, other in enumerate(order):
        goes_first = _order(scene, (other, index), die)[0]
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


def give_turn(scene: Scene, index: int) -> Scene:
    """Let the combatant at `index` act now."""
    return scene.revised(turn=index)


def roll(scene: Scene, index: int, key: str, ticked: Collection[int], die: RollDie) -> Scene:
    """Roll one of a combatant's values, for the encounter's log."""
    standing, rolling = scene.standings[index], scene.combat.rolling
    if rolling is None:
        raise HerofolioError(f"{standing.name} has nothing to roll.")
    entry = rolling.roll(scene.roll_request(index, key, ticked), die)
    title = f"{standing.name}, {entry.title}"
    told = add_to_log(scene.encounter, entry.text, entry.shown, title=title, verdict=entry.verdict)
    return replace(scene, encounter=told)


def reordered(scene: Scene, order: Sequence[int]) -> Scene:
    """Keep the combatants at the positions in `order`, in that order.

    The turn stays with whoever has it. If they are left out, it goes to the next.
    """
    combatants, acting = scene.encounter.combatants, scene.encounter.acting
    scene = scene.revised(combatants=tuple(combatants[index] for index in order))
    if acting is None:
        return scene
    if not order:
        return scene.revised(round=0, turn=0)
    for index in range(acting, len(combatants)):
        if index in order:
            return scene.revised(turn=order.index(index))
    return scene.revised(turn=0, round=scene.encounter.round + 1)


def _gets_turns(standing: CombatantStanding) -> bool:
    """A fallen member of the party still does, since they may have to roll against death."""
    return standing.in_party or not standing.down


def _with_score(scene: Scene, index: int, standing: CombatantStanding, die: RollDie) -> Scene:
    if standing.combatant.score is not None or scene.combat.by_sides:
        return scene
    return scene.with_combatant(index, score=scene.combat.score(standing.number, die))


def _tell_characters_their_places(scene: Scene, indices: Sequence[int]) -> Scene:
    placed, round, standings = scene.combat.placed, scene.encounter.round, scene.standings
    for index in indices:
        one = standings[index].combatant
        if placed and one.character and standings[index].evaluation:
            hero = placed(scene.sources[one.character], round, one.score or 0)
            scene = replace(scene, sources={**scene.sources, one.character: hero})
    return scene


def _order(scene: Scene, indices: Sequence[int], die: RollDie) -> list[int]:
    standings = [scene.standings[index] for index in indices]
    contenders = [Contender(s.combatant.score or 0, s.edge, s.in_party) for s in standings]
    party_first = scene.encounter.first is Side.PARTY
    return [indices[i] for i in scene.combat.order(contenders, die, party_first=party_first)]


def _count_down_conditions(scene: Scene, index: int) -> Scene:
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


def _apply_to_characters(scene: Scene, event: FightEvent[Character] | None, die: RollDie) -> Scene:
    """Let `event` happen to each character, and log those whose health it changes."""
    if event is None:
        return scene
    before = scene.standings
    for index, standing in enumerate(before):
        if standing.combatant.character and standing.evaluation:
            scene = scene.with_character(index, lambda c, values: event(c, values, die))
    for old, new in zip(before, scene.standings, strict=True):
        if old.health and new.health and old.health != new.health:
            scene = scene.with_log_entry(new.summary)
    return scene
