"""Reading a spreadsheet's numbers, in which 1,500 may be fifteen hundred or one and a half."""

import re
from collections.abc import Iterable
from enum import Enum

from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.tables.columns import NumberColumn
from herofolio_rules.text.wording import quoted


class DecimalMark(Enum):
    POINT = "."
    COMMA = ","


# Each has the sign, the whole part and the decimals.
_WRITTEN_WITH = {
    DecimalMark.POINT: re.compile(r"([+-]?) ?(\d*|(?!0)\d{1,3}(?:[, ']\d{3})+)(?:\.(\d+))?"),
    DecimalMark.COMMA: re.compile(r"([+-]?) ?(\d*|(?!0)\d{1,3}(?:[. ']\d{3})+)(?:,(\d+))?"),
}
# A cell that is formatted as money is copied with its sign.
_CURRENCY = re.compile(r"(?:^|(?<=^-))[$€£¥] ?| ?[$€£¥]$")
_FRACTION = re.compile(r"[+-]?\d+/\d+")


def readings(text: str) -> dict[DecimalMark, str]:
    """The number in `text`, as `-1234.5`, for each decimal mark with which it is one."""
    found, bare = {}, _CURRENCY.sub("", folded(text))
    for mark, pattern in _WRITTEN_WITH.items():
        if (number := pattern.fullmatch(bare)) and (number[2] or number[3]):
            whole, decimals = re.sub(r"\D", "", number[2]) or "0", (number[3] or "").rstrip("0")
            found[mark] = f"{number[1]}{whole}.{decimals}".removesuffix(".")
    return found


def is_ambiguous(text: str) -> bool:
    return len(set(readings(text).values())) > 1


def evident_mark(cells: Iterable[str]) -> DecimalMark | None:
    """The mark that a cell such as 0,5 gives away. None if `cells` show neither, or both."""
    shown = {next(iter(found)) for cell in cells if len(found := readings(cell)) == 1}
    return shown.pop() if len(shown) == 1 else None


def read_pasted_number(column: NumberColumn, text: str, mark: DecimalMark | None) -> object:
    """As `column.read`, but with no sums: in a table, 1-6 is a range or a date."""
    if not text:
        return column.default
    if folded(text) == "-":
        return 0
    if _FRACTION.fullmatch(folded(text)):
        return column.read(folded(text))
    found = readings(text)
    if not found:
        raise HerofolioError(f"{quoted(text)} isn't a number.")
    if not is_ambiguous(text):
        mark = next(iter(found))
    if mark is None:
        raise HerofolioError(f"{quoted(text)} can be read in two ways.")
    if "." in found[mark] and not column.decimals:
        raise HerofolioError(f"{quoted(text)} isn't a whole number.")
    return column.read(found[mark])
