"""A game file with every name looked up: its formulas as trees, ready for a `Ledger`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from herofolio_rules.documents.model import folded
from herofolio_rules.formulas import tree
from herofolio_rules.formulas.calculator import Definition
from herofolio_rules.formulas.conditions import OnlyIf
from herofolio_rules.formulas.tree import Amount, Bonus, Formula, Result
from herofolio_rules.formulas.walking import nodes_of, values_in
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.dependencies import find_circle
from herofolio_rules.game_files.description import GameFile, Show, Thing
from herofolio_rules.game_files.mistakes import (
    Mistake,
    Mistakes,
    Place,
    spelled_circle,
    suggestion,
)
from herofolio_rules.game_files.names import (
    Context,
    Names,
    book_key,
    in_use,
    picked,
    when_key,
    while_in_use,
)
from herofolio_rules.game_files.showing import shower
from herofolio_rules.game_files.size_limits import end_of_long_chain, too_long_a_chain
from herofolio_rules.game_files.translating import (
    FUNCTIONS,
    DiceFormula,
    may_be_fraction,
    track_path,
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


class Program:
    """Making one raises `mistakes` if any name is wrong, or any formulas go round in a circle."""

    def __init__(self, game: GameFile, base: BaseGame, mistakes: Mistakes) -> None:
        self.game, self.base, self.names = game, base, Names(game, base)
        self._mistakes = mistakes
        self.formulas: dict[Written, Formula] = {}
        self.dice: dict[Written, DiceFormula] = {}
        # Each number and value by the key that it has in a `Ledger`. A row's has its full key.
        self.figures = {
            self.names.key_of(figure): figure
            for scope in game.scopes.values()
            for figure in scope.figures
        }
        self.additions: defaultdict[str, list[Bonus]] = defaultdict(list)
        self._shows: dict[parts.Figure, Callable[[Amount], str]] = {}
        # What each unlisted value belongs to.
        self._guarded: dict[str, Thing] = {}
        self._translate_everything()
        mistakes.stop_if_any()
        self.definitions = {
            key: self.definition(key) for key in self.figures if key not in base.values
        }
        # What each of the file's own values needs, the unlisted ones included.
        self.needs = {key: values_in(each.formula) for key, each in self.definitions.items()}
        self.note_new_helpers()
        self._refuse_circles_and_long_chains()

    def definition(
        self, key: str, further: Sequence[Bonus] = (), book: Definition | None = None
    ) -> Definition:
        """The value `key`, with `further` additions. `book` is what a built-in game makes it."""
        figure, added = self.figures.get(key), (*self.additions.get(key, ()), *further)
        if figure is None:
            assert book is not None
            return replace(book, bonuses=(*book.bonuses, *added))
        whole = self._own_formula(figure, book)
        if added:
            whole = Result(tree.Sum((*_start_of_sum(figure, whole), *added)), figure.decimals)
        if isinstance(figure, parts.Value) and figure.min:
            whole = whole.at_least(self.result(figure.min, figure.decimals))
        if isinstance(figure, parts.Value) and figure.max:
            whole = whole.at_most(self.result(figure.max, figure.decimals))
        return Definition(
            book.label if book else figure.label,
            whole,
            decimals=figure.decimals,
            when=in_use(figure),
            unused=tree.Number(figure.default if isinstance(figure, parts.Number) else 0),
            show=self._shows[figure],
        )

    def result(self, written: Written, decimals: int = 0) -> Formula:
        """A formula of the file, rounded down, and 0 where it is too large."""
        formula = self.formulas[written]
        return Result(formula, decimals, not decimals and may_be_fraction(formula))

    def shown(self, figure: parts.Figure, amount: Amount) -> str:
        return self._shows[figure](amount)

    def decimals_of(self, key: str) -> int:
        return self.figures[key].decimals if key in self.figures else 0

    def note_new_helpers(self) -> None:
        """Call it after translating a formula, which may have made unlisted values."""
        for key in self.names.helpers.keys() - self.needs:
            self.needs[key] = values_in(self.names.helpers[key].formula)

    def has_value(self, key: str) -> bool:
        """Whether every character of this game has a value `key`, listed or not."""
        is_of_the_book = key in self.base.values or key in map(book_key, self.from_the_book)
        return is_of_the_book or key in self.needs

    def key_now(self, name: str) -> str:
        """The key of the number or the value that was called `name`, or else `name` itself."""
        return self._renamed.get(folded(name), name)

    @cached_property
    def _renamed(self) -> dict[str, str]:
        top = self.game.top
        pairs = ((folded(was), each.key) for each in top.figures for was in each.naming.formerly)
        return {was: now for was, now in pairs if was not in top.by_key}

    @cached_property
    def pools(self) -> list[parts.Figure]:
        """The file's own. A built-in game goes on keeping track of its values itself."""
        figures = self.game.top.figures
        return [each for each in figures if each.pool and not self.names.base_key(each.key)]

    @cached_property
    def pools_in_formulas(self) -> list[parts.Figure]:
        """The pools that a formula reads with `current`."""
        in_dice = (formula for dice in self.dice.values() for formula in dice.formulas)
        helpers = (each.formula for each in self.names.helpers.values())
        formulas = (*self.formulas.values(), *in_dice, *helpers)
        nodes = (node for formula in formulas for node, _ in nodes_of(formula))
        paths = {node.path for node in nodes if isinstance(node, tree.Stored)}
        return [pool for pool in self.pools if track_path(pool) in paths]

    @cached_property
    def labels(self) -> dict[str, str]:
        """A hack's labels for the built-in game's values and budgets, by their keys."""
        entries = (*self.game.top.values, *self.game.budgets)
        given = {folded(each.key): each.label for each in entries if each.naming.has_own_label}
        given |= {folded(key): label for key, label in self.game.labels.items()}
        keys = (*self.base.values, *self.base.budgets)
        return {key: given[key] for key in keys if key in given}

    @cached_property
    def amended(self) -> list[str]:
        """The built-in game's values that the file replaces or adds to."""
        return [key for key in self.base.values if key in self.figures or key in self.additions]

    @cached_property
    def from_the_book(self) -> list[str]:
        """The built-in game's values whose own formulas are named with `book`."""
        named = {key for formula in self._every_formula() for key in values_in(formula)}
        return [key for key in self.base.values if book_key(key) in named]

    def name_of(self, key: str) -> str:
        """What a message about a circle calls a value, listed or not."""
        if thing := self._guarded.get(key):
            return f"the “when” of {quoted(thing.key)}"
        return f"“{re.sub(r'( in group| picked| as set)+$', '', key)}”"

    def _every_formula(self) -> Iterator[Formula]:
        yield from self.formulas.values()
        for each in self.dice.values():
            yield from each.formulas

    def _own_formula(self, figure: parts.Figure, book: Definition | None) -> Formula:
        if isinstance(figure, parts.Value) and figure.formula:
            return self.result(figure.formula, figure.decimals)
        if isinstance(figure, parts.Number):
            return tree.Stored(figure.path()).described("as set").captioned(figure.label)
        return book.formula if book else tree.ZERO

    def _translate_everything(self) -> None:
        game = self.game
        givers = list(self._givers())
        targets = {}
        for giver in givers:
            for name, written in giver.adds.items():
                with self._mistakes.noted():
                    targets[written] = self.names.target(name, self._context(giver, written))
        self.names.added_to = set(targets.values())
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
                self._shows[figure] = shower(self._show_of(figure))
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
                self.formulas[written] = translate(written.syntax, self.names, context)

    def _translate_dice(
        self, written: Written | None, owner: str = "", asks: tuple[parts.Ask, ...] = ()
    ) -> None:
        if written:
            with self._mistakes.noted():
                context = Context(written.place, owner, asks=asks)
                self.dice[written] = translate_dice(written.syntax, self.names, context)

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
            self.names.helpers[key] = Definition(label, self.formulas[when], decimals=None)
            self._guarded[key] = thing

    def _show_of(self, figure: parts.Figure) -> Show | parts.Table:
        if isinstance(figure.show, Show):
            return figure.show
        table = self.names.table(figure.show)
        if table and table.words:
            return table
        ways = [*Show, *(each.key for each in self.game.tables if each.words)]
        cause = f"expected {', '.join(Show)} or a table of words, but found {quoted(figure.show)}."
        raise Mistake((*figure.naming.place, "show"), cause + suggestion(figure.show, ways))

    def _givers(self) -> Iterator[_Giver]:
        for rows in (None, *self.game.top.lists):
            scope = rows.row if rows else self.game.top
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
        amount = self.result(written, self.decimals_of(target))
        rows = giver.rows
        is_within_row = target in self.figures and bool(self.figures[target].owner)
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

    def _refuse_circles_and_long_chains(self) -> None:
        books = {book_key(key): self.base.needs[key] for key in self.base.values}
        needs = {**self.needs, **self.base.needs, **books}
        for key in self.amended:
            book = Definition("", tree.ValueOf(book_key(key)))
            needs[key] = values_in(self.definition(key, book=book).formula)
        if circle := find_circle(needs):
            steps = spelled_circle([self.name_of(key) for key in circle])
            place = next(filter(None, map(self._place_of, circle)), ())
            raise Mistake(place, f"these formulas go round in a circle: {steps}.")
        counted = {key for key, each in self.figures.items() if isinstance(each, parts.Value)}
        counted |= self.additions.keys()
        counted |= {key for key, each in self._guarded.items() if not isinstance(each, parts.Value)}
        if last := end_of_long_chain(needs, counted):
            raise too_long_a_chain(self._place_of(last), self.name_of(last))

    def _place_of(self, key: str) -> Place:
        thing = self.figures.get(key) or self._guarded.get(key)
        if thing:
            return thing.naming.place
        adding = (each for giver in self._givers() for each in giver.adds.items())
        return next((each.place for name, each in adding if name.casefold() == key), ())


def _start_of_sum(figure: parts.Figure, own: Formula) -> tuple[Formula, ...]:
    """A figure's own part, before what is added to it. No explanation starts with "0 +"."""
    if isinstance(figure, parts.Number):
        return (Bonus(own, figure.label),)
    plain = own.formula if isinstance(own, Result) else own
    return () if isinstance(plain, tree.Number) and not plain.number else (own,)


def for_the_row(amount: Formula) -> Formula:
    """An addition that is named after its row: "2 for Chainmail"."""
    return tree.DescribedByRow(amount, "for", _NO_NAME, in_quotes=False)
