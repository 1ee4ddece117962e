"""A sheet whose pages have been told from the others in a PDF."""

from dataclasses import dataclass

from herofolio_desktop.pdf_files.contents import Attached, SheetMark, Widget
from herofolio_rules.printed.filled import Values


@dataclass(frozen=True)
class Found:
    # None if another program has dropped it.
    attached: Attached | None
    widgets: tuple[Widget, ...] = ()
    # From each of its pages, if they have marks.
    marks: tuple[SheetMark, ...] = ()
    # Some of its fields were on pages that are gone.
    lacks_pages: bool = False

    @property
    def values(self) -> Values:
        return {widget.name: widget.value for widget in self.widgets}
