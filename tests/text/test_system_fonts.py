"""Sheets on computers with unusual fonts. Each test builds its font, and installs only that."""

import os
import subprocess
import sys

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.otTables import PaintFormat
from pypdf import PdfReader

from support.pdf import text_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="fonts are set by fontconfig")

DRAGON = "🐉"


def dragon_font(path, *, painted):
    """The dragon is a square: an outline, or a COLRv1 painting over a glyph that has none."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 700), (800, 700), (800, 0)):
        pen.lineTo(corner)
    pen.closePath()
    square, empty = pen.glyph(), TTGlyphPen(None).glyph()
    glyphs = {".notdef": empty, "dragon": empty if painted else square, "square": square}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(DRAGON): "dragon"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Dragon", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    if painted:
        green = {"Format": PaintFormat.PaintSolid, "PaletteIndex": 0, "Alpha": 1}
        paint = {"Format": PaintFormat.PaintGlyph, "Glyph": "square", "Paint": green}
        font.setupCOLR({"dragon": paint}, clipBoxes={"dragon": (100, 0, 800, 700)})
        font.setupCPAL([[(0, 0.5, 0, 1)]])
    with path.open("wb") as file:
        font.save(file)


@pytest.fixture
def fonts(tmp_path):
    (tmp_path / "fonts").mkdir()
    return tmp_path / "fonts"


def print_dragon(fonts):
    """Returns the PDF, and the warnings."""
    folder = fonts.parent
    settings = f"<fontconfig><dir>{fonts}</dir><cachedir>{folder}</cachedir></fontconfig>"
    (folder / "fonts.conf").write_text(settings)
    (folder / "a.json").write_text(f'{{"game": "arium", "name": "Bo {DRAGON}"}}', "utf-8")
    result = subprocess.run(
        [sys.executable, "-m", "herofolio_desktop", "sheet", "a.json", "-o", "a.pdf"],
        cwd=folder,
        env=os.environ | {"FONTCONFIG_FILE": str(folder / "fonts.conf")},
        capture_output=True,
        check=True,
    )
    return (folder / "a.pdf").read_bytes(), result.stderr.decode()


def test_an_emoji_that_only_a_colour_font_has_gets_a_box_and_the_warning(fonts):
    dragon_font(fonts / "colour.ttf", painted=True)
    pdf, warnings = print_dragon(fonts)
    assert "U+1F409" in warnings
    assert f"Bo {DRAGON}" in text_of(pdf)


@pytest.mark.slow
def test_a_later_font_draws_it_even_if_its_file_name_isnt_utf_8(fonts):
    dragon_font(fonts / "colour.ttf", painted=True)
    dragon_font(fonts / os.fsdecode(b"dessin\xe9.ttf"), painted=False)
    pdf, warnings = print_dragon(fonts)
    assert warnings == ""
    assert f"Bo {DRAGON}" in text_of(pdf)
    page_fonts = PdfReader(fonts.parent / "a.pdf").pages[0]["/Resources"]["/Font"]
    drawings = [
        drawing.get_object().get_data() for drawing in page_fonts["/S0"]["/CharProcs"].values()
    ]
    assert any(b"800 700 l" in drawing for drawing in drawings)
