"""Making a character from a sheet's fields alone, when a viewer has dropped the attachment.

The fields are laid over a character: a new one, or the library's own copy. Whatever has no field
is left as that character has it.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import Model, folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.printed.field_kinds import FieldKind
from herofolio_rules.printed.printed_sheet import PrintedSheet, is_in_new_row
from herofolio_rules.printed.reading_back import id_from_fields, read_back, restore_printed
from herofolio_rules.printed.returned_sheet import FieldsOnly, Remark, ReturnedSheet

_MISSING = Remark(
    "Another program has removed the character from inside this PDF, so only what its fields "
    "hold can be read. Missing are the portrait, the house rules, the record of advancement and "
    "whatever else has no field on the sheet.",
    about_pdf=True,
)
# Of rows with one name, for each printed row. More would take time by the square.
_MOST_COMPARED = 50
# What a path that the character can't have raises.
_NO_SUCH_PLACE = (HerofolioError, AttributeError, LookupError, TypeError, ValueError)


def rebuild_from_fields(
    rules: AnyRules, left: FieldsOnly, character_id: str | None
) -> ReturnedSheet:
    """A new character with all that the fields hold, and a remark on what is missing."""
    new = edits.put(rules.new(), "id", character_id)
    rebuilt, edited = _lay_over(rules, new, left)
    # A derived number that differs shows where a lost house rule or advancement was.
    typed_over = {remark.offer.target for remark in edited.remarks if remark.offer}
    lost = [
        each for each in rebuilt.remarks if not each.offer or each.offer.target not in typed_over
    ]
    return replace(
        edited,
        remarks=(_MISSING, *lost, *edited.remarks),
        made_id="" if character_id else id_from_fields(new.game, left.sheet, left.values),
        fields_only=left,
    )


def read_onto(rules: AnyRules, returned: ReturnedSheet, known: Character) -> ReturnedSheet:
    """Read a sheet that came with its fields only again, on top of our own copy of its character.

    If it `knows_printed`, the result's `printed` is a common version to merge from. If not, that
    is `known` itself, and the fields can't say whether they are newer or older than it.
    """
    left = returned.fields_only
    assert left
    rebuilt, edited = _lay_over(rules, known, left)
    about_pdf = [remark for remark in returned.remarks if remark.about_pdf]
    if left.knows_printed:
        return replace(edited, remarks=(*about_pdf, *edited.remarks), fields_only=left)
    remarks = (*about_pdf, *rebuilt.remarks, *edited.remarks)
    return ReturnedSheet(known, edited.character, remarks, fields_only=left)


def _lay_over(
    rules: AnyRules, base: Character, left: FieldsOnly
) -> tuple[ReturnedSheet, ReturnedSheet]:
    """`base` with what the fields were printed with, and that with what was typed since."""
    rows = _RowFinder(base)
    texts: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for field in left.sheet.fields.values():
        if field.kind is FieldKind.TEXT:
            row, _, key = field.path.rpartition(".")
            texts[row][key] = field.printed
    for path, start in left.sheet.rows.items():
        if not is_in_new_row(path):
            rows.place(path, start, texts[path])
    fields = {
        name: edits.revised(field, path=rows.moved(field.path))
        for name, field in left.sheet.fields.items()
    }
    for field in fields.values():
        if field.printed and field.kind is FieldKind.TEXT:
            rows.make_parent(field.path)
    new_rows = {
        rows.moved(path): start for path, start in left.sheet.rows.items() if is_in_new_row(path)
    }
    sheet = PrintedSheet(rows=new_rows, fields=fields)
    rebuilt = restore_printed(rules, rows.character, sheet)
    return rebuilt, read_back(rules, rebuilt.character, sheet, left.values)


class _RowFinder:
    """Finds the printed rows in a character by their names, and adds those that it lacks."""

    def __init__(self, character: Character) -> None:
        self.character = character
        # Where each printed row is in the character.
        self._places: dict[str, str] = {}
        # For each list, the indices of the rows that no printed one has taken, by their names.
        self._free: dict[str, defaultdict[str, list[int]]] = {}

    def place(self, path: str, start: object, texts: dict[str, str]) -> None:
        """Find or add the printed row at `path`. `texts` are its own, by their keys."""
        printed_holder, _, printed_index = path.rpartition(".")
        holder = self.moved(printed_holder)
        printed = texts | start if isinstance(start, dict) else {}
        try:
            items = edits.get(self.character, holder)
            if holder not in self._free:
                self._free[holder] = defaultdict(list)
                for index, item in enumerate(items):
                    self._free[holder][_name_of(item)].append(index)
            if namesakes := self._free[holder][_name_of(start)]:
                # Two Powers have one name, and differ in their focus.
                index = max(
                    namesakes[:_MOST_COMPARED],
                    key=lambda i: (_likeness(items[i], printed), str(i) == printed_index),
                )
                namesakes.remove(index)
            else:
                self.character, index = edits.append(self.character, holder, start), len(items)
            self._places[path] = f"{holder}.{index}"
        except _NO_SUCH_PLACE:
            # Its fields then lead nowhere, and each is reported with what it holds.
            self._places[path] = f"{holder}.lost"

    def moved(self, path: str) -> str:
        """`path`, with the innermost printed row that it is in replaced by that row's place."""
        row = path
        while row and row not in self._places:
            row = row.rpartition(".")[0]
        return self._places[row] + path.removeprefix(row) if row else path

    def make_parent(self, path: str) -> None:
        """Add an optional part that holds `path`, such as a Constellation, if it isn't there."""
        parent = path.rpartition(".")[0]
        with suppress(*_NO_SUCH_PLACE):
            if edits.get(self.character, parent) is None:
                self.character = edits.put(self.character, parent, {})


def _likeness(row: object, printed: dict[str, object]) -> int:
    """How many of the printed texts and choices `row` has."""
    keys = dict(row) if isinstance(row, Model) else {}
    return sum(folded(str(keys.get(key))) == folded(str(value)) for key, value in printed.items())


def _name_of(row: object) -> str:
    """The folded name of an entry. A row that is only a text is its own name."""
    if isinstance(row, Model | dict):
        return folded(str(dict(row).get("name", "")))
    return folded(str(row))
