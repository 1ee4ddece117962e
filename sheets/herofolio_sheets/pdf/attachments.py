"""The files inside a PDF: each character's own, and the ways back from its fields."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from reportlab.pdfgen.canvas import Canvas

from herofolio_rules import files
from herofolio_rules.ways import CHARACTER_FILE, FIELDS_FILE
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.pdf.objects import array, dictionary, document, stream, text_string

if TYPE_CHECKING:
    from herofolio_sheets.pdf.fields import Fields


def attach_characters(
    canvas: Canvas, sheets: list[Sheet[Any]], carry: bool, fields: Fields | None
) -> None:
    """A blank is carried only when it is fillable, as what its fields are written into."""
    carried = [s for s in sheets if (fields is not None if s.blank else carry)]
    inside = {
        CHARACTER_FILE.format(number): files.to_bytes(sheet.character)
        for number, sheet in enumerate(carried, 1)
    }
    if fields:
        fields.finish()
        ways = {name: fields.ways_back(sheet) for name, sheet in zip(inside, carried, strict=True)}
        if ways:
            manifest = {"format": files.FORMAT, "sheets": ways}
            inside[FIELDS_FILE] = json.dumps(manifest, ensure_ascii=False).encode()
    if not inside:
        return
    names = []
    for name, content in sorted(inside.items()):
        data = stream(canvas, content, Type="/EmbeddedFile", Subtype="/application#2Fjson")
        entry = dictionary(
            Type="/Filespec", F=f"({name})", UF=text_string(name), EF=dictionary(F=data)
        )
        names += [f"({name})", document(canvas).Reference(entry)]
    canvas.setCatalogEntry("Names", dictionary(EmbeddedFiles=dictionary(Names=array(names))))
