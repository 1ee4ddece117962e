"""PDFs read back with readers that had no part in writing them."""

import ctypes
import io
from collections import defaultdict
from contextlib import closing
from itertools import pairwise
from typing import NamedTuple

import pypdf
import pypdfium2
from pypdfium2 import raw

MARGIN, SMALLEST = 18, 7
# The height of a line to write on, and the width of a question beside one.
_LINE, _QUESTION = 16, 60


def _pages(pdf):
    """With fields flattened, as a printer would show them."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for index in range(len(document)):
            if raw.FPDFPage_GetAnnotCount(page := document[index]):
                raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)
            page.close()
            with closing(document[index]) as page:
                yield page


def page_texts(pdf):
    return [page.get_textpage().get_text_bounded() for page in _pages(pdf)]


def text_of(pdf):
    return "\n".join(page_texts(pdf))


def half_texts(pdf):
    """The text on the left and on the right of each side of the paper."""
    sides = []
    for page in _pages(pdf):
        text, middle = page.get_textpage(), page.get_width() / 2
        sides.append((text.get_text_bounded(right=middle), text.get_text_bounded(left=middle)))
    return sides


def page_sizes(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [tuple(map(round, document.get_page_size(i))) for i in range(len(document))]


def picture(pdf, index=0, scale=1):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return document[index].render(scale).to_pil().convert("RGB").copy()


def faults(pdf, smallest=SMALLEST):
    """Ink in the margin, small type, text over text or across a line, a font left out, no text."""
    found = _fonts_left_out(pdf)
    for number, page in enumerate(_pages(pdf), 1):
        found += [f"page {number}: {fault}" for fault in _page_faults(page, smallest)]
    return found


def spare_rows(pdf):
    """For each page, how many ruled rows have nothing in them, and no question beside them."""
    return [_spare_rows(page) for page in _pages(pdf)]


def _spare_rows(page):
    text, words, rules = page.get_textpage(), [], defaultdict(set)
    for thing in page.get_objects(textpage=text):
        if thing.type == raw.FPDF_PAGEOBJ_TEXT and thing.extract().strip():
            words.append(_bounds(thing))
        elif thing.type == raw.FPDF_PAGEOBJ_PATH and raw.FPDFPath_CountSegments(thing) == 2:
            for left, y, right, _ in _edges(thing):
                rules[round(left), round(right)].add(y)
    rows = [
        (left - _QUESTION, low + 4, right, high - 4)
        for (left, right), heights in rules.items()
        for low, high in pairwise(sorted(heights))
        if right - left > _QUESTION and _LINE - 0.1 <= high - low <= _LINE * 2.7
    ]
    return sum(all(_overlap(row, word) < 0 for word in words) for row in rows)


class Run(NamedTuple):
    text: str
    size: float
    baseline: float
    # Its width, as a share of what the font would give it.
    squeeze: float


def text_runs(pdf):
    runs = []
    for page in _pages(pdf):
        for thing in page.get_objects(textpage=page.get_textpage()):
            if thing.type == raw.FPDF_PAGEOBJ_TEXT:
                matrix = thing.get_matrix()
                squeeze = abs(matrix.a / matrix.d)
                runs.append(Run(thing.extract().strip(), _type_size(thing), matrix.f, squeeze))
    return runs


def narrowed(pdf, to=0.75):
    """The texts that are squeezed to less than this share of their width."""
    return [run.text for run in text_runs(pdf) if run.squeeze < to]


def largest_gaps(pdf):
    """For each page, the share of its height that the tallest band without ink takes."""
    gaps = []
    for page in _pages(pdf):
        ink = page.render(0.5, grayscale=True).to_pil().point(lambda grey: 255 * (grey < 250))
        inked = [y for y, has_ink in enumerate(ink.getprojection()[1]) if has_ink]
        gaps.append(max(below - above for above, below in pairwise(inked)) / ink.height)
    return gaps


def text_colours(pdf):
    """The red, green and blue of every text."""
    colours = set()
    for page in _pages(pdf):
        for thing in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT]):
            channels = [ctypes.c_uint() for _ in range(4)]
            raw.FPDFPageObj_GetFillColor(thing, *channels)
            colours.add(tuple(channel.value for channel in channels[:3]))
    return colours


def _fonts_left_out(pdf):
    fonts = pypdf.PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()
    return [
        f"{font['/BaseFont']} isn't embedded"
        for font in (each.get_object() for each in fonts)
        if font["/Subtype"] != "/Type3" and "/FontFile2" not in font.get("/FontDescriptor", {})
    ]


def _page_faults(page, smallest):
    ink = page.render(1, grayscale=True).to_pil().point(lambda grey: 255 * (grey < 250))
    left, top, right, bottom = ink.getbbox()
    if min(left, top, ink.width - right, ink.height - bottom) < MARGIN:
        yield "ink in the margin"
    text = page.get_textpage()
    runs, lines = [], []
    for thing in page.get_objects(textpage=text):
        if thing.type == raw.FPDF_PAGEOBJ_TEXT and (words := thing.extract().strip()):
            runs.append((_bounds(thing), words))
            if (size := _type_size(thing)) < smallest - 0.01:
                yield f"{words!r} is {size:.1f} pt"
        elif thing.type == raw.FPDF_PAGEOBJ_PATH:
            lines += _edges(thing)
    # The running head and the foot make four.
    if len(runs) <= 4:
        yield "nothing on it"
    runs.sort(key=lambda run: run[0][1])
    for index, (box, words) in enumerate(runs):
        for other, others in runs[index + 1 :]:
            if other[1] >= box[3]:
                break
            if _overlap(box, other) > 1.5:
                yield f"{words!r} is over {others!r}"
        # Tails and accents may touch the line that they are written on.
        core = (
            box[0] + 1,
            box[1] + 0.35 * (box[3] - box[1]),
            box[2] - 1,
            box[3] - 0.3 * (box[3] - box[1]),
        )
        if any(_overlap(core, line) >= 0 for line in lines):
            yield f"{words!r} is out of its box"


def _bounds(thing):
    box = thing.get_bounds()
    while thing := thing.container:
        box = thing.get_matrix().on_rect(*box)
    return box


def _type_size(thing):
    size = ctypes.c_float()
    raw.FPDFTextObj_GetFontSize(thing, size)
    return size.value * abs(thing.get_matrix().d)


def _edges(path):
    """The level and upright strokes of a path, which are the rules and the sides of boxes."""
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    left, bottom, right, top = path.get_bounds()
    if not stroked.value or path.container or max(right - left, top - bottom) < 12:
        return
    points, matrix = [], path.get_matrix()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment, x, y = raw.FPDFPath_GetPathSegment(path, index), ctypes.c_float(), ctypes.c_float()
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        straight = raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO
        points.append((*matrix.on_point(x.value, y.value), straight))
    for (x, y, _), (to_x, to_y, straight) in pairwise(points):
        if straight and min(abs(x - to_x), abs(y - to_y)) < 0.01 < max(
            abs(x - to_x), abs(y - to_y)
        ):
            yield min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y)


def _overlap(a, b):
    return min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))
