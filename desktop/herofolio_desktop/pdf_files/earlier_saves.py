"""What a PDF's fields held at its earlier saves. Many viewers save by adding to the file's end."""

import re
from collections import deque
from collections.abc import Iterator
from hashlib import sha256

from herofolio_desktop.pdf_files.contents import PdfContents
from herofolio_rules import limits
from herofolio_rules.documents.schema import Schemas
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.printed_sheet import FieldValues

_END = re.compile(rb"%%EOF")
# Each save is read whole, so we go back only this far.
_MOST_SAVES, _MOST_FIELDS = 40, 12_000
_MOST_CHECKSUMS = 1_000


def checksums_of_saves(data: bytes) -> tuple[str, ...]:
    """A checksum of the file as it was at each of its latest saves, the present one last."""
    ends = deque((match.end() for match in _END.finditer(data)), _MOST_CHECKSUMS)
    so_far, start, checksums = sha256(), 0, []
    for end in ends:
        so_far.update(data[start:end])
        checksums.append(so_far.hexdigest()[:12])
        start = end
    return tuple(checksums)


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
