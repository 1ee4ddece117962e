"""Knowing a combatant again after a step, though its file gives it no id of its own."""

from collections import Counter
from itertools import count

from herofolio_rules.documents.encounter import Encounter

# A character's id and the key of its companion, or "" and an opponent's name; and which of that.
_Identity = tuple[str, str, int]


class CombatantKeys:
    """Gives each combatant a key, which it keeps when it is moved or renamed."""

    def __init__(self) -> None:
        self._known: dict[_Identity, str] = {}
        self._numbers = count()

    def of(self, encounter: Encounter) -> list[str]:
        """Return the key of each combatant, in turn order."""
        identities = _identities(encounter)
        # Where one name goes as another comes, it is the same opponent.
        gone = sorted(each for each in self._known.keys() - identities if not each[0])
        come = sorted(each for each in identities - self._known.keys() if not each[0])
        known = self._known | {new: self._known[old] for old, new in zip(gone, come, strict=False)}
        self._known = {each: known.get(each) or str(next(self._numbers)) for each in identities}
        return list(self._known.values())


def _identities(encounter: Encounter) -> list[_Identity]:
    identities, seen = [], Counter[tuple[str, str]]()
    for each in encounter.combatants:
        who = (each.character, each.companion) if each.character else ("", each.name)
        seen[who] += 1
        identities.append((*who, seen[who]))
    return identities
