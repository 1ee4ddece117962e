"""The fonts in which a viewer sets what is typed into a field."""

from functools import cache

import uharfbuzz as hb
from reportlab.pdfgen.canvas import Canvas

from herofolio_assets import fonts
from herofolio_sheets.drawing.objects import array, dictionary, document, page_fonts, stream

# Every viewer has Helvetica, and turns to the computer's fonts for the letters that it lacks.
HELVETICA = "<</Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding>>"

# On a computer without Arial, PDFium picks a font for Cyrillic or Greek that it then can't find,
# and draws nothing. It names that font for the Windows character set, and uses one that the field
# already has under that name (CPDF_BAFontMap::AddFontToAnnotDict). So we provide them.
_CODE_PAGES = {"_CC": "cp1251", "_A1": "cp1253"}
_CODES = range(32, 256)
_NOT_SYMBOLIC = 32
_UNUSED_TABLES = (b"GDEF", b"GPOS", b"GSUB")


def add_alphabets(canvas: Canvas) -> None:
    """Add Cyrillic and Greek to the fonts that the fields' appearances share."""
    whole, outlines = document(canvas), _outlines()
    font = hb.Font(hb.Face(outlines))
    font.scale = (1000, 1000)
    name, extents = "/TYPING+FiraSans-Regular", font.get_font_extents("ltr")
    descriptor = dictionary(
        Type="/FontDescriptor",
        FontName=name,
        Flags=_NOT_SYMBOLIC,
        FontBBox=f"[-250 {extents.descender} 1250 {extents.ascender}]",
        Ascent=extents.ascender,
        Descent=extents.descender,
        CapHeight=690,
        ItalicAngle=0,
        StemV=80,
        FontFile2=stream(canvas, outlines, Length1=len(outlines)),
    )
    for alias, code_page in _CODE_PAGES.items():
        letters = _letters(code_page)
        glyph_names = [f"/uni{letter:04X}" for letter in letters]
        widths = [font.get_glyph_h_advance(font.get_nominal_glyph(each) or 0) for each in letters]
        alphabet = dictionary(
            Type="/Font",
            Subtype="/TrueType",
            BaseFont=name,
            FontDescriptor=whole.Reference(descriptor),
            Encoding=dictionary(
                BaseEncoding="/WinAnsiEncoding", Differences=array([_CODES[0], *glyph_names])
            ),
            FirstChar=_CODES[0],
            LastChar=_CODES[-1],
            Widths=array(widths),
        )
        page_fonts(canvas)[alias] = whole.Reference(alphabet)


def _letters(code_page: str) -> list[int]:
    """The code point that each of `_CODES` stands for. An unused code is a space."""
    return [ord(bytes([code]).decode(code_page, "ignore") or " ") for code in _CODES]


@cache
def _outlines() -> bytes:
    """The sheet's text font, with only the letters of the code pages."""
    wanted = hb.SubsetInput()
    wanted.flags = hb.SubsetFlags.NO_HINTING
    for code_page in _CODE_PAGES.values():
        wanted.unicode_set.update(_letters(code_page))
    wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in _UNUSED_TABLES)
    face = hb.Face(hb.Blob.from_file_path(str(fonts.REGULAR)))
    return bytes(hb.subset(face, wanted).blob.data)
