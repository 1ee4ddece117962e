"""The book's tables and prices."""

from herofolio_rules.documents.model import Choice, folded

# Each attribute, and what it is good for.
ATTRIBUTES = {
    "strength": "Hit Points, but a slower Initiative",
    "dexterity": "Dodge and Range",
    "constitution": "Action, Range and Hit Points",
    "intelligence": "Knowledge and Mana Points",
    "charisma": "Social and Mental Resilience",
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
PRICES = (("0–4", 1), ("5–9", 2), ("10–14", 3), ("15–19", 4), ("20+", 5))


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

MAGIC_CAPABILITY = "Magic Capability"
SUGGESTED = {
    Talent.ACTION: (
        *("One-handed", "Two-handed", "Shooting", "Throwing", "Fistfighting", "Sneaking"),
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
FREE = {
    "Climbing": Talent.ACTION,
    "Swimming": Talent.ACTION,
    "Throwing": Talent.ACTION,
    "Riding": Talent.ACTION,
    "Talking": Talent.SOCIAL,
    "Lying": Talent.SOCIAL,
}
# Every ability that the book names, by its folded name.
BOOK_ABILITIES = {
    **{folded(name): (name, talent) for talent, names in SUGGESTED.items() for name in names},
    **{folded(name): (name, talent) for name, talent in FREE.items()},
}
_FREE = frozenset(map(folded, FREE))


def free_value(name: str) -> int:
    """What everyone has of this ability without paying."""
    return int(folded(name) in _FREE)


def price(value: int) -> int:
    """The AP that raise an ability from `value` by one."""
    return min(max(value, 0) // PRICE_BAND + 1, TOP_PRICE)


def cost(value: int) -> int:
    """The AP that raise an ability from nothing to `value`."""
    return sum(max(value - band * PRICE_BAND, 0) for band in range(TOP_PRICE))
