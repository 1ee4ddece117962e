"""Putting what was asked for in order: each character's pages, and those that go with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from herofolio_rules.records import record
from herofolio_sheets.design import AnyDesign, DesignedSheet
from herofolio_sheets.drawing.pen import Look
from herofolio_sheets.options import Options
from herofolio_sheets.pdf.imposition import FOLDED
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block
from herofolio_sheets.pdf.layout.columns import ColumnsBlock
from herofolio_sheets.pdf.layout.from_nodes import Layout
from herofolio_sheets.pdf.layout.panels import ruled_panel
from herofolio_sheets.pdf.layout.stacks import StackBlock
from herofolio_sheets.pdf.page_frame import Page
from herofolio_sheets.pdf.pages import paginate, sheet_pages
from herofolio_sheets.sheet import AnySheet


@record
class Section:
    """Pages that are numbered together, under one bookmark. In a booklet, one booklet."""

    title: str
    # What the running head says on a spare page.
    head: str
    pages: list[Page]
    look: Look


def sections(members: Sequence[DesignedSheet], options: Options) -> Iterator[Section]:
    """Lay out all that was asked for, a section at a time."""
    for section, design in _contents(members, options):
        yield replace(section, pages=section.pages + _spare_pages(section, design, options))


def _spare_pages(section: Section, design: AnyDesign, options: Options) -> list[Page]:
    """The pages that fill a booklet's last sheet of paper, or the back of the last leaf."""
    if options.booklet:
        spare = -len(section.pages) % FOLDED
    elif options.both_sides:
        spare = len(section.pages) % 2
    else:
        spare = 0
    if not spare:
        return []
    from herofolio_sheets.pdf import extras

    sheet, notes = section.pages[0].sheet, ruled_panel("Notes")
    rules: list[Page] = []
    if options.booklet and design.rules:
        in_brief = extras.rules_page(sheet, design.rules)
        rules = paginate(sheet, in_brief, section.head, banner=False, lines=notes)
    if len(rules) > spare:
        rules = []
    return [Page(sheet, notes, section.head)] * (spare - len(rules)) + rules


def _contents(
    members: Sequence[DesignedSheet], options: Options
) -> Iterator[tuple[Section, AnyDesign]]:
    yield from _screens(members, options)
    if options.screen_only:
        return
    for design, group in groupby(members, lambda member: member.design):
        sheets = [sheet for sheet, _ in group]
        if design.cards_across:
            head = options.title or "Cards"
            yield Section("Cards", head, _cards(sheets, design, head), design.look), design
            continue
        for sheet in sheets:
            name = sheet.character.name
            unnamed = f"{sheet.game.title}, blank" if sheet.blank else sheet.game.title
            pages = _pages(sheet, design, guide=options.guide and sheet is sheets[-1])
            yield Section(name or unnamed, name, pages, design.look), design


def _screens(
    members: Sequence[DesignedSheet], options: Options
) -> Iterator[tuple[Section, AnyDesign]]:
    """The GM's screen for each game whose design was given one."""
    title = options.title if options.title.strip() else "The party"
    designs = {sheet.game.id: design for sheet, design in members if design.screen}
    for design in designs.values():
        from herofolio_sheets.pdf.gm_screen.pages import screen_pages

        sheets = [each.sheet for each in members if each.design.screen is design.screen]
        yield (
            Section("The GM's screen", title, screen_pages(sheets, design, title), design.look),
            design,
        )


def _pages(sheet: AnySheet, design: AnyDesign, guide: bool) -> list[Page]:
    name, layout = sheet.character.name, Layout(sheet, design.look)
    if sheet.options.journal:
        from herofolio_sheets.pdf import extras

        return paginate(sheet, extras.journal(layout), name)
    pages = sheet_pages(layout, design.pages(sheet))
    if guide and sheet.blank:
        from herofolio_sheets.pdf import extras

        steps = design.table_guide(sheet) if sheet.decided and design.table_guide else design.guide
        content = extras.guide(layout, steps)
        pages += paginate(sheet, content, "Making a character", lines=ruled_panel("Working"))
    return pages


def _cards(sheets: list[AnySheet], design: AnyDesign, head: str) -> list[Page]:
    across = max(design.cards_across // 2, 1) if sheets[0].small else design.cards_across
    if sheets[0].large:
        across = 1
    cards: list[Block] = [
        Layout(sheet, design.look).page(card) for sheet in sheets for card in design.pages(sheet)
    ]
    cards += [NOTHING] * (-len(cards) % across)
    rows = []
    for index in range(0, len(cards), across):
        row = ColumnsBlock(*cards[index : index + across], keep=400 / sheets[0].options.scale)
        # Cards are as high as each other, and no higher than they need.
        row.grow, row.is_ruled = 0, False
        rows.append(row)
    return paginate(sheets[0], StackBlock(*rows), head, banner=False)
