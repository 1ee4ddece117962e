"""Pages besides the sheet: the guide, a booklet's spare pages, the journal and the GM's summary."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from herofolio_rules.evaluation import Level
from herofolio_rules.wording import counted
from herofolio_sheets.design import Design, Step
from herofolio_sheets.kit.blocks import Block, Columns, Drawing, Stack
from herofolio_sheets.kit.masthead import banner
from herofolio_sheets.kit.panels import Panel
from herofolio_sheets.kit.pen import LEFT, Pen
from herofolio_sheets.kit.shapes import Box, square
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import PLAYER_ASIDE, PLAYER_NAME, PROSE, Style, Tone
from herofolio_sheets.kit.tables import Column, Row, Table, chart, figure, narrow
from herofolio_sheets.kit.text import elided, one_line
from herofolio_sheets.kit.words import Words, Writing, caption, cell


def guide(sheet: Sheet[Any], steps: Sequence[Step]) -> Stack:
    numbered = [_numbered(sheet, number, step) for number, step in enumerate(steps, 1)]
    heading = _heading(sheet, "Making a character")
    return Stack(banner(sheet), heading, *numbered, _lines("Working"), gap=5 if sheet.small else 10)


def rules_page(sheet: Sheet[Any], rules: Sequence[Step]) -> Block:
    paragraphs = [_step(sheet, rule) for rule in rules]
    return Stack(Panel("The rules in brief", *paragraphs, gap=5), _lines("Notes"))


def notes_page() -> Block:
    return _lines("Notes").but(optional=False)


def journal(sheet: Sheet[Any]) -> Stack:
    rows = [Row([cell(entry.date), cell(entry.text)]) for entry in sheet.character.play.journal]
    columns = [Column("Date", 62), Column("Earned or bought")]
    table = Table(columns, rows, lambda: Row([cell(""), cell("")]))
    name = Words(one_line(sheet.character.name), Style(sheet.look.display, 14))
    return Stack(banner(sheet), name, Panel("Journal", table))


def summary(members: Sequence[tuple[Sheet[Any], Design[Any]]], title: str) -> Stack:
    """Everything here is a second mention, so it is cut short to keep to one page."""
    first = members[0][0]
    tables = [
        _members(list(group), brief=len(members) <= (6 if first.small else 12))
        for _, group in groupby(members, lambda member: member[0].game)
    ]
    name = elided(one_line(title), Style(first.look.display, 20), first.options.page.size[0] - 60)
    return Stack(banner(first), _heading(first, name or "The party"), *tables, _lines("Notes"))


def _members(members: list[tuple[Sheet[Any], Design[Any]]], brief: bool) -> Block:
    first, design = members[0]
    figures = design.figures[:6] if first.small else design.figures
    across = first.options.page.size[0] - 70
    each = min(40, (across - 110) / len(figures) - 4)
    rows = []
    for sheet, _ in members:
        character = sheet.character
        name = elided(one_line(character.name), PLAYER_NAME, across - len(figures) * (each + 4))
        errors = sheet.evaluation.count(Level.ERROR)
        remarks = (
            character.player and f"Played by {character.player}",
            counted(errors, "broken rule") * bool(errors),
            design.in_brief(sheet),
        )
        words = one_line(" · ".join(filter(None, remarks)))
        below = Words(elided(words, PLAYER_ASIDE, across * 1.8), PLAYER_ASIDE) if brief else None
        numbers = [figure(Slot(sheet.fixed(sheet.evaluation[key]).shown)) for key, _ in figures]
        rows.append(Row([cell(name, PLAYER_NAME), *numbers], below))
    columns = [Column("Character"), *(narrow(label, each) for _, label in figures)]
    return Panel(first.game.title, Table(columns, rows), aside=counted(len(rows), "character"))


def _heading(sheet: Sheet[Any], text: str) -> Block:
    size = 15 if sheet.small else 20
    return caption(text, size + 3, LEFT, Style(sheet.look.display, size))


def _lines(title: str) -> Block:
    return Panel(title, Writing(Slot(), least=2, grow=1)).but(optional=True)


def _step(sheet: Sheet[Any], step: Step) -> Block:
    style = PROSE.sized(8 if sheet.small else 10.5)
    words = Words(step.text, style, lead=step.title)
    table = (
        chart(step.table, 1.7, pitch=style.size * 1.42, style=style.sized(style.size * 0.9))
        if step.table
        else None
    )
    return Stack(words, table, gap=3)


def _numbered(sheet: Sheet[Any], number: int, step: Step) -> Block:
    side = 14 if sheet.small else 20

    def paint(pen: Pen, box: Box) -> None:
        place = square((box.middle[0], box.y + side * 0.42), side)
        pen.shape(pen.look.tick(place), Tone.ACCENT)
        pen.fit(str(number), place, Style(pen.look.figures, side * 0.58, Tone.ON_ACCENT))

    return Columns(Drawing(side, paint), _step(sheet, step), widths=(side, 1), gap=side / 2.4)
