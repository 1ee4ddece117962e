"""The three talents, each over its abilities. A blank lists the book's, to choose among."""

from herofolio_rules.games.arkanthia.book import FREE, SUGGESTED, Talent
from herofolio_rules.games.arkanthia.creation.talents import roll_value, talent_bonus
from herofolio_rules.games.arkanthia.details import AbilityLine, Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_sheets.common import spare_rows
from herofolio_sheets.nodes.figures import Number, Tally
from herofolio_sheets.nodes.groups import Node, Panel
from herofolio_sheets.nodes.slots import NOT_APPLICABLE, Slot
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell
from herofolio_sheets.sheet import Sheet

ArkanthiaSheet = Sheet[ArkanthiaCharacter, Details]
_COLUMNS = (Column("Ability"), narrow("Trained", 25), narrow("Roll", 24))


def talent_panel(sheet: ArkanthiaSheet, talent: Talent) -> Node:
    """Make a talent's panel: its value, over a table of its abilities."""
    formula = sheet.caption(talent, rounding=False)
    words = sheet.on_blank(f"Talent: {formula}", "Talent, for anything unlearned")
    rows = [_row(sheet, line) for line in _lines(sheet, talent)]
    spare = spare_rows(
        "abilities", lambda place: _spare_row(sheet, talent, place), {"talent": talent}
    )
    table = Table(_COLUMNS, rows, spare, least=len(rows) + 1 if sheet.blank else len(rows))
    top = Tally(words, sheet.derived(talent), strong=True)
    return Panel(talent.label, [top, table], f"+ {sheet.caption_of(talent_bonus(talent))}", gap=1)


def _lines(sheet: ArkanthiaSheet, talent: Talent) -> list[AbilityLine]:
    lines = list(sheet.details.under(talent))
    if sheet.blank:
        others = (name for name in SUGGESTED[talent] if name not in FREE)
        lines += [AbilityLine(name, talent, index=None, key=None, value=0) for name in others]
    return lines


def _row(sheet: ArkanthiaSheet, line: AbilityLine) -> Row:
    name: Slot | str
    if line.index is None:
        sheet.offer_row(line.row, {"name": line.name, "talent": line.talent})
        name = sheet.quote(line.name)
        if sheet.blank and line.free:
            name += f" ({line.free} free)"
    else:
        name = sheet.name(line.row, "Ability")
    trained = sheet.part(line.trained, line.granted, f"{line.row}.value", f"{line.name}, trained")
    if line.key:
        roll = sheet.derived(line.key)
    elif sheet.blank:
        roll = sheet.derived_in_new_row(line.row, f"{line.name} roll", roll_value(line.talent))
    else:
        roll = Slot(NOT_APPLICABLE)
    return Row([Cell(name), Number(trained, quiet=True), Number(roll, strong=True)])


def _spare_row(sheet: ArkanthiaSheet, talent: Talent, place: str) -> Row:
    trained = sheet.number(f"{place}.value", "Trained")
    roll = sheet.derived_in_new_row(place, "Roll", roll_value(talent))
    return Row([Cell(sheet.name(place, "Ability")), Number(trained), Number(roll, strong=True)])
