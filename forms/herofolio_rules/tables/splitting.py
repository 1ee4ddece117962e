"""From copied text to cells, and back."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from enum import Enum

from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record

MOST_LETTERS = 2_000_000
MOST_COLUMNS = 100
# Room for a title, headings and notes, beside the rows that a list can have.
_MOST_LINES = limits.LIST_ITEMS + 100

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\x00"))
_MARKDOWN_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ \t|:-]+$", re.MULTILINE)
_BULLET = re.compile(r"\s*(?:[-*•◦▪–]|\d{1,4}[.)])\s+(?=\S)")
# Chats put these lines round a table.
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_EXCELS_HINT = re.compile(r"\Asep=([,;])\n")


class Split(Enum):
    """What stands between two cells."""

    TABS = "\t"
    SEMICOLONS = ";"
    COMMAS = ","
    MARKDOWN = "|"
    # Each line is one cell.
    NOTHING = "nothing"
    # There is one line, which lists names.
    NAMES = "names"


@record
class PastedLine:
    """A row that isn't empty. Its `number` counts from 1 at the top of what was copied."""

    number: int
    cells: tuple[str, ...]
    # How many cells it came with, before all were made as long.
    length: int

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def cleaned(text: str) -> str:
    """`text` with one kind of line end, and without marks that nobody sees."""
    if len(text) > MOST_LETTERS:
        raise HerofolioError(f"That is over {MOST_LETTERS:,} letters. Paste it in parts.")
    return _FENCE.sub("", text.translate(_UNSEEN).replace("\r\n", "\n").replace("\r", "\n"))


def possible_splits(text: str) -> list[Split]:
    """The ways in which `text` might be meant. Tabs, or a Markdown table, leave no doubt."""
    if hint := _EXCELS_HINT.match(text):
        return [Split(hint[1])]
    if "\t" in text and not _is_a_bulleted_list(text.split("\n")):
        return [Split.TABS]
    if _MARKDOWN_RULE.search(text) or all(line[0] == "|" for line in _stripped_lines(text)):
        return [Split.MARKDOWN]
    marks = [each for each in (Split.SEMICOLONS, Split.COMMAS) if each.value in text]
    is_one_line = len(_stripped_lines(text)) == 1
    return [*marks, *([Split.NAMES] if marks and is_one_line else []), Split.NOTHING]


def split_lines(text: str, split: Split) -> list[PastedLine]:
    """The rows that hold anything, all of one length. Empty columns keep their places."""
    rows = [[cell.strip() for cell in row] for row in _rows(_EXCELS_HINT.sub("", text), split)]
    rows_by_number = {number: row for number, row in enumerate(rows, 1) if any(row)}
    if len(rows_by_number) > _MOST_LINES:
        count, most = len(rows_by_number), limits.LIST_ITEMS
        raise HerofolioError(f"That is {count:,} rows, and a table can have {most:,}.")
    ends = (i + 1 for row in rows_by_number.values() for i, cell in enumerate(row) if cell)
    width = max(ends, default=0)
    if width > MOST_COLUMNS:
        raise HerofolioError(f"That is {width:,} columns, and {MOST_COLUMNS} can be pasted.")
    return [
        PastedLine(number, (*row[:width], *[""] * (width - len(row))), len(row))
        for number, row in rows_by_number.items()
    ]


def column_letter(index: int) -> str:
    """As a spreadsheet names its columns: A to Z, and then AA."""
    rounds, letter = divmod(index, 26)
    return (column_letter(rounds - 1) if rounds else "") + chr(ord("A") + letter)


def with_tabs(rows: Iterable[Sequence[str]]) -> str:
    """`rows` as a spreadsheet copies them."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def _rows(text: str, split: Split) -> list[list[str]]:
    if split is Split.MARKDOWN:
        return [_markdown_cells(line) for line in text.split("\n")]
    if split is Split.NAMES:
        mark = Split.SEMICOLONS if ";" in text else Split.COMMAS
        return [[name] for row in _rows(text, mark) for name in row]
    if split is Split.NOTHING and _is_a_bulleted_list(lines := text.split("\n")):
        return [[_without_bullet(line)] for line in lines]
    mark_between = "\t" if split is Split.NOTHING else split.value
    is_from_a_file = split in (Split.COMMAS, Split.SEMICOLONS) or _quotes_every_cell(text)
    source = io.StringIO(_protect_quotes(text, mark_between, is_from_a_file))
    try:
        return list(csv.reader(source, delimiter=mark_between, skipinitialspace=True))
    except csv.Error as error:
        most = csv.field_size_limit()
        raise HerofolioError(f"One cell has over {most:,} letters, too many to paste.") from error


def _protect_quotes(text: str, mark: str, is_from_a_file: bool) -> str:
    """Put quotes round each cell whose own quotes `csv` would drop, as in `"Lucky" Jim`.

    A file quotes any cell. A spreadsheet copies with quotes only a cell that needs them.
    """
    begins, ends = rf"(?<![^{mark}\n]) *", rf" *(?![^{mark}\n])"
    cell = re.compile(rf'{begins}(?:"((?:[^"]|"")*+)"{ends}|"[^{mark}\n]*)')
    pieces, done = [], 0
    while found := cell.search(text, done):
        inside, end = found[1], found.end()
        if inside is not None and (is_from_a_file or _needs_quotes(inside)):
            pieces.append(text[done:end])
        else:
            own = re.split(rf"[{mark}\n]", found[0], maxsplit=1)[0]
            end = found.start() + len(own)
            pieces += [text[done : found.start()], '"', own.replace('"', '""'), '"']
        done = end
    return "".join([*pieces, text[done:]])


def _quotes_every_cell(text: str) -> bool:
    cells = _stripped_lines(text)[0].split("\t") if text.strip() else []
    return len(cells) > 1 and all(re.fullmatch(r'".*"', cell) for cell in cells)


def _needs_quotes(inside: str) -> bool:
    # With both, it is far likelier to be several rows between two stray quotes.
    if "\t" in inside and "\n" in inside:
        return False
    return any(mark in inside for mark in '\n\t"')


def _markdown_cells(line: str) -> list[str]:
    if _MARKDOWN_RULE.match(line) and "--" in line.replace(":", "-"):
        return []
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    unbolded = (re.sub(r"^\s*\*\*([^*]+)\*\*\s*$", r"\1", cell) for cell in cells)
    return [re.sub(r"<br ?/?>", "\n", cell).replace("\\|", "|") for cell in unbolded]


def _stripped_lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _is_a_bulleted_list(lines: Sequence[str]) -> bool:
    """Whether each line begins with a bullet or a number, but perhaps for a title."""
    filled = [line for line in lines if line.strip()]
    if any("\t" in _without_bullet(line) for line in filled):
        return False
    return len(filled) > 1 and all(_BULLET.match(line) for line in filled[1:])


def _without_bullet(line: str) -> str:
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line
