"""A table of typed columns. Each kind of column reads a cell from text, and writes one as text."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, field
from fractions import Fraction

from herofolio_rules import limits
from herofolio_rules.documents.error_wording import did_you_mean
from herofolio_rules.documents.model import folded, loose
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record
from herofolio_rules.text.numbers import read_decimal, read_number
from herofolio_rules.text.wording import joined, listed, numeral, quoted, tidy

# By the keys of the columns. Any other key is its owner's, and stays with the row.
Row = Mapping[str, object]

# With what Excel calls true and false in German, French, Spanish, Italian and Dutch.
YES = {"yes", "y", "x", "true", "1", "✓", "✔", "☑", "☒", "✅", "[x]", "ja", "oui", "sí", "si"}
YES |= {"wahr", "vrai", "verdadero", "vero", "waar"}
NO = {"no", "n", "", "-", "false", "0", "☐", "[ ]", "nein", "non", "nee"}
NO |= {"falsch", "faux", "falso", "onwaar"}
_EMOJI_STYLE = "\ufe0f"
_MOST_LISTED = 8


@record
class Column:
    key: str
    label: str
    _: KW_ONLY
    default: object = ""
    # Two rows that agree in all such columns are the same thing.
    identifies: bool = False

    def read(self, text: str) -> object:
        """The cell that `text` plainly means. Otherwise a HerofolioError says why there is none."""
        raise NotImplementedError

    def write(self, cell: object) -> str:
        """`cell` as it is shown and copied."""
        return str(cell)

    def of(self, row: Row) -> object:
        return row.get(self.key, self.default)


@record
class TextColumn(Column):
    _: KW_ONLY
    # It is for sentences, and may have several lines.
    long: bool = False

    def read(self, text: str) -> str:
        text, most = text.strip(), limits.TEXT_CHARACTERS if self.long else limits.NAME_CHARACTERS
        if len(text) > most:
            raise HerofolioError(f"{quoted(text)} has {len(text):,} letters, and {most:,} fit.")
        return text if self.long else tidy(text)


NAME = TextColumn("name", "Name", identifies=True)


@record
class NumberColumn(Column):
    _: KW_ONLY
    # None leaves the cell empty.
    default: object = 0
    decimals: int = 0

    def read(self, text: str) -> object:
        if not text.strip():
            return self.default
        number = read_decimal(text, self.decimals) if self.decimals else read_number(text)
        return int(number) if number == int(number) else number

    def write(self, cell: object) -> str:
        return "" if cell is None else numeral(Fraction(str(cell)))


@record
class TickColumn(Column):
    _: KW_ONLY
    default: object = False

    def read(self, text: str) -> bool:
        word = folded(text).removesuffix(_EMOJI_STYLE)
        if word not in YES | NO:
            raise HerofolioError(f"{quoted(text)} isn't yes or no.")
        return word in YES

    def write(self, cell: object) -> str:
        return "yes" if cell else "no"


@record
class OptionsColumn(Column):
    """What the two kinds of choice share."""

    _: KW_ONLY
    # What each is called, by what is stored.
    options: Mapping[str, str] = field(default_factory=dict)

    def find(self, text: str) -> str | None:
        """The option that `text` names. An exact name comes before one that is nearly so."""
        for compared in (str.strip, loose):
            for stored, shown in self.options.items():
                if compared(text) in (compared(stored), compared(shown)):
                    return stored
        return None

    def option(self, text: str) -> str:
        if (found := self.find(text)) is not None:
            return found
        names = list(self.options.values())
        if 0 < len(names) <= _MOST_LISTED:
            raise HerofolioError(f"{quoted(text)} isn't {listed(names, 'or')}.")
        hint = did_you_mean(text, names) or "."
        raise HerofolioError(f"{quoted(text)} isn't one of the choices{hint}")


@record
class ChoiceColumn(OptionsColumn):
    """One of the options. Nothing need be chosen where the default is ""."""

    def read(self, text: str) -> object:
        if folded(text) in ("", "-") and self.find(text) is None:
            return self.default
        return self.option(text)

    def write(self, cell: object) -> str:
        return self.options.get(str(cell), str(cell))


@record
class ChoicesColumn(OptionsColumn):
    """Any of the options, with commas, semicolons or line breaks between them."""

    _: KW_ONLY
    default: object = ()

    def read(self, text: str) -> tuple[str, ...]:
        if folded(text) in ("", "-") and self.find(text) is None:
            return ()
        names: list[str] = []
        # An option's own name may have a comma.
        for part in re.split(r"[;\n]", text):
            names += part.split(",") if self.find(part) is None else [part]
        return tuple(self.option(name) for name in names if name.strip())

    def write(self, cell: object) -> str:
        names = [self.options.get(each, each) for each in names_in(cell)]
        return ("; " if any("," in name for name in names) else ", ").join(names)


@record
class RowsColumn(Column):
    """A table inside a cell. As text, each row is a line such as "Sharp: +1D"."""

    _: KW_ONLY
    default: object = ()
    parts: tuple[Column, ...] = (NAME,)
    # What one of its rows is called.
    one: str = "row"

    def read(self, text: str) -> tuple[Row, ...]:
        if folded(text) == "-":
            return ()
        lines, pieces = text.strip().split("\n"), text.split(";")
        # In "Keen eyes: far; even at night", the semicolon is a part of the sentence.
        if len(lines) == 1 and len({":" in piece for piece in pieces if piece.strip()}) == 1:
            lines = pieces
        return tuple(self._read_line(line) for line in lines if line.strip())

    def write(self, cell: object) -> str:
        shown = [self.parts[0], *filter(None, [self._detail])]
        lines = [
            joined(": ", *(tidy(part.write(part.of(row))) for part in shown))
            for row in rows_in(cell)
        ]
        return "\n".join(lines)

    @property
    def _detail(self) -> Column | None:
        """The part that follows the colon."""
        others = self.parts[1:]
        for part in others:
            if isinstance(part, ChoicesColumn) or (isinstance(part, TextColumn) and part.long):
                return part
        return others[0] if others else None

    def _read_line(self, line: str) -> Row:
        first, detail = self.parts[0], self._detail
        if detail is None or ":" not in line:
            return {first.key: first.read(line)}
        name, _, rest = line.partition(":")
        return {first.key: first.read(name), detail.key: detail.read(rest)}


@record
class Table:
    """Its first column says what each row is called."""

    # Such as "Weapons", and "weapon".
    name: str
    one: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...] = ()
    # What a new row is called, where a row must have a name.
    new_name: str = ""

    def identity(self, row: Row) -> tuple[str, ...]:
        """What two rows have in common when they are the same thing."""
        return tuple(folded(str(each.of(row))) for each in self.columns if each.identifies)

    def name_of(self, row: Row) -> str:
        return self.columns[0].write(self.columns[0].of(row))


def names_in(cell: object) -> tuple[str, ...]:
    """A cell of a `ChoicesColumn`."""
    assert isinstance(cell, tuple | list)
    return tuple(cell)


def rows_in(cell: object) -> tuple[Row, ...]:
    """A cell of a `RowsColumn`."""
    assert isinstance(cell, tuple | list)
    return tuple(cell)
