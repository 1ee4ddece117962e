"""What a PDF's fields held at its earlier saves. Many viewers save by adding to the file's end."""

import re
from collections.abc import Iterator

from herofolio_desktop.pdf_files.contents import PdfContents
from herofolio_rules import limits
from herofolio_rules.documents.schema import Schemas
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.printed_sheet import FieldValues

_END = re.compile(rb"%%EOF")
# Each save is read whole, so we go back only this far.
_MOST_SAVES, _MOST_FIELDS = 40, 12_000


def earlier_values(data: bytes, games: Schemas) -> Iterator[FieldValues]:
    """The fields' values at each save before the last one, the newest first."""
    ends = [match.end() for match in _END.finditer(data)][:-1]
    fields_read = bytes_read = 0
    for end in reversed(ends[-_MOST_SAVES:]):
        if fields_read > _MOST_FIELDS or bytes_read > limits.PDF_BYTES:
            return
        bytes_read += end
        try:
            pages = PdfContents(data[:end], games).pages
        except HerofolioError:
            continue  # Those letters can stand elsewhere than at the end of a save.
        widgets = [widget for page in pages for widget in page.widgets]
        values = {widget.name: widget.value for widget in widgets}
        fields_read += len(widgets)
        # In joined copies of one blank, the names don't say whose a value is.
        if len(values) == len(widgets):
            yield values
