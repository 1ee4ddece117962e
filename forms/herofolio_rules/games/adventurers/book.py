"""The book's choices and prices."""

from herofolio_rules.documents.model import Choice

LEAST_STAT = -1
MOST_STAT = 6
MOST_DEFINITIONS = 3

STAT_POINTS = 6
SKILL_PICKS = 2
POINT_BUY_EXP = 30
# What a Stat point is worth in Exp when it is given up, or goes below zero.
STAT_POINT_EXP = 3

LOW_STAT_EXP = 4
HIGH_STAT_EXP = 6
LAST_LOW_STAT = 3

MINION_STAT_POINTS = 4
MINION_SKILL_PICKS = 1
ADVANCED_MINION_EXP = 12
BEAST_EXP = 8
HIRELING_STAT_POINTS = 2

AMMO = 20
PROTECTION_ARMOR_ROLL = "4/6"
# For each list of gear: how many a kit has, and what one and several are called.
KIT = {
    "weapons": (1, "weapon", "weapons"),
    "armor": (1, "piece of armor", "pieces of armor"),
    "items": (2, "item", "items"),
}


class Method(Choice):
    STANDARD = "standard"
    POINT_BUY = "point_buy"


class Race(Choice):
    HUMAN = "human"
    DWARF = "dwarf"
    ELF = "elf"
    SMALL_FOLK = "small_folk"
    CUSTOM = "custom"


class Wealth(Choice):
    NORMAL = "normal"
    RICH = "rich"
    POOR = "poor"

    @property
    def coins(self) -> int:
        return _WEALTH[self][0]

    @property
    def price(self) -> int:
        """In Stat points."""
        return _WEALTH[self][1]


_WEALTH = {Wealth.NORMAL: (30, 0), Wealth.RICH: (60, 1), Wealth.POOR: (6, -1)}


class Stat(Choice):
    STRENGTH = "strength"
    AGILITY = "agility"
    MIND = "mind"


class ArmorGroup(Choice):
    UNARMORED = "unarmored"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    POWER = "power"


class AdvancementKind(Choice):
    STRENGTH = "strength"
    AGILITY = "agility"
    MIND = "mind"
    ENDURANCE = "endurance"
    HEROISM = "heroism"
    SKILL = "skill"
    ADVANCED_SKILL = "advanced_skill"
    DEFINITION = "definition"


# What a follower can't buy.
HEROES_ONLY = (AdvancementKind.HEROISM, AdvancementKind.DEFINITION)
# In Exp. A Stat's price depends on its score: see `stat_price`.
PRICES = {
    AdvancementKind.ENDURANCE: 2,
    AdvancementKind.HEROISM: 2,
    AdvancementKind.SKILL: 3,
    AdvancementKind.ADVANCED_SKILL: 4,
    AdvancementKind.DEFINITION: 1,
}


def stat_price(score: int) -> int:
    """The Exp that advance a Stat from `score` by one."""
    return LOW_STAT_EXP if score < LAST_LOW_STAT else HIGH_STAT_EXP


def stat_cost(score: int) -> int:
    """The Exp that a Stat costs under point buy. Below zero it is a refund."""
    if score < 0:
        return STAT_POINT_EXP * score
    low = min(score, LAST_LOW_STAT)
    return LOW_STAT_EXP * low + HIGH_STAT_EXP * (score - low)


def skill_cost(advanced: bool) -> int:
    """The Exp that a Skill costs under point buy."""
    return PRICES[AdvancementKind.SKILL] + advanced * PRICES[AdvancementKind.ADVANCED_SKILL]


def skill_picks(advanced: bool) -> int:
    return 2 if advanced else 1
