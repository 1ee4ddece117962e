"""Trying a game's formulas out on a character, for the author who is typing one."""

from typing import NamedTuple

from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.formulas.explanations import Explainer
from herofolio_rules.formulas.tree import Amount, is_too_large
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.draft import Part
from herofolio_rules.game_editing.mentions import row_of
from herofolio_rules.game_editing.spots import plain
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.loading import standing_of
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.game_files.play.rolling import plain_roll
from herofolio_rules.game_files.syntax import Literal
from herofolio_rules.game_files.written import Written
from herofolio_rules.text.wording import joined, numeral, signed


class Result(NamedTuple):
    """What a formula comes to, and why. Either may be empty."""

    shown: str = ""
    reason: str = ""


class Trial:
    """A character who carries the game that is being made."""

    def __init__(self, character: Character, evaluation: Evaluation) -> None:
        self._standing, self._evaluation = standing_of(character, evaluation), evaluation
        self.program = program = self._standing.program
        self._written = {plain(each.place): each for each in (*program.formulas, *program.dice)}

    def result(self, part: Part, place: Place, *, is_test: bool = False) -> Result:
        """What the formula at `place` gives. One that is for each row is tried on the first."""
        written = self._written.get(plain(place))
        if written is None:
            return Result()
        row = ""
        if owner := row_of(part, place):
            rows = self.program.game.top.by_key[str(owner[-1])]
            assert isinstance(rows, parts.List)
            if not (row := next(iter(self._standing.rows(rows)), "")):
                return Result(reason=f"Give the trial character a row of {rows.label} to try it.")
        try:
            return self._tried(part, written, row, is_test)
        except HerofolioError as error:
            return Result(reason=str(error))

    def total(self, part: Part) -> str:
        """What a score or a worked-out number of the whole game comes to, as it is shown."""
        figure = self.program.game.top.by_key.get(str(part.place[-1]))
        if not isinstance(figure, parts.Figure) or plain(figure.naming.place) != part.place:
            return ""
        value = self._evaluation.values.get(self.program.names.key_of(figure))
        return value.shown if value else ""

    def granted(self, budget: str) -> int:
        found = self._evaluation.budgets.get(budget)
        return found.total if found else 0

    def _tried(self, part: Part, written: Written, row: str, is_test: bool) -> Result:
        if written in self.program.dice:
            roll = plain_roll(self._standing, written, row)
            dice = [f"{roll.dice.count(size)}d{size}" for size in dict.fromkeys(roll.dice)]
            return Result(joined(" ", " + ".join(dice), signed(roll.bonus) if roll.bonus else ""))
        if isinstance(written.syntax, Literal) and not is_test:
            return Result()
        formula = self.program.formulas[written]
        if not is_test:
            figure = self._figure_of(part)
            formula = self.program.result(written, figure.decimals if figure else 0)
        self._standing.fault = None
        amount = self._standing.work_out(formula, row)
        if self._standing.fault or is_too_large(amount):
            return Result("0", "It divides by zero, or is too large, for the trial character.")
        # What is asked at the table is in no character, so there is nothing to explain it by.
        reason = ""
        if part.kind is not kinds.ROLL:
            reason = Explainer(self._standing.calculator).explain(formula, row).text
        if not is_test:
            reason = "" if reason == numeral(amount) else reason
            return Result(
                numeral(amount), joined(". ", reason, self._in_all(part, written, amount))
            )
        reason = reason.removeprefix(numeral(amount)).strip()
        is_one_test = reason.startswith("(as ") and reason.count("(") == 1 and reason.endswith(")")
        return Result(
            "Yes" if amount else "No", reason[len("(as ") : -1] if is_one_test else reason
        )

    def _in_all(self, part: Part, written: Written, amount: Amount) -> str:
        """Say so where additions or limits make a value differ from its own formula."""
        figure = self._figure_of(part)
        if part.owner or not isinstance(figure, parts.Value) or figure.formula is not written:
            return ""
        total = self._standing.total(figure)
        return "" if total == amount else f"With all else that counts, it is {numeral(total)}."

    def _figure_of(self, part: Part) -> parts.Figure | None:
        figures = self.program.figures.values()
        return next((each for each in figures if plain(each.naming.place) == part.place), None)
