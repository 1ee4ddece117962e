"""Characters in, one PDF out. The same input gives the same bytes."""

from __future__ import annotations

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from herofolio_assets.identity import Identity
from herofolio_rules.character import Character
from herofolio_rules.evaluation import Evaluation
from herofolio_sheets.binder import Section, sections
from herofolio_sheets.design import Design
from herofolio_sheets.imposition import in_folding_order, in_pairs
from herofolio_sheets.kit.pen import Pen
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.kit.styles import REGULAR
from herofolio_sheets.kit.text import one_line
from herofolio_sheets.options import Options
from herofolio_sheets.pages import draw_page
from herofolio_sheets.pdf.attachments import attach_characters
from herofolio_sheets.pdf.typesetter import Typesetter

if TYPE_CHECKING:
    from herofolio_sheets.pdf.fields import Fields

# ASCII85 makes a PDF a quarter larger, and is slow without ReportLab's C extension.
rl_config.useA85 = 0


@dataclass(frozen=True)
class Subject:
    game: Identity
    design: Design[Any]
    character: Character
    evaluation: Evaluation[Any]
    blank: bool = False


@dataclass(frozen=True)
class Rendered:
    pdf: bytes
    warnings: tuple[str, ...]


def render(subjects: Sequence[Subject], options: Options) -> Rendered:
    options.check()
    members = [
        (
            Sheet(s.game, s.design.look, _for(s, options), s.character, s.evaluation, s.blank),
            s.design,
        )
        for s in subjects
    ]
    sheets, parts = [sheet for sheet, _ in members], list(sections(members, options))
    file = io.BytesIO()
    font: Any = REGULAR.font.fontName  # ReportLab's stubs take it for a number.
    canvas = Canvas(file, _side(options), invariant=True, initialFontName=font)
    typesetter, fields = Typesetter(canvas), None
    if options.fillable:
        from herofolio_sheets.pdf.fields import Fields

        fields = Fields(canvas)
    _draw(canvas, typesetter, fields, parts, options)
    _describe(canvas, sheets, options)
    attach_characters(canvas, sheets, options.carry, fields)
    warnings = [*typesetter.finish(), *(warning for sheet in sheets for warning in sheet.warnings)]
    canvas.save()
    return Rendered(file.getvalue(), tuple(dict.fromkeys(warnings)))


def _for(subject: Subject, options: Options) -> Options:
    """Cards share their pages, and a field belongs to the character whose page it is on."""
    return replace(options, fillable=False) if subject.design.cards_across else options


def _side(options: Options) -> tuple[float, float]:
    width, height = options.paper.whole.size if options.paired else options.paper.size
    return (height, width) if options.paired else (width, height)


def _draw(
    canvas: Canvas,
    typesetter: Typesetter,
    fields: Fields | None,
    parts: list[Section],
    options: Options,
) -> None:
    numbered = [[(part, number) for number in range(len(part.pages))] for part in parts]
    every = [page for pages in numbered for page in pages]
    if options.booklet:
        sides = [side for pages in numbered for side in in_folding_order(pages)]
    else:
        sides = in_pairs(every) if options.two_up else [[page] for page in every]
    width, height = _side(options)
    for count, side in enumerate(sides):
        for place, (part, number) in enumerate(side):
            page = part.pages[number]
            sheet = page.sheet
            left = (width / 2) * (place + 0.5) - options.page.size[0] / 2 if options.paired else 0
            if fields:
                fields.begin_page(sheet, left, height)
            canvas.addLiteral(f"q 1 0 0 -1 {left:.2f} {height:.2f} cm 1 J 1 j")
            pen = Pen(canvas, typesetter, sheet.game, sheet.look, options.ink_saver, fields)
            draw_page(pen, page, number + 1, len(part.pages))
            canvas.addLiteral("Q")
            if number == 0 and len(parts) > 1:
                canvas.bookmarkPage(key := f"{count}.{place}")
                canvas.addOutlineEntry(one_line(part.title)[:200], key)
                canvas.showOutline()
        if options.two_up:
            canvas.addLiteral(
                f"q 0.5 G 0.4 w [3 3] 0 d {width / 2} 19 m {width / 2} {height - 19} l S Q"
            )
        canvas.showPage()


def _describe(canvas: Canvas, sheets: list[Sheet[Any]], options: Options) -> None:
    names = ", ".join(dict.fromkeys(filter(None, (one_line(s.character.name) for s in sheets))))
    games = ", ".join(dict.fromkeys(sheet.game.title for sheet in sheets))
    canvas.setTitle(f"{(one_line(options.title) or names)[:200] or 'Character sheet'} – {games}")
    canvas.setSubject(f"Unofficial character sheet for {games}")
    canvas.setAuthor("")
    canvas.setCreator("Herofolio")
    canvas.setCatalogEntry("Lang", "en")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if options.booklet:
        canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge")
