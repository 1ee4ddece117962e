"""Equipment, spells, traits, and what the story has granted."""

from functools import partial

from herofolio_rules.documents import edits
from herofolio_rules.games.arkanthia.model import GrantKind
from herofolio_rules.text.wording import numeral, signed
from herofolio_sheets.games.arkanthia.abilities import ArkanthiaSheet
from herofolio_sheets.lists import aside, entry, fact, how_many, labelled, table_or_entries
from herofolio_sheets.nodes.entries import Flow, Span
from herofolio_sheets.nodes.figures import Number
from herofolio_sheets.nodes.groups import Node, Panel, Points, Share
from herofolio_sheets.nodes.tables import Column, Row, narrow
from herofolio_sheets.nodes.words import Cell, Voice


def equipment_panel(sheet: ArkanthiaSheet) -> Node:
    columns = [
        Column("Name"),
        Column("Description", Share(1.4)),
        Column("Damage", Points(34)),
        Column("Attacks with", Points(56)),
        narrow("Count", 22),
    ]
    row, words = partial(_thing_row, sheet), partial(_thing_entry, sheet)
    return Panel("Equipment", [table_or_entries(sheet, "equipment", columns, row, words, least=4)])


def _thing_row(sheet: ArkanthiaSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Equipment"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Equipment: description")),
            Cell(sheet.text(f"{place}.damage", "Damage")),
            Cell(sheet.text(f"{place}.ability", "Attacks with")),
            Number(sheet.number(f"{place}.quantity", "Quantity", changes=True)),
        ]
    )


def _thing_entry(sheet: ArkanthiaSheet, place: str) -> Node:
    return entry(
        sheet.name(place, "Equipment"),
        how_many(sheet, edits.get(sheet.character, f"{place}.quantity")),
        *labelled("roll", sheet.text(f"{place}.ability", "Attacks with")),
        *labelled("deals", sheet.text(f"{place}.damage", "Damage")),
        aside(sheet.text(f"{place}.description", "Equipment: description")),
    )


def spells_panel(sheet: ArkanthiaSheet) -> Node:
    columns = [
        Column("Spell"),
        Column("What it does", Share(1.6)),
        Column("Damage", Points(34)),
        Column("Heals", Points(34)),
        narrow("Mana", 22),
    ]
    row, words = partial(_spell_row, sheet), partial(_spell_entry, sheet)
    return Panel("Spells", [table_or_entries(sheet, "spells", columns, row, words, grow=0.5)])


def _spell_row(sheet: ArkanthiaSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Spell"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Spell: description")),
            Cell(sheet.text(f"{place}.damage", "Spell's damage")),
            Cell(sheet.text(f"{place}.healing", "Spell's healing")),
            Number(sheet.number(f"{place}.mana", "Mana cost")),
        ]
    )


def _spell_entry(sheet: ArkanthiaSheet, place: str) -> Node:
    return entry(
        sheet.name(place, "Spell"),
        fact("costs"),
        Span(f"{numeral(edits.get(sheet.character, f'{place}.mana'))} Mana"),
        *labelled("deals", sheet.text(f"{place}.damage", "Spell's damage")),
        *labelled("heals", sheet.text(f"{place}.healing", "Spell's healing")),
        aside(sheet.text(f"{place}.description", "Spell: description")),
    )


def traits_panel(sheet: ArkanthiaSheet) -> Node:
    columns = [Column("Name"), Column("Description", Share(1.5)), Column("Kind", Points(68))]
    row, words = partial(_trait_row, sheet), partial(_trait_entry, sheet)
    traits = table_or_entries(sheet, "traits", columns, row, words, grow=0.4)
    return Panel("Traits", [traits], "Lasting boons, weaknesses and fears")


def _trait_row(sheet: ArkanthiaSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.name(place, "Trait"), Voice.PLAYER_NAME),
            Cell(sheet.text(f"{place}.description", "Trait: description")),
            Cell(sheet.text(f"{place}.kind", "Boon, weakness or fear")),
        ]
    )


def _trait_entry(sheet: ArkanthiaSheet, place: str) -> Node:
    return entry(
        sheet.name(place, "Trait"),
        fact(sheet.text(f"{place}.kind", "Boon, weakness or fear")),
        Span(sheet.text(f"{place}.description", "Trait: description")),
    )


def grants_panel(sheet: ArkanthiaSheet) -> Node | None:
    granted = []
    for index, grant in enumerate(sheet.character.grants):
        what = sheet.quote(grant.ability) if grant.kind is GrantKind.ABILITY else grant.kind.label
        reason = sheet.text(f"grants.{index}.reason", "Why it was granted")
        granted.append(entry(f"{signed(grant.points)} {what}", Span(reason)))
    return Panel("From the story", [Flow(granted)]) if granted else None
