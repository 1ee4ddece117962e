"""Reading the things that a game, or a row of one of its lists, is made of."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from decimal import Decimal
from typing import TypeVar
from unicodedata import normalize

from herofolio_rules import limits
from herofolio_rules.documents.labels import label_of
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.results import Level
from herofolio_rules.formulas.tree import Amount, cut_to
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Naming, Scope, Show
from herofolio_rules.game_files.mistakes import Mistake, Mistakes
from herofolio_rules.game_files.sections import Item, Section
from herofolio_rules.game_files.syntax import Literal, Written
from herofolio_rules.text.wording import numeral, quoted

T = TypeVar("T")

NAMING = ("label", "about", "group", "when", "formerly")
# The tables that hold named things, in a row and at the top.
IN_A_ROW = ("numbers", "texts", "ticks", "choices", "values", "rolls")
LEVELS = {level.value: level for level in Level}

_FIGURE = (*NAMING, "min", "max", "decimals", "show", "pool")
_DICE = ("dice", "keep_best", "keep_worst", "reroll", "count_from", "count_to")
_ROLL = (*_DICE, "ask", "at_least", "at_most", "criticals", "fumbles", "outcomes", "damage")
_OPTION = (*NAMING, "name", "adds")
_KEY = re.compile(r"[^\W\d]\w*")
_KEY_CHARACTERS = 60
_FORMULAS_OWN_WORDS = ("and", "or", "not", "true", "false")
_ROWS_OWN_KEYS = ("name", "adds")


def read_each(
    section: Section, key: str, read: Callable[[str, Item, str], T], owner: str, mistakes: Mistakes
) -> tuple[T, ...]:
    """Read every thing in the table `key`. `read` takes a thing's key, its item and its owner."""
    things = []
    with mistakes.noted():
        for name, item in section.section(key):
            with mistakes.noted():
                things.append(read(checked_key(name, item, owner), item, owner))
    return tuple(things)


def checked_key(key: str, item: Item, owner: str = "") -> str:
    """`key`, if a formula could name it."""
    key = normalize("NFC", key)
    if len(key) > _KEY_CHARACTERS:
        raise item.mistake(f"the key is over the limit of {_KEY_CHARACTERS} characters.")
    if not _KEY.fullmatch(key):
        meant = re.sub(r"\W+", "_", key).strip("_")
        hint = f" Did you mean {quoted(meant)}?" if _KEY.fullmatch(meant) else ""
        rule = "which has only letters, digits and _, and starts with a letter"
        raise item.mistake(f"{quoted(key)} can't be a key, {rule}.{hint}")
    if folded(key) in _FORMULAS_OWN_WORDS:
        raise item.mistake(f"{quoted(key)} has a meaning in formulas, so it can't be a key.")
    if owner and folded(key) in _ROWS_OWN_KEYS:
        raise item.mistake(f"every row has {quoted(key)} already, so it can't be a key here.")
    return key


def read_naming(key: str, section: Section, owner: str = "") -> Naming:
    return Naming(
        key=key,
        label=section.line("label") or label_of(key.strip("_") or key),
        has_own_label=bool(section.line("label")),
        about=section.text("about"),
        group=section.line("group"),
        when=section.formula("when"),
        formerly=section.lines("formerly"),
        owner=owner,
        place=section.place,
    )


def section_or_one_key(item: Item, key: str, known: Collection[str]) -> Section:
    """A thing's table. In place of one that would have only `key`, that key's value will do."""
    if isinstance(item.held, dict):
        return item.section(known)
    return Section({key: item.held}, item.place, known)


def read_scope(section: Section, owner: str, mistakes: Mistakes) -> Scope:
    """The things at the top of the file, or else those of each row of the list `owner`."""

    def read_list(key: str, item: Item, _: str) -> parts.List:
        return _list(key, item, mistakes)

    checks = []
    with mistakes.noted():
        for item in section.items("checks"):
            with mistakes.noted():
                checks.append(_check(item))
    scope = Scope(
        numbers=read_each(section, "numbers", _number, owner, mistakes),
        texts=read_each(section, "texts", _text, owner, mistakes),
        ticks=read_each(section, "ticks", _tick, owner, mistakes),
        choices=read_each(section, "choices", _choice, owner, mistakes),
        values=read_each(section, "values", _value, owner, mistakes),
        rolls=read_each(section, "rolls", _roll, owner, mistakes),
        checks=tuple(checks),
        lists=read_each(section, "lists", read_list, owner, mistakes),
    )
    seen = set()
    for thing in (*scope.stored, *scope.values):
        with mistakes.noted():
            if folded(thing.key) in seen:
                raise Mistake(thing.naming.place, f"two things have the key {quoted(thing.key)}.")
            seen.add(folded(thing.key))
    return scope


