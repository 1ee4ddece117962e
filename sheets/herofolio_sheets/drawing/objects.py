"""Adding objects of our own to a canvas's document."""

from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas


def document(canvas: Canvas) -> Any:
    """ReportLab's own model of the PDF, for which it has no public interface."""
    return canvas._doc  # type: ignore[attr-defined]


def text_string(text: str) -> str:
    """`text` as a PDF string. It is in hexadecimal, so that no character needs escaping."""
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


def dictionary(**entries: object) -> Any:
    """A PDF dictionary. A `str` in it is PDF syntax, so a player's text needs `text_string`."""
    return pdfdoc.PDFDictionary(entries)


def array(items: list[Any]) -> Any:
    return pdfdoc.PDFArray(items)


def stream(canvas: Canvas, content: bytes, **entries: object) -> Any:
    """A reference to a new compressed stream."""
    made = pdfdoc.PDFStream(dictionary(**entries), content, [pdfdoc.PDFZCompress])
    return document(canvas).Reference(made)


def page_fonts(canvas: Canvas) -> Any:
    """The dictionary of fonts that all pages share."""
    return document(canvas).idToObject[pdfdoc.BasicFonts]


def add_names(canvas: Canvas, tree: str, names: list[Any]) -> None:
    """Add one of the document's name trees. `names` has each name, followed by its object."""
    catalog = document(canvas).Catalog
    if getattr(catalog, "Names", None) is None:
        canvas.setCatalogEntry("Names", dictionary())
    catalog.Names[tree] = dictionary(Names=array(names))
