"""Where a game's `evaluate` writes its numbers and problems, and house rules are applied."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, partial
from itertools import filterfalse
from typing import Self, TypeVar

from herofolio_rules.documents import edits
from herofolio_rules.documents.awards import awards_for, settle, waiting_awards
from herofolio_rules.documents.character import Character, Opponent
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.game_versions import GameVersion
from herofolio_rules.documents.house_rules import Adjustment, HouseRules
from herofolio_rules.documents.model import checked_type, folded
from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.lazy import LazyMapping
from herofolio_rules.evaluation.results import Budget, Evaluation, Fix, Level, Line, Problem, Value
from herofolio_rules.formulas.calculator import Calculator, Definition
from herofolio_rules.formulas.tree import Bonus, Fact, Formula, ValueOf
from herofolio_rules.text.wording import counted, numeral, quoted, tidy

D = TypeVar("D")

# The `rule` of the to-do for an award that the player has yet to spend.
AWARD_WAITS = "award_waits"

# Looking for the key that a house rule meant reads every key, so it is done only a few times.
_MOST_SUGGESTIONS = 3
# Two keys are close when this share of their first letters match.
_CLOSE_KEY = 0.85
_KEY_LETTERS = 60


class CarriedRules(GameVersion):
    """A game file, as the `Ledger` of a character that carries it needs it.

    So a built-in game's own `evaluate` applies a hack, wherever it is called from.
    """

    def define(self, character: Character, ledger: "Ledger") -> None:
        """Define the file's values. The built-in game has defined all of its own."""
        raise NotImplementedError

    def granted(self, character: Character, ledger: "Ledger", key: str) -> list[Line] | None:
        """What a built-in game's budget grants, if the file replaces that."""
        raise NotImplementedError

    def check(self, character: Character, ledger: "Ledger") -> None:
        """Record the file's own budgets and problems."""
        raise NotImplementedError

    def rewording(self, character: Character) -> Callable[[str], str] | None:
        """What puts the file's labels into a built-in game's words, if it renames anything."""
        raise NotImplementedError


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
        # The folded keys of the values and budgets that a house rule has changed.
        self._adjusted: set[str] = set()
        self._character, carried = character, character.definition
        is_bound = isinstance(carried, CarriedRules) and not isinstance(character, Opponent)
        self._game_file = checked_type(carried, CarriedRules) if is_bound else None
        self._unlisted: set[str] = set()
        self._definitions: dict[str, Definition] = {}
        self._minor: set[str] = set()
        self._calculator = Calculator(self._definitions, cache(partial(_stored, character)))
        self._is_calculating = False
        self._budgets: dict[str, Budget] = {}
        self._problems: list[Problem] = []
        if if_unnamed and not character.name.strip():
            self.todo("unnamed", "name", if_unnamed)

    @property
    def house_rules(self) -> HouseRules:
        return self._house_rules

    @property
    def has_game_file(self) -> bool:
        return self._game_file is not None

    def empty_part(self) -> Self:
        """Make a ledger that has these house rules, and no character or numbers to read."""
        part = copy(self)
        vars(part).pop("_character", None)
        vars(part).pop("_calculator", None)
        part._definitions, part._budgets, part._problems = {}, {}, []
        part._adjusted, part._unlisted, part._minor = set(), set(), set()
        return part

    def add_part(self, part: "Ledger") -> None:
        """Take in all that was written to an `empty_part`."""
        if part._definitions and self._is_calculating:
            raise RuntimeError("values are defined too late: another may have needed them")
        self._definitions.update(part._definitions)
        self._budgets.update(part._budgets)
        self._problems += part._problems
        self._adjusted |= part._adjusted
        self._unlisted |= part._unlisted
        self._minor |= part._minor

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
        added = tuple(each if isinstance(each, Bonus) else Bonus(each) for each in bonuses)
        self.define(key, Definition(label, base, added, ruling), minor=minor)
        return ValueOf(key)

    def define(self, key: str, definition: Definition, *, minor: bool = False) -> None:
        """As `value`, for a definition that is ready. It takes the place of any earlier one."""
        if lines := self._house_lines(key):
            added = (Bonus(Fact(line.amount).described(f"for {line.label}")) for line in lines)
            definition = replace(definition, bonuses=(*definition.bonuses, *added))
        self._definitions[key] = definition
        if minor:
            self._minor.add(key)

    def define_unlisted(self, definitions: Mapping[str, Definition]) -> None:
        """Define steps that formulas share, and that an evaluation doesn't list as values."""
        self._definitions.update(definitions)
        self._unlisted.update(definitions)

    def book_definitions(self) -> dict[str, Definition]:
        """All that has been defined so far, without its house rules."""
        book = dict(self._definitions)
        for key, definition in book.items():
            if count := len(self._house_lines(key)):
                book[key] = replace(definition, bonuses=definition.bonuses[:-count])
        return book

    def listed_keys(self) -> list[str]:
        return list(filterfalse(self._unlisted.__contains__, self._definitions))

    @property
    def calculator(self) -> Calculator:
        """What works the values out. No value can be defined after this has been asked for."""
        if not self._is_calculating:
            self._is_calculating = True
            if self._game_file:
                self._game_file.define(self._character, self)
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
        """Record a budget, with its house rules and awards, and return it. Lines of 0 go."""
        if self._game_file:
            granted = self._game_file.granted(self._character, self, key) or granted
        # A game file's budget may have the key of one of its numbers.
        target = f"budget:{key}" if key in self._definitions else key
        awarded = sum(award.amount for award in awards_for(self._house_rules.awards, key))
        granted = (*granted, Line("Awarded by the GM", awarded))
        self._budgets[key] = Budget(
            key,
            label,
            tuple(line for line in (*granted, *self._house_lines(target)) if line.amount),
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
        """Record a problem at the place `field`. `Problem` says what `rule` and `figure` are."""
        self._problems.append(Problem(level, rule, field, message, fixes, figure))

    def error(
        self, rule: str, field: str, message: str, *fixes: Fix, figure: int | None = None
    ) -> None:
        """Report a broken rule."""
        self.report(Level.ERROR, rule, field, message, *fixes, figure=figure)

    def todo(
        self, rule: str, field: str, message: str, *fixes: Fix, figure: int | None = None
    ) -> None:
        """Report a choice that is still to be made."""
        self.report(Level.TODO, rule, field, message, *fixes, figure=figure)

    def note(
        self, rule: str, field: str, message: str, *fixes: Fix, figure: int | None = None
    ) -> None:
        """Report something that breaks no rule, but is worth knowing."""
        self.report(Level.NOTE, rule, field, message, *fixes, figure=figure)

    def within(
        self, field: str, label: str, number: int, least: int = 0, most: int | None = None
    ) -> None:
        """Report an error if the number stored at `field` is outside its range."""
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
        """Report a budget that is overspent as an error, and one that is underspent as `unspent`.

        `unit` and `units` are what it counts, as one and as several.
        """
        amount = counted(abs(budget.left), unit, units)
        if budget.left < 0:
            message = f"{amount} too many: {budget.spent} used of {numeral(budget.total)}."
            self.error(f"{budget.key}_over", field, message, *if_over, figure=-budget.left)
        elif budget.left > 0 and unspent and (awarded := self._awaited(budget.key)):
            given = counted(awarded, unit, units)
            message = f"The GM has awarded {given}."
            message += (
                " Choose what to buy." if awarded == budget.left else f" {amount} left to spend."
            )
            fix = Fix("Save it for later", partial(_put_by, budget.key))
            self.todo(AWARD_WAITS, field, message, fix)
        elif budget.left > 0 and unspent:
            message = f"{amount} left to spend."
            rule = f"{budget.key}_under"
            self.report(unspent, rule, field, message, *if_under, figure=budget.left)

    def evaluation(self, details: D) -> Evaluation[D]:
        """Finish: list every value, and put the problems in order, the worst first."""
        calculator = self.calculator
        if self._game_file:
            if reworded := self._game_file.rewording(self._character):
                self._reword(reworded)
            self._game_file.check(self._character, self)
        elif self._character.fields:
            message = "What was entered for a game file is kept, though the character has none."
            self.note("leftover", "fields", message, setting("Delete it", "fields", {}))
        self._check_adjustments()
        problems = judge_problems(self._problems, self._house_rules)
        order = {level: place for place, level in enumerate(Level)}
        problems.sort(key=lambda problem: order[problem.level])
        minor = self._minor
        values: Mapping[str, Value] = LazyMapping(
            self.listed_keys(), lambda key: Value(key, calculator, minor=key in minor)
        )
        if self._game_file:  # Its formulas can fail, and must do so here.
            values = dict(values)
        return Evaluation(values, self._budgets, tuple(problems), details, self.calculator)

    def _awaited(self, key: str) -> int:
        """The points that were awarded for the budget `key`, and still wait to be spent."""
        awards = awards_for(self._house_rules.awards, key)
        return sum(award.amount for award in awards if award.waiting)

    def _reword(self, reworded: Callable[[str], str]) -> None:
        """Give a hack's labels to the budgets and the problems that have been recorded."""
        for key, budget in self._budgets.items():
            spending = tuple(Line(reworded(line.label), line.amount) for line in budget.spending)
            self._budgets[key] = replace(budget, label=reworded(budget.label), spending=spending)
        for index, problem in enumerate(self._problems):
            fixes = tuple(replace(fix, label=reworded(fix.label)) for fix in problem.fixes)
            self._problems[index] = replace(problem, message=reworded(problem.message), fixes=fixes)

    def _house_lines(self, key: str) -> list[Line]:
        """What house rules add to the value or budget `key`."""
        if not self._adjustments or (key := folded(key)) not in self._adjustments:
            return []
        self._adjusted.add(key)
        rules = self._adjustments[key]
        return [Line(tidy(rule.label) or "a house rule", rule.amount) for rule in rules]

    def _check_adjustments(self) -> None:
        """Report each house rule that has changed nothing."""
        reported = 0
        for index, adjustment in enumerate(self._house_rules.adjustments):
            if folded(adjustment.target) in self._adjusted:
                continue
            field = f"house_rules.adjustments.{index}"
            rule = quoted(adjustment.label, "A house rule")
            if adjustment.target:
                message = f"{rule} changes {quoted(adjustment.target)}, which this character lacks."
            else:
                message = f"{rule} doesn't say which number it changes."
            fixes = [removing("Remove it", field)]
            if reported < _MOST_SUGGESTIONS:
                fixes += self._retargeting(f"{field}.target", adjustment.target)
            self.todo("no_target", f"{field}.target", message, *fixes)
            reported += 1

    def _retargeting(self, field: str, target: str) -> list[Fix]:
        """A fix that aims a house rule at a number with nearly its key, as after a rename."""
        labels = {key: self._definitions[key].label for key in self.listed_keys()}
        labels |= {key: budget.label for key, budget in self._budgets.items()}
        keys = {folded(key[:_KEY_LETTERS]): key for key in labels}
        close = get_close_matches(folded(target[:_KEY_LETTERS]), keys, n=1, cutoff=_CLOSE_KEY)
        if not close:
            return []
        key = keys[close[0]]
        return [setting(f"Apply it to {quoted(labels[key])}", field, key)]


def _stored(character: Character, path: str) -> object:
    """What the character holds at `path`. A step such as `+3` is a sheet's spare, empty row."""
    return None if ".+" in path else edits.get(character, path)


def _put_by(budget: str, character: Doc) -> Doc:
    return settle(character, waiting_awards(character, budget))


def judge_problems(problems: Iterable[Problem], house_rules: HouseRules) -> list[Problem]:
    """Return `problems`, with each that the GM has allowed turned into a note."""
    allowed = {(each.rule, each.field, each.figure) for each in house_rules.allowed}
    if not allowed:
        return list(problems)
    judged = []
    for problem in problems:
        is_allowed = (problem.rule, problem.field, problem.figure) in allowed
        judged.append(_as_allowed(problem) if is_allowed else problem)
    return judged


def _as_allowed(problem: Problem) -> Problem:
    message = f"Allowed by the GM: {problem.message}"
    return replace(problem, level=Level.NOTE, message=message, fixes=(), allowed=True)
