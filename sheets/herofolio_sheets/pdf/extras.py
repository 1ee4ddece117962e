"""Pages besides the sheet: the guide, a booklet's spare pages and the journal."""

from collections.abc import Sequence

from herofolio_sheets.cleaning import one_line
from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box, square
from herofolio_sheets.drawing.styles import PROSE, Style, Tone
from herofolio_sheets.nodes.groups import Panel, Points, Share
from herofolio_sheets.nodes.tables import Column, Row, Spare, Table
from herofolio_sheets.nodes.words import Cell, Chart, Passage, Text, Voice
from herofolio_sheets.pdf.layout.blocks import Block, Drawing
from herofolio_sheets.pdf.layout.charts import ChartBlock
from herofolio_sheets.pdf.layout.columns import ColumnsBlock
from herofolio_sheets.pdf.layout.from_nodes import Layout
from herofolio_sheets.pdf.layout.masthead import banner
from herofolio_sheets.pdf.layout.panels import PanelBlock
from herofolio_sheets.pdf.layout.stacks import StackBlock
from herofolio_sheets.pdf.layout.words import TextBlock, caption_block
from herofolio_sheets.sheet import AnySheet


def guide(layout: Layout, steps: Sequence[Passage]) -> StackBlock:
    """The one-page guide to making a character."""
    sheet = layout.sheet
    numbered = [_numbered(sheet, number, step) for number, step in enumerate(steps, 1)]
    heading = _heading(layout, "Making a character")
    gap = 5 if sheet.small else 10
    return StackBlock(banner(sheet), heading, _table_choices(sheet), *numbered, gap=gap)


def _table_choices(sheet: AnySheet) -> Block | None:
    """What the table has decided, on a guide that is printed from a party."""
    if not sheet.decided:
        return None
    words = " ".join(f"{each.label}: {each.words}." for each in sheet.decided)
    if sheet.character.house_rules.adjustments:
        words += " The sheet lists the house rules."
    return _passage(sheet, Passage("At this table.", words))


def rules_page(sheet: AnySheet, rules: Sequence[Passage]) -> StackBlock:
    """The rules in brief, for a booklet's last spare pages."""
    paragraphs = [_passage(sheet, rule) for rule in rules]
    return StackBlock(PanelBlock("The rules in brief", *paragraphs, gap=5))


def journal(layout: Layout) -> StackBlock:
    """The character's journal, in place of its sheet."""
    character = layout.sheet.character
    rows = [Row([Cell(entry.date), Cell(entry.text)]) for entry in character.play.journal]
    columns = [Column("Date", Points(62)), Column("Earned or bought")]
    table = Table(columns, rows, Spare(Row([Cell(""), Cell("")])))
    name = Text(one_line(character.name), Voice.TITLE, size=14)
    panel = Panel("Journal", [table])
    return StackBlock(banner(layout.sheet), layout.block(name), layout.block(panel))


def _heading(layout: Layout, text: str) -> Block:
    size = 15 if layout.sheet.small else 20
    return caption_block(text, size + 3, Style(layout.look.display, size))


def _passage(sheet: AnySheet, passage: Passage) -> Block:
    style = PROSE.sized(8 if sheet.small else 10.5)
    words = TextBlock(passage.text, style, lead=passage.title)
    if not passage.table:
        return StackBlock(words)
    chart = Chart(passage.table, first=1.7, pitch=style.size * 1.42)
    return StackBlock(words, ChartBlock(chart, style.sized(style.size * 0.9)), gap=3)


def _numbered(sheet: AnySheet, number: int, step: Passage) -> Block:
    side = 14 if sheet.small else 20

    def paint(pen: Pen, box: Box) -> None:
        place = square((box.middle[0], box.y + side * 0.42), side)
        pen.shape(pen.look.tick(place), Tone.ACCENT)
        pen.fit(str(number), place, Style(pen.look.figures, side * 0.58, Tone.ON_ACCENT))

    widths = (Points(side), Share())
    return ColumnsBlock(Drawing(side, paint), _passage(sheet, step), widths=widths, gap=side / 2.4)
