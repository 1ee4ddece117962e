"""Reading a game file's rolls, and the dice of a number that is rolled."""

from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.reading_names import NAMING, checked_key, read_naming
from herofolio_rules.game_files.sections import Item, Section, rising_pairs, section_or_one_key

DICE = ("dice", "keep_best", "keep_worst", "worst_if", "reroll", "count_from", "count_to")
_RESULT = ("at_least", "at_most", "criticals", "fumbles", "outcomes", "damage")
_ROLL = (*DICE, *_RESULT, "ask", "spends", "rule")


def read_dice(section: Section) -> parts.Dice:
    if section.get("keep_best") and section.get("keep_worst"):
        use = "For a roll that may go either way, use keep_best with worst_if."
        raise section.need("keep_worst").mistake(f"a roll keeps its best or its worst. {use}")
    if section.get("worst_if") and not section.get("keep_best"):
        raise section.need("worst_if").mistake("it needs keep_best, to say how many are kept.")
    return parts.Dice(
        dice=section.need("dice").dice(),
        keep_best=section.formula("keep_best"),
        keep_worst=section.formula("keep_worst"),
        worst_if=section.formula("worst_if"),
        reroll=section.wholes("reroll"),
        count_from=section.formula("count_from"),
        count_to=section.formula("count_to"),
    )


def read_roll(key: str, item: Item, owner: str) -> parts.Roll:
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
        dice=read_dice(section),
        asks=tuple(_ask(checked_key(name, each), each) for name, each in section.section("ask")),
        at_least=section.formula("at_least"),
        at_most=section.formula("at_most"),
        criticals=section.wholes("criticals"),
        fumbles=section.wholes("fumbles"),
        outcomes=tuple(outcomes),
        damage=section.switch("damage"),
        spends={pool: amount.formula() for pool, amount in section.section("spends")},
        rule=section.text("rule"),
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
