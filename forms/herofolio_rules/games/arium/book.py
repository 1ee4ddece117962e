"""The book's tables and prices."""

from functools import cached_property

from herofolio_rules.documents.model import Choice
from herofolio_rules.records import record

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
ATTRIBUTES = (*PRIMARY, *DERIVED)
# What each attribute is for, in our words.
MEANINGS = {
    "mind": "Wits and planning",
    "body": "Strength, speed, fitness and looks",
    "spirit": "A higher power or cause; magic",
    "heart": "Drive and grit",
    "awareness": "Noticing things, and acting first",
    "defense": "Warding off blows, for anyone",
    "offense": "Attacking, by any means",
    "personality": "Dealing with people",
    "stamina": "Keeping going",
    "willpower": "Not being swayed or fooled; healing",
}
MOST_AT_CREATION = 6
MOST_EVER = 8

BOON_CP = 2
FEATURE_CP = 1
GOODY_CP = 2

INVENTORY_BOXES = 3


class Mode(Choice):
    HEROIC = "heroic"
    NORMAL = "normal"
    HARDCORE = "hardcore"


@record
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
    # CP, CP with Arium: Create, Boons, Banes, Flaws per Goody, starting tokens, most earned.
    Mode.HEROIC: ModeTable(15, 13, 2, 1, 0, 3, 4),
    Mode.NORMAL: ModeTable(13, 11, 1, 1, 0, 2, 3),
    Mode.HARDCORE: ModeTable(11, 9, 1, 2, 1, 1, 2),
}


class Effect(Choice):
    """What a Quality does to a Test. Each value is the code that the book prints."""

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
        return _LABELS[self]

    @property
    def meaning(self) -> str:
        """What the Effect does, as a sentence."""
        return _MEANINGS[self]

    @property
    def code(self) -> str:
        """The code as it is shown, with real minus signs."""
        return self.value.replace("-", "−")

    @cached_property
    def cost(self) -> int:
        """How much of an allowance the Effect takes."""
        return 2 if self in (Effect.REROLL_ONES, Effect.REROLL_SIXES) else 1


_LABELS = {
    Effect.MORE_DICE: "Two more dice",
    Effect.ADVANTAGE: "Advantage",
    Effect.ADD_SIX: "Add a 6",
    Effect.REROLL_ONES: "Reroll ones",
    Effect.FEWER_DICE: "Two fewer dice",
    Effect.DISADVANTAGE: "Disadvantage",
    Effect.ADD_ONE: "Add a 1",
    Effect.REROLL_SIXES: "Reroll sixes",
}
_MEANINGS = {
    Effect.MORE_DICE: "Roll two more dice.",
    Effect.ADVANTAGE: "A 4 is a Hit too.",
    Effect.ADD_SIX: "Count one more die, which shows a 6.",
    Effect.REROLL_ONES: "Roll every 1 again, once.",
    Effect.FEWER_DICE: "Roll two fewer dice.",
    Effect.DISADVANTAGE: "Only a 6 is a Hit.",
    Effect.ADD_ONE: "Count one more die, which shows a 1.",
    Effect.REROLL_SIXES: "Roll every 6 again, once.",
}
GOOD_EFFECTS = (Effect.MORE_DICE, Effect.ADVANTAGE, Effect.ADD_SIX, Effect.REROLL_ONES)
BAD_EFFECTS = (Effect.FEWER_DICE, Effect.DISADVANTAGE, Effect.ADD_ONE, Effect.REROLL_SIXES)


class QualityKind(Choice):
    """A character has Boons and Banes, and a Goody has Features and Flaws."""

    BOON = "boon"
    BANE = "bane"
    FEATURE = "feature"
    FLAW = "flaw"

    @property
    def key(self) -> str:
        """The key of the list that holds this kind, and of its budget: `boons`."""
        return f"{self.value}s"

    @property
    def plural(self) -> str:
        return f"{self.label}s"

    @property
    def is_good(self) -> bool:
        return self in (QualityKind.BOON, QualityKind.FEATURE)

    @property
    def is_a_goodys(self) -> bool:
        return self in (QualityKind.FEATURE, QualityKind.FLAW)

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """The Effects that this kind may have."""
        return GOOD_EFFECTS if self.is_good else BAD_EFFECTS


QUALITY_CP = {QualityKind.BOON: BOON_CP, QualityKind.FEATURE: FEATURE_CP}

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
