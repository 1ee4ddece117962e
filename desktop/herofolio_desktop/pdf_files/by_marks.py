"""Telling whose each page is by the mark that we put on it."""

from collections import defaultdict
from collections.abc import Iterator

from herofolio_desktop.pdf_files import refusals
from herofolio_desktop.pdf_files.contents import AttachedCharacter, PdfPage, SheetMark, Widget
from herofolio_desktop.pdf_files.found import FoundSheet
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.field_kinds import field_prefix
from herofolio_rules.records import record


@record
class _PageShare:
    """One sheet's share of one page."""

    # The page's number when it was printed.
    page: int
    mark: SheetMark
    widgets: list[Widget]


def sheets_by_marks(pages: list[PdfPage], attached: list[AttachedCharacter]) -> list[FoundSheet]:
    """The sheets in the order of their pages. Raises if any would be lost or mixed with another."""
    parts_of = _parts_by_sheet(pages)
    was_joined = len({print_id for print_id, _ in parts_of}) > 1
    by_digest = defaultdict(list)
    for each in attached:
        by_digest[each.digest].append(each)
    found = []
    for parts in parts_of.values():
        with_fields = [part for part in parts if part.mark.record.fields]
        if with_fields:
            own = _attachment_with_fields_of(by_digest[parts[0].mark.digest], with_fields[0].mark)
            copies = list(_split_into_copies(with_fields, own))
        elif parts[0].mark.pages_with_fields:
            continue  # Only a page such as the GM's summary is left of this sheet.
        else:
            own = next(iter(by_digest[parts[0].mark.digest]), None)
            copies = [FoundSheet(own)]
        # A blank's fields are all that there is to it.
        is_whole = own is not None or any(part.mark.record.blank for part in with_fields)
        if not is_whole and (was_joined or len(copies) > 1):
            raise HerofolioError(refusals.JOINED)
        if not is_whole and not with_fields:
            raise HerofolioError(refusals.JOINED if attached else refusals.REWRITTEN)
        found += copies
    return found


def _parts_by_sheet(pages: list[PdfPage]) -> dict[tuple[str, int], list[_PageShare]]:
    parts = defaultdict(list)
    for page in pages:
        if page.mark is None:
            continue
        for sheet in page.mark.sheets:
            prefix = field_prefix(sheet.number, page.mark.print_id)
            widgets = [widget for widget in page.widgets if widget.prefix == prefix]
            if sheet.record.fields.keys() - {widget.name for widget in widgets}:
                raise refusals.Flattened
            parts[page.mark.print_id, sheet.number].append(
                _PageShare(page.mark.page, sheet, widgets)
            )
    return parts


def _attachment_with_fields_of(
    candidates: list[AttachedCharacter], mark: SheetMark
) -> AttachedCharacter | None:
    names = mark.record.fields.keys()
    return next((each for each in candidates if names <= each.sheet.fields.keys()), None)


def _split_into_copies(
    parts: list[_PageShare], attached: AttachedCharacter | None
) -> Iterator[FoundSheet]:
    """One sheet is there twice when two copies of its PDF were filled in and then joined."""
    length, printed = parts[0].mark.pages_with_fields, {part.page for part in parts}
    if len(printed) == len(parts):
        runs = [parts]
    elif len(printed) == length:
        runs = [parts[start : start + length] for start in range(0, len(parts), length)]
    else:
        raise HerofolioError(refusals.JOINED)
    for run in runs:
        # Unless each copy is whole and by itself, a page could be either's.
        if {part.page for part in run} != printed:
            raise HerofolioError(refusals.JOINED)
        in_order = sorted(run, key=lambda part: part.page)
        widgets = tuple(widget for part in in_order for widget in part.widgets)
        marks = tuple(part.mark for part in in_order)
        yield FoundSheet(attached, widgets, marks, lacks_pages=len(run) < length)
