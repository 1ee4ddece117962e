"""What the combatants of an encounter are called, also after their files are renamed."""

import re
from collections.abc import Callable, Collection

from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import Combatant
from herofolio_rules.evaluation.rules import OpponentKind
from herofolio_rules.play.combat import companion_kind
from herofolio_rules.play.encounter.scene import Scene

# Gives the names that the opponent with some id has had.
FormerNames = Callable[[str], Collection[str]]


def name_of(kind: OpponentKind, opponent: Character) -> str:
    """Return an opponent's name, or what its sort is called if it has none."""
    return opponent.name.strip() or kind.unnamed(opponent)


def name_and_number(name: str) -> tuple[str, int]:
    """Split "Wolf 2" into its two parts. The number is 0 where there is none."""
    match = re.fullmatch(r"(.+) ([0-9]{1,3})", name)
    return (match[1], int(match[2])) if match else (name, 0)


def with_present_names(scene: Scene, former_names: FormerNames) -> Scene:
    """Call everyone what their character or opponent is called now: Wolf 2 becomes Hound 2.

    A name that the GM gave to one combatant stays. `former_names` tells the two apart in a file
    that doesn't say what its opponents were called.
    """
    scene = _with_present_companion_keys(scene)
    kind = scene.rules.opponent() if scene.rules.opponent else None
    combatants = []
    for index, combatant in enumerate(scene.encounter.combatants):
        source = scene.sources.get(combatant.character or combatant.opponent or "")
        if combatant.companion:
            source = scene.character_at(index)
        if source and combatant.character:
            combatants.append(edits.put(combatant, "name", source.name))
        elif source and kind and isinstance(source, kind.rules.character):
            combatants.append(_called_after(combatant, name_of(kind, source), former_names))
        else:
            combatants.append(combatant)
    if tuple(combatants) == scene.encounter.combatants:
        return scene
    return scene.revised(combatants=tuple(combatants))


def _with_present_companion_keys(scene: Scene) -> Scene:
    """A companion's key has its name in it. One that is gone as its like appears was renamed."""
    for index, combatant in enumerate(scene.encounter.combatants):
        if not (combatant.character and combatant.companion) or scene.character_at(index):
            continue
        present = {(each.character, each.companion) for each in scene.encounter.combatants}
        for companion in scene.companions_of(combatant.character):
            is_alike = companion_kind(companion.key) == companion_kind(combatant.companion)
            if is_alike and (combatant.character, companion.key) not in present:
                scene = scene.with_combatant(index, companion=companion.key)
                break
    return scene


def _called_after(combatant: Combatant, present: str, former_names: FormerNames) -> Combatant:
    """Rename `combatant` to `present`, if its name was made from one that its opponent had."""
    name = combatant.name
    stem, number = name_and_number(name)
    if combatant.opponent_name:
        former: Collection[str] = [combatant.opponent_name]
    elif present in (name, stem):
        former = ()
    else:
        former = former_names(combatant.opponent or "")
    if name in former:
        name = present
    elif stem in former:
        room = limits.NAME_CHARACTERS - len(" 999")
        name = f"{present[:room]} {number}"
    return edits.revised(combatant, name=name, opponent_name=present)
