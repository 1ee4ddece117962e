"""What each name in a game file's formulas stands for, as a node of a formula's tree."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from herofolio_rules.documents.model import folded
from herofolio_rules.formulas import tree
from herofolio_rules.formulas.calculator import Definition
from herofolio_rules.formulas.conditions import Compare, OnlyIf, Picked, Relation
from herofolio_rules.formulas.tree import Formula, RowValue, ValueOf
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.description import GameFile, Thing
from herofolio_rules.game_files.mistakes import Mistake, Place, suggestion
from herofolio_rules.records import record
from herofolio_rules.text.wording import quoted

_ONE = tree.Number(1)
_OF_GROUP = {
    "sum": "Total of {}",
    "count": "How many in {} aren't 0",
    "min": "Lowest of {}",
    "max": "Highest of {}",
}
# A few letters stand for a whole group, so a small file could otherwise take long to read.
_MOST_FROM_GROUPS = 20_000
_TRUTHS = {"true": _ONE, "false": tree.ZERO}
# Where a roll finds what was settled at the table. No character has such a key.
ASKED = "asked."


@record
class Context:
    """Where a formula stands, which decides what its names mean."""

    place: Place
    # The key of the list whose rows it is about, if any.
    owner: str = ""
    # Numbers are as the player set them, without what is added to them.
    as_set: bool = False
    asks: tuple[parts.Ask, ...] = ()

    def mistake(self, cause: str) -> Mistake:
        return Mistake(self.place, cause)


def when_key(thing: Thing) -> str:
    """The key of the unlisted value that says whether `thing` is in use."""
    return f"when {thing.naming.place}"


def book_key(key: str) -> str:
    """The key of the unlisted value that has a built-in game's own formula for `key`."""
    return f"book {key}"


def current_key(ask: parts.Ask) -> str:
    """Under `ASKED`: what the number that was chosen stands at in play."""
    return f"current {ask.key}"


def in_use(thing: Thing) -> Formula | None:
    """The test of the thing's `when`, if it has one."""
    if thing.naming.when is None:
        return None
    return RowValue(when_key(thing)) if thing.owner else ValueOf(when_key(thing))


def while_in_use(thing: Thing, formula: Formula, otherwise: Formula = tree.ZERO) -> Formula:
    test = in_use(thing)
    return formula if test is None else OnlyIf(test, formula, otherwise)


def picked(choice: parts.Choice, option: parts.Option) -> Picked:
    tests = tuple(test for test in (in_use(choice), in_use(option)) if test)
    return Picked(choice.path(), option.key, choice.label, tests)


