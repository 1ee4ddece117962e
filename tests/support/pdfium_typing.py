"""Typing into a fillable sheet with PDFium, the viewer inside Chrome and Edge."""

import io
from contextlib import closing
from functools import lru_cache

import pypdf
import pypdfium2
from PIL import ImageChops
from pypdfium2 import raw

SCALE = 4


@lru_cache(maxsize=4)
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


def picture_of(pdf, name):
    """What a viewer shows in a field's box."""
    index, box = places(pdf)[name]
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        document.init_forms()
        return _cropped(_picture(document[index]), box)


def not_shown(pdf, values):
    """The fields that don't show all of their text: each letter inside the box, and with ink."""
    where, failed = places(pdf), []
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = {index: _Shown(document, index) for index in {where[name][0] for name in values}}
        for name, text in values.items():
            index, box = where[name]
            if "".join(text.split()) not in pages[index].letters_in(box):
                failed.append(name)
    return failed


class _Shown:
    def __init__(self, document, index):
        page = document[index]
        bare = _picture(page, fields=False)
        raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)
        page.close()
        page = document[index]
        # The ink that the fields add to the page.
        self.ink = ImageChops.difference(_picture(page), bare)
        text = page.get_textpage()
        self.letters = [
            (chr(raw.FPDFText_GetUnicode(text, each)), text.get_charbox(each))
            for each in range(text.count_chars())
        ]

    def letters_in(self, box):
        left, bottom, right, top = box
        return "".join(
            letter
            for letter, (x0, y0, x1, y1) in self.letters
            if not letter.isspace()
            and min(x0 - left, y0 - bottom, right - x1, top - y1) > -0.5
            and _cropped(self.ink, (x0, y0, x1, y1)).getbbox()
        )


def _picture(page, fields=True):
    return page.render(SCALE, draw_annots=fields, grayscale=True).to_pil().copy()


def _cropped(picture, box):
    left, bottom, right, top = (edge * SCALE for edge in box)
    return picture.crop((left, picture.height - top, right, picture.height - bottom))
