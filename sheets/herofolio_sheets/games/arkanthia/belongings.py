"""Equipment, spells, traits, and what the story has granted."""

from functools import partial

from herofolio_rules.documents.model import folded
from herofolio_rules.games.arkanthia.book import book_talent
from herofolio_rules.games.arkanthia.model import Equipment, GrantKind, Spell
from herofolio_rules.text.wording import numeral, signed
from herofolio_sheets.common import listing
from herofolio_sheets.games.arkanthia.abilities import ArkanthiaSheet
from herofolio_sheets.games.lists import (
    aside,
    entries,
    entry,
    fact,
    how_many,
    is_worksheet,
    labelled,
    table_or_entries,
)
from herofolio_sheets.nodes.entries import Flow, Span
from herofolio_sheets.nodes.figures import Number
from herofolio_sheets.nodes.groups import Node, Panel, Points, Share
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Column, Row, narrow
from herofolio_sheets.nodes.words import Cell, Voice


def weapons_and_spells(sheet: ArkanthiaSheet) -> Node:
    """What there is to fight and cast with. On a worksheet, weapons are among the equipment."""
    if is_worksheet(sheet):
        columns = [
            Column("Spell"),
            Column("What it does", Share(1.6)),
            Column("Damage", Points(34)),
            Column("Heals", Points(34)),
            narrow("Mana", 22),
        ]
        table = listing(sheet, "spells", columns, partial(_spell_row, sheet), grow=0.5)
        return Panel("Spells", [table])
    spells = enumerate(sheet.character.spells)
    known = [_spell_entry(sheet, f"spells.{index}", spell) for index, spell in spells]
    both = [*_things(sheet, weapons=True), *known]
    return Panel("Weapons and spells", [entries(both, narrowest=400, grow=0.5)])


def equipment_panel(sheet: ArkanthiaSheet) -> Node:
    if not is_worksheet(sheet):
        things = _things(sheet, weapons=False)
        return Panel("Equipment", [entries(things, narrowest=160 if sheet.small else 250)])
    columns = [
        Column("Name"),
        Column("Description", Share(1.4)),
        Column("Damage", Points(34)),
        Column("Attacks with", Points(56)),
        narrow("Count", 22),
    ]
    table = listing(sheet, "equipment", columns, partial(_thing_row, sheet), least=4)
    return Panel("Equipment", [table])


def _things(sheet: ArkanthiaSheet, *, weapons: bool) -> list[Node]:
    """The equipment that deals damage, or else all the rest."""
    return [
        _thing_entry(sheet, f"equipment.{index}", thing)
        for index, thing in enumerate(sheet.character.equipment)
        if bool(thing.damage.strip()) is weapons
    ]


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


def _thing_entry(sheet: ArkanthiaSheet, place: str, thing: Equipment) -> Node:
    return entry(
        sheet.name(place, "Equipment"),
        how_many(sheet, thing.quantity),
        *labelled("attack with", sheet.text(f"{place}.ability", "Attacks with")),
        Span(_roll_value(sheet, thing), Voice.PLAYER_NAME),
        *labelled("deals", sheet.text(f"{place}.damage", "Damage")),
        aside(sheet.text(f"{place}.description", "Equipment: description")),
    )


def _roll_value(sheet: ArkanthiaSheet, thing: Equipment) -> Slot:
    """What an attack with it is rolled against, which is the talent for an unlearned ability."""
    for line in sheet.details.abilities:
        if folded(line.name) == folded(thing.ability):
            return sheet.derived(line.key if line.key and line.learned else line.talent)
    talent = book_talent(thing.ability)
    return sheet.derived(talent) if talent else Slot()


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


def _spell_entry(sheet: ArkanthiaSheet, place: str, spell: Spell) -> Node:
    return entry(
        sheet.name(place, "Spell"),
        fact("costs"),
        Span(f"{numeral(spell.mana)} Mana"),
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
        granted.append(entry(Slot(f"{signed(grant.points)} {what}"), Span(reason)))
    return Panel("From the story", [Flow(granted)]) if granted else None
