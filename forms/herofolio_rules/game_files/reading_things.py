"""Reading the things that a game, or a row of one of its lists, is made of."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import TypeVar

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.results import Level
from herofolio_rules.formulas.tree import cut_to
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Naming, Scope, Show
from herofolio_rules.game_files.mistakes import Mistake, Mistakes
from herofolio_rules.game_files.reading_names import NAMING, checked_key, read_naming
from herofolio_rules.game_files.reading_rolls import DICE, read_dice, read_roll
from herofolio_rules.game_files.sections import Item, Section, section_or_one_key
from herofolio_rules.text.wording import numeral, quoted

T = TypeVar("T")

# The tables that hold named things, in a row and at the top.
IN_A_ROW = ("numbers", "texts", "ticks", "choices", "values", "rolls")
NAMED = (*IN_A_ROW, "lists", "tables", "budgets", "arrays", "rests", "reminders")
LEVELS = {level.value: level for level in Level}

_FIGURE = (*NAMING, "min", "max", "decimals", "show", "pool")
_OPTION = (*NAMING, "name", "adds")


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
        rolls=read_each(section, "rolls", read_roll, owner, mistakes),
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


def _number(key: str, item: Item, owner: str) -> parts.Number:
    section = item.section((*_FIGURE, "default", "roll", "advances"))
    least, most = section.formula("min"), section.formula("max")
    low, high = (end.constant if end else None for end in (least, most))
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
        rolled = section_or_one_key(given, "dice", (*DICE, "times"))
        roll = read_dice(rolled)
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
    known = _OPTION if owner else (*_OPTION, "gives")
    numbers, own = {}, {}
    for key, each in item.section():
        is_number = isinstance(each.held, int | Decimal) or _holds_digits(each)
        if folded(key) in known or not is_number:
            own[key] = each.held
        else:
            amount = int(each.held) if isinstance(each.held, bool) else each.amount()
            numbers[folded(checked_key(key, each))] = amount
    try:
        section = Section(own, item.place, known)
    except Mistake as mistake:
        cause = f"{mistake.cause} Any other key of an option holds a number."
        raise Mistake(mistake.place, cause) from mistake
    name = section.need("name").line()
    naming = replace(read_naming(name, section, owner), label=section.line("label") or name)
    return parts.Option(
        naming=naming,
        choice=choice,
        numbers=numbers,
        adds=_adds(section),
        gives=section.lines("gives"),
    )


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
    held = {key: each.held for key, each in section if folded(key) not in own}
    for key in held:
        if isinstance(row.by_key.get(folded(key)), parts.Value):
            cause = f"{quoted(key)} is worked out, so an entry can't set it."
            raise Mistake((*item.place, key), cause)
    return parts.ReadyRow(
        name=section.need("name").line(),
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
