"""Where each pasted column goes."""

from collections.abc import Callable

from herofolio_rules.records import record
from herofolio_rules.tables.answers import PasteAnswers
from herofolio_rules.tables.columns import Column, Table
from herofolio_rules.tables.decimal_marks import readings
from herofolio_rules.tables.headings import (
    can_hold,
    cells_in,
    column_called,
    column_nearly_called,
    guess_column,
    likeliest_columns,
)
from herofolio_rules.tables.shape import PasteShape
from herofolio_rules.tables.splitting import column_letter
from herofolio_rules.text.wording import quoted

# Given a column that a table lacks, the one that the table would add for it, if any.
NewColumn = Callable[[Column], Column | None]


@record
class PastedColumn:
    """A pasted column that holds anything."""

    index: int
    heading: str
    # None leaves it out.
    target: Column | None
    # It could go to several places, and the player has yet to say which.
    is_open: bool
    # The column that could be added for it.
    new: Column | None

    @property
    def name(self) -> str:
        return quoted(self.heading, f"column {column_letter(self.index)}")


class Matcher:
    """Goes by the player's word, then by the headings, and then by what the cells hold."""

    def __init__(
        self, shape: PasteShape, table: Table, answers: PasteAnswers, new_column: NewColumn | None
    ) -> None:
        self._table = table
        width = len(shape.lines[0].cells) if shape.lines else 0
        self._cells = {i: cells for i in range(width) if (cells := cells_in(shape.lines, i))}
        self._headings = {i: shape.headings.cells[i] if shape.headings else "" for i in self._cells}
        self._new = {
            index: new_column(guess_column(heading, self._cells[index]))
            for index, heading in self._headings.items()
            if new_column and heading and not column_called(heading, table)
        }
        taken = [line for line in shape.lines if line.number not in answers.left_out]
        self._targets: dict[int, Column | None] = {
            index: None for index in self._cells if taken and not cells_in(taken, index)
        }
        self._targets |= {i: target for i, target in answers.targets.items() if i in self._cells}
        if shape.headings:
            self._match_by_headings()
        else:
            self._match_by_contents()

    @property
    def sources(self) -> list[PastedColumn]:
        return [
            PastedColumn(i, heading, self._targets.get(i), i not in self._targets, self._new.get(i))
            for i, heading in self._headings.items()
        ]

    @property
    def _unmatched(self) -> list[int]:
        return [index for index in self._cells if index not in self._targets]

    @property
    def _free(self) -> list[Column]:
        return [column for column in self._table.columns if column not in self._targets.values()]

    def _match_by_headings(self) -> None:
        called = {i: column_called(self._headings[i], self._table) for i in self._unmatched}
        for index, column in called.items():
            if column in self._free and list(called.values()).count(column) == 1:
                self._targets[index] = column
        # Two with the same heading stay open.
        unknown = [i for i, column in called.items() if column is None]
        if self._table.columns[0] not in called.values():
            self._match_the_name(unknown)
        for index in unknown:
            if index not in self._targets and self._headings[index]:
                self._match_unknown_heading(index)

    def _match_unknown_heading(self, index: int) -> None:
        near = column_nearly_called(self._headings[index], self._free)
        new = self._new.get(index)
        taken = {target.key for target in self._targets.values() if target}
        if near and can_hold(near, self._cells[index]):
            self._targets[index] = near
        elif new and new.key not in taken:
            self._targets[index] = new
        elif not likeliest_columns(self._cells[index], self._free):
            self._targets[index] = None

    def _match_by_contents(self) -> None:
        in_order = dict(zip(self._cells, self._table.columns, strict=False))
        has_them_all = len(self._cells) == len(self._table.columns) and not self._targets
        if has_them_all and all(self._suits(i, column) for i, column in in_order.items()):
            self._targets |= in_order
        self._match_the_name(self._unmatched)
        likely = {i: likeliest_columns(self._cells[i], self._free) for i in self._unmatched}
        for index, columns in likely.items():
            if len(columns) == 1 and sum(columns[0] in each for each in likely.values()) == 1:
                self._targets[index] = columns[0]

    def _suits(self, index: int, column: Column) -> bool:
        return column in likeliest_columns(self._cells[index], self._table.columns)

    def _match_the_name(self, among: list[int]) -> None:
        """The names are in the first column that has words, and so not in one of row numbers."""
        worded = [index for index in among if not all(map(readings, self._cells[index]))]
        if self._table.columns[0] in self._free and (worded or len(self._cells) == len(among) == 1):
            self._targets[(worded or among)[0]] = self._table.columns[0]
