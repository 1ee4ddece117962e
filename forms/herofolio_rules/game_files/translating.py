"""A formula's syntax to the tree that every game's formulas are."""

from fractions import Fraction

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.formulas import conditions, tree
from herofolio_rules.formulas.conditions import Relation
from herofolio_rules.formulas.tree import Formula, Rounding, ValueOf
from herofolio_rules.formulas.walking import nodes_of, values_in
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files import syntax as written
from herofolio_rules.game_files.mistakes import suggestion
from herofolio_rules.game_files.names import (
    ASKED,
    Context,
    Names,
    book_key,
    current_key,
    looked_up,
    over,
    while_in_use,
)
from herofolio_rules.game_files.parsing import TOO_DEEP
from herofolio_rules.game_files.syntax import Joint, Syntax
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted, quoted

_ROUNDINGS = {"round_up": Rounding.UP, "round_down": Rounding.DOWN, "round": Rounding.NEAREST}
_OVER_SEVERAL = ("sum", "count", "min", "max")
FUNCTIONS = ("if", "abs", *_ROUNDINGS, *_OVER_SEVERAL, "and", "or", "current", "book")
# Three nodes for each bracket, and a few more. Wording a tree takes a few calls for each node.
_DEEPEST_TREE = limits.FORMULA_DEPTH * 3 + 20
# A longer product is halved, so that its tree stays shallow.
_MOST_FACTORS = 8


@record
class DiceFormula:
    """Dice whose number and size are formulas, and what is added to them."""

    # How many, and how many sides.
    dice: tuple[tuple[Formula, Formula], ...]
    bonus: Formula
    # Texts in which the player writes further dice, such as a weapon's "2d6".
    texts: tuple[parts.Text, ...] = ()

    @property
    def formulas(self) -> list[Formula]:
        return [self.bonus, *(formula for pair in self.dice for formula in pair)]

    def needs(self) -> list[str]:
        """The keys of the values that it names."""
        return [key for formula in self.formulas for key in values_in(formula)]


def track_path(pool: parts.Figure) -> str:
    """Where a character stores what is spent of a pool, or filled of one that starts empty."""
    return f"play.tracks.{folded(pool.key)}"


def may_be_fraction(formula: Formula) -> bool:
    """Whether a formula divides, or has a decimal, outside any rounding."""
    rounded_at = _DEEPEST_TREE * 2
    for node, depth in nodes_of(formula):
        if depth > rounded_at:
            continue
        is_whole = isinstance(node, tree.Rounded | conditions.Condition)
        rounded_at = depth if is_whole else _DEEPEST_TREE * 2
        is_decimal = isinstance(node, tree.Number) and isinstance(node.number, Fraction)
        if is_decimal or isinstance(node, tree.Quotient):
            return True
    return False


def translate(syntax: Syntax, names: Names, context: Context) -> Formula:
    """The tree for `syntax`. Raises a `Mistake` for a name or a function that is wrong."""
    try:
        formula = _Translator(names, context).formula(syntax)
    except RecursionError as error:
        raise context.mistake(TOO_DEEP) from error
    if any(depth > _DEEPEST_TREE for _, depth in nodes_of(formula)):
        raise context.mistake(TOO_DEEP)
    return formula


def translate_dice(syntax: Syntax, names: Names, context: Context) -> DiceFormula:
    """As `translate`, for what was parsed as dice."""
    assert isinstance(syntax, written.Operation)
    dice, texts, others = [], [], []
    for part in syntax.operands:
        match part:
            case written.Die(count, sides):
                dice.append((translate(count, names, context), translate(sides, names, context)))
            case written.Path((name,)) if isinstance(
                text := names.thing(name, context), parts.Text
            ):
                texts.append(text)
            case _:
                others.append(translate(part, names, context))
    return DiceFormula(tuple(dice), tree.Sum(tuple(others)), tuple(texts))


