"""The creation guide, in our words."""

from herofolio_rules.games.arium.book import (
    BOON_CP,
    DERIVED,
    FEATURE_CP,
    GOODY_CP,
    MODES,
    PRIMARY,
    TEMPLATES,
)
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.text.wording import counted, joined, listed
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.sheet import Sheet

_MODES = [
    ("Mode", "CP", "With Create", "Boons", "Banes", "Flaws", "Tokens", "Cap"),
    *(
        (
            mode.label,
            str(table.cp),
            str(table.cp_with_create),
            str(table.boons),
            str(table.banes),
            str(table.flaws_per_goody),
            str(table.starting_tokens),
            str(table.tokens_per_session),
        )
        for mode, table in MODES.items()
    ),
]
_TEMPLATES = [
    ("Mind, Body, Spirit, Heart", *(mode.label for mode in MODES)),
    *(
        (name, *(", ".join(map(str, scores[mode])) for mode in MODES))
        for name, scores in TEMPLATES.items()
    ),
]

_CONCEPT = Passage(
    "Concept.", "Give a name, and a line each on who you are, your personality and looks."
)
_PRIMARY = "Each point costs 1 CP, up to 6. One may be 0 if the group agrees. Or take a template:"
_DERIVED = Passage(
    "Derived attributes.",
    f"For each of the {len(DERIVED)}, add the two primary attributes whose marks it bears, "
    "halve, and round up. Health is twice Stamina. Resistance is half of Defense, rounded up.",
    states=(
        "awareness",
        "defense",
        "offense",
        "personality",
        "stamina",
        "willpower",
        "health",
        "resistance",
    ),
)
_PRICES = f"A Boon costs {BOON_CP} CP and a Feature {FEATURE_CP}."
_BUYING_A_GOODY = f"{GOODY_CP} CP buy a Goody with one Feature more than usual."
_TRADES = (
    "One extra Bane earns a Boon, or a Goody with 2 Features. One extra Flaw earns a Goody with "
    "1 Feature. Unspent CP are lost."
)
_QUALITIES = Passage(
    "Qualities.",
    "Boons help you, and Banes hinder you. Name each so that it is clear when it applies, and "
    "tick its Effects. It is the Effects that are counted: a reroll counts 2 and the others 1.",
)
_FROM_CREATE = (
    "A Goody from Arium: Create is extra: it has the usual Qualities, and one more Feature for "
    "each token after the first that it cost."
)

GUIDE = (
    _CONCEPT,
    Passage(
        "Mode.",
        "Ask the GM. It sets your Character Points (CP), the Boons and Banes that you start with, "
        "the Flaws on each Goody, your Discovery Tokens, and the cap on those that you earn in a "
        "night. After Arium: Create, use that column and add 1 CP for each Creation Token left.",
        _MODES,
        states=("cp", "boons", "banes", "flaws", "starting_tokens"),
    ),
    Passage("Primary attributes.", _PRIMARY, _TEMPLATES),
    _DERIVED,
    Passage("Purchases.", f"{_PRICES} If the GM allows it, {_BUYING_A_GOODY} {_TRADES}"),
    _QUALITIES,
    Passage(
        "Goodies.",
        "You start with one Goody, which has one Feature: a tool, a friend, a pet, a hideout. In "
        f"heroic mode the GM may make either number 2. {_FROM_CREATE}",
        states=("goodies", "features"),
    ),
)


def table_guide(sheet: Sheet[AriumCharacter, None]) -> list[Passage]:
    """The guide for one party: only its mode and its options, with its house rules counted."""
    hero = sheet.character
    templates = [
        ("Template", *(key.title() for key in PRIMARY)),
        *((name, *map(str, scores[hero.mode])) for name, scores in TEMPLATES.items()),
    ]
    buying = _BUYING_A_GOODY if hero.options.extra_goodies else ""
    return [
        _CONCEPT,
        Passage(f"{hero.mode.label} mode.", _allowances(sheet)),
        Passage("Primary attributes.", _PRIMARY, templates),
        _DERIVED,
        Passage("Purchases.", joined(" ", _PRICES, buying, _TRADES)),
        _QUALITIES,
        Passage("Goodies.", _goodies(sheet)),
    ]


def _allowances(sheet: Sheet[AriumCharacter, None]) -> str:
    budgets = sheet.evaluation.budgets
    points = f"You have {budgets['cp'].total} Character Points (CP)"
    if sheet.character.create:
        points += ", and 1 more for each Creation Token that you have left"
    starting = [
        counted(budgets["boons"].total, "Boon"),
        counted(budgets["banes"].total, "Bane"),
        counted(sheet.evaluation["starting_tokens"], "Discovery Token"),
    ]
    return f"{points}. You start with {listed(starting)}."


def _goodies(sheet: Sheet[AriumCharacter, None]) -> str:
    budgets = sheet.evaluation.budgets
    qualities = [counted(budgets["features"].total, "Feature")]
    if flaws := budgets["flaws"].total:
        qualities.append(counted(flaws, "Flaw"))
    goodies = counted(budgets["goodies"].total, "Goody", "Goodies")
    words = (
        "A Goody is a tool, a friend, a pet or a hideout. "
        f"You start with {goodies}, and with {listed(qualities)} in all."
    )
    return f"{words} {_FROM_CREATE}" if sheet.character.create else words