class Names:
    def __init__(self, game: GameFile, base: BaseGame) -> None:
        self.game, self.base = game, base
        self._base_keys = {folded(key): key for key in base.values}
        self._tables = {folded(table.key): table for table in game.tables}
        # The full keys of those numbers in rows that something adds to.
        self.added_to: set[str] = set()
        # Unlisted values, so that a sum over rows or options is worked out only once.
        self.helpers: dict[str, Definition] = {}
        self._read_from_groups = 0

    def base_key(self, name: str) -> str | None:
        """The built-in game's own spelling of `name`, if it is one of its values."""
        return self._base_keys.get(folded(name))

    def key_of(self, figure: parts.Figure) -> str:
        """The key of the value that a number or a value of the file is."""
        return figure.full_key if figure.owner else self.base_key(figure.key) or figure.key

    def thing(self, name: str, context: Context) -> Thing | None:
        """What a formula in this context means by `name`, if the file itself has it."""
        key = folded(name)
        asked = next((ask for ask in context.asks if folded(ask.key) == key), None)
        row = self.game.scopes[context.owner]
        return asked or row.by_key.get(key) or self.game.top.by_key.get(key)

    def table(self, name: str) -> parts.Table | None:
        return self._tables.get(folded(name))

    def number(self, names: tuple[str, ...], context: Context) -> Formula:
        """The one number that a name stands for: `brawn`, `calling.grit`."""
        first, *rest = names
        thing = self.thing(first, context)
        if thing is not None:
            return self._number_of(thing, rest, context)
        if not rest and (key := self.base_key(first)):
            return ValueOf(key)
        if not rest and folded(first) in _TRUTHS:
            return _TRUTHS[folded(first)]
        raise self.unknown(first, context)

    def over_several(self, function: str, names: tuple[str, ...], at: Context) -> Formula | None:
        """`sum`, `count`, `min` or `max` of rows or of options. None if `names` is one number."""
        first, *rest = names
        match self.thing(first, at):
            case parts.List() as rows:
                return self._over_rows(function, rows, rest, at)
            case parts.Choice() as choice:
                return self._over_options(function, choice, rest, at)
        return None

    def over_group(
        self, function: str, name: str, at: Context, table: parts.Table | None = None
    ) -> Formula | None:
        """`function` of a group's numbers, each looked up in any `table`. None if no group."""
        members = self._groups.get(folded(name))
        if not members or self.thing(name, at) or self.base_key(name):
            return None
        group = members[0].naming.group
        label = _OF_GROUP[function].format(group)
        if table:
            label = _over_label(function, table.label, group)

        def formula() -> Formula:
            self._read_from_groups += len(members)
            if self._read_from_groups > _MOST_FROM_GROUPS:
                limit = f"over the limit of {_MOST_FROM_GROUPS:,} numbers"
                raise at.mistake(f"all the formulas together read {limit} from groups.")
            numbers = [self._number_of(each, [], at) for each in members]
            return over(function, [looked_up(table, x) if table else x for x in numbers])

        names = [table.key, name] if table else [name]
        ending = " in group as set" if at.as_set else " in group"
        value = ValueOf(self._helper(function, names, ending, label, formula))
        return tree.Itemised(value, label) if function == "sum" else value

    @cached_property
    def _groups(self) -> dict[str, list[parts.Figure]]:
        """Each group's numbers, or else its values, by its name as a formula writes it."""
        numbers: dict[str, list[parts.Figure]] = {}
        values: dict[str, list[parts.Figure]] = {}
        for each in self.game.top.figures:
            if name := re.sub(r"\W+", "_", folded(each.naming.group)).strip("_"):
                kind = numbers if isinstance(each, parts.Number) else values
                kind.setdefault(name, []).append(each)
        return values | numbers

    def is_picked(self, names: tuple[str, ...], name: str, context: Context) -> Formula:
        """The test `calling = "Pilot"`."""
        choice = self.thing(names[0], context)
        if not isinstance(choice, parts.Choice) or len(names) > 1:
            self.number(names, context)  # Which explains a name that is unknown, or a list's.
            what = quoted(".".join(names))
            raise context.mistake(f"{what} isn't a choice, so it can't be compared with a text.")
        option = choice.option(name)
        if option is None or folded(option.key) != folded(name):
            hint = suggestion(name, (each.key for each in choice.options))
            raise context.mistake(f"{quoted(choice.key)} has no option {quoted(name)}.{hint}")
        return picked(choice, option)

    def target(self, name: str, context: Context) -> str:
        """The key of the value that an addition goes to. One of the game's comes before a row's."""
        key = folded(name)
        found = self.game.top.by_key.get(key)
        if isinstance(found, parts.Figure):
            return self.key_of(found)
        if base_key := self.base_key(name):
            return base_key
        in_row = self.game.scopes[context.owner].by_key.get(key)
        if isinstance(in_row, parts.Figure):
            return self.key_of(in_row)
        if found or in_row:
            raise context.mistake(f"only a number or a value can be added to, not {quoted(name)}.")
        figures = (*self.game.top.figures, *self.game.scopes[context.owner].figures)
        hint = suggestion(name, [*(each.key for each in figures), *self.base.values])
        raise context.mistake(f"there is no number or value {quoted(name)} to add to.{hint}")

    def unknown(self, name: str, context: Context) -> Mistake:
        """The mistake of a name that a formula can't use, with the likeliest reason."""
        key, game = folded(name), self.game
        if self.table(name):
            return context.mistake(f"{quoted(name)} is a table. Look a number up: {name}(level).")
        if key in {folded(each.key) for each in game.budgets} or key in self.base.budgets:
            return context.mistake(f"{quoted(name)} is a budget, and a formula can't read one.")
        if key in self._groups:
            use = f"Use sum({name}), or max, min or count."
            return context.mistake(f"{quoted(name)} is a group, and not one number. {use}")
        for rows in game.top.lists:
            if key in rows.row.by_key:
                use = f"Use sum({rows.key}.{name})."
                return context.mistake(f"each row of {quoted(rows.key)} has {quoted(name)}. {use}")
        things = (*context.asks, *game.scopes[context.owner].by_key.values())
        known = [each.key for each in (*things, *game.top.by_key.values())]
        hint = suggestion(name, [*known, *self.base.values, *self._groups])
        return context.mistake(f"there is nothing called {quoted(name)}.{hint}")

    def _number_of(self, thing: Thing, rest: list[str], context: Context) -> Formula:
        name = quoted(thing.key)
        match thing:
            case parts.Choice():
                return self._over_options("sum", thing, rest, context)
            case parts.List():
                inside = ".".join([thing.key, *rest])
                use = f"sum({inside}), or max, min or count" if rest else f"count({inside})"
                raise context.mistake(f"{name} is a list of rows, and not one number. Use {use}.")
            case parts.Text():
                raise context.mistake(f"{name} is a text, and a formula can't read one.")
            case _ if rest:
                raise context.mistake(f"{name} is one number, with no {quoted(rest[0])} in it.")
            case parts.Ask():
                return tree.Stored(ASKED + thing.key).named(thing.label)
            case parts.Tick():
                return as_entered(thing).named(thing.label)
            case parts.Number() if context.as_set or self._is_plain(thing):
                return as_entered(thing).named(thing.label)
            case parts.Figure():
                return RowValue(thing.full_key) if thing.owner else ValueOf(self.key_of(thing))
        raise self.unknown(thing.key, context)

    def _is_plain(self, number: parts.Number) -> bool:
        return bool(number.owner) and number.full_key not in self.added_to

    def _over_rows(self, function: str, rows: parts.List, rest: list[str], at: Context) -> Formula:
        if not rest and function != "count":
            example = next((each.key for each in rows.row.figures), "weight")
            use = f"{function}({rows.key}.{example})"
            raise at.mistake(f"{function} needs one of the rows' keys, as in {use}.")
        of_row: Formula = _ONE
        label = f"Number of {rows.label}"
        if rest:
            if (thing := rows.row.by_key.get(folded(rest[0]))) is None:
                hint = suggestion(rest[0], (each.key for each in rows.row.by_key.values()))
                cause = f"the rows of {quoted(rows.key)} have no {quoted(rest[0])}.{hint}"
                raise at.mistake(cause)
            of_row = self._number_of(thing, rest[1:], Context(at.place, rows.key, at.as_set))
            label = _over_label(function, rest[-1] if rest[1:] else thing.label, rows.label)
            if function == "count":
                of_row = Compare(of_row, Relation.UNEQUAL, tree.ZERO)

        def formula() -> Formula:
            if function in ("min", "max"):
                return while_in_use(rows, tree.ExtremeOver(rows.path(), of_row, function == "max"))
            each = tree.DescribedByRow(of_row, "for", "a row with no name", in_quotes=False)
            return while_in_use(rows, tree.SumOver(rows.path(), each))

        key = self._helper(
            function, [rows.key, *rest], " as set" if at.as_set else "", label, formula
        )
        return tree.Itemised(ValueOf(key), label) if function == "sum" else ValueOf(key)

    def _over_options(
        self, function: str, choice: parts.Choice, rest: list[str], at: Context
    ) -> Formula:
        name, first = quoted(choice.key), choice.options[0].key
        if len(rest) > 1 or not (rest or function == "count"):
            use = f'Compare it with an option, as in {choice.key} = "{first}"'
            raise at.mistake(f"{name} is a choice, and not a number. {use}, or use its numbers.")
        number = folded(rest[0]) if rest else ""
        if rest and not any(number in option.numbers for option in choice.options):
            hint = suggestion(number, {key for each in choice.options for key in each.numbers})
            raise at.mistake(f"no option of {name} has a number {quoted(rest[0])}.{hint}")
        label = _over_label(function, rest[0], choice.label) if rest else f"{choice.label} picked"

        def formula() -> Formula:
            amounts = {each: each.numbers.get(number, 0) if rest else 1 for each in choice.options}
            if function in ("min", "max"):
                return _extreme_of_picked(choice, amounts, highest=function == "max")
            if function == "count":
                amounts = {option: int(amount != 0) for option, amount in amounts.items()}
            return tree.Sum(tuple(_for_each_picked(choice, amounts)))

        key = self._helper(function, [choice.full_key, *rest], " picked", label, formula)
        value = RowValue(key) if choice.owner else ValueOf(key)
        return tree.Itemised(value, label) if function == "sum" else value

    def _helper(
        self,
        function: str,
        names: list[str],
        ending: str,
        label: str,
        formula: Callable[[], Formula],
    ) -> str:
        key = f"{function}({folded('.'.join(names))}){ending}"
        if key not in self.helpers:
            self.helpers[key] = Definition(label, formula(), decimals=None)
        return key


