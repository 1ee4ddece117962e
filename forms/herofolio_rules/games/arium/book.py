"""The book's tables and prices."""

from dataclasses import dataclass

from herofolio_rules.documents.model import Choice

PRIMARY = ("mind", "body", "spirit", "heart")
# Each derived attribute is half the sum of two primary ones, rounded up.
DERIVED = {
    "awareness": ("mind", "spirit"),
    "defense": ("mind", "body"),
    "offense": ("spirit", "body"),
    "personality": ("mind", "heart"),
    "stamina": ("body", "heart"),
    "willpower": ("spirit", "heart"),
}
MOST_AT_CREATION = 6
MOST_EVER = 8

BOON_CP = 2
FEATURE_CP = 1
GOODY_CP = 2


class Mode(Choice):
    HEROIC = "heroic"
    NORMAL = "normal"
    HARDCORE = "hardcore"


@dataclass(frozen=True)
class ModeTable:
    """One mode's row. In heroic the GM may raise Goodies and Features per Goody to 2."""

    cp: int
    cp_with_create: int
    boons: int
    banes: int
    flaws_per_goody: int
    starting_tokens: int
    tokens_per_session: int


MODES = {
    Mode.HEROIC: ModeTable(15, 13, 2, 1, 0, 3, 4),
    Mode.NORMAL: ModeTable(13, 11, 1, 1, 0, 2, 3),
    Mode.HARDCORE: ModeTable(11, 9, 1, 2, 1, 1, 2),
}


class Effect(Choice):
    MORE_DICE = "+2D"
    ADVANTAGE = "++"
    ADD_SIX = "A6"
    REROLL_ONES = "R1"
    FEWER_DICE = "-2D"
    DISADVANTAGE = "--"
    ADD_ONE = "A1"
    REROLL_SIXES = "R6"

    @property
    def label(self) -> str:
        return _EFFECTS[self][0]

    @property
    def meaning(self) -> str:
        return _EFFECTS[self][1]

    @property
    def cost(self) -> int:
        return 2 if self in (Effect.REROLL_ONES, Effect.REROLL_SIXES) else 1


_EFFECTS = {
    Effect.MORE_DICE: ("Two more dice", "Roll two more dice."),
    Effect.ADVANTAGE: ("Advantage", "A 4 is a Hit too."),
    Effect.ADD_SIX: ("Add a 6", "Count one more die, which shows a 6."),
    Effect.REROLL_ONES: ("Reroll ones", "Roll every 1 again, once."),
    Effect.FEWER_DICE: ("Two fewer dice", "Roll two fewer dice."),
    Effect.DISADVANTAGE: ("Disadvantage", "Only a 6 is a Hit."),
    Effect.ADD_ONE: ("Add a 1", "Count one more die, which shows a 1."),
    Effect.REROLL_SIXES: ("Reroll sixes", "Roll every 6 again, once."),
}
GOOD_EFFECTS = (Effect.MORE_DICE, Effect.ADVANTAGE, Effect.ADD_SIX, Effect.REROLL_ONES)
BAD_EFFECTS = (Effect.FEWER_DICE, Effect.DISADVANTAGE, Effect.ADD_ONE, Effect.REROLL_SIXES)

# Mind, Body, Spirit, Heart. The hardcore Sage leaves 1 CP where the others leave 2: as printed.
TEMPLATES = {
    "Tank / Protector": {
        Mode.HEROIC: (4, 4, 2, 3),
        Mode.NORMAL: (3, 4, 2, 2),
        Mode.HARDCORE: (2, 4, 1, 2),
    },
    "Damage Dealer": {
        Mode.HEROIC: (2, 5, 4, 2),
        Mode.NORMAL: (1, 5, 3, 2),
        Mode.HARDCORE: (1, 4, 3, 1),
    },
    "Heartbreaker / Negotiator": {
        Mode.HEROIC: (4, 2, 3, 4),
        Mode.NORMAL: (4, 1, 2, 4),
        Mode.HARDCORE: (3, 1, 1, 4),
    },
    "Sage / Scholar": {
        Mode.HEROIC: (6, 1, 3, 3),
        Mode.NORMAL: (5, 1, 2, 3),
        Mode.HARDCORE: (5, 1, 2, 2),
    },
}