def rising_pairs(item: Item) -> list[tuple[Amount, Item]]:
    """The `[from, result]` pairs of a table."""
    pairs: list[tuple[Amount, Item]] = []
    for pair in item.items():
        if not isinstance(pair.held, list) or len(pair.held) != 2:
            raise pair.expected("a pair such as [4, 1]")
        start, result = pair.items()
        if pairs and start.amount() <= pairs[-1][0]:
            order = f"{numeral(start.amount())} comes after {numeral(pairs[-1][0])}"
            raise pair.mistake(f"the pairs must be rising, but {order}.")
        pairs.append((start.amount(), result))
    if not pairs:
        raise item.mistake("it needs at least one [from, result] pair.")
    return pairs


def _number(key: str, item: Item, owner: str) -> parts.Number:
    section = item.section((*_FIGURE, "default", "roll", "advances"))
    least, most = section.formula("min"), section.formula("max")
    low, high = _constant(least), _constant(most)
    if low is not None and high is not None and low > high:
        raise section.need("max").mistake("its max is lower than its min.")
    decimals, default = _decimals(section), low or 0
    if given := section.get("default") or (section.get("min") if low else None):
        default = given.amount(limits.NUMBER) if section.get("default") else default
        if not -limits.NUMBER <= default <= limits.NUMBER:
            raise given.mistake(f"it would start beyond the limit of ±{limits.NUMBER:,}.")
        if cut_to(default, decimals) != default:
            raise given.mistake(f"{numeral(default)} needs more “decimals” than this number has.")
    roll, times = None, 1
    if given := section.get("roll"):
        rolled = section_or_one_key(given, "dice", (*_DICE, "times"))
        roll = _dice(rolled)
        times = factor.whole() if (factor := rolled.get("times")) else 1
    return parts.Number(
        naming=read_naming(key, section, owner),
        min=least,
        max=most,
        decimals=decimals,
        show=_show(section),
        pool=_pool(section, owner),
        default=default,
        roll=roll,
        times=times,
        advances=section.switch("advances"),
    )


def _value(key: str, item: Item, owner: str) -> parts.Value:
    section = section_or_one_key(item, "formula", (*_FIGURE, "formula", "hidden"))
    return parts.Value(
        naming=read_naming(key, section, owner),
        min=section.formula("min"),
        max=section.formula("max"),
        decimals=_decimals(section),
        show=_show(section),
        pool=_pool(section, owner),
        formula=section.formula("formula"),
        hidden=section.switch("hidden"),
    )


def _constant(written: Written | None) -> Amount | None:
    return written.syntax.number if written and isinstance(written.syntax, Literal) else None


def _decimals(section: Section) -> int:
    return item.whole(0, limits.DECIMALS) if (item := section.get("decimals")) else 0


def _show(section: Section) -> Show | str:
    word = section.line("show") or Show.NUMBER
    return Show(folded(word)) if folded(word) in list(Show) else word


def _pool(section: Section, owner: str) -> parts.Pool | None:
    item = section.get("pool")
    if item is None or not (isinstance(item.held, dict) or item.switch()):
        return None
    if owner:
        raise item.mistake("a row can't have a pool. Give it a number, such as “uses”.")
    if _decimals(section):
        raise item.mistake("a pool counts in whole numbers, so it can't have “decimals”.")
    if not isinstance(item.held, dict):
        return parts.Pool()
    pool = item.section(("empty", "min", "max", "spills_into"))
    return parts.Pool(
        empty=pool.switch("empty"),
        min=pool.formula("min"),
        max=pool.formula("max"),
        spills_into=pool.line("spills_into"),
    )


def _text(key: str, item: Item, owner: str) -> parts.Text:
    section = item.section((*NAMING, "required", "long", "ideas"))
    return parts.Text(
        naming=read_naming(key, section, owner),
        required=section.switch("required"),
        long=section.switch("long"),
        ideas=tuple(idea.text() for idea in section.items("ideas")),
    )


def _tick(key: str, item: Item, owner: str) -> parts.Tick:
    section = item.section((*NAMING, "default", "adds"))
    naming = read_naming(key, section, owner)
    return parts.Tick(naming=naming, default=section.switch("default"), adds=_adds(section))


def _adds(section: Section) -> parts.Adds:
    return {key: item.formula() for key, item in section.section("adds")}


def _choice(key: str, item: Item, owner: str) -> parts.Choice:
    section = item.section((*NAMING, "options", "pick", "optional"))
    options: dict[str, parts.Option] = {}
    for each in section.need("options").items():
        option = _option(each, key, owner)
        if options.setdefault(folded(option.key), option) is not option:
            raise each.mistake(f"two options have the name {quoted(option.key)}.")
    if not options:
        raise section.need("options").mistake("a choice needs at least one option.")
    return parts.Choice(
        naming=read_naming(key, section, owner),
        options=tuple(options.values()),
        pick=section.formula("pick"),
        optional=section.switch("optional"),
    )


