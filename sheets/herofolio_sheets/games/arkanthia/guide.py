"""The creation guide and the rules of play, in our words."""

from herofolio_rules.games.arkanthia.book import (
    ATTRIBUTE_POINTS,
    FIRST_LEVEL_AP,
    FREE,
    LATER_LEVEL_AP,
    PRICES,
    cost,
)
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter, RoundingChoice
from herofolio_rules.text.wording import listed
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.sheet import Sheet

_VALUES = (3, 5, 8, 10, 12, 15, 20)

_ROUNDINGS = {
    RoundingChoice.DOWN: "down",
    RoundingChoice.NEAREST: "to the nearest, with halves up",
    RoundingChoice.UP: "up",
}


def _steps(
    level: int, attribute_points: int, ability_points: int, rounding: str
) -> tuple[Passage, ...]:
    return (
        Passage("Name your character,", f"who starts at level {level}."),
        Passage(
            "Attributes.",
            f"Share {attribute_points} points between the five. Each runs from 1 to 10.",
            states=("attribute_points",),
        ),
        Passage(
            "Abilities.",
            f"Spend {ability_points} ability points (AP) on those that the sheet lists, or on "
            f"your own under the talent that the GM picks. {listed(list(FREE))} start at 1 for "
            "free, and so cost 1 less. The price of a point depends on the value before it:",
            (
                ("Value", *(band for band, _ in PRICES)),
                ("AP a point", *(str(ap) for _, ap in PRICES)),
            ),
            states=("ability_points",),
        ),
        Passage(
            "To save adding up,",
            "this is the price from nothing:",
            (
                ("Value", *map(str, _VALUES)),
                ("AP in all", *(str(cost(value)) for value in _VALUES)),
            ),
        ),
        Passage(
            "Talents.",
            "Add up the trained values under each, and divide by 10. The most is 8.",
            states=("action", "knowledge", "social"),
        ),
        Passage(
            "Roll values.",
            "To each trained value add a quarter of the talent's attribute: Constitution for "
            "Action, Intelligence for Knowledge and Charisma for Social. It is at least the "
            "talent + 1.",
        ),
        Passage(
            "Pools and the rest.",
            "Follow the small print in each box. Work exactly, and only at the end round "
            f"{rounding}.",
        ),
        Passage(
            "Each later level",
            f"brings {LATER_LEVEL_AP} AP, which may be saved, and larger pools.",
        ),
    )


GUIDE = _steps(1, ATTRIBUTE_POINTS, FIRST_LEVEL_AP, "down, unless your table rounds another way")


def table_guide(sheet: Sheet[ArkanthiaCharacter, Details]) -> tuple[Passage, ...]:
    """The guide for one party: at its level, with its rounding and its house rules counted."""
    character, budgets = sheet.character, sheet.evaluation.budgets
    return _steps(
        character.level,
        budgets["attribute_points"].total,
        budgets["ability_points"].total,
        _ROUNDINGS[character.options.rounding],
    )


TESTS = (
    Passage(
        "Roll equal or under:",
        "a d10 for an attribute, and a d20 for an ability's Roll or for Dodge. The GM may lower "
        "the number for a hard task.",
    ),
    Passage("Anything unlearned", "is a d20 against its talent, and is never critical."),
)
FIGHT = Passage(
    "In a fight,",
    "a lower Initiative acts more often. A Dodge that succeeds avoids all damage. Moving part "
    "of your Range, in metres, takes that share of the round.",
)
HARM = (
    Passage(
        "No hit kills you",
        "while you are conscious: it stops at 0. Once unconscious, you die if damage leaves you at "
        "0. A fitting ability can wake you.",
    ),
    Passage("At 0 Mental Resilience", "you gain a fear for good."),
    Passage(
        "Mana always comes back.",
        "Hit Points and Mental Resilience do so only in safety, and more slowly with injuries or "
        "disturbances. Add up a rest's hours before you round.",
    ),
)
RULES = (*TESTS, FIGHT, *HARM)
