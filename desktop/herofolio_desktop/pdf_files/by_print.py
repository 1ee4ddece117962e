"""Telling whose each page is by what is printed on it.

This is for pages without marks: the first release made none, and some programs drop them. The
evidence is the fields' names, the foot of each page, and the name at its head.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from herofolio_desktop.pdf_files import refusals
from herofolio_desktop.pdf_files.contents import AttachedCharacter, PdfContents, PdfPage, Widget
from herofolio_desktop.pdf_files.found import FoundSheet
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.field_kinds import print_id_in
from herofolio_rules.records import record

# These match what released versions printed, and so must stay if the sheets' words change.
_FOOT = re.compile(r"made\s*with\s*Herofolio[^\d]{0,80}Page\s*(\d{1,6})\s*of\s*(\d{1,6})")
_SUMMARY = re.compile(r"\d\s*characters?\s+Character\b|GM.?s\s*screen\D{0,5}\d+\s*member")
# A long name is cut short at the head of a page.
_NAME_LETTERS = 8
# Latin, Greek and Cyrillic. Other scripts may come out of a PDF in another order or form.
_READS_BACK = re.compile("[0-\u052f\u1e00-\u1fff]+")
# Ghostscript can lose what a font's other letters mean. They are then read as control characters.
_GARBLED = re.compile("[\x01\x03-\x08]")  # PDFium gives \x02 for a hyphen.


@record
class PrintedPage:
    """A page's fields and printed text, and what they tell of it."""

    widgets: list[Widget]
    text: str
    # Whether only ASCII can be trusted in its text.
    is_garbled: bool

    @cached_property
    def numbers(self) -> list[tuple[int, int]]:
        """Each "Page 1 of 2" at its foot. It has two with two to a page, and none if not ours."""
        return [(int(page), int(count)) for page, count in _FOOT.findall(self.text)]

    @property
    def first_pages(self) -> int:
        """How many sheets start on it."""
        return sum(1 for page, _ in self.numbers if page == 1)

    @cached_property
    def summaries(self) -> int:
        """How many of those are the GM's summary, of which a party has one for each game."""
        return min(self.first_pages, len(_SUMMARY.findall(self.text)))

    @property
    def is_summary(self) -> bool:
        return self.summaries > 0

    def may_show(self, attached: AttachedCharacter) -> bool:
        """False only if the character's name could be found on it, and isn't."""
        name = _letters(attached.character.name)[:_NAME_LETTERS]
        if self.is_garbled:
            name = max(re.findall("[0-9a-z]*", name), key=len)
        return not _READS_BACK.fullmatch(name) or name in self._letters

    @cached_property
    def _letters(self) -> str:
        return _letters(self.text)


def our_pages(contents: PdfContents, pages: list[PdfPage]) -> list[PrintedPage]:
    """Those of `pages` that we printed, leaving out a map or a handout that was joined to them."""
    if not pages:
        return []
    texts = list(contents.texts(pages))
    is_garbled = any(_GARBLED.search(text) for text in texts)
    printed = [
        PrintedPage(page.widgets, text, is_garbled) for page, text in zip(pages, texts, strict=True)
    ]
    return [page for page in printed if page.numbers or page.widgets]


def sheets_by_print(contents: PdfContents) -> list[FoundSheet]:
    """The sheets in their printed order. Raises if any would be lost or mixed with another."""
    attached = contents.attached
    if contents.is_as_exported and attached:
        widgets = {widget.name: widget for page in contents.pages for widget in page.widgets}
        return [
            FoundSheet(each, tuple(widgets[name] for name in each.sheet.fields if name in widgets))
            for each in attached
        ]
    if contents.is_as_exported:
        raise HerofolioError(refusals.NEVER_CARRIED if contents.names_us else refusals.FOREIGN)
    pages = our_pages(contents, contents.pages)
    fields = _fields_by_sheet(pages)
    if not attached:
        return _without_characters(pages, fields, contents.names_us)
    known = {name for each in attached for name in each.sheet.fields}
    if _count_sheets(pages) > len(attached):
        raise HerofolioError(refusals.JOINED)
    if any(widget.name not in known for page in pages for widget in page.widgets):
        raise HerofolioError(refusals.JOINED)
    found = [sheet for each in attached if (sheet := _sheet_of(each, pages))]
    for page in _past_the_summary(pages):
        if not page.widgets and not any(page.may_show(each) for each in attached):
            raise refusals.Flattened if known else HerofolioError(refusals.JOINED)
    if not found:
        raise HerofolioError(refusals.JOINED)
    return found


