"""Traits and techniques, and the bonds that they hold."""

from functools import partial

from herofolio_rules.games.ars_memoria.book import TalentKind
from herofolio_rules.games.ars_memoria.details import PowerRow
from herofolio_rules.games.ars_memoria.model import Talent
from herofolio_rules.games.ars_memoria.summaries import power_facts
from herofolio_rules.text.wording import joined, numeral
from herofolio_sheets.common import listing, spare_rows
from herofolio_sheets.games.ars_memoria.stats import ArsSheet
from herofolio_sheets.games.lists import (
    aside,
    entries,
    entry,
    fact,
    is_cramped,
    is_worksheet,
    labelled,
)
from herofolio_sheets.nodes.entries import Phrase, Span
from herofolio_sheets.nodes.figures import Number
from herofolio_sheets.nodes.groups import Children, Columns, Node, Panel, Points, Share
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Text, Voice

_POWER_NAME = Points(96)


def powers_panel(sheet: ArsSheet, weapons: Children = ()) -> Node:
    """Techniques, which the player chooses to use, and then traits. `weapons` come before both."""
    owned = sorted(sheet.details.powers, key=lambda row: row.power.kind is TalentKind.TRAIT)
    if not is_worksheet(sheet):
        known = [*weapons, *(_power_entry(sheet, row) for row in owned), _bonds_held(sheet)]
        title = "Weapons, techniques and traits" if weapons else "Techniques and traits"
        return Panel(title, [entries(known, narrowest=400, grow=1.5)])
    columns = [Column("Name and source", _POWER_NAME), Column("What it does")]
    if _in_one_line(sheet):
        columns = [Column("Name", Points(86)), Column("What it does"), Column("Use", Points(112))]
    rows = [_power_row(sheet, row.field, row) for row in owned]
    table = Table(columns, rows, spare_rows("talents", partial(_power_row, sheet)), least=6, grow=2)
    return Panel("Techniques and traits", [table])


def _power_entry(sheet: ArsSheet, owned: PowerRow) -> Node:
    return entry(
        sheet.name(owned.field, "Trait or technique"),
        fact(_use(owned)),
        Span(sheet.text(f"{owned.field}.description", "What it does")),
        aside("" if is_cramped(sheet) else Slot(f"({_source(sheet, owned)})")),
    )


def _use(owned: PowerRow) -> str:
    _, *facts = power_facts(owned.power)
    # An action or a reaction is a technique without saying so.
    return joined(" · ", "trait" if owned.power.kind is TalentKind.TRAIT else "", *facts)


def _source(sheet: ArsSheet, owned: PowerRow) -> str:
    if isinstance(owned.power, Talent) and owned.power.path:
        sheet.quote(owned.power.path)
    return owned.source


def _in_one_line(sheet: ArsSheet) -> bool:
    """Whether the table has a column for how each is used, which keeps it on page one."""
    return not sheet.small and not sheet.blank


def _power_row(sheet: ArsSheet, place: str, owned: PowerRow | None = None) -> Row:
    name = Cell(sheet.name(place, "Trait or technique"), Voice.PLAYER_NAME)
    does = Cell(sheet.text(f"{place}.description", "What it does"))
    if _in_one_line(sheet):
        return Row([name, does, Cell(_use(owned), Voice.CAPTION) if owned else None])
    if owned is None:
        return Row([name, does])
    source = Text(_source(sheet, owned), Voice.PLAYER_ASIDE)
    how = Text(f"{owned.summary} · held" if owned.bonded else owned.summary, Voice.CAPTION, pad=1.2)
    return Row([name, does], Columns([source, how], (_POWER_NAME, Share()), gap=4))


def bonds_panel(sheet: ArsSheet) -> Node:
    """For a worksheet. A filled sheet has the bonds among the techniques."""
    columns = [Column("Held by"), narrow("Amount"), Column("Of", Points(38))]
    table = listing(sheet, "bonds", columns, partial(_bond_row, sheet), least=3, grow=0)
    return Panel("Bonds", [table])


def _bond_row(sheet: ArsSheet, place: str) -> Row:
    return Row(
        [
            Cell(sheet.text(f"{place}.name", "Bonded to")),
            Number(sheet.number(f"{place}.amount", "Amount bonded", changes=True)),
            Cell(sheet.text(f"{place}.resource", "Focus, Stamina or Mana")),
        ]
    )


def _bonds_held(sheet: ArsSheet) -> Node | None:
    spans = []
    for index, bond in enumerate(sheet.character.bonds):
        amount = Span(f"{numeral(bond.amount)} {bond.resource.label}", joint=";" if index else "")
        spans += [amount, *labelled("to", sheet.text(f"bonds.{index}.name", "Bonded to"))]
    return Phrase([fact("Bonded now"), *spans]) if spans else None
