"""What is only written down: the Lifepath, modes, traits, armour, attacks, gear and spells."""

from collections import Counter, defaultdict

from herofolio_rules.documents import edits
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.arrgs.details import SpellLevel
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Spell

_NAMED = {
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
    for path, one in _NAMED.items():
        for index, row in enumerate(edits.get(character, path)):
            if not row.name.strip():
                ledger.todo("unnamed", f"{path}.{index}.name", f"{one} needs a name.")
    for index, gear in enumerate(character.equipment):
        ledger.within(f"equipment.{index}.quantity", "A quantity", gear.quantity)
    for index, row in enumerate(character.spell_slots):
        ledger.within(f"spell_slots.{index}.level", "The level of a spell slot", row.level)
        ledger.within(f"spell_slots.{index}.slots", "A number of spell slots", row.slots)
    for index, spell in enumerate(character.spells):
        ledger.within(f"spells.{index}.level", "A spell's level", spell.level)


def spell_levels(character: ArrgsCharacter) -> tuple[SpellLevel, ...]:
    slots: Counter[int] = Counter()
    spells: defaultdict[int, list[Spell]] = defaultdict(list)
    for row in character.spell_slots:
        slots[row.level] += row.slots
    for spell in character.spells:
        spells[spell.level].append(spell)
    return tuple(
        SpellLevel(level, slots[level], tuple(spells[level])) for level in sorted({*slots, *spells})
    )
