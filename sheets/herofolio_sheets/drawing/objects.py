"""Adding objects of our own to a canvas's document."""

from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas


def document(canvas: Canvas) -> Any:
    return canvas._doc  # type: ignore[attr-defined]


def text_string(text: str) -> str:
    """In hexadecimal, where no character has a meaning to escape."""
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


def dictionary(**entries: object) -> Any:
    """A `str` among the entries is PDF syntax. The player's text goes through `text_string`."""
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
