"""Typing into a fillable sheet with PDFium, the viewer inside Chrome and Edge."""

import io
from contextlib import closing

import pypdf
import pypdfium2
from pypdfium2 import raw


def places(pdf):
    """Each field's page and rectangle, by its name."""
    return {
        widget["/T"]: (index, [float(edge) for edge in widget["/Rect"]])
        for index, page in enumerate(pypdf.PdfReader(io.BytesIO(pdf)).pages)
        for widget in (each.get_object() for each in page.annotations or ())
    }


def typed_in_pdfium(pdf, values, append=False):
    """Click each named field, type over its text (True only clicks), and save."""
    where = places(pdf)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        document.init_forms()
        form, pages = document.formenv, list(document)
        for name, value in values.items():
            index, (left, bottom, right, top) = where[name]
            page, middle = pages[index], ((left + right) / 2, (bottom + top) / 2)
            raw.FORM_OnMouseMove(form, page, 0, *middle)
            raw.FORM_OnLButtonDown(form, page, 0, *middle)
            raw.FORM_OnLButtonUp(form, page, 0, *middle)
            if value is not True:
                raw.FORM_SelectAllText(form, page)
                for character in value.replace("\n", "\r"):
                    raw.FORM_OnChar(form, page, ord(character), 0)
            raw.FORM_ForceToKillFocus(form)
        document.save(file := io.BytesIO(), flags=raw.FPDF_INCREMENTAL if append else 0)
    return file.getvalue()
