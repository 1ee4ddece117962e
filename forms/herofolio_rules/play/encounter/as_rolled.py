"""A combatant as it stood for a roll that waits. Passing the turn must not change the result."""

from collections.abc import Sequence
from dataclasses import replace

from herofolio_rules.documents.waiting_rolls import Participant, StoredHelp
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.encounter.scene import Scene
from herofolio_rules.play.fighters import Fighter, Support
from herofolio_rules.play.waiting import numbers_in, stored_answers


def participant(scene: Scene, keys: Sequence[str], key: str) -> Participant:
    """Note the numbers, the conditions and the help that the combatant with this `key` has."""
    fighter = scene.fighter(position_of(keys, key))
    return Participant(
        key=key,
        numbers=stored_answers(fighter.numbers),
        conditions=tuple(each.name for each in fighter.conditions),
        helps=tuple(StoredHelp(kind=it.kind, helper=keys[it.position]) for it in fighter.supports),
    )


def recalled(scene: Scene, keys: Sequence[str], noted: Participant) -> Fighter:
    """The combatant as it is now, but with all that was `noted` for the roll."""
    fighter = scene.present_fighter(position_of(keys, noted.key))
    for condition in noted.conditions:
        if not fighter.has(condition):
            fighter = fighter.with_condition(condition)
    supports = []
    for help in noted.helps:
        if help.helper in keys:
            position = keys.index(help.helper)
            supports.append(Support(help.kind, scene.fighter_without_help(position), position))
    return replace(fighter, numbers=numbers_in(noted.numbers), supports=tuple(supports))


def position_of(keys: Sequence[str], key: str) -> int:
    if key not in keys:
        raise HerofolioError("One of them has left the encounter.")
    return keys.index(key)
