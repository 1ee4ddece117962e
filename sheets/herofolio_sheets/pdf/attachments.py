"""What a PDF holds besides its print: the characters, their fields' ways back, and page marks."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from reportlab.pdfgen.canvas import Canvas

from herofolio_rules import limits
from herofolio_rules.documents import files
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.field_kinds import FIELDS_FILE, field_prefix
from herofolio_rules.printed.pdf_contents import (
    CHARACTER_FILE,
    FIELDS_FORMAT,
    MARK_FORMAT,
    MARK_KEY,
    AttachmentCount,
    short_digest,
)
from herofolio_rules.records import record
from herofolio_sheets.drawing.objects import add_names, dictionary, document, stream, text_string
from herofolio_sheets.pdf.fillable.placed import Placed
from herofolio_sheets.pdf.fillable.ways_back import ways_back, ways_back_alone
from herofolio_sheets.sheet import AnySheet

if TYPE_CHECKING:
    from herofolio_sheets.pdf.fillable.fields import Fields


@record
class _Carried:
    """A sheet whose character goes into the PDF."""

    sheet: AnySheet
    # Among all the PDF's sheets, from 1.
    number: int
    character: Character
    content: bytes
    digest: str
    fields_by_page: dict[int, list[Placed]]


def refuse_too_many(sheets: Sequence[AnySheet]) -> None:
    if sum(sheet.options.fillable for sheet in sheets) > limits.FILLABLE_SHEETS:
        raise HerofolioError(
            f"one PDF can hold up to {limits.FILLABLE_SHEETS} fillable sheets. For more blanks, "
            "make one and give each player a copy of the file."
        )


def attach_characters(
    canvas: Canvas,
    sheets: list[AnySheet],
    carry: bool,
    fields: Fields | None,
    pages: Sequence[Sequence[AnySheet]],
) -> None:
    """Call this once the pages are drawn. `pages` has the sheets that are on each of them."""
    carried = [
        _carried(sheet, number, fields)
        for number, sheet in enumerate(sheets, 1)
        if _is_carried(sheet, carry, fillable=fields is not None)
    ]
    print_id = _print_id(sheets, carried, fields)
    if fields:
        fields.finish(sheets, print_id)
    if not carried:
        return
    named = {CHARACTER_FILE.format(count): each for count, each in enumerate(carried, 1)}
    inside = {name: each.content for name, each in named.items()}
    if fields:
        ways = {
            name: ways_back(
                each.sheet, fields.placed(each.sheet), field_prefix(each.number, print_id)
            )
            for name, each in named.items()
        }
        inside[FIELDS_FILE] = _as_json({"format": FIELDS_FORMAT, "sheets": ways})
    _attach(canvas, inside)
    _mark_pages(canvas, carried, pages, print_id)
    _warn_if_too_much(carried)


def _is_carried(sheet: AnySheet, carry: bool, fillable: bool) -> bool:
    if sheet.blank:
        return fillable  # It is what the fields are written into.
    if sheet.options.screen_only:
        return False
    return carry and (sheet.options.whole_character or not sheet.options.journal)


def _carried(sheet: AnySheet, number: int, fields: Fields | None) -> _Carried:
    character = sheet.character_to_carry()
    content = files.to_bytes(character)
    by_page = defaultdict(list)
    for each in fields.placed(sheet) if fields else ():
        by_page[each.page].append(each)
    return _Carried(sheet, number, character, content, short_digest(content), dict(by_page))


def _print_id(sheets: list[AnySheet], carried: list[_Carried], fields: Fields | None) -> str:
    """What tells this PDF's pages and fields from another's, and is the same for the same input."""
    placed = [each for sheet in sheets for each in fields.placed(sheet)] if fields else []
    shown = [(each.name, each.shown, each.page) for each in placed]
    return short_digest(_as_json([[each.digest for each in carried], shown]))


def _attach(canvas: Canvas, inside: dict[str, bytes]) -> None:
    names = []
    for name, content in sorted(inside.items()):
        data = stream(canvas, content, Type="/EmbeddedFile", Subtype="/application#2Fjson")
        entry = dictionary(
            Type="/Filespec", F=f"({name})", UF=text_string(name), EF=dictionary(F=data)
        )
        names += [f"({name})", document(canvas).Reference(entry)]
    add_names(canvas, "EmbeddedFiles", names)


def _mark_pages(
    canvas: Canvas, carried: list[_Carried], pages: Sequence[Sequence[AnySheet]], print_id: str
) -> None:
    """Programs that join and split PDFs lose attachments, but keep each page's own entries."""
    shown = _shown_with(carried, pages)
    written = zip(document(canvas).Pages.pages, pages, strict=True)
    for number, (page, sheets) in enumerate(written, 1):
        here = [each for key in dict.fromkeys(map(id, sheets)) for each in shown[key]]
        marks = [_sheet_mark(each, number, print_id) for each in here]
        mark = {"format": MARK_FORMAT, "print_id": print_id, "page": number, "sheets": marks}
        private = dictionary(Private=stream(canvas, _as_json(mark)))
        page.PieceInfo = dictionary(**{MARK_KEY: private})


def _shown_with(
    carried: list[_Carried], pages: Sequence[Sequence[AnySheet]]
) -> defaultdict[int, list[_Carried]]:
    """Who is on a sheet's pages, by its identity. A set of cards is on the first card's."""
    with_pages = {id(sheet) for page in pages for sheet in page}
    shown, host = defaultdict(list), 0
    for each in carried:
        if id(each.sheet) in with_pages:
            host = id(each.sheet)
        shown[host].append(each)
    return shown


def _sheet_mark(each: _Carried, page: int, print_id: str) -> dict[str, object]:
    mark: dict[str, object] = {
        "number": each.number,
        "digest": each.digest,
        "game": each.character.game,
        "id": each.character.id,
        "pages_with_fields": len(each.fields_by_page),
    }
    if placed := each.fields_by_page.get(page):
        prefix = field_prefix(each.number, print_id)
        mark["ways"] = ways_back_alone(each.sheet, each.character, placed, prefix)
    return mark


def _warn_if_too_much(carried: list[_Carried]) -> None:
    load = AttachmentCount()
    if not all(load.takes(each.content) for each in carried):
        carried[0].sheet.warnings.append(
            "These characters are too large for Herofolio to open them from one PDF. The sheets "
            "are whole. To be able to open them, export fewer at a time."
        )


def _as_json(tree: object) -> bytes:
    return json.dumps(tree, ensure_ascii=False).encode()
