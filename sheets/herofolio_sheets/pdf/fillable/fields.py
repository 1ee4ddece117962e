"""Form fields. ReportLab's own take only Latin-1 in a standard font, so we write them ourselves."""

import re
from collections import Counter, defaultdict
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from herofolio_rules.printed.field_kinds import field_prefix
from herofolio_rules.records import record
from herofolio_sheets.drawing.objects import (
    add_names,
    array,
    dictionary,
    document,
    page_fonts,
    stream,
    text_string,
)
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.nodes.slots import Field, Slot
from herofolio_sheets.pdf.fillable.placed import Placed
from herofolio_sheets.pdf.fillable.scripts import scripts, shared_script
from herofolio_sheets.pdf.fillable.typing_fonts import HELVETICA, add_alphabets
from herofolio_sheets.sheet import AnySheet

_PRINTS, _MULTILINE = 4, 1 << 12
# Viewers set a field of several lines at this size at most.
_LARGEST_WRAPPED = 12
# pdf.js shows a field whose size is automatic at this size, however large its box.
_AUTOMATIC_IN_PDF_JS = 9
# Room, in ems, that large type must leave.
_THREE_DIGITS, _FIVE_DIGITS, _SIXTY_LETTERS = 1.7, 2.8, 30
# A score in a narrow tile keeps this size, at the cost of room for digits that it never has.
_SCORE_SIZE = 14


@record
class _Widget:
    placed: Placed
    # Its dictionary in the PDF.
    entries: Any


class Fields:
    """The fields of every sheet in one PDF. Tab goes through them in the order of drawing."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        # Both are by the identity of each sheet.
        self._widgets: defaultdict[int, list[_Widget]] = defaultdict(list)
        self._names: defaultdict[int, Counter[str]] = defaultdict(Counter)

    def begin_page(self, sheet: AnySheet, left: float, height: float, scale: int) -> None:
        """Boxes on this page will be drawn `scale` times as large as they were laid out."""
        self._sheet, self._left, self._height, self._scale = id(sheet), left, height, scale

    def text(self, slot: Slot, box: Box, operators: str, size: float, align: float) -> None:
        is_number = bool(align)
        # Even a low box holds more as two small lines than as one.
        wraps = not is_number and (size <= _LARGEST_WRAPPED or box.height >= size * 2.4)
        self._add(
            slot,
            box,
            FT="/Tx",
            Ff=_MULTILINE if wraps else 0,
            V=text_string(slot.shown),
            DA=f"({self._typing_font(box, size, is_number, wraps)} 0 g)",
            Q=int(align * 2),
            AP=dictionary(N=self._look(box, operators)),
        )

    def tick(self, slot: Slot, box: Box, operators: str) -> None:
        state = "/Yes" if slot.shown else "/Off"
        looks = dictionary(Yes=self._look(box, operators), Off=self._look(box, ""))
        self._add(slot, box, FT="/Btn", V=state, AS=state, AP=dictionary(N=looks))

    def placed(self, sheet: AnySheet) -> list[Placed]:
        return [widget.placed for widget in self._widgets[id(sheet)]]

    def finish(self, sheets: list[AnySheet], print_id: str) -> None:
        """Give the fields their whole names and their scripts, and make a form of them."""
        whole, every, calculated = document(self._canvas), [], []
        for number, sheet in enumerate(sheets, 1):
            prefix = field_prefix(number, print_id)
            widgets = {each.placed.name: each.entries for each in self._widgets[id(sheet)]}
            for name, widget in widgets.items():
                widget["T"] = f"({prefix}{name})"
                every.append(whole.Reference(widget))
            for name, script in scripts(sheet, self.placed(sheet), prefix):
                action = dictionary(S="/JavaScript", JS=f"<{script.encode().hex()}>")
                widgets[name]["AA"] = dictionary(C=action)
                calculated.append(whole.Reference(widgets[name]))
        if calculated:
            shared = stream(self._canvas, shared_script().encode("ascii"))
            action = whole.Reference(dictionary(S="/JavaScript", JS=shared))
            add_names(self._canvas, "JavaScript", ["(Herofolio)", action])
        add_alphabets(self._canvas)
        form = dictionary(
            Fields=array(every),
            CO=array(calculated),
            DA="(/Helv 0 Tf 0 g)",
            DR=f"<</Font <</Helv {HELVETICA}>>>>",
        )
        self._canvas.setCatalogEntry("AcroForm", form)

    def _add(self, slot: Slot, box: Box, **entries: object) -> None:
        assert slot.field
        box = self._on_paper(box)
        x, y = self._left + box.x, self._height - box.bottom
        widget = dictionary(
            Type="/Annot",
            Subtype="/Widget",
            F=_PRINTS,
            TU=text_string(slot.field.label[:200]),
            Rect=f"[{x:.2f} {y:.2f} {x + box.width:.2f} {y + box.height:.2f}]",
            Border="[0 0 0]",
            P=document(self._canvas).thisPageRef(),
            **entries,
        )
        self._canvas._addAnnotation(widget)  # type: ignore[attr-defined]
        is_tick, page = entries["FT"] == "/Btn", self._canvas.getPageNumber()
        placed = Placed(self._name(slot.field), slot.field, slot.shown, is_tick, page)
        self._widgets[self._sheet].append(_Widget(placed, widget))

    def _on_paper(self, box: Box) -> Box:
        return Box(*(measure * self._scale for measure in box))

    def _typing_font(self, box: Box, size: float, is_number: bool, wraps: bool) -> str:
        if self._scale > 1:
            # A viewer that chose the size would shrink what is typed to small print.
            return f"/Helv {min(size, _LARGEST_WRAPPED) * self._scale:.1f} Tf"
        return _typing_font(box, size, is_number, wraps)

    def _name(self, field: Field) -> str:
        """Never from the player's text, since scripts quote it. That follows a key's colon."""
        about = field.key.partition(":")[0] if not field.path else field.path
        name = "_".join(re.findall("[A-Za-z0-9]+", f"{about or field.kind} {field.option}"))
        used = self._names[self._sheet]
        used[name] += 1
        return name if used[name] == 1 else f"{name}-{used[name]}"

    def _look(self, box: Box, operators: str) -> Any:
        box, scale = self._on_paper(box), self._scale
        content = f"{scale} 0 0 -{scale} {-box.x:.2f} {box.bottom:.2f} cm 1 J 1 j\n{operators}"
        return stream(
            self._canvas,
            content.encode(),
            Type="/XObject",
            Subtype="/Form",
            BBox=f"[0 0 {box.width:.2f} {box.height:.2f}]",
            Resources=dictionary(Font=document(self._canvas).Reference(page_fonts(self._canvas))),
        )


def _typing_font(box: Box, size: float, is_number: bool, wraps: bool) -> str:
    """The operators that choose a field's font. At size 0, the viewer shrinks the text to fit.

    That alone would make the name and the scores tiny in pdf.js. It obeys the last size given and
    PDFium the first, so large type has a second size, which leaves room for any likely value.
    """
    automatic = "/Helv 0 Tf"
    width = box.width - 4
    if is_number:
        roomy = max(width / _FIVE_DIGITS, min(width / _THREE_DIGITS, _SCORE_SIZE))
    else:
        roomy = width / _SIXTY_LETTERS
    if wraps or size <= _LARGEST_WRAPPED or roomy <= _AUTOMATIC_IN_PDF_JS:
        return automatic
    return f"{automatic} /Helv {min(size, roomy):.1f} Tf"
