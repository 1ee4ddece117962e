"""What is only written down: the Lifepath, modes, traits, armour, attacks, gear and spells."""

from collections import Counter, defaultdict

from herofolio_rules.documents import edits
from herofolio_rules.documents.model import Model
from herofolio_rules.evaluation.fixes import removing
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.arrgs.details import SpellLevel
from herofolio_rules.games.arrgs.model import Action, ArrgsCharacter, Option, Spell

# The lists whose rows need names, and what a message calls one row.
_NAMED_LISTS = {
    "race.movement": "A movement mode",
    "race.vision": "A vision mode",
    "race.traits": "A trait",
    "lifepath": "A Lifepath event",
    "options": "An Option",
    "armour": "A piece of armour",
    "attacks": "An attack",
    "equipment": "A piece of equipment",
    "spells": "A spell",
}


def check_records(ledger: Ledger, character: ArrgsCharacter) -> None:
    """Report rows with no name, and counts and levels that are under 0."""
    for path, noun in _NAMED_LISTS.items():
        for index, row in enumerate(edits.get(character, path)):
            if not row.name.strip():
                place = f"{path}.{index}"
                fixes = [removing("Remove the empty row", place)] if _is_empty(row) else []
                ledger.todo("unnamed", f"{place}.name", f"{noun} needs a name.", *fixes)
    for index, gear in enumerate(character.equipment):
        ledger.within(f"equipment.{index}.quantity", "A quantity", gear.quantity)
    for index, row in enumerate(character.spell_slots):
        ledger.within(f"spell_slots.{index}.level", "The level of a spell slot", row.level)
        ledger.within(f"spell_slots.{index}.slots", "A number of spell slots", row.slots)
    for index, spell in enumerate(character.spells):
        ledger.within(f"spells.{index}.level", "A spell's level", spell.level)
        _check_costs(ledger, f"spells.{index}", spell)
    for index, attack in enumerate(character.attacks):
        _check_costs(ledger, f"attacks.{index}", attack)


def _check_costs(ledger: Ledger, place: str, action: Action) -> None:
    ledger.within(f"{place}.action_points", "A cost in Action Points", action.action_points)
    ledger.within(f"{place}.vitality_cost", "A cost in Vitality", action.vitality_cost)


def _is_empty(row: Model) -> bool:
    """Say whether a row is as it was when it was added."""
    if isinstance(row, Option):
        # The form fills in a new Option's source by itself.
        return row == Option(source=row.source)
    return row == type(row)()


def spell_levels(character: ArrgsCharacter) -> tuple[SpellLevel, ...]:
    """Return each level that has slots or spells, lowest first."""
    slots: Counter[int] = Counter()
    spells: defaultdict[int, list[Spell]] = defaultdict(list)
    for row in character.spell_slots:
        slots[row.level] += row.slots
    for spell in character.spells:
        spells[spell.level].append(spell)
    return tuple(
        SpellLevel(level, slots[level], tuple(spells[level])) for level in sorted({*slots, *spells})
    )
