"""The book's tables and prices."""

from typing import NamedTuple

from herofolio_rules.documents.model import Choice, folded

ATTRIBUTES = ("strength", "dexterity", "constitution", "intelligence", "charisma")
# What each attribute is for, in our words.
MEANINGS = {
    "strength": "Muscle and toughness",
    "dexterity": "Speed and precision",
    "constitution": "Fitness",
    "intelligence": "Understanding",
    "charisma": "Presence",
}
ATTRIBUTE_POINTS = 25
LEAST_ATTRIBUTE = 1
MOST_ATTRIBUTE = 10

FIRST_LEVEL_AP = 150
LATER_LEVEL_AP = 8
MOST_TALENT = 8
# A point costs 1 AP more at every fifth value, up to 5 AP.
PRICE_BAND = 5
TOP_PRICE = 5
# The same prices as a table to show: each band of values, and the AP for its next point.
PRICES = (("0–4", 1), ("5–9", 2), ("10–14", 3), ("15–19", 4), ("20+", 5))

DAMAGE_DICE = (4, 6, 8, 10, 12, 20)


class Talent(Choice):
    ACTION = "action"
    KNOWLEDGE = "knowledge"
    SOCIAL = "social"

    @property
    def attribute(self) -> str:
        """The attribute that gives this talent's abilities their bonus."""
        return _BONUS_FROM[self]


_BONUS_FROM = {
    Talent.ACTION: "constitution",
    Talent.KNOWLEDGE: "intelligence",
    Talent.SOCIAL: "charisma",
}

WEAPON_ABILITIES = ("One-handed", "Two-handed", "Shooting", "Throwing", "Fistfighting")
MAGIC_CAPABILITY = "Magic Capability"
SUGGESTED = {
    Talent.ACTION: (
        *WEAPON_ABILITIES,
        "Sneaking",
        *("Climbing", "Swimming", "Hunting", "Acrobatics", "Riding", "Fishing"),
    ),
    Talent.KNOWLEDGE: (
        *("Medicine", "Animals", "Plants", "Alchemy", "Cooking", "Mechanics", MAGIC_CAPABILITY),
        *("Lockpicking", "Reading Tracks", "Blacksmithing", "Woodworking", "Religion"),
    ),
    Talent.SOCIAL: (
        *("Chatting", "Persuading", "Lying", "Inspiring", "Calming", "Flirting", "Humour"),
        *("Talking out", "Leading", "Manipulating", "Bargaining"),
    ),
}
# Everyone has these at 1 without paying.
FREE = {
    "Climbing": Talent.ACTION,
    "Swimming": Talent.ACTION,
    "Throwing": Talent.ACTION,
    "Riding": Talent.ACTION,
    "Talking": Talent.SOCIAL,
    "Lying": Talent.SOCIAL,
}


class BookAbility(NamedTuple):
    """An ability that the book names, and the talent that it puts it under."""

    name: str
    talent: Talent


_SUGGESTED = [BookAbility(name, talent) for talent, names in SUGGESTED.items() for name in names]
_FREE = [BookAbility(name, talent) for name, talent in FREE.items()]
_FREE_NAMES = frozenset(folded(name) for name in FREE)
# Every ability that the book names, by its folded name.
BOOK_ABILITIES = {folded(ability.name): ability for ability in _SUGGESTED + _FREE}


def book_talent(name: str) -> Talent | None:
    """Return the talent that the book puts this ability under, or None if it isn't the book's."""
    ability = BOOK_ABILITIES.get(folded(name))
    return ability.talent if ability else None


def free_value(name: str) -> int:
    """Return the value that everyone has in this ability without paying."""
    return 1 if folded(name) in _FREE_NAMES else 0


def price(value: int) -> int:
    """Return the AP that raise an ability from `value` by one."""
    return min(max(value, 0) // PRICE_BAND + 1, TOP_PRICE)


def cost(value: int) -> int:
    """Return the AP that raise an ability from nothing to `value`."""
    # Every point costs 1 AP, every point past 5 costs 1 more, every point past 10 another...
    return sum(max(value - band * PRICE_BAND, 0) for band in range(TOP_PRICE))
