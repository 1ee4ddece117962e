"""Knowing a combatant again after a step or a restart, though it has no id of its own."""

from collections import Counter
from collections.abc import Collection

from herofolio_rules.documents.encounter import Combatant, Encounter
from herofolio_rules.play.combat import companion_kind

# It ends the part of a key that a rename leaves alone.
_BEFORE_NAME = " named "


def keys_of(encounter: Encounter) -> list[str]:
    """Return the key of each combatant, in turn order. Namesakes are counted."""
    keys, seen = [], Counter[str]()
    for key in map(_key, encounter.combatants):
        seen[key] += 1
        keys.append(f"{key} #{seen[key]}")
    return keys


def renamed_keys(before: Collection[str], after: Collection[str]) -> dict[str, str]:
    """From old keys to new ones. Where one name goes as another comes, it is the same combatant."""
    renamed, come = {}, sorted(set(after) - set(before))
    for old in sorted(set(before) - set(after)):
        if new := next((each for each in come if _without_name(each) == _without_name(old)), None):
            renamed[old] = new
            come.remove(new)
    return renamed


def _key(combatant: Combatant) -> str:
    if combatant.character is None:
        return f"opponent{_BEFORE_NAME}{combatant.name}"
    if combatant.companion:
        kind = companion_kind(combatant.companion)
        return f"{kind} of {combatant.character}{_BEFORE_NAME}{combatant.companion}"
    return f"character {combatant.character}"


def _without_name(key: str) -> str:
    return key.partition(_BEFORE_NAME)[0]
