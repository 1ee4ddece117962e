"""Characters in, one PDF out. The same input gives the same bytes."""

from __future__ import annotations

import io
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from herofolio_rules.records import record
from herofolio_sheets.cleaning import one_line
from herofolio_sheets.design import DesignedSheet, Subject
from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.styles import REGULAR
from herofolio_sheets.drawing.typesetter import Typesetter
from herofolio_sheets.options import Options
from herofolio_sheets.pdf.attachments import attach_characters, refuse_too_many
from herofolio_sheets.pdf.binder import Section, sections
from herofolio_sheets.pdf.imposition import back_to_back, in_folding_order, in_pairs
from herofolio_sheets.pdf.page_frame import draw_page
from herofolio_sheets.pdf.properties import set_properties
from herofolio_sheets.sheet import AnySheet

if TYPE_CHECKING:
    from herofolio_sheets.pdf.fillable.fields import Fields

# ASCII85 makes a PDF a quarter larger, and is slow without ReportLab's C extension.
rl_config.useA85 = 0


@record
class Rendered:
    pdf: bytes
    warnings: tuple[str, ...]
    # For each page of the PDF, the number of the first character, summary or set of cards on it.
    sections: tuple[int, ...]


@record
class _Place:
    """One page of one section. Both are counted from 0."""

    section: int
    page: int


def render(
    subjects: Sequence[Subject],
    options: Options,
    *,
    for_printer: bool = False,
    compressed: bool = True,
    progress: Callable[[float], object] = lambda share: None,
) -> Rendered:
    """Make the PDF. `progress` hears how much is done, from 0 to 1, and may raise to stop it.

    A PDF `for_printer` has nothing attached, and its fields' values are drawn on the page itself.
    One that is only for the preview is made sooner if it isn't `compressed`.
    """
    options.check()
    members = [_designed(subject, options) for subject in subjects]
    sheets = [sheet for sheet, _ in members]
    if not for_printer:
        refuse_too_many(sheets)
    # Laying out and drawing count as half of the work each.
    parts: list[Section] = []
    for part in sections(members, options):
        parts.append(part)
        progress(min(len(parts) / len(members), 1) / 2)
    sides = _imposed(parts, options)
    file = io.BytesIO()
    font: Any = REGULAR.font.fontName  # ReportLab's stubs take it for a number.
    canvas = Canvas(
        file, options.side, invariant=True, initialFontName=font, pageCompression=int(compressed)
    )
    typesetter, fields = Typesetter(canvas), None
    if options.fillable and not for_printer:
        from herofolio_sheets.pdf.fillable.fields import Fields

        fields = Fields(canvas)
    for count, side in enumerate(sides, 1):
        _draw_side(canvas, typesetter, fields, parts, side, options)
        progress(0.5 + count / len(sides) / 2)
    _describe(canvas, sheets, parts, options)
    if not for_printer:
        shown = [
            [parts[place.section].pages[place.page].sheet for place in side if place]
            for side in sides
        ]
        attach_characters(canvas, sheets, options.carry, fields, shown)
    warnings = [*typesetter.finish(), *(warning for sheet in sheets for warning in sheet.warnings)]
    canvas.save()
    firsts = tuple(min(place.section for place in side if place) for side in sides)
    return Rendered(file.getvalue(), tuple(dict.fromkeys(warnings)), firsts)


def _designed(subject: Subject, options: Options) -> DesignedSheet:
    if subject.design.cards_across:
        # Cards share their pages, and a field belongs to the character whose page it is on.
        options = replace(options, fillable=False)
    return DesignedSheet(subject.sheet(options), subject.design)


def _imposed(parts: list[Section], options: Options) -> Sequence[Sequence[_Place | None]]:
    """What is on each side of the paper, from left to right."""
    by_section = [
        [_Place(section, page) for page in range(len(part.pages))]
        for section, part in enumerate(parts)
    ]
    if options.booklet:
        return [side for places in by_section for side in in_folding_order(places)]
    every = [place for places in by_section for place in places]
    if options.two_up:
        return back_to_back(every) if options.both_sides else in_pairs(every)
    return [[place] for place in every]


def _draw_side(
    canvas: Canvas,
    typesetter: Typesetter,
    fields: Fields | None,
    parts: list[Section],
    side: Sequence[_Place | None],
    options: Options,
) -> None:
    width, height = options.side
    for half, place in enumerate(side):
        if place is None:
            continue
        part = parts[place.section]
        page = part.pages[place.page]
        sheet = page.sheet
        left = (width / 2) * (half + 0.5) - options.page.size[0] / 2 if options.paired else 0
        if fields:
            fields.begin_page(sheet, left, height, options.scale)
        scale = options.scale
        canvas.addLiteral(f"q {scale} 0 0 -{scale} {left:.2f} {height:.2f} cm 1 J 1 j")
        pen = Pen(
            canvas,
            typesetter,
            sheet.game,
            part.look,
            options.ink_saver,
            fields,
            sheet.small,
            options.large_print,
        )
        draw_page(pen, page, place.page + 1, len(part.pages))
        canvas.addLiteral("Q")
        if place.page == 0 and len(parts) > 1:
            canvas.bookmarkPage(key := str(place.section))
            canvas.addOutlineEntry(one_line(part.title)[:200], key)
            canvas.showOutline()
    if options.two_up:
        canvas.addLiteral(
            f"q 0.5 G 0.4 w [3 3] 0 d {width / 2} 19 m {width / 2} {height - 19} l S Q"
        )
    canvas.showPage()


def _describe(
    canvas: Canvas, sheets: list[AnySheet], parts: list[Section], options: Options
) -> None:
    names = ", ".join(dict.fromkeys(filter(None, (one_line(s.character.name) for s in sheets))))
    games = ", ".join(dict.fromkeys(sheet.game.title for sheet in sheets))
    # The properties name a party or an encounter only if a page does.
    party = options.title if any(part.head == options.title for part in parts) else ""
    title = (one_line(party) or names)[:200] or "Character sheet"
    set_properties(canvas, f"{title} – {games}", f"Unofficial character sheet for {games}")
    canvas.setCatalogEntry("Lang", "en")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if options.two_sided:
        flip = "DuplexFlipShortEdge" if options.paired else "DuplexFlipLongEdge"
        canvas.setViewerPreference("Duplex", flip)
