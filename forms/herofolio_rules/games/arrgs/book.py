"""The book's tables."""

from bisect import bisect_left

from herofolio_rules.documents.model import Choice


class Ability(Choice):
    STRENGTH = "strength"
    AGILITY = "agility"
    INTELLECT = "intellect"
    CHARISMA = "charisma"


class Size(Choice):
    """Small stands for "Small or smaller", and large for "Large or bigger"."""

    MEDIUM = "medium"
    SMALL = "small"
    LARGE = "large"


class Skill(Choice):
    ATHLETICS = "Athletics"
    MELEE = "Weaponry – Melee"
    RIDE = "Ride"
    MISSILE = "Weaponry – Missile"
    STEALTH = "Stealth"
    THIEVERY = "Thievery"
    ARCANA = "Arcana"
    CRAFT = "Craft"
    KNOWLEDGE = "Knowledge"
    NATURE = "Nature"
    PROFESSION = "Profession"
    RELIGION = "Religion"
    APPRAISE = "Appraise"
    LINGUISTICS = "Linguistics"
    MEDICINE = "Medicine"
    TINKER = "Tinker"
    DISCIPLINE = "Discipline"
    INFLUENCE = "Influence"
    PERFORM = "Perform"


class Role(Choice):
    EXPERT = "expert"
    MAGIC_USER = "magic_user"
    WARRIOR = "warrior"
    RACE = "race"


class Source(Choice):
    """Where a character got an Option."""

    LIFEPATH = "lifepath"
    LEVEL = "level"
    OTHER = "other"


class OptionList(Choice):
    """The list that an Option is on: a Role's own, or the Universal one."""

    UNIVERSAL = "universal"
    EXPERT = "expert"
    MAGIC_USER = "magic_user"
    WARRIOR = "warrior"
    RACE = "race"


DIE = 20
ACTION_POINTS = 3
EXPERT_SKILLS = 10
HIGHEST_LEVEL = 30
# The Options that a level gives: in the Primary Role, and in any other.
PRIMARY_OPTIONS = 2
OTHER_OPTIONS = 1
# The Primary levels that each raise a score, under the optional rule.
BONUS_LEVELS = (4, 8, 12, 16, 20, 24, 28)
FAILURES_PER_RANK = 10

_BOOK_ABILITIES = {
    Skill.ATHLETICS: Ability.STRENGTH,
    Skill.MELEE: Ability.STRENGTH,
    Skill.RIDE: Ability.AGILITY,
    Skill.MISSILE: Ability.AGILITY,
    Skill.ARCANA: Ability.INTELLECT,
    Skill.CRAFT: Ability.INTELLECT,
    Skill.KNOWLEDGE: Ability.INTELLECT,
    Skill.NATURE: Ability.INTELLECT,
    Skill.PROFESSION: Ability.INTELLECT,
    Skill.RELIGION: Ability.INTELLECT,
    Skill.DISCIPLINE: Ability.CHARISMA,
    Skill.INFLUENCE: Ability.CHARISMA,
}
# The book gives these no ability, so they are our ruling and the player may change them.
RULED_ABILITIES = {
    Skill.STEALTH: Ability.AGILITY,
    Skill.THIEVERY: Ability.AGILITY,
    Skill.APPRAISE: Ability.INTELLECT,
    Skill.LINGUISTICS: Ability.INTELLECT,
    Skill.MEDICINE: Ability.INTELLECT,
    Skill.TINKER: Ability.INTELLECT,
    Skill.PERFORM: Ability.CHARISMA,
}
# The ability that each Skill usually goes with.
ABILITY_OF = _BOOK_ABILITIES | RULED_ABILITIES

# The Skills of the Expert and of a race are the player's to choose.
ROLE_SKILLS = {
    Role.MAGIC_USER: (
        Skill.ARCANA,
        Skill.CRAFT,
        Skill.DISCIPLINE,
        Skill.KNOWLEDGE,
        Skill.NATURE,
        Skill.PROFESSION,
        Skill.RELIGION,
        Skill.MELEE,
        Skill.MISSILE,
    ),
    Role.WARRIOR: (
        Skill.ATHLETICS,
        Skill.CRAFT,
        Skill.DISCIPLINE,
        Skill.INFLUENCE,
        Skill.NATURE,
        Skill.PROFESSION,
        Skill.RIDE,
        Skill.MELEE,
        Skill.MISSILE,
    ),
}

# The last level of each Skill Target, from 1 to 8.
_LAST_LEVELS = (1, 3, 6, 10, 15, 21, 28, 30)


def skill_target(level: int) -> int:
    """Return how many different Skills must be improved to reach `level` from the one before."""
    return bisect_left(_LAST_LEVELS, level) + 1


def failures_needed(rank: int) -> int:
    """Return the failures that earn the next rank. By our ruling, rank 0 needs as many as 1."""
    return FAILURES_PER_RANK * max(rank, 1)
