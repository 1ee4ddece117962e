"""The shape of what was pasted: how it splits into cells, and where its title and headings are."""

from dataclasses import replace

from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.tables.answers import Doubt, PasteAnswers, PasteQuestion
from herofolio_rules.tables.columns import Table
from herofolio_rules.tables.decimal_marks import readings
from herofolio_rules.tables.headings import find_headings, looks_like_headings
from herofolio_rules.tables.splitting import (
    PastedLine,
    Split,
    cleaned,
    possible_splits,
    split_lines,
)
from herofolio_rules.text.wording import quoted

_SPLITS = {
    Split.SEMICOLONS: "Columns, at each semicolon",
    Split.COMMAS: "Columns, at each comma",
    Split.NAMES: "One name after another",
    Split.NOTHING: "One name on each line",
}
_ORDINARY = "A row like the others"
_TOTALS = ("total", "totals", "sum", "grand total")


class PasteShape:
    """Text that can't be a table at all raises a HerofolioError."""

    def __init__(self, text: str, table: Table, answers: PasteAnswers) -> None:
        self._table, self._answers = table, answers
        self.questions: list[PasteQuestion] = []
        # What stands above the headings or the rows, and is left out.
        self.titles: list[PastedLine] = []
        self.headings: PastedLine | None = None
        text = cleaned(text)
        self.split = self._choose_split(text)
        self.lines = split_lines(text, self.split)
        if not self.lines:
            raise HerofolioError("There is nothing to paste. Copy some rows first.")
        if (place := find_headings(self.lines, table)) is not None:
            self._take_known_headings(place)
        else:
            self._take_title()
            self._take_unknown_headings()
        self._leave_out_a_total()
        self.lines = [self._corrected(line) for line in self.lines if not self._is_headings(line)]

    def _ask(self, doubt: Doubt, words: str, choices: dict[object, str], likely: object) -> object:
        answer = self._answers.to_doubts.get(doubt, likely)
        self.questions.append(PasteQuestion(doubt, words, choices, answer))
        return answer

    def _choose_split(self, text: str) -> Split:
        splits = possible_splits(text)
        if len(splits) == 1:
            return splits[0]
        likely = next((split for split in splits if self._is_plainly(split, text)), None)
        choices: dict[object, str] = {split: _SPLITS[split] for split in splits}
        answer = self._ask(Doubt.SPLIT, "How is the text divided?", choices, likely)
        return answer if isinstance(answer, Split) else Split.NOTHING

    def _is_plainly(self, split: Split, text: str) -> bool:
        """Whether `split` gives known headings, or rows as even as a program writes them."""
        if split is Split.NAMES:
            return False
        try:
            lines = split_lines(text, split)
        except HerofolioError:
            return False
        if split is Split.NOTHING:
            marked = [line for line in lines if set(line.cells[0]) & {",", ";"}]
            return 2 * len(marked) < len(lines) or find_headings(lines, self._table) is not None
        if not any(line.length > 1 for line in lines):
            return False
        if (place := find_headings(lines, self._table)) is not None:
            return lines[place].length > 1
        # People put a space after a comma in "Sword, long", and programs don't.
        is_spaced = text.count(f"{split.value} ") == text.count(split.value)
        return len(lines) > 1 and len({line.length for line in lines}) == 1 and not is_spaced

    def _take_known_headings(self, place: int) -> None:
        line = self.lines[place]
        # Among plain names, "Armor" may be one of them.
        is_sure = len(line.filled) > 1 or folded(line.filled[0]) == "name"
        if is_sure or self._ask_about_headings(line, likely=True):
            self.titles, self.headings = self.lines[:place], line
            self.lines = self.lines[place + 1 :]

    def _take_title(self) -> None:
        first, *rest = self.lines
        if not rest or len(first.filled) > 1:
            return
        words = first.filled[0]
        stands_apart = rest[0].number > first.number + 1 and (
            len(rest) == 1 or rest[1].number == rest[0].number + 1
        )
        is_narrower = 2 * sum(len(line.filled) > 1 for line in rest) > len(rest)
        is_marked = words.endswith(":") or words.startswith("# ")
        if not (stands_apart or is_narrower or is_marked):
            return
        is_sure = is_marked or (stands_apart and is_narrower) or self.split is Split.MARKDOWN
        choices: dict[object, str] = {True: "A title, to leave out", False: _ORDINARY}
        if self._ask(Doubt.TITLE, f"What is {quoted(words)}?", choices, is_sure or None):
            self.titles, self.lines = [first], rest

    def _take_unknown_headings(self) -> None:
        first, *rest = self.lines
        if not rest or len(first.filled) == 1:
            return
        likely: bool | None = False
        if self.split is Split.MARKDOWN and rest[0].number == first.number + 2:
            likely = True
        elif looks_like_headings(first, rest, self._table):
            likely = None
        if self._ask_about_headings(first, likely):
            self.headings, self.lines = first, rest

    def _leave_out_a_total(self) -> None:
        words, *others = self.lines[-1].filled if len(self.lines) > 1 else [""]
        if folded(words).removesuffix(":") in _TOTALS and others and all(map(readings, others)):
            choices: dict[object, str] = {True: "A sum, to leave out", False: _ORDINARY}
            if self._ask(Doubt.TOTAL, f"What is the row {quoted(words)}?", choices, likely=True):
                self.lines = self.lines[:-1]

    def _ask_about_headings(self, line: PastedLine, likely: bool | None) -> object:
        choices: dict[object, str] = {True: "Headings", False: _ORDINARY}
        words = f"What is the row {quoted(', '.join(line.filled))}?"
        return self._ask(Doubt.HEADINGS, words, choices, likely)

    def _is_headings(self, line: PastedLine) -> bool:
        """A long table often has its headings again, further down."""
        return (
            self.headings is not None and len(line.filled) > 1 and line.cells == self.headings.cells
        )

    def _corrected(self, line: PastedLine) -> PastedLine:
        typed = self._answers.corrections
        cells = (typed.get((line.number, index), cell) for index, cell in enumerate(line.cells))
        return replace(line, cells=tuple(cells))
