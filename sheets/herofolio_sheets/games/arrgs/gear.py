"""Attacks, armour, equipment and spells."""

import math
from functools import partial

from herofolio_rules.games.arrgs.model import SpellSlots
from herofolio_sheets.common import listing, spare_rows
from herofolio_sheets.games.arrgs.skills import ArrgsSheet
from herofolio_sheets.nodes.figures import Number, Ticks
from herofolio_sheets.nodes.groups import Columns, Node, Panel, Share
from herofolio_sheets.nodes.slots import tick_slot
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Text, Voice
from herofolio_sheets.sheet import modifier

_MOST_BOXES = 8
_ATTACK_TEXTS = {
    "damage": Column("Damage"),
    "damage_type": Column("Type", Share(1.4)),
    "range_increment": Column("Range"),
    "crit_range": Column("Crit on", Share(0.9)),
    "crit_damage": Column("Crit", Share(0.8)),
}
_ARMOUR_NUMBERS = {
    "item_bonus": "Bonus",
    "damage_resistance": "Resists",
    "check_penalty": "Penalty",
}


def attacks_panel(sheet: ArrgsSheet) -> Node:
    columns = [Column("Attack", Share(2.1)), *_ATTACK_TEXTS.values(), narrow("Threat", 22)]
    if not sheet.small:
        columns.append(Column("Properties", Share(3)))
    return Panel("Attacks", [listing(sheet, "attacks", columns, partial(_attack, sheet), least=3)])


def _attack(sheet: ArrgsSheet, place: str) -> Row:
    cells: list[Node] = [Cell(sheet.name(place, "Attack"), Voice.PLAYER_NAME)]
    for key, column in _ATTACK_TEXTS.items():
        cells.append(Cell(sheet.text(f"{place}.{key}", f"Attack: {column.title}")))
    cells.append(Number(sheet.number(f"{place}.threat_modifier", "Threat modifier", modifier)))
    properties = sheet.text(f"{place}.properties", "Properties")
    if sheet.small:
        return Row(cells, Text(properties, Voice.PLAYER_ASIDE))
    return Row([*cells, Cell(properties)])


def armour_panel(sheet: ArrgsSheet) -> Node:
    columns = [Column("Armour"), *(narrow(label, 23) for label in _ARMOUR_NUMBERS.values())]
    return Panel("Armour", [listing(sheet, "armour", columns, partial(_piece, sheet), grow=0.5)])


def _piece(sheet: ArrgsSheet, place: str) -> Row:
    name = Cell(sheet.name(place, "Armour"), Voice.PLAYER_NAME)
    numbers = [
        Number(sheet.number(f"{place}.{key}", f"Armour: {label}"))
        for key, label in _ARMOUR_NUMBERS.items()
    ]
    properties = Text(sheet.text(f"{place}.properties", "Properties"), Voice.PLAYER_ASIDE)
    return Row([name, *numbers], properties)


def equipment_panel(sheet: ArrgsSheet) -> Node:
    columns = [Column("Name"), Column("Description", Share(1.6)), narrow("Count", 22)]
    table = listing(sheet, "equipment", columns, partial(_thing, sheet), least=3)
    return Panel("Equipment", [table])


def _thing(sheet: ArrgsSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Equipment"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Equipment: description")),
            Number(sheet.number(f"{place}.quantity", "Quantity", changes=True)),
        ]
    )


def spells_panel(sheet: ArrgsSheet) -> Node:
    columns = [Column("Spell"), Column("What it does", Share(2.4)), narrow("Level", 22)]
    by_level = sorted(enumerate(sheet.character.spells), key=lambda pair: pair[1].level)
    rows = [_spell(sheet, f"spells.{index}") for index, _ in by_level]
    table = Table(columns, rows, spare_rows("spells", partial(_spell, sheet)), least=2)
    return Panel("Spells", [_slots(sheet), table])


def _spell(sheet: ArrgsSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Spell"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Spell: description")),
            Number(sheet.number(f"{place}.level", "Spell's level")),
        ]
    )


def _slots(sheet: ArrgsSheet) -> Node:
    """The spell slots of each level, in a few short tables side by side."""
    rows = [
        _slots_of_level(sheet, f"spell_slots.{index}", held)
        for index, held in enumerate(sheet.character.spell_slots)
    ]
    columns = [narrow("Level", 19), narrow("Slots", 19), Column("Used")]
    across = 3 if sheet.small else 4
    each = max(math.ceil(len(rows) / across), 1)
    spare = spare_rows("spell_slots", partial(_slots_of_level, sheet))
    tables = [
        Table(columns, rows[i * each : (i + 1) * each], spare, grow=0, name_column=None)
        for i in range(across)
    ]
    return Columns(tables, gap=9)


def _slots_of_level(sheet: ArrgsSheet, place: str, held: SpellSlots | None = None) -> Row:
    boxes = []
    if held and held.slots <= _MOST_BOXES:
        used = 0 if sheet.options.pencil else sheet.character.play.used(held.level)
        boxes = [tick_slot(index < used) for index in range(held.slots)]
    return Row(
        [
            Number(sheet.number(f"{place}.level", "Level of slots")),
            Number(sheet.number(f"{place}.slots", "Slots", changes=True)),
            Ticks(boxes, side=7.5),
        ]
    )
