"""Spells, and the slots that they are cast from."""

from functools import partial

from herofolio_rules.games.arrgs.model import Spell, SpellSlots
from herofolio_rules.text.wording import counted, numeral
from herofolio_sheets.common import spare_rows
from herofolio_sheets.games.arrgs.fighting import COST_COLUMNS, cost_cells, cost_fact
from herofolio_sheets.games.arrgs.skills import ArrgsSheet
from herofolio_sheets.games.lists import aside, entry, fact, in_parts, labelled
from herofolio_sheets.nodes.entries import Flow, Phrase
from herofolio_sheets.nodes.figures import Number, Ticks
from herofolio_sheets.nodes.groups import Columns, Node, Panel, Points, Share
from herofolio_sheets.nodes.slots import tick_slot
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Label, Voice

_MOST_BOXES = 8


def spell_entries(sheet: ArrgsSheet) -> list[Node]:
    """The slots of each level, and then the spells."""
    slots = [_slots_entry(sheet, held) for held in sheet.character.spell_slots]
    strip = [Flow(slots, narrowest=160, ruled=False)] if slots else []
    return [*strip, *(_spell_entry(sheet, place, spell) for place, spell in _by_level(sheet))]


def _by_level(sheet: ArrgsSheet) -> list[tuple[str, Spell]]:
    spells = [(f"spells.{index}", spell) for index, spell in enumerate(sheet.character.spells)]
    return sorted(spells, key=lambda pair: pair[1].level)


def spell_table(sheet: ArrgsSheet) -> Node:
    columns = [
        Column("Spell"),
        Column("What it does", Share(2)),
        Column("Damage", Points(30)),
        narrow("Level", 19),
        *COST_COLUMNS,
    ]
    rows = [_spell_row(sheet, place) for place, _ in _by_level(sheet)]
    table = Table(columns, rows, spare_rows("spells", partial(_spell_row, sheet)), least=2)
    return Panel("Spells", [_slot_tables(sheet), table])


def _spell_entry(sheet: ArrgsSheet, place: str, spell: Spell) -> Node:
    return entry(
        sheet.name(place, "Spell"),
        fact(f"level {numeral(spell.level)}"),
        *labelled("deals", sheet.text(f"{place}.damage", "Spell's damage")),
        cost_fact(spell),
        aside(sheet.text(f"{place}.description", "Spell: description")),
    )


def _spell_row(sheet: ArrgsSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Spell"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Spell: description")),
            Cell(sheet.text(f"{place}.damage", "Spell's damage")),
            Number(sheet.number(f"{place}.level", "Spell's level")),
            *cost_cells(sheet, place),
        ]
    )


def _slots_entry(sheet: ArrgsSheet, held: SpellSlots) -> Node:
    words = f"{counted(held.slots, 'spell slot')} of level {numeral(held.level)}"
    if held.slots > _MOST_BOXES:
        used = _used(sheet, held)
        return Phrase([fact(f"{words}, {numeral(used)} used" if used else words)])
    columns = [Column(width=Points(72)), Column(meaning="Used")]
    return Table(columns, [Row([Label(words, Voice.CAPTION), _boxes(sheet, held)])])


def _used(sheet: ArrgsSheet, held: SpellSlots) -> int:
    return 0 if sheet.options.pencil else sheet.character.play.used(held.level)


def _boxes(sheet: ArrgsSheet, held: SpellSlots | None) -> Ticks:
    if held is None or held.slots > _MOST_BOXES:
        return Ticks([])
    return Ticks([tick_slot(index < _used(sheet, held)) for index in range(held.slots)], side=7.5)


def _slot_tables(sheet: ArrgsSheet) -> Node:
    """The spell slots of each level, in a few short tables side by side."""
    rows = [
        _slots_row(sheet, f"spell_slots.{index}", held)
        for index, held in enumerate(sheet.character.spell_slots)
    ]
    columns = [narrow("Level", 19), narrow("Slots", 19), Column("Used")]
    spare = spare_rows("spell_slots", partial(_slots_row, sheet))
    tables = [
        Table(columns, part, spare, grow=0, name_column=None)
        for part in in_parts(rows, 3 if sheet.small else 4)
    ]
    return Columns(tables, gap=9)


def _slots_row(sheet: ArrgsSheet, place: str, held: SpellSlots | None = None) -> Row:
    return Row(
        [
            Number(sheet.number(f"{place}.level", "Level of slots")),
            Number(sheet.number(f"{place}.slots", "Slots", changes=True)),
            _boxes(sheet, held),
        ]
    )
