"""Form fields. ReportLab's own take only Latin-1 in a standard font, so we write them ourselves."""

import re
from collections import Counter
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.kit.slots import Field, Slot
from herofolio_sheets.pdf.objects import (
    array,
    dictionary,
    document,
    page_fonts,
    stream,
    text_string,
)
from herofolio_sheets.pdf.scripts import Placed, scripts

_PRINTS, _MULTILINE = 4, 1 << 12
# A viewer sets what is typed in a font of its own.
_TYPING_FONT = "<</Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding>>"


class Fields:
    """Tab goes through them in the order in which they are drawn."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        # By the identity of each sheet.
        self._placed: dict[int, list[Placed]] = {}
        self._widgets: dict[str, Any] = {}
        self._names: Counter[str] = Counter()

    def begin_page(self, sheet: Sheet[Any], left: float, height: float) -> None:
        self._current = self._placed.setdefault(id(sheet), [])
        self._number = list(self._placed).index(id(sheet)) + 1
        self._left, self._height = left, height

    def text(self, slot: Slot, box: Box, operators: str, size: float, align: float) -> None:
        several = not align and box.height >= size * 2.4
        self._add(
            slot,
            box,
            FT="/Tx",
            Ff=_MULTILINE * several,
            V=text_string(slot.shown),
            DA=f"(/Helv {min(size, 24):.1f} Tf 0 g)",
            Q=int(align * 2),
            AP=dictionary(N=self._look(box, operators)),
        )

    def tick(self, slot: Slot, box: Box, operators: str) -> None:
        state = "/Yes" if slot.shown else "/Off"
        looks = dictionary(Yes=self._look(box, operators), Off=self._look(box, ""))
        self._add(slot, box, FT="/Btn", V=state, AS=state, AP=dictionary(N=looks))

    def finish(self) -> None:
        whole, order = document(self._canvas), []
        for placed in self._placed.values():
            for name, script in scripts(placed):
                action = dictionary(S="/JavaScript", JS=text_string(script))
                self._widgets[name]["AA"] = dictionary(C=action)
                order.append(whole.Reference(self._widgets[name]))
        form = dictionary(
            Fields=array([whole.Reference(widget) for widget in self._widgets.values()]),
            CO=array(order),
            DA="(/Helv 9 Tf 0 g)",
            DR=f"<</Font <</Helv {_TYPING_FONT}>>>>",
        )
        self._canvas.setCatalogEntry("AcroForm", form)

    def ways_back(self, sheet: Sheet[Any]) -> dict[str, object]:
        kept = ("label", "way", "path", "key", "extra", "option")
        fields = {
            each.name: {"printed": each.shown}
            | {part: value for part in kept if (value := getattr(each.field, part))}
            for each in self._placed.get(id(sheet), ())
        }
        return {"blank": sheet.blank, "rows": sheet.rows, "fields": fields}

    def _add(self, slot: Slot, box: Box, **entries: object) -> None:
        assert slot.field
        name, x, y = self._name(slot.field), self._left + box.x, self._height - box.bottom
        widget = self._widgets[name] = dictionary(
            Type="/Annot",
            Subtype="/Widget",
            F=_PRINTS,
            T=f"({name})",
            TU=text_string(slot.field.label[:200]),
            Rect=f"[{x:.2f} {y:.2f} {x + box.width:.2f} {y + box.height:.2f}]",
            Border="[0 0 0]",
            P=document(self._canvas).thisPageRef(),
            **entries,
        )
        self._canvas._addAnnotation(widget)  # type: ignore[attr-defined]
        self._current.append(Placed(name, slot.field, slot.shown, entries["FT"] == "/Btn"))

    def _name(self, field: Field) -> str:
        """Never from the player's text, since scripts quote it. That follows a key's colon."""
        about = field.key.partition(":")[0] if not field.path else field.path
        words = re.findall("[A-Za-z0-9]+", f"{about or field.way} {field.option}")
        name = "_".join([f"s{self._number}", *words])
        self._names[name] += 1
        return name if self._names[name] == 1 else f"{name}-{self._names[name]}"

    def _look(self, box: Box, operators: str) -> Any:
        content = f"1 0 0 -1 {-box.x:.2f} {box.bottom:.2f} cm 1 J 1 j\n{operators}"
        return stream(
            self._canvas,
            content.encode(),
            Type="/XObject",
            Subtype="/Form",
            BBox=f"[0 0 {box.width:.2f} {box.height:.2f}]",
            Resources=dictionary(Font=document(self._canvas).Reference(page_fonts(self._canvas))),
        )
