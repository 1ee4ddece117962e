"""The checks that every sheet is held to do fail on a bad page."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from herofolio_sheets.drawing.styles import REGULAR
from support.pdf import faults


def page(spoil):
    canvas = Canvas(file := io.BytesIO(), initialFontName=REGULAR.font.fontName)
    for line in range(6):
        canvas.drawString(100, 500 + 20 * line, "A sound line")
    spoil(canvas)
    canvas.save()
    return file.getvalue()


def in_font(name, size):
    return lambda canvas: (canvas.setFont(name, size), canvas.drawString(100, 300, "Words"))


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda canvas: canvas.drawString(10, 300, "Edge"), "margin"),
        (lambda canvas: canvas.drawString(110, 502, "Over"), "is over"),
        (lambda canvas: canvas.rect(90, 490, 40, 30), "out of its box"),
        (lambda canvas: canvas.line(90, 504, 200, 504), "out of its box"),
        (lambda canvas: (canvas.showPage(), canvas.drawString(99, 99, "Heading")), "nothing on it"),
        (in_font(REGULAR.font.fontName, 6.5), "6.5 pt"),
        (in_font("Courier", 12), "isn't embedded"),
    ],
)
def test_each_kind_of_fault(spoil, fault):
    assert faults(page(lambda canvas: None)) == []
    assert fault in " ".join(faults(page(spoil)))
