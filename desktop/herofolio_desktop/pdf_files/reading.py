"""Reading a PDF of ours: the characters inside it, and what was written in its fields.

Other programs join, split, flatten and rewrite PDFs. So the pages are first matched with the
characters that are attached, and a PDF is refused if that would lose one or mix two.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.pdf_files import field_names, refusals
from herofolio_desktop.pdf_files.by_marks import sheets_by_marks
from herofolio_desktop.pdf_files.by_print import our_pages, sheets_by_print
from herofolio_desktop.pdf_files.contents import AttachedCharacter, PdfContents
from herofolio_desktop.pdf_files.earlier_saves import checksums_of_saves, earlier_values
from herofolio_desktop.pdf_files.found import FoundSheet
from herofolio_desktop.pdf_files.refusals import Flattened
from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import digest
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.printed.field_kinds import print_id_in
from herofolio_rules.printed.fields_only import rebuild_from_fields
from herofolio_rules.printed.printed_sheet import FieldValues, PrintedSheet
from herofolio_rules.printed.reading_back import read_back
from herofolio_rules.printed.returned_sheet import FieldsOnly, Remark, ReturnedSheet, SheetSave
from herofolio_rules.text.wording import listed, quoted

_LACKS_PAGES = Remark(
    "Some pages of this sheet aren't in the PDF, so nothing that was typed on them is taken.",
    about_pdf=True,
)


def read_pdf(data: bytes, games: GameRegistry) -> list[ReturnedSheet]:
    """Each character that the PDF shows, with what was typed on its own sheet."""
    if len(data) > limits.PDF_BYTES:
        raise HerofolioError(refusals.TOO_LARGE)
    contents = PdfContents(data, games.rules)
    attached = contents.attached
    try:
        sheets = _find_sheets(contents)
    except Flattened as error:
        filled = [each.character for each in attached if not each.sheet.blank]
        error.as_printed = [ReturnedSheet(character, character) for character in filled]
        raise
    if not sheets:
        raise HerofolioError(refusals.NO_PAGES)
    has_blanks = any(_record_of(sheet).blank for sheet in sheets)
    saves = list(earlier_values(data, games.rules)) if has_blanks else []
    found = [returned for sheet in sheets if (returned := _read_sheet(sheet, saves, games))]
    if not found:
        raise HerofolioError(refusals.UNFILLED)
    first, *others = _placed_in_time(_without_repeats(found), contents, data)
    taken_out = tuple(_taken_out(attached, sheets))
    return [replace(first, remarks=first.remarks + taken_out), *others]


def _find_sheets(contents: PdfContents) -> list[FoundSheet]:
    unmarked = [page for page in contents.pages if page.mark is None]
    if len(unmarked) == len(contents.pages) or our_pages(contents, unmarked):
        return sheets_by_print(contents)
    return sheets_by_marks(contents.pages, contents.attached)


def _record_of(sheet: FoundSheet) -> PrintedSheet:
    """The record of the sheet's fields: from its attachment, or else from its pages' marks."""
    if sheet.attached:
        return sheet.attached.sheet
    pages = [mark.record for mark in sheet.marks]
    return PrintedSheet(
        blank=any(page.blank for page in pages),
        rows={path: start for page in pages for path, start in page.rows.items()},
        fields={name: field for page in pages for name, field in page.fields.items()},
    )


def _read_sheet(
    sheet: FoundSheet, saves: list[FieldValues], games: GameRegistry
) -> ReturnedSheet | None:
    """Read one sheet. Returns None for a blank that nobody has filled in."""
    returned = _read_fields(sheet, games)
    if returned is None:
        return None
    if returned.blank:
        if not returned.was_written_on:
            return None
        rules = games.rules_of(returned.printed)
        earlier = _earlier_states(rules, returned, _record_of(sheet), saves)
        returned = replace(returned, earlier=tuple(earlier))
    if sheet.widgets:
        record = returned.fields_only.sheet if returned.fields_only else _record_of(sheet)
        save = SheetSave(_sheet_id(sheet, returned.printed), record, sheet.values)
        returned = replace(returned, save=save)
    if sheet.lacks_pages:
        return replace(returned, remarks=(*returned.remarks, _LACKS_PAGES))
    return returned


def _sheet_id(sheet: FoundSheet, printed: Character) -> str:
    """The start of its fields' names. In Herofolio 0.1 that didn't tell one PDF from another."""
    prefix = sheet.widgets[0].prefix
    return prefix if print_id_in(prefix) else prefix + digest(printed)


def _placed_in_time(
    found: list[ReturnedSheet], contents: PdfContents, data: bytes
) -> Iterator[ReturnedSheet]:
    """Add to each sheet's save what the PDF as a whole says of when it was saved."""
    is_untouched, checksums = contents.is_as_exported, checksums_of_saves(data)
    copies = Counter(each.save.sheet_id for each in found if each.save)
    written_on = tuple(each.save.sheet_id for each in found if each.save and each.was_written_on)
    for each in found:
        if each.save is None or is_untouched:
            yield replace(each, save=None)
        elif copies[each.save.sheet_id] > 1:
            yield each  # Copies of one sheet were joined, and the PDF's past is neither's.
        else:
            save = replace(
                each.save, checksums=checksums, time=contents.saved_at, written_on=written_on
            )
            yield replace(each, save=save)


