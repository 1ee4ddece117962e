"""Where a game's `evaluate` writes its numbers and problems, and house rules are applied."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.house_rules import Adjustment
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.results import Budget, Evaluation, Fix, Level, Line, Problem, Value
from herofolio_rules.formulas.calculator import Calculator, Definition
from herofolio_rules.formulas.tree import Bonus, Fact, Formula, ValueOf
from herofolio_rules.text.wording import counted, numeral, quoted, tidy

D = TypeVar("D")


class Ledger:
    """A game first defines all its values, and then asks for the numbers that its checks need."""

    def __init__(
        self, character: Character, *, if_unnamed: str | None = "The character needs a name."
    ) -> None:
        """`if_unnamed` is the message for a missing name, or None if it needs no name."""
        self._house_rules = character.house_rules
        self._adjustments: defaultdict[str, list[Adjustment]] = defaultdict(list)
        for adjustment in self._house_rules.adjustments:
            self._adjustments[folded(adjustment.target)].append(adjustment)
        self._adjusted: set[str] = set()
        self._replaced = character.replaced_formulas()
        self._definitions: dict[str, Definition] = {}
        self._minor: set[str] = set()
        self._calculator = Calculator(self._definitions, partial(_stored, character))
        self._is_calculating = False
        self._budgets: dict[str, Budget] = {}
        self._problems: list[Problem] = []
        if if_unnamed and not character.name.strip():
            self.todo("unnamed", "name", if_unnamed)

    def value(
        self,
        key: str,
        label: str,
        base: Formula,
        *bonuses: Formula,
        ruling: str = "",
        minor: bool = False,
    ) -> Formula:
        """Define a value, and return the formula by which other values refer to it.

        A bonus that is 0 is left out of the explanation. House rules are added as bonuses.
        A `minor` value belongs to one row, such as a weapon, and is left out of summaries.
        """
        if self._is_calculating:
            raise RuntimeError(f"{key} is defined too late: another value may have needed it")
        if key in self._replaced:
            base, bonuses, ruling = self._replaced[key], (), ""
        for line in self._house_lines(key):
            bonuses += (Fact(line.amount).described(f"for {line.label}"),)
        added = tuple(each if isinstance(each, Bonus) else Bonus(each) for each in bonuses)
        self._definitions[key] = Definition(label, base, added, ruling)
        if minor:
            self._minor.add(key)
        return ValueOf(key)

    @property
    def calculator(self) -> Calculator:
        """What works the values out. No value can be defined after this has been asked for."""
        self._is_calculating = True
        return self._calculator

    def __getitem__(self, key: str) -> int:
        """The number of the value `key`, with its house rules."""
        return self.calculator.number(key)

    def budget(
        self,
        key: str,
        label: str,
        granted: Iterable[Line],
        spending: Iterable[Line],
        ruling: str = "",
        *,
        minor: bool = False,
    ) -> Budget:
        """Record a budget, with its house rules, and return it. Lines of 0 are left out."""
        self._budgets[key] = Budget(
            key,
            label,
            tuple(line for line in (*granted, *self._house_lines(key)) if line.amount),
            tuple(line for line in spending if line.amount),
            ruling,
            minor,
        )
        return self._budgets[key]

    def report(
        self,
        level: Level,
        rule: str,
        field: str,
        message: str,
        *fixes: Fix,
        figure: int | None = None,
    ) -> None:
        self._problems.append(Problem(level, rule, field, message, fixes, figure))

    def error(
        self, rule: str, field: str, message: str, *fixes: Fix, figure: int | None = None
    ) -> None:
        self.report(Level.ERROR, rule, field, message, *fixes, figure=figure)

    def todo(
        self, rule: str, field: str, message: str, *fixes: Fix, figure: int | None = None
    ) -> None:
        self.report(Level.TODO, rule, field, message, *fixes, figure=figure)

    def note(
        self, rule: str, field: str, message: str, *fixes: Fix, figure: int | None = None
    ) -> None:
        self.report(Level.NOTE, rule, field, message, *fixes, figure=figure)

    def within(
        self, field: str, label: str, number: int, least: int = 0, most: int | None = None
    ) -> None:
        """An error if the number stored at `field` is outside its range."""
        if number < least:
            word, limit = "less", least
        elif most is not None and number > most:
            word, limit = "more", most
        else:
            return
        self.error(
            "out_of_range",
            field,
            f"{label} is {numeral(number)}, and can't be {word} than {numeral(limit)}.",
            setting(f"Make it {numeral(limit)}", field, limit),
            figure=number,
        )

    def balance(
        self,
        budget: Budget,
        field: str,
        unit: str,
        units: str = "",
        *,
        unspent: Level | None = Level.TODO,
        if_over: Iterable[Fix] = (),
        if_under: Iterable[Fix] = (),
    ) -> None:
        """The usual verdict on a budget: overspent is an error, underspent is `unspent`."""
        amount = counted(abs(budget.left), unit, units)
        if budget.left < 0:
            message = f"{amount} too many: {budget.spent} used of {numeral(budget.total)}."
            self.error(f"{budget.key}_over", field, message, *if_over, figure=-budget.left)
        elif budget.left > 0 and unspent:
            message = f"{amount} left to spend."
            rule = f"{budget.key}_under"
            self.report(unspent, rule, field, message, *if_under, figure=budget.left)

    def evaluation(self, details: D) -> Evaluation[D]:
        self._check_adjustments()
        allowed = {(a.rule, a.field, a.figure) for a in self._house_rules.allowed}
        problems = [
            _allowed(p) if (p.rule, p.field, p.figure) in allowed else p for p in self._problems
        ]
        order = list(Level)
        problems.sort(key=lambda problem: order.index(problem.level))
        values = {
            key: Value(key, self.calculator, minor=key in self._minor) for key in self._definitions
        }
        return Evaluation(values, self._budgets, tuple(problems), details, self.calculator)

    def _house_lines(self, key: str) -> list[Line]:
        if not self._adjustments or (key := folded(key)) not in self._adjustments:
            return []
        self._adjusted.add(key)
        return [Line(tidy(a.label) or "a house rule", a.amount) for a in self._adjustments[key]]

    def _check_adjustments(self) -> None:
        for index, adjustment in enumerate(self._house_rules.adjustments):
            if folded(adjustment.target) not in self._adjusted:
                field = f"house_rules.adjustments.{index}"
                rule = quoted(adjustment.label, "A house rule")
                message = (
                    f"{rule} changes {quoted(adjustment.target)}, which this character lacks."
                    if adjustment.target
                    else f"{rule} doesn't say which number it changes."
                )
                self.todo("no_target", f"{field}.target", message, removing("Remove it", field))


def _stored(character: Character, path: str) -> object:
    """A row whose name starts with + is one that a sheet offers, and holds nothing yet."""
    return None if ".+" in path else edits.get(character, path)


def _allowed(problem: Problem) -> Problem:
    message = f"Allowed by the GM: {problem.message}"
    return replace(problem, level=Level.NOTE, message=message, fixes=(), allowed=True)
