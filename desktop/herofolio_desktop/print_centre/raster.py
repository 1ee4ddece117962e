"""PDF pages as pixels, for the preview. PDFium isn't thread-safe."""

from collections import Counter
from functools import cached_property, lru_cache

import pypdfium2

from herofolio_desktop.print_centre.changed_page import PageContent
from herofolio_desktop.print_centre.preview_packets import Pixels


class Pdf:
    """An open PDF. `sizes` has the width and height of each page, in points."""

    def __init__(self, data: bytes) -> None:
        self._document = pypdfium2.PdfDocument(data)
        # Without this, PDFium draws no field of a fillable sheet.
        if self._document.init_forms():
            # A viewer's tint over the fields isn't printed.
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(self._document.formenv, 0)
        pages = range(len(self._document))
        self.sizes: list[tuple[float, float]] = [self._document.get_page_size(i) for i in pages]
        # A usual sheet's pages are read once, to compare and to draw. A dropped page closes itself.
        self._page = lru_cache(maxsize=4)(self._document.get_page)

    @cached_property
    def contents(self) -> list[PageContent]:
        """What is on each page."""
        contents = []
        for page in map(self._page, range(len(self.sizes))):
            words = Counter(page.get_textpage().get_text_bounded().split())
            contents.append(PageContent(words, pypdfium2.raw.FPDFPage_CountObjects(page)))
        return contents

    def draw(self, index: int, scale: float) -> Pixels:
        """Draw a page, counted from 0. `scale` is pixels to the point."""
        bitmap = self._page(index).render(scale, prefer_bgrx=True)
        pixels = Pixels(bitmap.width, bitmap.height, bytes(bitmap.buffer))
        bitmap.close()
        return pixels

    def close(self) -> None:
        self._document.close()