def _read_fields(sheet: FoundSheet, games: GameRegistry) -> ReturnedSheet | None:
    """Go by the best that is left: the attachment, the pages' marks, or the fields' names."""
    record = _record_of(sheet)
    if sheet.attached:
        printed = sheet.attached.character
        return read_back(games.rules_of(printed), printed, record, sheet.values)
    if sheet.marks:
        mark = sheet.marks[0]
        if mark.game not in games or games[mark.game].extends:
            raise refusals.UnknownGame(mark.game, mark.id)
        rules = games[mark.game].rules()
        if record.blank:
            return read_back(rules, rules.new(), record, sheet.values)
        return rebuild_from_fields(
            rules, FieldsOnly(record, sheet.values, knows_printed=True), mark.id
        )
    game = field_names.game_of(sheet.widgets, games)
    left = field_names.infer_fields(game, sheet.widgets)
    return rebuild_from_fields(game.rules(), left, None) if left.sheet.fields else None


def _earlier_states(
    rules: AnyRules, now: ReturnedSheet, record: PrintedSheet, saves: list[FieldValues]
) -> Iterator[Character]:
    """A filled-in blank at its earlier saves. Under another name, it was somebody else's."""
    for values in saves:
        then = read_back(rules, now.printed, record, values)
        is_namesake = folded(then.character.name) == folded(now.character.name)
        if is_namesake and then.character != now.printed and then.made_id != now.made_id:
            yield edits.put(then.character, "id", then.made_id)


def _without_repeats(found: list[ReturnedSheet]) -> list[ReturnedSheet]:
    """Of joined sheets of one character, keep those that have something of their own."""
    by_id = defaultdict(list)
    for index, each in enumerate(found):
        # Characters without an id may be alike and still be several, as Fodder are.
        by_id[each.printed.id or each.made_id or index].append(each)
    kept: list[ReturnedSheet] = []
    for sheets in by_id.values():
        edited = [each for each in sheets if each.was_written_on]
        own: list[ReturnedSheet] = []
        for each in sheets:
            is_covered = each not in edited and any(
                other.printed == each.printed for other in edited
            )
            if not is_covered and each not in own:
                own.append(each)
        kept += own
    return kept


def _taken_out(attached: list[AttachedCharacter], sheets: list[FoundSheet]) -> Iterator[Remark]:
    shown = {sheet.attached.digest for sheet in sheets if sheet.attached}
    gone = [each for each in attached if each.digest not in shown and not each.sheet.blank]
    if gone:
        names = listed([quoted(each.character.name, "a nameless character") for each in gone])
        yield Remark(
            f"The pages of {names} were taken out of this PDF. Only the characters that it still "
            "shows are opened.",
            about_pdf=True,
        )
