"""PDF pages as pixels, for the preview. PDFium isn't thread-safe."""

from collections import Counter
from functools import cached_property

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

    @cached_property
    def contents(self) -> list[PageContent]:
        """What is on each page."""
        contents = []
        for page in self._document:
            words = Counter(page.get_textpage().get_text_bounded().split())
            contents.append(PageContent(words, pypdfium2.raw.FPDFPage_CountObjects(page)))
            page.close()
        return contents

    def draw(self, index: int, scale: float) -> Pixels:
        """Draw a page, counted from 0. `scale` is pixels to the point."""
        page = self._document[index]
        bitmap = page.render(scale, prefer_bgrx=True)
        pixels = Pixels(bitmap.width, bitmap.height, bytes(bitmap.buffer))
        bitmap.close()
        page.close()
        return pixels

    def close(self) -> None:
        self._document.close()
