"""How a game file's things stand for one character: what is in use, and within what limits."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.formulas.calculator import Calculator
from herofolio_rules.formulas.tree import Amount, Fault, Formula, Stored, SumOver
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Thing
from herofolio_rules.game_files.fields import Row
from herofolio_rules.game_files.names import ASKED, when_key
from herofolio_rules.game_files.program import Program
from herofolio_rules.game_files.translating import track_path
from herofolio_rules.game_files.written import Written


class Range(NamedTuple):
    """Either end is None where there is no limit."""

    least: Amount | None
    most: Amount | None


class Track(NamedTuple):
    """A pool in play. `size` is its own number, at which a full one starts."""

    now: int
    size: int
    least: int
    most: int


class Standing:
    """It is also the `Source` of the file's formulas that are no values, such as its checks.

    A method that takes a `row` needs the row's path for a thing that is in a list.
    """

    def __init__(
        self,
        program: Program,
        character: Character,
        calculator: Calculator,
        asked: Mapping[str, Amount] | None = None,
    ) -> None:
        """`asked` is what was settled at the table for a roll, by the key of each `Ask`."""
        self.program, self.game, self.character = program, program.game, character
        self.calculator, self._asked = calculator, asked or {}
        # What went wrong in the latest formula that was worked out here.
        self.fault: Fault | None = None

    def amount(self, key: str, row: str = "") -> Amount:
        return self.calculator.amount(key, row)

    def stored(self, path: str) -> object:
        if path.startswith(ASKED):
            asked = self._asked.get(path.removeprefix(ASKED), 0)
            return asked if isinstance(asked, int) else float(asked)
        return self.calculator.stored(path)

    def sum_over(self, total: SumOver, row: str) -> Amount:
        return total.add_up(self, row)

    def report(self, fault: Fault) -> None:
        self.fault = fault

    def asking(self, asked: Mapping[str, Amount]) -> "Standing":
        return Standing(self.program, self.character, self.calculator, asked)

    def work_out(self, formula: Formula, row: str = "") -> Amount:
        return formula.amount(self, row)

    def whole(self, written: Written, row: str = "") -> int:
        """What a formula of the file comes to, rounded down."""
        return math.floor(self.work_out(self.program.result(written), row))

    def holds(self, written: Written | None, row: str = "") -> bool:
        """Whether a test of the file holds. One that was left out does."""
        return written is None or bool(self.work_out(self.program.formulas[written], row))

    def in_use(self, thing: Thing, row: str = "") -> bool:
        if thing.naming.when is None:
            return True
        return bool(self.amount(when_key(thing), row if thing.owner else ""))

    def entered(self, thing: parts.Number | parts.Tick, row: str = "") -> Amount:
        """What the player set, without what is added to it."""
        return Stored(thing.path(row)).amount(self)

    def total(self, figure: parts.Figure, row: str = "") -> Amount:
        return self.amount(self.program.names.key_of(figure), row if figure.owner else "")

    def key_of(self, figure: parts.Figure, row: str = "") -> str | None:
        """The figure's key among an evaluation's values. A row's plain number has none."""
        key = self.program.names.key_of(figure)
        in_row = self.calculator.key_in_row(key, row) if figure.owner else key
        return in_row if isinstance(in_row, str) else None

    def range_of(self, number: parts.Number, row: str = "") -> Range:
        least, most = (
            self.work_out(self.program.result(end, number.decimals), row) if end else None
            for end in (number.min, number.max)
        )
        return Range(least, most)

    def rows(self, rows: parts.List) -> dict[str, Row]:
        """The character's rows, by their paths."""
        held = edits.get(self.character, rows.path())
        return {f"{rows.path()}.{index}": row for index, row in enumerate(held)}

    def held(self, choice: parts.Choice, row: str = "") -> tuple[str, ...]:
        """The names that the character holds, be they on offer or not."""
        held = self.stored(choice.path(row))
        if isinstance(held, tuple):
            return held
        return (str(held),) if held else ()

    def offered(self, choice: parts.Choice, row: str = "") -> list[parts.Option]:
        return [option for option in choice.options if self.in_use(option, row)]

    def picked(self, choice: parts.Choice, row: str = "") -> list[parts.Option]:
        """The options that count."""
        options = map(choice.option, self.held(choice, row)) if self.in_use(choice, row) else ()
        return [option for option in options if option and self.in_use(option, row)]

    def to_pick(self, choice: parts.Choice, row: str = "") -> int:
        return max(0, self.whole(choice.pick, row)) if choice.pick else 1

    def track(self, figure: parts.Figure) -> Track:
        pool = figure.pool or parts.Pool()
        size, stored = int(self.total(figure)), edits.get(self.character, track_path(figure))
        least = self.whole(pool.min) if pool.min else min(0, size)
        most = max(self.whole(pool.max), size) if pool.max else size
        return Track(stored if pool.empty else size - stored, size, least, most)
