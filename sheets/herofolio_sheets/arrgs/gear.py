"""Attacks, armour, equipment and spells."""

from herofolio_sheets.arrgs.skills import ArrgsSheet
from herofolio_sheets.kit.blocks import Block, Columns
from herofolio_sheets.kit.panels import Panel, listing
from herofolio_sheets.kit.sheet import modifier
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import PLAYER_ASIDE, PLAYER_NAME
from herofolio_sheets.kit.tables import Column, Row, Table, figure, narrow
from herofolio_sheets.kit.tiles import ticks
from herofolio_sheets.kit.words import Words, cell

_MOST_BOXES = 8


def attacks(sheet: ArrgsSheet) -> Block:
    texts = {
        "damage": "Damage",
        "damage_type": "Type",
        "range_increment": "Range",
        "crit_range": "Crit on",
        "crit_damage": "Crit",
    }

    def row(place: str) -> Row:
        cells = [
            cell(sheet.name(place, "Attack"), PLAYER_NAME),
            *(
                cell(sheet.text(f"{place}.{key}", f"Attack: {label}"))
                for key, label in texts.items()
            ),
            figure(sheet.number(f"{place}.threat_modifier", "Threat modifier", modifier)),
        ]
        properties = sheet.text(f"{place}.properties", "Properties")
        return (
            Row(cells, Words(properties, PLAYER_ASIDE))
            if sheet.small
            else Row([*cells, cell(properties)])
        )

    widths = (1, 1.4, 1, 0.9, 0.8)
    columns = [Column("Attack", 2.1), *map(Column, texts.values(), widths), narrow("Threat", 22)]
    columns += [] if sheet.small else [Column("Properties", 3)]
    return Panel("Attacks", listing(sheet, "attacks", columns, row, least=3))


def armour(sheet: ArrgsSheet) -> Block:
    numbers = {"item_bonus": "Bonus", "damage_resistance": "Resists", "check_penalty": "Penalty"}

    def row(place: str) -> Row:
        return Row(
            [
                cell(sheet.name(place, "Armour"), PLAYER_NAME),
                *(
                    figure(sheet.number(f"{place}.{key}", f"Armour: {label}"))
                    for key, label in numbers.items()
                ),
            ],
            Words(sheet.text(f"{place}.properties", "Properties"), PLAYER_ASIDE),
        )

    columns = [Column("Armour"), *(narrow(label, 23) for label in numbers.values())]
    return Panel("Armour", listing(sheet, "armour", columns, row, least=2, grow=0.5))


def equipment(sheet: ArrgsSheet) -> Block:
    def row(place: str) -> Row:
        return Row(
            [
                cell(sheet.name(place, "Equipment"), PLAYER_NAME),
                cell(sheet.text(f"{place}.description", "Equipment: description")),
                figure(sheet.number(f"{place}.quantity", "Quantity", changes=True)),
            ]
        )

    columns = [Column("Name"), Column("Description", 1.6), narrow("Count", 22)]
    return Panel("Equipment", listing(sheet, "equipment", columns, row, least=3))


def spells(sheet: ArrgsSheet) -> Block:
    def row(place: str) -> Row:
        return Row(
            [
                cell(sheet.name(place, "Spell"), PLAYER_NAME),
                cell(sheet.text(f"{place}.description", "Spell: description")),
                figure(sheet.number(f"{place}.level", "Spell's level")),
            ]
        )

    columns = [Column("Spell"), Column("What it does", 2.4), narrow("Level", 22)]
    held = sorted(enumerate(sheet.character.spells), key=lambda pair: pair[1].level)
    rows = [row(f"spells.{index}") for index, _ in held]
    table = Table(columns, rows, lambda: row(sheet.new_row("spells")), least=2)
    return Panel("Spells", _slots(sheet), table)


def _slots(sheet: ArrgsSheet) -> Block:
    def row(place: str, level: int = 0, count: int = 0) -> Row:
        used = 0 if sheet.options.pencil else sheet.character.play.used(level)
        boxes = [Slot("x" * (index < used)) for index in range(count)] * (count <= _MOST_BOXES)
        return Row(
            [
                figure(sheet.number(f"{place}.level", "Level of slots")),
                figure(sheet.number(f"{place}.slots", "Slots", changes=True)),
                ticks(boxes, side=7.5),
            ]
        )

    rows = [
        row(f"spell_slots.{i}", s.level, s.slots) for i, s in enumerate(sheet.character.spell_slots)
    ]
    columns, across = (
        [narrow("Level", 19), narrow("Slots", 19), Column("Used")],
        3 if sheet.small else 4,
    )
    each = max(-(-len(rows) // across), 1)
    tables = [
        Table(
            columns,
            rows[i * each : (i + 1) * each],
            lambda: row(sheet.new_row("spell_slots")),
            grow=0,
        )
        for i in range(across)
    ]
    return Columns(*tables, gap=9)
