"""Reading a game file's TOML into its description. Names in formulas are looked up later."""

import re
from collections.abc import Mapping

from herofolio_assets.colours import dark_enough
from herofolio_assets.identity import EMBLEMS, LOOKS
from herofolio_rules.documents.model import folded, loose
from herofolio_rules.evaluation.results import Level
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import FORMAT, GameFile
from herofolio_rules.game_files.mistakes import Mistake, Mistakes
from herofolio_rules.game_files.reading_names import NAMING, read_naming
from herofolio_rules.game_files.reading_things import NAMED, read_each, read_scope
from herofolio_rules.game_files.sections import Item, Section, rising_pairs, section_or_one_key
from herofolio_rules.game_files.size_limits import refuse_long_chain_of_values, refuse_too_many
from herofolio_rules.game_files.syntax import Die, Literal, Operation
from herofolio_rules.play.dice import MOST_DICE, MOST_SIDES

_ABOUT_THE_GAME = ("id", "title", "pitch", "credit", "version", "accent", "look", "emblem")
_OTHERS = ("format", "extends", "labels", "checks", "encounter", "steps", "sheet")
_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")
_COLOUR = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
_UNSPENT = {"todo": Level.TODO, "note": Level.NOTE, "fine": None}


def describe(tree: Mapping[str, object], mistakes: Mistakes) -> GameFile:
    """The game that `tree` describes. Raises `mistakes`, or one `Mistake` that ends the reading."""
    unchecked = Section(tree, (), None)
    _refuse_newer(unchecked)
    refuse_too_many(unchecked)
    top = Section(tree, (), (*_ABOUT_THE_GAME, *NAMED, *_OTHERS))
    look, emblem = top.get("look"), top.get("emblem")
    game = GameFile(
        id=_id(top.need("id")),
        title=top.need("title").line(),
        pitch=top.text("pitch"),
        credit=top.text("credit"),
        version=_version(top),
        accent=_accent(top),
        look=look.one_of({name: name for name in LOOKS}) if look else "",
        emblem=emblem.one_of({name: name for name in EMBLEMS}) if emblem else "",
        extends=loose(top.line("extends")),
        labels={key: item.line() for key, item in top.section("labels")},
        top=read_scope(top, "", mistakes),
        tables=read_each(top, "tables", _table, "", mistakes),
        budgets=read_each(top, "budgets", _budget, "", mistakes),
        arrays=read_each(top, "arrays", _array, "", mistakes),
        rests=read_each(top, "rests", _rest, "", mistakes),
        reminders=read_each(top, "reminders", _reminder, "", mistakes),
        encounter=_fighting(top),
        steps=tuple(map(_step, top.items("steps"))),
        sheet=tuple(row.lines() for row in top.section("sheet", ("rows",)).items("rows")),
    )
    mistakes.stop_if_any()
    refuse_long_chain_of_values(game)
    return game


def _refuse_newer(top: Section) -> None:
    """Before the keys are checked, since a newer file has keys that we don't know."""
    if (item := top.get("format")) and item.whole(1) > FORMAT:
        raise item.mistake(
            f"this game has format {item.whole()}, from a newer Herofolio; this one reads up to "
            f"format {FORMAT}. Upgrade Herofolio to use it."
        )


def _id(item: Item) -> str:
    plain = loose(item.line())
    if not _ID.fullmatch(plain):
        raise item.expected(
            "up to 60 letters from a to z, digits and hyphens, such as “salt-marsh”"
        )
    return plain


def _version(top: Section) -> str:
    item = top.get("version")
    if item is None or isinstance(item.held, str):
        return top.line("version")
    item.amount()
    return str(item.held)


def _accent(top: Section) -> str:
    if not (item := top.get("accent")):
        return ""
    if not (found := _COLOUR.fullmatch(folded(item.line()))):
        raise item.expected("a colour such as “#1f5f7a”")
    digits = found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1])
    return dark_enough(f"#{digits}")


def _table(key: str, item: Item, _: str) -> parts.Table:
    section = section_or_one_key(item, "pairs", (*NAMING, "pairs"))
    naming = read_naming(key, section)
    pairs = rising_pairs(section.need("pairs") if isinstance(item.held, dict) else item)
    if all(isinstance(result.held, str) for _, result in pairs):
        try:
            pairs[0][1].amount()
        except Mistake:
            words = tuple((start, result.line()) for start, result in pairs)
            return parts.Table(naming=naming, words=words)
    numbers = tuple((start, result.amount()) for start, result in pairs)
    return parts.Table(naming=naming, numbers=numbers)


def _budget(key: str, item: Item, _: str) -> parts.Budget:
    section = item.section((*NAMING, "total", "spent", "unspent"))
    unspent = section.get("unspent")
    return parts.Budget(
        naming=read_naming(key, section),
        total=section.formula("total"),
        spent=section.formula("spent"),
        unspent=unspent.one_of(_UNSPENT) if unspent else Level.TODO,
    )


def _array(key: str, item: Item, _: str) -> parts.Array:
    section = item.section((*NAMING, "scores", "among"))
    scores, among = section.need("scores").wholes(), section.need("among").lines()
    return parts.Array(naming=read_naming(key, section), scores=scores, among=among)


def _rest(key: str, item: Item, _: str) -> parts.Rest:
    section = item.section((*NAMING, "restores"))
    restores = {
        pool: None if amount.held is True else amount.dice()
        for pool, amount in section.need("restores").section()
    }
    return parts.Rest(naming=read_naming(key, section), restores=restores)


def _reminder(key: str, item: Item, _: str) -> parts.Reminder:
    section = section_or_one_key(item, "about", NAMING)
    section.need("about")
    return parts.Reminder(naming=read_naming(key, section))


def _fighting(top: Section) -> parts.Fighting:
    known = ("health", "initiative", "dice", "lowest_first", "armor", "conditions")
    section = top.section("encounter", known)
    dice = section.get("dice")
    return parts.Fighting(
        health=section.line("health"),
        initiative=section.line("initiative"),
        dice=_plain_dice(dice) if dice else (),
        lowest_first=section.switch("lowest_first"),
        armor=section.line("armor"),
        conditions=section.lines("conditions"),
    )


def _plain_dice(item: Item) -> tuple[int, ...]:
    """With no names in them, so that an opponent who has no sheet can roll them too."""
    match item.dice().syntax:
        case Operation(_, (Die(Literal(int(count)), Literal(int(sides))),)) if (
            0 < count <= MOST_DICE and 0 < sides <= MOST_SIDES
        ):
            return (sides,) * count
    raise item.expected("plain dice, such as “d20” or “2d6”")


def _step(item: Item) -> parts.Step:
    section = item.section(("title", "about", "holds"))
    return parts.Step(
        title=section.need("title").line(),
        about=section.text("about"),
        holds=section.need("holds").lines(),
        place=item.place,
    )
