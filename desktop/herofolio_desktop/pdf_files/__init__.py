"""Reading a PDF of ours: the characters inside it, and what was written in its fields.

Other programs join, split, flatten and rewrite PDFs. So the pages are first matched with the
characters that are attached, and a PDF is refused if that would lose one or mix two.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from herofolio_desktop.games import RULES, rules_of
from herofolio_desktop.pdf_files import field_names, refusals
from herofolio_desktop.pdf_files.by_marks import sheets_by_marks
from herofolio_desktop.pdf_files.by_print import our_pages, sheets_by_print
from herofolio_desktop.pdf_files.contents import Attached, Contents
from herofolio_desktop.pdf_files.earlier_saves import earlier_values
from herofolio_desktop.pdf_files.found import Found
from herofolio_desktop.pdf_files.refusals import Flattened
from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.fields_only import from_fields
from herofolio_rules.printed.filled import (
    FieldsOnly,
    PrintedSheet,
    Remark,
    Returned,
    Values,
    take_back,
)
from herofolio_rules.text.wording import listed, quoted

__all__ = ["Flattened", "read_pdf"]

_LACKS_PAGES = Remark(
    "Some pages of this sheet aren't in the PDF, so nothing that was typed on them is taken.",
    about_pdf=True,
)


def read_pdf(data: bytes) -> list[Returned]:
    """Each character that the PDF shows, with what was typed on its own sheet."""
    if len(data) > limits.PDF_BYTES:
        raise HerofolioError(refusals.TOO_LARGE)
    contents = Contents(data)
    attached = contents.attached
    try:
        sheets = _sheets(contents)
    except Flattened as error:
        filled = [each.character for each in attached if not each.sheet.blank]
        error.as_printed = [Returned(character, character) for character in filled]
        raise
    if not sheets:
        raise HerofolioError(refusals.NO_PAGES)
    has_blanks = any(_ways(sheet).blank for sheet in sheets)
    saves = list(earlier_values(data)) if has_blanks else []
    found = [returned for sheet in sheets if (returned := _returned(sheet, saves))]
    if not found:
        raise HerofolioError(refusals.UNFILLED)
    first, *others = _without_repeats(found)
    taken_out = tuple(_taken_out(attached, sheets))
    return [replace(first, remarks=first.remarks + taken_out), *others]


def _sheets(contents: Contents) -> list[Found]:
    unmarked = [page for page in contents.pages if page.mark is None]
    if len(unmarked) == len(contents.pages) or our_pages(contents, unmarked):
        return sheets_by_print(contents)
    return sheets_by_marks(contents.pages, contents.attached)


def _ways(sheet: Found) -> PrintedSheet:
    """The ways back from the attachment, or else from the marks of the sheet's pages."""
    if sheet.attached:
        return sheet.attached.sheet
    pages = [mark.ways for mark in sheet.marks]
    return PrintedSheet(
        blank=any(page.blank for page in pages),
        rows={path: start for page in pages for path, start in page.rows.items()},
        fields={name: field for page in pages for name, field in page.fields.items()},
    )


def _returned(sheet: Found, saves: list[Values]) -> Returned | None:
    """None for a blank that nobody has filled in."""
    ways = _ways(sheet)
    if sheet.attached:
        printed = sheet.attached.character
        returned = take_back(rules_of(printed), printed, ways, sheet.values)
    elif sheet.marks:
        mark = sheet.marks[0]
        if mark.game not in RULES:
            raise HerofolioError(refusals.NEWER)
        rules = RULES[mark.game]()
        if ways.blank:
            returned = take_back(rules, rules.character(), ways, sheet.values)
        else:
            left = FieldsOnly(ways, sheet.values, knows_printed=True)
            returned = from_fields(rules, left, mark.id)
    else:
        game = field_names.game_of(sheet.widgets)
        left = field_names.inferred(game, sheet.widgets)
        if not left.sheet.fields:
            return None
        returned = from_fields(RULES[game](), left, None)
    if returned.blank:
        if returned.character == returned.printed and not returned.remarks:
            return None
        returned = replace(returned, earlier=tuple(_earlier(returned, ways, saves)))
    if sheet.lacks_pages:
        return replace(returned, remarks=(*returned.remarks, _LACKS_PAGES))
    return returned


def _earlier(now: Returned, ways: PrintedSheet, saves: list[Values]) -> Iterator[Character]:
    """A filled-in blank at its earlier saves. Under another name, it was somebody else's."""
    for values in saves:
        then = take_back(rules_of(now.printed), now.printed, ways, values)
        is_namesake = folded(then.character.name) == folded(now.character.name)
        if is_namesake and then.character != now.printed and then.made_id != now.made_id:
            yield edits.put(then.character, "id", then.made_id)


def _without_repeats(found: list[Returned]) -> list[Returned]:
    """Of joined sheets of one character, keep those that have something of their own."""
    by_id = defaultdict(list)
    for index, each in enumerate(found):
        # Characters without an id may be alike and still be several, as Fodder are.
        by_id[each.printed.id or each.made_id or index].append(each)
    kept: list[Returned] = []
    for sheets in by_id.values():
        edited = [each for each in sheets if each.character != each.printed or each.remarks]
        own: list[Returned] = []
        for each in sheets:
            is_covered = each not in edited and any(e.printed == each.printed for e in edited)
            if not is_covered and each not in own:
                own.append(each)
        kept += own
    return kept


def _taken_out(attached: list[Attached], sheets: list[Found]) -> Iterator[Remark]:
    shown = {sheet.attached.digest for sheet in sheets if sheet.attached}
    gone = [each for each in attached if each.digest not in shown and not each.sheet.blank]
    if gone:
        names = listed([quoted(each.character.name, "a nameless character") for each in gone])
        yield Remark(
            f"The pages of {names} were taken out of this PDF. Only the characters that it still "
            "shows are opened.",
            about_pdf=True,
        )