def over(function: str, numbers: list[Formula]) -> Formula:
    """`sum`, `count`, `min` or `max` of some numbers. `count` counts those that aren't 0."""
    if function == "count":
        return tree.Sum(tuple(Compare(each, Relation.UNEQUAL, tree.ZERO) for each in numbers))
    return {"sum": tree.Sum, "min": tree.Lowest, "max": tree.Highest}[function](tuple(numbers))


def looked_up(table: parts.Table, reached: Formula) -> Formula:
    return while_in_use(table, tree.Lookup(reached, table.numbers, table.label))


def as_entered(thing: parts.Number | parts.Tick) -> Formula:
    """What the player set, or the default while the thing isn't in use."""
    return while_in_use(thing, tree.Stored(thing.path()), tree.Number(thing.default + 0))


def _over_label(function: str, what: str, among: str) -> str:
    what = what[:1].upper() + what[1:].replace("_", " ")
    words = {"sum": "", "min": "Lowest ", "max": "Highest "}
    if function == "count":
        return f"Number of {among} with {what}"
    return f"{words[function]}{what} of {among}"


def _for_each_picked(
    choice: parts.Choice, amounts: dict[parts.Option, tree.Amount]
) -> Iterable[Formula]:
    for option, amount in amounts.items():
        if amount:
            yield OnlyIf(
                picked(choice, option), tree.Number(amount).described(f"for {option.label}")
            )


def _extreme_of_picked(
    choice: parts.Choice, amounts: dict[parts.Option, tree.Amount], *, highest: bool
) -> Formula:
    """An option that isn't picked stands in with the number at the other end, which never wins."""
    never_wins = tree.Number(min(amounts.values()) if highest else max(amounts.values()))
    tests = {option: picked(choice, option) for option in amounts}
    among = tuple(tree.If(tests[each], tree.Number(amounts[each]), never_wins) for each in amounts)
    extreme = tree.Highest(among) if highest else tree.Lowest(among)
    return tree.If(tree.Sum(tuple(tests.values())), extreme)