def _option(item: Item, choice: str, owner: str) -> parts.Option:
    if not isinstance(item.held, dict):
        naming = Naming(key=item.line(), label=item.line(), owner=owner, place=item.place)
        return parts.Option(naming=naming, choice=choice)
    numbers, own = {}, {}
    for key, each in item.section():
        is_number = isinstance(each.held, int | Decimal) or _holds_digits(each)
        if folded(key) in _OPTION or not is_number:
            own[key] = each.held
        else:
            amount = int(each.held) if isinstance(each.held, bool) else each.amount()
            numbers[folded(checked_key(key, each))] = amount
    try:
        section = Section(own, item.place, _OPTION)
    except Mistake as mistake:
        cause = f"{mistake.cause} Any other key of an option holds a number."
        raise Mistake(mistake.place, cause) from mistake
    name = section.need("name").line()
    naming = replace(read_naming(name, section, owner), label=section.line("label") or name)
    return parts.Option(naming=naming, choice=choice, numbers=numbers, adds=_adds(section))


def _holds_digits(item: Item) -> bool:
    return isinstance(item.held, str) and bool(re.fullmatch(r"\s*[-+−]?[0-9.]+\s*", item.held))


def _list(key: str, item: Item, mistakes: Mistakes) -> parts.List:
    section = item.section((*NAMING, *IN_A_ROW, "checks", "adds", "entries", "one", "min", "max"))
    row = read_scope(section, key, mistakes)
    return parts.List(
        naming=read_naming(key, section),
        row=row,
        adds=_adds(section),
        entries=tuple(_ready_row(each, row) for each in section.items("entries")),
        one=section.line("one"),
        min=section.formula("min"),
        max=section.formula("max"),
    )


def _ready_row(item: Item, row: Scope) -> parts.ReadyRow:
    """What the row holds is checked later, as a character's own rows are."""
    stored = {folded(thing.key) for thing in row.stored}
    own = {"about", "when", "label", "group"} - stored
    known = {"name", "adds", *own, *stored, *(folded(each.key) for each in row.values)}
    section = section_or_one_key(item, "name", known)
    section.need("name").line()
    held = {key: each.held for key, each in section if folded(key) not in own}
    for key in held:
        if isinstance(row.by_key.get(folded(key)), parts.Value):
            cause = f"{quoted(key)} is worked out, so an entry can't set it."
            raise Mistake((*item.place, key), cause)
    return parts.ReadyRow(
        row=held,
        about=section.text("about") if "about" in own else "",
        when=section.formula("when") if "when" in own else None,
        place=item.place,
    )


def _check(item: Item) -> parts.Check:
    section = item.section(("message", "when", "level", "at"))
    level = section.get("level")
    return parts.Check(
        message=section.need("message").text(limits.NAME_CHARACTERS),
        when=section.need("when").formula(),
        level=level.one_of(LEVELS) if level else Level.ERROR,
        at=section.line("at"),
        place=item.place,
    )


def _dice(section: Section) -> parts.Dice:
    if section.get("keep_best") and section.get("keep_worst"):
        raise section.need("keep_worst").mistake("a roll keeps its best or its worst, not both.")
    return parts.Dice(
        dice=section.need("dice").dice(),
        keep_best=section.formula("keep_best"),
        keep_worst=section.formula("keep_worst"),
        reroll=section.wholes("reroll"),
        count_from=section.formula("count_from"),
        count_to=section.formula("count_to"),
    )


def _roll(key: str, item: Item, owner: str) -> parts.Roll:
    section = section_or_one_key(item, "dice", (*NAMING, *_ROLL))
    if section.get("at_least") and section.get("at_most"):
        raise section.need("at_most").mistake("a roll has “at_least” or “at_most”, not both.")
    outcomes = []
    if given := section.get("outcomes"):
        for start, name in rising_pairs(given):
            if not isinstance(start, int):
                raise name.mistake("an outcome starts at a whole number.")
            outcomes.append((start, name.line()))
    return parts.Roll(
        naming=read_naming(key, section, owner),
        dice=_dice(section),
        asks=tuple(_ask(checked_key(name, each), each) for name, each in section.section("ask")),
        at_least=section.formula("at_least"),
        at_most=section.formula("at_most"),
        criticals=section.wholes("criticals"),
        fumbles=section.wholes("fumbles"),
        outcomes=tuple(outcomes),
        damage=section.switch("damage"),
    )


def _ask(key: str, item: Item) -> parts.Ask:
    short = "among" if isinstance(item.held, list | str) else "default"
    section = section_or_one_key(item, short, ("label", "about", "default", "min", "max", "among"))
    default: int | bool = 0
    if given := section.get("default"):
        default = given.held if isinstance(given.held, bool) else given.whole()
    return parts.Ask(
        naming=read_naming(key, section),
        default=default,
        min=least.whole() if (least := section.get("min")) else None,
        max=most.whole() if (most := section.get("max")) else None,
        among=section.lines("among"),
    )
