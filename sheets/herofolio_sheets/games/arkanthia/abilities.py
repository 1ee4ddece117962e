"""The three talents, each over its abilities. A blank lists the book's, to choose among."""

from herofolio_rules.games.arkanthia.book import FREE, SUGGESTED, Talent
from herofolio_rules.games.arkanthia.creation.talents import roll_value
from herofolio_rules.games.arkanthia.details import AbilityLine, Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_sheets.common import spare_rows
from herofolio_sheets.games.lists import is_cramped, numbers_will_change
from herofolio_sheets.nodes.entries import Phrase, Span
from herofolio_sheets.nodes.figures import Number, Tally
from herofolio_sheets.nodes.groups import Columns, Node, Panel, Stack
from herofolio_sheets.nodes.slots import NOT_APPLICABLE, Slot
from herofolio_sheets.nodes.tables import Column, Row, Spare, Table, narrow
from herofolio_sheets.nodes.words import Cell, Label, Passage, Text, Voice
from herofolio_sheets.sheet import Sheet

ArkanthiaSheet = Sheet[ArkanthiaCharacter, Details]
ROLL = Passage(
    "A Roll",
    "is trained + ¼ of Constitution (Action), Intelligence (Knowledge) or Charisma (Social), and "
    "at least the talent + 1.",
)


def talents(sheet: ArkanthiaSheet) -> Node:
    """Set the three talents side by side. A worksheet says how a Roll is worked out."""
    panels = Columns([_talent(sheet, talent) for talent in Talent], gap=2 if sheet.small else 10)
    if not numbers_will_change(sheet):
        return panels
    words = f"A talent is {sheet.caption(Talent.ACTION, rounding=False)}. {ROLL.title} {ROLL.text}"
    words += sheet.on_blank(" Those with a * start at 1.")
    return Stack([panels, Text(words, Voice.PROSE)], gap=0)


def _talent(sheet: ArkanthiaSheet, talent: Talent) -> Node:
    """Make a talent's panel: its value, over a table of its abilities."""
    is_narrow = sheet.small and is_cramped(sheet)
    table = _narrow_table(sheet, talent) if is_narrow else _table(sheet, talent)
    top = Tally(
        "Talent, if unlearned" if sheet.small else "Talent, for anything unlearned",
        sheet.derived(talent),
        strong=True,
    )
    return Panel(talent.label, [top, table], gap=1)


def _table(sheet: ArkanthiaSheet, talent: Talent) -> Table:
    wide = 18 if sheet.small else 24
    columns = (Column("Ability"), narrow("Trained", wide), narrow("Roll", wide))
    rows = [_row(sheet, line) for line in _lines(sheet, talent)]
    spare = spare_rows(
        "abilities", lambda place: _spare_row(sheet, talent, place), {"talent": talent}
    )
    return Table(columns, rows, spare, least=len(rows) + 1, grow=0.3)


def _narrow_table(sheet: ArkanthiaSheet, talent: Talent) -> Table:
    """The trained value follows the name, which then has room to stay on one line."""
    rows = []
    for line in _lines(sheet, talent):
        trained = Span(sheet.fixed(line.trained, lambda value: f"({value})"), Voice.SMALL_PRINT)
        words = Phrase([Span(_name(sheet, line)), trained])
        rows.append(Row([words, Number(_roll(sheet, line), strong=True)]))
    spare = Spare(Row([Cell(""), Number(Slot(), strong=True)]))
    return Table([Column("Ability (trained)"), narrow("Roll", 18)], rows, spare, grow=0.3)


def _lines(sheet: ArkanthiaSheet, talent: Talent) -> list[AbilityLine]:
    lines = list(sheet.details.under(talent))
    if sheet.blank:
        others = (name for name in SUGGESTED[talent] if name not in FREE)
        lines += [AbilityLine(name, talent, index=None, key=None, value=0) for name in others]
    return lines


def _row(sheet: ArkanthiaSheet, line: AbilityLine) -> Row:
    name: Node = Cell(_name(sheet, line))
    if sheet.blank:
        name = Label(
            f"{line.name}{'*' if line.free else ''}", Voice.PROSE if sheet.small else Voice.PLAYER
        )
    trained = sheet.part(line.trained, line.granted, f"{line.row}.value", f"{line.name}, trained")
    return Row([name, Number(trained, quiet=True), Number(_roll(sheet, line), strong=True)])


def _name(sheet: ArkanthiaSheet, line: AbilityLine) -> Slot:
    if line.index is not None:
        return sheet.name(line.row, "Ability")
    sheet.offer_row(line.row, {"name": line.name, "talent": line.talent})
    return Slot(sheet.quote(line.name))


def _roll(sheet: ArkanthiaSheet, line: AbilityLine) -> Slot:
    if line.key:
        return sheet.derived(line.key)
    if sheet.blank:
        return sheet.derived_in_new_row(line.row, f"{line.name} roll", roll_value(line.talent))
    return Slot(NOT_APPLICABLE)


def _spare_row(sheet: ArkanthiaSheet, talent: Talent, place: str) -> Row:
    trained = sheet.number(f"{place}.value", "Trained")
    roll = sheet.derived_in_new_row(place, "Roll", roll_value(talent))
    return Row([Cell(sheet.name(place, "Ability")), Number(trained), Number(roll, strong=True)])
