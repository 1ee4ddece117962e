"""Putting what was asked for in order: each character's pages, and those that go with them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from herofolio_sheets.design import Design
from herofolio_sheets.imposition import FOLDED
from herofolio_sheets.kit.blocks import NOTHING, Block, Columns, Stack
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.options import Options
from herofolio_sheets.pages import Page, paginate

Member = tuple[Sheet[Any], Design[Any]]


@dataclass(frozen=True)
class Section:
    """Pages that are numbered together, under one bookmark. In a booklet, one booklet."""

    title: str
    pages: list[Page]


def sections(members: Sequence[Member], options: Options) -> Iterator[Section]:
    for title, pages, design in _contents(members, options):
        if options.booklet and (spare := -len(pages) % FOLDED):
            from herofolio_sheets import extras

            sheet, name = pages[0].sheet, pages[0].sheet.character.name
            blocks = [extras.notes_page()] * (spare - 1) + [extras.rules_page(sheet, design.rules)]
            pages += [Page(sheet, block, name) for block in blocks]
        yield Section(title, pages)


def _contents(
    members: Sequence[Member], options: Options
) -> Iterator[tuple[str, list[Page], Design[Any]]]:
    filled = [(s, design) for s, design in members if not s.blank and design.figures]
    if options.summary and filled:
        from herofolio_sheets.extras import summary

        title = options.title or "The party"
        pages = paginate(filled[0][0], [summary(filled, options.title)], title)
        yield "Summary for the GM", pages, filled[0][1]
    for design, group in groupby(members, lambda member: member[1]):
        sheets = [sheet for sheet, _ in group]
        if design.cards_across:
            yield "Cards", _cards(sheets, design), design
            continue
        for sheet in sheets:
            title = sheet.character.name or f"{sheet.game.title}{', blank' * sheet.blank}"
            yield title, _pages(sheet, design, guide=options.guide and sheet is sheets[-1]), design


def _pages(sheet: Sheet[Any], design: Design[Any], guide: bool) -> list[Page]:
    name = sheet.character.name
    if sheet.options.journal:
        from herofolio_sheets import extras

        return paginate(sheet, [extras.journal(sheet)], name)
    pages = paginate(sheet, design.pages(sheet), name)
    if guide and sheet.blank:
        from herofolio_sheets import extras

        pages += paginate(sheet, [extras.guide(sheet, design.guide)], "Making a character")
    return pages


def _cards(sheets: list[Sheet[Any]], design: Design[Any]) -> list[Page]:
    across = max(design.cards_across // 2, 1) if sheets[0].small else design.cards_across
    cards: list[Block] = [card for sheet in sheets for card in design.pages(sheet)]
    cards += [NOTHING] * (-len(cards) % across)
    rows = [
        Columns(*cards[index : index + across]).but(keep=400, grow=0)
        for index in range(0, len(cards), across)
    ]
    return paginate(sheets[0], [Stack(*rows)], sheets[0].options.title or "Cards", banner=False)
