"""Reading pasted text into a table. What is ambiguous is asked about, and never guessed."""

from dataclasses import replace

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record
from herofolio_rules.tables.answers import Doubt, Namesakes, PasteAnswers, PasteQuestion
from herofolio_rules.tables.columns import Column, NumberColumn, Row, Table, TickColumn
from herofolio_rules.tables.decimal_marks import (
    DecimalMark,
    evident_mark,
    is_ambiguous,
    read_pasted_number,
    readings,
)
from herofolio_rules.tables.shape import PasteShape
from herofolio_rules.tables.sources import Matcher, NewColumn, PastedColumn
from herofolio_rules.tables.splitting import PastedLine, Split
from herofolio_rules.text.wording import counted, listed, quoted

_CHECK_MARKS = set("✓✔✅")


@record
class PasteProblem:
    """Something that keeps the paste from being made. It may be at a line, and in a column."""

    message: str
    line: int | None = None
    index: int | None = None


class Paste:
    """How `text` reads as rows of `table`. Make another when the player answers something.

    Text that can't be a table at all raises a HerofolioError.
    """

    def __init__(
        self,
        text: str,
        table: Table,
        answers: PasteAnswers | None = None,
        new_column: NewColumn | None = None,
    ) -> None:
        self.table, self.answers = table, answers or PasteAnswers()
        self._shape = PasteShape(text, table, self.answers)
        self.lines = self._shape.lines
        self.sources = Matcher(self._shape, table, self.answers, new_column).sources
        self.questions = list(self._shape.questions)
        self.problems: list[PasteProblem] = []
        self._targets = {each.index: each.target for each in self.sources if each.target}
        self._taken = [line for line in self.lines if line.number not in self.answers.left_out]
        self._check_columns()
        self._mark = self._decimal_mark()
        self._crossed = self._columns_with_checks_and_crosses()
        # What was read, by the number of its line. An empty cell gives no key.
        self.rows = {line.number: self._read_line(line) for line in self._taken}
        self._added: list[Row] = []
        self._updated: dict[int, Row] = {}
        self._repeats = 0
        self._place_rows()

    @property
    def open_questions(self) -> list[PasteQuestion]:
        return [question for question in self.questions if question.answer is None]

    @property
    def is_ready(self) -> bool:
        return self.count > 0 and not self.open_questions and not self.problems

    @property
    def count(self) -> int:
        """How many rows the paste adds or changes."""
        return len(self._added) + len(self._updated)

    @property
    def notes(self) -> list[str]:
        """What was pasted and won't be in the table."""
        titles = [quoted(" ".join(line.filled)) for line in self._shape.titles]
        unused = [each.name for each in self.sources if not (each.target or each.is_open)]
        notes = []
        if titles:
            notes.append(f"Left out as a title: {listed(titles)}.")
        if unused:
            notes.append(f"Left out: {listed(unused)}.")
        if self._repeats:
            notes.append(f"Already in the table: {counted(self._repeats, 'row')}.")
        return notes

    def result(self) -> Table:
        """The table after the paste, which must be ready."""
        if not self.is_ready:
            raise ValueError("The paste has a problem, or a question without an answer.")
        columns = self.table.columns
        new = [target for target in self._targets.values() if target not in columns]
        rows = [self._updated.get(place, row) for place, row in enumerate(self.table.rows)]
        return replace(self.table, columns=(*columns, *new), rows=(*rows, *self._added))

    def _ask(self, doubt: Doubt, words: str, choices: dict[object, str]) -> object:
        answer = self.answers.to_doubts.get(doubt)
        self.questions.append(PasteQuestion(doubt, words, choices, answer))
        return answer

    def _check_columns(self) -> None:
        name = self.table.columns[0]
        for source in self.sources:
            if source.is_open:
                self.problems.append(
                    PasteProblem(f"Choose where {source.name} goes.", None, source.index)
                )
        if not self.lines:
            self.problems.append(PasteProblem("There are headings, and no rows under them."))
        elif name not in self._targets.values():
            self.problems.append(PasteProblem(f"Choose the column that has the {name.label}."))

    def _decimal_mark(self) -> DecimalMark | None:
        cells = [
            line.cells[index]
            for index, column in self._targets.items()
            if isinstance(column, NumberColumn)
            for line in self._taken
        ]
        doubtful = next(filter(is_ambiguous, cells), None)
        if (mark := evident_mark(cells)) or doubtful is None:
            return mark
        choices: dict[object, str] = {
            each: f"{number} (decimals)" if each.value in doubtful else f"{number} (thousands)"
            for each, number in readings(doubtful).items()
        }
        answer = self._ask(Doubt.DECIMAL_MARK, f"Which number is {quoted(doubtful)}?", choices)
        return answer if isinstance(answer, DecimalMark) else None

    def _columns_with_checks_and_crosses(self) -> set[int]:
        """Where ✓ stands for yes, an x may well stand for no."""
        return {
            index
            for index, column in self._targets.items()
            if isinstance(column, TickColumn)
            and any(_CHECK_MARKS & set(line.cells[index]) for line in self._taken)
        }

    def _read_line(self, line: PastedLine) -> Row:
        row = {}
        self._check_length(line)
        for source in self.sources:
            column, text = source.target, line.cells[source.index]
            if column is None or not (text or self._reads_an_empty_cell(column)):
                continue
            try:
                row[column.key] = self._read_cell(source, column, text)
            except HerofolioError as error:
                message = f"Row {line.number}, {column.label}: {error}"
                self.problems.append(PasteProblem(message, line.number, source.index))
        return row

    def _reads_an_empty_cell(self, column: Column) -> bool:
        return isinstance(column, TickColumn) or column is self.table.columns[0]

    def _read_cell(self, source: PastedColumn, column: Column, text: str) -> object:
        if column is self.table.columns[0] and not text:
            raise HerofolioError("This is empty. Type one, or leave the row out.")
        if isinstance(column, NumberColumn):
            return read_pasted_number(column, text, self._mark)
        if source.index in self._crossed and folded(text) == "x":
            raise HerofolioError(f"Beside ✓, {quoted(text)} may mean yes or no. Type which.")
        return column.read(text)

    def _check_length(self, line: PastedLine) -> None:
        """A stray comma moves the rest of its row into the wrong columns, as in `Rope,1,5`."""
        headings, split = self._shape.headings, self._shape.split
        if headings is None or split not in (Split.COMMAS, Split.SEMICOLONS, Split.MARKDOWN):
            return
        if any(line.cells[headings.length :]):
            message = (
                f"Row {line.number} has more cells than there are headings, perhaps from a "
                f"“{split.value}” inside a cell. Correct its cells, or leave it out."
            )
            self.problems.append(PasteProblem(message, line.number, len(line.cells) - 1))

    def _place_rows(self) -> None:
        table = self.table
        places: dict[tuple[str, ...], list[int]] = {}
        for place, row in enumerate(table.rows):
            places.setdefault(table.identity(row), []).append(place)
        clashing = []
        for row in self.rows.values():
            namesakes = places.get(table.identity(row), []) if any(table.identity(row)) else []
            if any(self._says_nothing_new(row, table.rows[place]) for place in namesakes):
                self._repeats += 1
            elif namesakes:
                clashing.append((row, namesakes[0]))
            else:
                self._added.append(row)
        if clashing:
            self._settle(clashing)
        if (total := len(table.rows) + len(self._added)) > limits.LIST_ITEMS:
            message = f"That would make {total:,} rows, and a table can have {limits.LIST_ITEMS:,}."
            self.problems.append(PasteProblem(message))

    def _says_nothing_new(self, pasted: Row, held: Row) -> bool:
        columns = [column for column in self._targets.values() if column.key in pasted]
        return all(each.write(each.of(pasted)) == each.write(each.of(held)) for each in columns)

    def _settle(self, clashing: list[tuple[Row, int]]) -> None:
        """Deal with each pasted row whose name the row at that place in the table has."""
        first, others = quoted(self.table.name_of(clashing[0][0])), len(clashing) - 1
        names = f"{first} and {counted(others, 'other')}" if others else first
        choices: dict[object, str] = {each: each.value for each in Namesakes}
        answer = self._ask(Doubt.NAMESAKES, f"The table already has {names}.", choices)
        for row, place in clashing:
            if answer is Namesakes.UPDATE and place not in self._updated:
                self._updated[place] = {**self.table.rows[place], **row}
            elif answer is not Namesakes.LEAVE_OUT:
                self._added.append(row)
