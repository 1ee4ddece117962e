"""The baseline for sheets: two pages of boxes and text, in two embedded fonts."""

import io
import sys
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

FONTS = Path(find_spec("fontpkg_fira_sans").origin).with_name("files")
for weight in ("Regular", "SemiBold"):
    pdfmetrics.registerFont(TTFont(weight, FONTS / f"FiraSans-{weight}.ttf"))


def sheet(*more_fonts):
    canvas = Canvas(file := io.BytesIO(), (612, 792))
    for font in more_fonts:  # Only a floor has any.
        pdfmetrics.registerFont(TTFont(font, font))
        canvas.setFont(font, 14)
        canvas.drawString(36, 760, "The quick brown fox jumps over it")
    for _ in range(2):
        for cell in range(60):
            x, y = 36 + cell % 3 * 182, 720 - cell // 3 * 36
            canvas.roundRect(x, y, 176, 32, 4)
            canvas.setFont("SemiBold", 8)
            canvas.drawString(x + 5, y + 21, f"Attribute {cell}")
            canvas.setFont("Regular", 10)
            canvas.drawString(x + 5, y + 7, "The quick brown fox jumps over it")
        canvas.showPage()
    canvas.save()
    return file.getvalue()


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(sheet())
