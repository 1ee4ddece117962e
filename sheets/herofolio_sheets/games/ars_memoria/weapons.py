"""Weapons, with the damage that each starts from."""

from functools import partial

from herofolio_rules.games.ars_memoria.model import Weapon
from herofolio_rules.text.wording import numeral
from herofolio_sheets.common import listing
from herofolio_sheets.games.ars_memoria.stats import ArsSheet
from herofolio_sheets.games.lists import (
    aside,
    entries,
    entry,
    fact,
    is_worksheet,
    labelled,
)
from herofolio_sheets.nodes.entries import Span
from herofolio_sheets.nodes.figures import Number
from herofolio_sheets.nodes.groups import Node, Panel, Share
from herofolio_sheets.nodes.tables import Column, Row, narrow
from herofolio_sheets.nodes.words import Cell, Voice


def weapon_entries(sheet: ArsSheet) -> list[Node]:
    weapons = enumerate(sheet.character.weapons)
    return [_weapon_entry(sheet, f"weapons.{index}", weapon) for index, weapon in weapons]


def weapons_panel(sheet: ArsSheet) -> Node:
    corner = "A glance halves the damage, and a 6 doubles it"
    if not is_worksheet(sheet):
        return Panel("Weapons", [entries(weapon_entries(sheet), narrowest=400, grow=0.3)], corner)
    columns = [
        Column("Weapon"),
        Column("Description", Share(1.6)),
        Column("With path"),
        narrow("Damage", 28),
    ]
    table = listing(sheet, "weapons", columns, partial(_weapon_row, sheet), grow=0.3)
    return Panel("Weapons", [table], corner)


def _weapon_entry(sheet: ArsSheet, place: str, weapon: Weapon) -> Node:
    return entry(
        sheet.name(place, "Weapon"),
        fact("deals"),
        Span(f"{numeral(weapon.damage)} damage"),
        *labelled("with", sheet.text(f"{place}.path", "Attacks with")),
        aside(sheet.text(f"{place}.description", "Weapon: description")),
    )


def _weapon_row(sheet: ArsSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Weapon"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Weapon: description")),
            Cell(sheet.text(f"{place}.path", "Attacks with")),
            Number(sheet.number(f"{place}.damage", "Base damage"), strong=True),
        ]
    )