class _Translator:
    def __init__(self, names: Names, context: Context) -> None:
        self._names, self._context = names, context

    def formula(self, syntax: Syntax) -> Formula:
        match syntax:
            case written.Literal(number):
                return tree.Number(number)
            case written.Path(names):
                return self._names.number(names, self._context)
            case written.Operation():
                return self._operation(syntax)
            case written.Comparison():
                return self._comparison(syntax)
            case written.Call():
                return self._call(syntax)
            case written.Quote(text):
                use = f'A text names an option, as in calling = "{text[:40]}".'
                raise self._context.mistake(f"{quoted(text)} isn't a number. {use}")
        raise self._context.mistake("dice can be added, but not taken away.")

    def _all(self, operands: tuple[Syntax, ...]) -> tuple[Formula, ...]:
        return tuple([self.formula(operand) for operand in operands])

    def _operation(self, operation: written.Operation) -> Formula:
        operands = operation.operands
        match operation.joint:
            case Joint.ADD:
                return tree.Sum(self._all(operands))
            case Joint.MULTIPLY:
                return self._product(operands)
            case Joint.AND:
                return conditions.AllOf(self._all(operands))
            case Joint.OR:
                return conditions.AnyOf(self._all(operands))
            case Joint.NEGATE:
                return tree.Negative(self.formula(operands[0]))
            case Joint.INVERT:
                return tree.Quotient(tree.Number(1), self.formula(operands[0]))
            case Joint.NOT:
                return conditions.Not(self.formula(operands[0]))

    def _product(self, factors: tuple[Syntax, ...]) -> Formula:
        if len(factors) > _MOST_FACTORS:
            middle = len(factors) // 2
            return self._product(factors[:middle]) * self._product(factors[middle:])
        product = self.formula(factors[0])
        for factor in factors[1:]:
            if isinstance(factor, written.Operation) and factor.joint is Joint.INVERT:
                product /= self.formula(factor.operands[0])
            else:
                product *= self.formula(factor)
        return product

    def _comparison(self, comparison: written.Comparison) -> Formula:
        relation = comparison.relation
        match comparison.left, comparison.right:
            case (written.Path(names), written.Quote(text)) | (
                written.Quote(text),
                written.Path(names),
            ):
                test = self._names.is_picked(names, text, self._context)
                if relation not in (Relation.EQUAL, Relation.UNEQUAL):
                    raise self._context.mistake("a choice can only be compared with = or !=.")
                return test if relation is Relation.EQUAL else conditions.Not(test)
        left, right = self._all((comparison.left, comparison.right))
        return conditions.Compare(left, relation, right)

    def _call(self, call: written.Call) -> Formula:
        name = folded(call.name)
        if table := self._names.table(name):
            return self._lookup(table, call)
        if name in _ROUNDINGS:
            return self.formula(self._only_argument(call)).rounded(_ROUNDINGS[name])
        if name in _OVER_SEVERAL:
            return self._over_several(name, call)
        match name:
            case "if":
                self._need(call, 3, "if(test, then, otherwise)")
                return conditions.Conditional(*self._all(call.arguments))
            case "abs":
                return tree.Absolute(self.formula(self._only_argument(call)))
            case "and":
                return conditions.AllOf(self._all(self._some_arguments(call)))
            case "or":
                return conditions.AnyOf(self._all(self._some_arguments(call)))
            case "current":
                return self._current(call)
            case "book":
                return self._book(call)
        known = [*FUNCTIONS, *(table.key for table in self._names.game.tables)]
        hint = suggestion(call.name, known)
        raise self._context.mistake(f"there is no function or table {quoted(call.name)}.{hint}")

    def _lookup(self, table: parts.Table, call: written.Call) -> Formula:
        if table.words:
            use = f'To show a number as one of them, give it show = "{table.key}".'
            raise self._context.mistake(f"the table {quoted(table.key)} holds words. {use}")
        return looked_up(table, self.formula(self._only_argument(call)))

    def _over_several(self, function: str, call: written.Call) -> Formula:
        found = []
        for argument in self._some_arguments(call):
            several = self._as_several(function, argument)
            if several is None and function == "count":
                several = conditions.Compare(self.formula(argument), Relation.UNEQUAL, tree.ZERO)
            found.append(several or self.formula(argument))
        if len(found) == 1:
            return found[0]
        return over("sum" if function == "count" else function, found)

    def _as_several(self, function: str, argument: Syntax) -> Formula | None:
        """`function` of the rows, the options or the group that `argument` names, if it does."""
        names, context = self._names, self._context
        match argument:
            case written.Path((name,)) if found := names.over_group(function, name, context):
                return found
            case written.Path(path):
                return names.over_several(function, path, context)
            case written.Call(key, (written.Path((name,)),)):
                table = names.table(key)
                if table and table.numbers:
                    return names.over_group(function, name, context, table)
        return None

    def _current(self, call: written.Call) -> Formula:
        name = self._only_name(call)
        pool = self._names.thing(name, self._context)
        if isinstance(pool, parts.Ask) and pool.among:
            return tree.Stored(ASKED + current_key(pool)).named(f"Current {pool.label}")
        if not isinstance(pool, parts.Figure) or not pool.pool or self._names.base_key(name):
            hint = suggestion(
                name, (each.key for each in self._names.game.top.figures if each.pool)
            )
            cause = f"current needs one of this file's pools, and {quoted(name)} isn't one."
            raise self._context.mistake(cause + hint)
        stored = tree.Stored(track_path(pool))
        now = stored if pool.pool.empty else ValueOf(pool.key) - stored
        return while_in_use(pool, now).named(f"Current {pool.label}")

    def _book(self, call: written.Call) -> Formula:
        name = self._only_name(call)
        if not (key := self._names.base_key(name)):
            hint = suggestion(name, self._names.base.values)
            cause = f"book needs a value of the game that a hack extends, and not {quoted(name)}."
            raise self._context.mistake(cause + hint)
        return ValueOf(book_key(key))

    def _only_name(self, call: written.Call) -> str:
        match self._only_argument(call):
            case written.Path((name,)):
                return name
        raise self._context.mistake(f"{call.name} takes one key, as in {call.name}(health).")

    def _only_argument(self, call: written.Call) -> Syntax:
        self._need(call, 1, f"{call.name}(level)")
        return call.arguments[0]

    def _some_arguments(self, call: written.Call) -> tuple[Syntax, ...]:
        if not call.arguments:
            raise self._context.mistake(f"{call.name} needs something between its brackets.")
        return call.arguments

    def _need(self, call: written.Call, count: int, example: str) -> None:
        if len(call.arguments) != count:
            given = f"it has {len(call.arguments)}"
            cause = f"{call.name} takes {counted(count, 'part')}, as in {example}, and {given}."
            raise self._context.mistake(cause)
