"""Working out what each field stands for from nothing but its name and its label.

This is the last resort, for a sheet that has lost its attachments and has no page marks. Each field
is matched with its counterpart on the game's blank sheet.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files.contents import PdfContents, Widget
from herofolio_rules.documents import edits
from herofolio_rules.printed.field_kinds import FieldKind
from herofolio_rules.printed.printed_sheet import PrintedField, PrintedSheet
from herofolio_rules.printed.returned_sheet import FieldsOnly
from herofolio_rules.records import record

_INDEX = re.compile(r"(?<=_)\d+(?=_|$)")
_NEW_ROW = re.compile(r"\+\d+")
_NUMBER = re.compile(r"[-+]?\d+")
# A second row with the same number as an earlier one is numbered from here.
_SECOND_ROWS = 10_000


@record
class _BlankSheet:
    """A game's blank sheet. Its fields are by their names without the prefix."""

    fields: dict[str, PrintedField]
    rows: dict[str, object]
    # By `_shape`.
    by_shape: dict[str, list[PrintedField]]


def game_of(widgets: Sequence[Widget], games: GameRegistry) -> Game:
    """The game whose blank sheet has most of these fields."""
    shapes = {_shape(widget.rest) for widget in widgets}
    return max(games.built_in, key=lambda game: len(shapes & _blank_sheet(game).by_shape.keys()))


def infer_fields(game: Game, widgets: Sequence[Widget]) -> FieldsOnly:
    """Make the record that the PDF has lost.

    Empty fields are left out, since nothing says that they once held more.
    """
    blank = _blank_sheet(game)
    has_its_rows = all(widget.rest in blank.fields for widget in widgets)
    fields: dict[str, PrintedField] = {}
    rows: dict[str, object] = {}
    seen: Counter[tuple[str, str]] = Counter()
    for widget in widgets:
        place = (_stem(widget.rest), widget.label)
        seen[place] += 1
        if widget.value is not None and not widget.value.strip():
            continue
        counterpart = blank.fields[widget.rest] if has_its_rows else _counterpart(widget, blank)
        if counterpart is None:
            if _INDEX.search(place[0]) or not _NUMBER.fullmatch(widget.value or ""):
                fields[widget.name] = PrintedField(kind=FieldKind.NOTE, label=widget.label)
            continue  # A number that is in no row is one that the rules work out.
        if counterpart.kind is FieldKind.DERIVED and not counterpart.key:
            continue
        repeats = 0 if counterpart.kind is FieldKind.TALLY else seen[place] - 1
        numbers = [int(number) + repeats * _SECOND_ROWS for number in _INDEX.findall(place[0])]
        path = _with_rows(counterpart.path, numbers, blank, rows)
        printed = "" if counterpart.kind is FieldKind.NOTE else widget.value or ""
        fields[widget.name] = edits.revised(counterpart, path=path, printed=printed)
        _name_the_row(fields[widget.name], rows)
    values = {widget.name: widget.value for widget in widgets}
    return FieldsOnly(PrintedSheet(rows=rows, fields=fields), values, knows_printed=False)


def _counterpart(widget: Widget, blank: _BlankSheet) -> PrintedField | None:
    """The blank's field that does the same job, or None if there is none or it is in doubt."""
    same_shape = blank.by_shape.get(_shape(widget.rest), [])
    same_label = [field for field in same_shape if field.label == widget.label]
    if same_label:
        starts = [blank.rows.get(field.path.rpartition(".")[0]) for field in same_label]
        return same_label[0] if all(start == starts[0] for start in starts) else None
    if not same_shape:
        # A score may be stored elsewhere than a blank's is, as under a Constellation.
        totals = (field for field in blank.fields.values() if field.kind is FieldKind.TOTAL)
        return next((field for field in totals if field.label == widget.label), None)
    # The label has the row's name in it. The last row is the one without a name of its own.
    last = same_shape[-1]
    return last if last.kind in (FieldKind.TEXT, FieldKind.NUMBER, FieldKind.SWITCH) else None


def _with_rows(path: str, numbers: list[int], blank: _BlankSheet, rows: dict[str, object]) -> str:
    """A blank's `path` with its new rows renumbered. Each is added to `rows`, with its start."""
    given: list[str] = []
    steps: list[str] = []
    left = iter(numbers)
    for step in path.split("."):
        given.append(step)
        is_row = _NEW_ROW.fullmatch(step)
        steps.append(str(next(left, 0)) if is_row else step)
        if is_row:
            rows.setdefault(".".join(steps), blank.rows[".".join(given)])
    return ".".join(steps)


def _name_the_row(field: PrintedField, rows: dict[str, object]) -> None:
    """Put a row's name into its start, by which it is found in the library's character."""
    row, _, key = field.path.rpartition(".")
    if field.path in rows:
        rows[field.path] = field.printed.strip()
    elif key == "name" and isinstance(start := rows.get(row), dict):
        rows[row] = start | {"name": field.printed.strip()}


def _stem(name: str) -> str:
    """A name without the `-2` that tells it from an earlier field's."""
    return name.partition("-")[0]


def _shape(name: str) -> str:
    """A name with # for each row's number, which is the same in all rows: boons_#_name."""
    return _INDEX.sub("#", _stem(name))


@cache
def _blank_sheet(game: Game) -> _BlankSheet:
    games = GameRegistry([game])
    contents = PdfContents(Job((game.id,), fillable=True).render(games).pdf, games.rules)
    sheet = contents.attached[0].sheet
    fields = {name.partition("_")[2]: field for name, field in sheet.fields.items()}
    by_shape = defaultdict(list)
    for name, field in fields.items():
        by_shape[_shape(name)].append(field)
    return _BlankSheet(fields, sheet.rows, dict(by_shape))
