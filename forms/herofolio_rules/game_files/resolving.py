"""Translating every formula of a game file, wherever it stands."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from herofolio_rules.formulas import tree
from herofolio_rules.formulas.calculator import Definition
from herofolio_rules.formulas.conditions import OnlyIf
from herofolio_rules.formulas.tree import Amount, Bonus, Formula, Result
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Show, Thing
from herofolio_rules.game_files.mistakes import (
    Mistake,
    Mistakes,
    Place,
    suggestion,
)
from herofolio_rules.game_files.names import (
    Context,
    Names,
    picked,
    when_key,
    while_in_use,
)
from herofolio_rules.game_files.showing import shower
from herofolio_rules.game_files.translating import (
    FUNCTIONS,
    DiceFormula,
    may_be_fraction,
    translate,
    translate_dice,
)
from herofolio_rules.game_files.written import Written
from herofolio_rules.records import record
from herofolio_rules.text.wording import quoted

_NO_NAME = "a row with no name"


@record
class _Giver:
    """Something whose `adds` count: a tick, an option or a list."""

    adds: parts.Adds
    # The list whose rows it counts for, if any.
    rows: parts.List | None
    # It counts while this holds, and is called `label`. A list has neither.
    test: Formula | None = None
    label: str = ""


class Resolver:
    """Making one does all the work, and notes each wrong name in `mistakes`."""

    def __init__(
        self, names: Names, figures: Mapping[str, parts.Figure], mistakes: Mistakes
    ) -> None:
        self._game, self._names, self._figures = names.game, names, figures
        self._mistakes = mistakes
        self.formulas: dict[Written, Formula] = {}
        self.dice: dict[Written, DiceFormula] = {}
        # By the key of the value that is added to: each addition, and where the first is written.
        self.additions: defaultdict[str, list[Bonus]] = defaultdict(list)
        self.places_of_additions: dict[str, Place] = {}
        self.shows: dict[parts.Figure, Callable[[Amount], str]] = {}
        # What each unlisted value is the `when` of.
        self.guarded: dict[str, Thing] = {}
        self._translate_everything()

    def _translate_everything(self) -> None:
        game = self._game
        givers = list(self._givers())
        targets = {}
        for giver in givers:
            for name, written in giver.adds.items():
                with self._mistakes.noted():
                    targets[written] = self._names.target(name, self._context(giver, written))
        self._names.added_to = set(targets.values())
        for owner, scope in game.scopes.items():
            self._translate_scope(owner, scope)
        for giver in givers:
            for written in giver.adds.values():
                self._translate(written, self._context(giver, written).owner)
                if written in targets and written in self.formulas:
                    self._add(giver, targets[written], written)
        for budget in game.budgets:
            self._translate(budget.total)
            self._translate(budget.spent, as_set=True)
        for rest in game.rests:
            for amount in rest.restores.values():
                self._translate_dice(amount)
        for thing in (*game.tables, *game.budgets, *game.arrays, *game.rests, *game.reminders):
            self._translate_when(thing)
        for table in game.tables:
            with self._mistakes.noted():
                if table.key.casefold() in FUNCTIONS:
                    cause = f"{quoted(table.key)} is a function, so it can't be a table's key."
                    raise Mistake(table.naming.place, cause)

    def _translate_scope(self, owner: str, scope: parts.Scope) -> None:
        for thing in (*scope.stored, *scope.values, *scope.rolls):
            self._translate_when(thing)
        for figure in scope.figures:
            limits_of_pool = (figure.pool.min, figure.pool.max) if figure.pool else ()
            for written in (figure.min, figure.max, *limits_of_pool):
                self._translate(written, owner)
            if isinstance(figure, parts.Value):
                self._translate(figure.formula, owner)
            elif figure.roll:
                self._translate_roll(figure.roll, owner)
            with self._mistakes.noted():
                self.shows[figure] = shower(self._show_of(figure))
        for choice in scope.choices:
            self._translate(choice.pick, owner)
            for option in choice.options:
                self._translate_when(option)
        for rows in scope.lists:
            for written in (rows.min, rows.max, *(entry.when for entry in rows.entries)):
                self._translate(written)
        for check in scope.checks:
            self._translate(check.when, owner)
        for roll in scope.rolls:
            self._translate_roll(roll.dice, owner, roll.asks)
            for written in (roll.at_least, roll.at_most, *roll.spends.values()):
                self._translate(written, owner, asks=roll.asks)

    def _translate(
        self,
        written: Written | None,
        owner: str = "",
        *,
        as_set: bool = False,
        asks: tuple[parts.Ask, ...] = (),
    ) -> None:
        if written:
            with self._mistakes.noted():
                context = Context(written.place, owner, as_set, asks)
                self.formulas[written] = translate(written.syntax, self._names, context)

    def _translate_dice(
        self, written: Written | None, owner: str = "", asks: tuple[parts.Ask, ...] = ()
    ) -> None:
        if written:
            with self._mistakes.noted():
                context = Context(written.place, owner, asks=asks)
                self.dice[written] = translate_dice(written.syntax, self._names, context)

    def _translate_roll(
        self, dice: parts.Dice, owner: str, asks: tuple[parts.Ask, ...] = ()
    ) -> None:
        self._translate_dice(dice.dice, owner, asks)
        keeping = (dice.keep_best, dice.keep_worst, dice.worst_if)
        for written in (*keeping, dice.count_from, dice.count_to):
            self._translate(written, owner, asks=asks)

    def _translate_when(self, thing: Thing) -> None:
        when = thing.naming.when
        self._translate(when, thing.owner)
        if when in self.formulas:
            key, label = when_key(thing), f"Whether {thing.label} is in use"
            self._names.helpers[key] = Definition(label, self.formulas[when], decimals=None)
            self.guarded[key] = thing

    def _show_of(self, figure: parts.Figure) -> Show | parts.Table:
        if isinstance(figure.show, Show):
            return figure.show
        table = self._names.table(figure.show)
        if table and table.words:
            return table
        ways = [*Show, *(each.key for each in self._game.tables if each.words)]
        cause = f"expected {', '.join(Show)} or a table of words, but found {quoted(figure.show)}."
        raise Mistake((*figure.naming.place, "show"), cause + suggestion(figure.show, ways))

    def _givers(self) -> Iterator[_Giver]:
        for rows in (None, *self._game.top.lists):
            scope = rows.row if rows else self._game.top
            for tick in scope.ticks:
                ticked = while_in_use(tick, tree.Stored(tick.path()))
                yield _Giver(tick.adds, rows, ticked, tick.label)
            for choice in scope.choices:
                for option in choice.options:
                    if option.adds:
                        yield _Giver(option.adds, rows, picked(choice, option), option.label)
            if rows:
                yield _Giver(rows.adds, rows)

    def _context(self, giver: _Giver, written: Written) -> Context:
        return Context(written.place, giver.rows.key if giver.rows else "")

    def _add(self, giver: _Giver, target: str, written: Written) -> None:
        self.places_of_additions.setdefault(target, written.place)
        figure = self._figures.get(target)
        amount = as_result(self.formulas[written], figure.decimals if figure else 0)
        rows = giver.rows
        is_within_row = bool(figure and figure.owner)
        if rows is None or is_within_row:
            label = giver.label or (rows.label if rows else "")
            addition = amount.described(f"for {label}")
        else:
            addition = for_the_row(amount)
        if giver.test:
            addition = OnlyIf(giver.test, addition)
        if rows and not is_within_row:
            over_rows = while_in_use(rows, tree.SumOver(rows.path(), addition))
            self.additions[target].append(Bonus(over_rows, "" if giver.test else rows.label))
        else:
            self.additions[target].append(Bonus(addition))


def as_result(formula: Formula, decimals: int) -> Formula:
    """`formula`, rounded down, and 0 where it is too large."""
    return Result(formula, decimals, not decimals and may_be_fraction(formula))


def for_the_row(amount: Formula) -> Formula:
    """An addition that is named after its row: "2 for Chainmail"."""
    return tree.DescribedByRow(amount, "for", _NO_NAME, in_quotes=False)