def _fields_by_sheet(pages: list[PrintedPage]) -> dict[str, list[Widget]]:
    widgets = [widget for page in pages for widget in page.widgets]
    if len({widget.name for widget in widgets}) < len(widgets):
        raise HerofolioError(refusals.JOINED)
    by_prefix = defaultdict(list)
    for widget in widgets:
        by_prefix[widget.prefix].append(widget)
    return by_prefix


def _past_the_summary(pages: list[PrintedPage]) -> Iterator[PrintedPage]:
    """Without the GM's summary and its spare pages, which have nobody's name at their head."""
    in_summary = False
    for page in pages:
        if page.first_pages:
            in_summary = page.is_summary
        if not in_summary:
            yield page


def _count_sheets(pages: list[PrintedPage]) -> int:
    return sum(page.first_pages - page.summaries for page in pages)


def _without_characters(
    pages: list[PrintedPage], fields: dict[str, list[Widget]], names_us: bool
) -> list[FoundSheet]:
    """The sheets of a PDF that has lost its attachments, where only fields are left to read."""
    if not pages:
        raise HerofolioError(refusals.REWRITTEN if names_us else refusals.FOREIGN)
    # A party's own PDF has several sheets too. Programs that join PDFs drop the creator's name.
    if not fields:
        was_joined = _count_sheets(pages) > 1 and not names_us
        raise HerofolioError(refusals.MAY_BE_JOINED if was_joined else refusals.REWRITTEN)
    print_ids = {print_id_in(prefix) for prefix in fields}
    if _count_sheets(pages) > len(fields) or len(print_ids) > 1:
        raise HerofolioError(refusals.JOINED)
    return [FoundSheet(None, tuple(widgets)) for widgets in fields.values()]


def _sheet_of(attached: AttachedCharacter, pages: list[PrintedPage]) -> FoundSheet | None:
    """What is left of a character's sheet, or None if its pages were all taken out."""
    without_fields = [page for page in pages if not page.widgets and not page.is_summary]
    names = attached.sheet.fields
    if not names:
        # With two to a page, the summary shares its side with the first sheet.
        candidates = [page for page in pages if len(page.numbers) > 1 or not page.is_summary]
        is_shown = not pages or any(page.may_show(attached) for page in candidates)
        return FoundSheet(attached) if is_shown else None
    own = [page for page in pages if any(widget.name in names for widget in page.widgets)]
    widgets = tuple(widget for page in own for widget in page.widgets if widget.name in names)
    # Page one has the name in a field, and the others have it in print.
    later = [page for page in own if page.numbers and not page.first_pages]
    if not all(page.may_show(attached) for page in later):
        raise HerofolioError(refusals.JOINED)
    if len(widgets) == len(names):
        return FoundSheet(attached, widgets)
    if not own:
        no_fields_at_all = not any(page.widgets for page in pages)
        if no_fields_at_all or any(page.may_show(attached) for page in without_fields):
            raise refusals.Flattened
        return None
    numbers = [number for page in own for number in page.numbers]
    has_all_pages = len(numbers) >= max((count for _, count in numbers), default=0)
    if has_all_pages or any(page.may_show(attached) for page in without_fields):
        raise refusals.Flattened
    if not later and _is_renamed(attached, widgets):
        raise HerofolioError(refusals.JOINED)  # Nothing is left to say that the page is its own.
    return FoundSheet(attached, widgets, lacks_pages=True)


def _is_renamed(attached: AttachedCharacter, widgets: tuple[Widget, ...]) -> bool:
    """Whether the name field was changed, on a sheet whose fields' names have no id to go by."""
    return not attached.sheet.blank and any(
        widget.value != attached.sheet.fields[widget.name].printed
        for widget in widgets
        if widget.rest == "name" and not print_id_in(widget.prefix)
    )


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))
