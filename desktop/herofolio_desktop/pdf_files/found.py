"""A sheet whose pages have been told from the others in a PDF."""

from herofolio_desktop.pdf_files.contents import AttachedCharacter, SheetMark, Widget
from herofolio_rules.printed.printed_sheet import FieldValues
from herofolio_rules.records import record


@record
class FoundSheet:
    # None if another program has dropped it.
    attached: AttachedCharacter | None
    widgets: tuple[Widget, ...] = ()
    # From each of its pages, if they have marks.
    marks: tuple[SheetMark, ...] = ()
    # Some of its fields were on pages that are gone.
    lacks_pages: bool = False

    @property
    def values(self) -> FieldValues:
        return {widget.name: widget.value for widget in self.widgets}
