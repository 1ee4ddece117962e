"""The book's choices and prices."""

from typing import NamedTuple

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

# What Advanced Crafting makes: items before an adventure, or a relic for Heroism.
CRAFTED_COINS = 10
CRAFTED_RELIC_HEROISM = 2
CRAFTED_RELIC_BONUS = 1

AMMO = 20
PROTECTION_ARMOR_ROLL = "4/6"

POWER_WEAPONS = "Power"
UNARMED = "Unarmed"
WEAPON_GROUPS = (
    "Blades",
    "Bows and Slings",
    "Clubs and Axes",
    "Firearms",
    "Polearms",
    POWER_WEAPONS,
    UNARMED,
    "Shields",
)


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
        """The Coins that a hero starts with."""
        return {Wealth.NORMAL: 30, Wealth.RICH: 60, Wealth.POOR: 6}[self]

    @property
    def price(self) -> int:
        """The Stat points that this wealth costs. Being poor gives one back."""
        return {Wealth.NORMAL: 0, Wealth.RICH: 1, Wealth.POOR: -1}[self]


class Stat(Choice):
    STRENGTH = "strength"
    AGILITY = "agility"
    MIND = "mind"


# What each Stat is for, in our words.
MEANINGS = {
    Stat.STRENGTH: "Physical power",
    Stat.AGILITY: "Nimbleness",
    Stat.MIND: "Reasoning and learning",
}


class CreatureKind(Choice):
    """How a creature comes to the hero's side for a while."""

    SUMMONED = "summoned"
    ILLUSION = "illusion"
    RESHAPED = "reshaped"
    # The follower for a session that Advanced Connections finds.
    CONTACT = "contact"


class Difficulty(Choice):
    """How hard a creature is to summon, or an illusory foe to make."""

    ORDINARY = "ordinary"
    DIFFICULT = "difficult"
    VERY_DIFFICULT = "very_difficult"

    @property
    def modifier(self) -> int:
        """What it adds to the Power roll."""
        return {Difficulty.ORDINARY: 0, Difficulty.DIFFICULT: -2, Difficulty.VERY_DIFFICULT: -4}[
            self
        ]


class CreatureAllowance(NamedTuple):
    stat_points: int
    # Skills and special abilities together.
    skill_picks: int


SUMMONED = {
    Difficulty.ORDINARY: CreatureAllowance(4, 1),
    Difficulty.DIFFICULT: CreatureAllowance(6, 2),
    Difficulty.VERY_DIFFICULT: CreatureAllowance(9, 3),
}
CONTACT = CreatureAllowance(6, 1)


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


SKILL_KINDS = (AdvancementKind.SKILL, AdvancementKind.ADVANCED_SKILL)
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
    basic = PRICES[AdvancementKind.SKILL]
    return basic + PRICES[AdvancementKind.ADVANCED_SKILL] if advanced else basic


def skill_picks(advanced: bool) -> int:
    """The picks that a Skill takes under the standard method."""
    return 2 if advanced else 1
