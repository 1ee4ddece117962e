"""Checking the keys that a game file names outside its formulas."""

from collections.abc import Iterable

from herofolio_rules.documents.carried_game import BadField
from herofolio_rules.documents.model import folded
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.dependencies import way_to
from herofolio_rules.game_files.fields import FieldChecker
from herofolio_rules.game_files.mistakes import Mistake, Mistakes, Place, spelled_circle, suggestion
from herofolio_rules.game_files.own_additions import read_addition
from herofolio_rules.game_files.program import Program
from herofolio_rules.text.wording import counted, quoted


def cross_check(program: Program, mistakes: Mistakes) -> None:
    """Raise `mistakes` if the file names something that it doesn't have."""
    checker = _CrossChecker(program)
    game = program.game
    for check in (
        checker.hack,
        checker.replaced_pools,
        checker.budgets,
        checker.encounter,
        checker.arrangement,
    ):
        with mistakes.noted():
            check()
    for array in game.arrays:
        with mistakes.noted():
            checker.array(array)
    for rest in game.rests:
        with mistakes.noted():
            checker.rest(rest)
    for scope in game.scopes.values():
        with mistakes.noted():
            checker.scope(scope)
    for rows in game.top.lists:
        for entry in rows.entries:
            with mistakes.noted():
                checker.entry(rows, entry)
    mistakes.stop_if_any()


class _CrossChecker:
    def __init__(self, program: Program) -> None:
        self._program, self._game, self._base = program, program.game, program.base
        self._fields = FieldChecker(program)

    def hack(self) -> None:
        game, base = self._game, self._base
        for key in game.labels:
            if not game.extends:
                cause = "only a hack has labels of its own. Give the thing itself a “label”."
                raise Mistake(("labels", key), cause)
            _need(key, [*base.values, *base.budgets], ("labels", key), f"number of {base.title}")
        own = {folded(label): key for key, label in {**base.values, **base.budgets}.items()}
        for key, label in self._program.labels.items():
            if own.get(folded(label), key) != key:
                cause = f"{base.title} calls another number {quoted(label)}. Take another label."
                raise Mistake(("labels", key), cause)
        for thing in game.top.stored:
            if self._program.names.base_key(thing.key):
                use = "Take another key, or give it a formula under [values]."
                cause = f"{base.title} has {quoted(thing.key)} already. {use}"
                raise Mistake(thing.naming.place, cause)
        if game.extends and game.look:
            raise Mistake(("look",), f"a hack keeps the look of {base.title}.")

    def replaced_pools(self) -> None:
        """Saying `pool = true` of one of the built-in game's own pools is true, and so is fine."""
        base = self._base
        for value in self._game.top.values:
            if not value.pool or not (key := self._program.names.base_key(value.key)):
                continue
            if key not in base.pools or vars(value.pool) != vars(parts.Pool()):
                use = f'Give a value of your own the formula "{key}", and make that the pool.'
                cause = f"a hack can't change how {base.title} tracks {quoted(key)}. {use}"
                raise Mistake((*value.naming.place, "pool"), cause)

    def budgets(self) -> None:
        for budget in self._game.budgets:
            place, is_replaced = budget.naming.place, folded(budget.key) in self._base.budgets
            if budget.total is None:
                raise Mistake(place, "“total” is missing.")
            if is_replaced and budget.spent:
                cause = f"{self._base.title} counts what is spent. A hack replaces only the total."
                raise Mistake(budget.spent.place, cause)
            if not is_replaced and budget.spent is None:
                raise Mistake(
                    place, f"“spent” is missing.{suggestion(budget.key, self._base.budgets)}"
                )

    def encounter(self) -> None:
        fighting = self._game.encounter
        if self._game.extends and vars(fighting) != vars(parts.Fighting()):
            raise Mistake(("encounter",), f"a hack keeps the encounters of {self._base.title}.")
        if fighting.health:
            self._need_pool(fighting.health, ("encounter", "health"))
        figures = [each.key for each in self._game.top.figures]
        for key, name in (("initiative", fighting.initiative), ("armor", fighting.armor)):
            if name:
                _need(name, figures, ("encounter", key), "number or value")

    def arrangement(self) -> None:
        game = self._game
        names = [
            name for thing in game.arranged for name in (thing.key, thing.naming.group) if name
        ]
        for step in game.steps:
            for name in step.holds:
                _need(name, names, (*step.place, "holds"), "key or group")
        for index, row in enumerate(game.sheet):
            for name in row:
                _need(name, names, ("sheet", "rows", index), "key or group")

    def array(self, array: parts.Array) -> None:
        place = (*array.naming.place, "among")
        self._need_figures(array.among, place)
        numbers = self._game.numbers_of(array)
        if len(numbers) != len(array.scores):
            counts = f"{counted(len(array.scores), 'score')} for {counted(len(numbers), 'number')}"
            raise Mistake(place, f"each number gets one score, but there are {counts}.")

    def rest(self, rest: parts.Rest) -> None:
        for key in rest.restores:
            self._need_pool(key, (*rest.naming.place, "restores", key))

    def scope(self, scope: parts.Scope) -> None:
        for check in scope.checks:
            if check.at:
                known = [each.key for each in (*scope.stored, *self._game.top.stored)]
                _need(check.at, known, (*check.place, "at"), "number, text, tick, choice or list")
        for figure in scope.figures:
            if figure.pool and figure.pool.spills_into:
                place = (*figure.naming.place, "pool", "spills_into")
                self._need_pool(figure.pool.spills_into, place)
        for roll in scope.rolls:
            for ask in roll.asks:
                self._need_figures(ask.among, ask.naming.place)
            for key, amount in roll.spends.items():
                self._need_pool(key, amount.place)
        for option in (option for choice in scope.choices for option in choice.options):
            for name in option.gives:
                if folded(name) not in self._game.entries:
                    known = [entry.name for _, entry in self._game.entries.values()]
                    _need(name, known, (*option.naming.place, "gives"), "list's entry")

    def entry(self, rows: parts.List, entry: parts.ReadyRow) -> None:
        try:
            row = self._fields.row(rows, entry.row, ())
        except BadField as error:
            ending = "" if error.cause.endswith("?") else "."
            raise Mistake((*entry.place, *error.path), error.cause + ending) from error
        for choice in rows.row.choices:
            held = row[choice.key]
            for name in held if isinstance(held, tuple) else (held,):
                if name:
                    known = [option.key for option in choice.options]
                    _need(str(name), known, (*entry.place, choice.key), "option")
        for name, amount in row.adds.items():
            place = (*entry.place, "adds", name)
            addition = read_addition(self._program, rows, name, amount, place)
            if way := way_to(addition.target, addition.needs, self._program.needs):
                steps = spelled_circle([self._program.name_of(key) for key in [way[-1], *way[:-1]]])
                raise Mistake(place, f"these formulas go round in a circle: {steps}.")

    def _need_pool(self, name: str, place: Place) -> None:
        _need(name, [each.key for each in self._program.pools], place, "pool")

    def _need_figures(self, names: Iterable[str], place: Place) -> None:
        figures = self._game.top.figures
        known = [name for each in figures for name in (each.key, each.naming.group) if name]
        for name in names:
            _need(name, [*known, *self._base.values], place, "number, value or group")


def _need(name: str, known: list[str], place: Place, what: str) -> None:
    if folded(name) not in map(folded, known):
        raise Mistake(place, f"there is no {what} called {quoted(name)}.{suggestion(name, known)}")
