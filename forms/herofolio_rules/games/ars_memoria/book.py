"""The book's tables and prices."""

from functools import lru_cache

from herofolio_rules.documents.model import Choice


class Attribute(Choice):
    """The three attributes, which are also the three kinds of talent point."""

    MIND = "mind"
    BODY = "body"
    SOUL = "soul"


class Stat(Choice):
    INTELLIGENCE = "intelligence"
    DEXTERITY = "dexterity"
    WISDOM = "wisdom"
    STRENGTH = "strength"
    CHARISMA = "charisma"
    CONSTITUTION = "constitution"


class Resource(Choice):
    FOCUS = "focus"
    STAMINA = "stamina"
    MANA = "mana"


class Degree(Choice):
    """How far a skill has been trained."""

    NOVICE = "novice"
    ADEPT = "adept"
    EXPERT = "expert"
    MASTER = "master"


class PathKind(Choice):
    GENERAL = "general"
    ARCHETYPE = "archetype"
    ARCHETYPE_SKILL = "archetype_skill"
    CLASS = "class"
    CREATURE_TYPE = "creature_type"
    ADAPTATION = "adaptation"

    @property
    def noun(self) -> str:
        """The kind as a sentence names it, such as "creature type"."""
        return "general path" if self is PathKind.GENERAL else self.replace("_", " ")


class TalentKind(Choice):
    TRAIT = "trait"
    TECHNIQUE = "technique"


class UseTime(Choice):
    """The part of a round that a technique takes."""

    ACTION = "action"
    REACTION = "reaction"
    PREFIX = "prefix"
    SUFFIX = "suffix"


class Detection(Choice):
    """How well opponents can make a target out."""

    DETECTED = "detected"
    OBSCURED = "obscured"
    HIDDEN = "hidden"
    UNDETECTED = "undetected"


# The pairing is unusual, and is the book's.
STATS = {
    Attribute.MIND: (Stat.INTELLIGENCE, Stat.DEXTERITY),
    Attribute.BODY: (Stat.WISDOM, Stat.STRENGTH),
    Attribute.SOUL: (Stat.CHARISMA, Stat.CONSTITUTION),
}
ATTRIBUTE_OF = {stat: attribute for attribute, pair in STATS.items() for stat in pair}
RESOURCES = {
    Attribute.MIND: Resource.FOCUS,
    Attribute.BODY: Resource.STAMINA,
    Attribute.SOUL: Resource.MANA,
}
# The order in which the book lists the kinds of talent point, with each one's budget.
POINT_BUDGETS = {
    Attribute.BODY: "body_points",
    Attribute.MIND: "mind_points",
    Attribute.SOUL: "soul_points",
}

BASE_HEALTH = 6
HEALTH_PER_RANK = 2
# The book's formula for evasion isn't published. We suggest this, plus Dexterity.
SUGGESTED_EVASION = 10
HIGHEST_RANK = 6
SKILLS_PER_STAT = 2

# The kinds of path that each kind may sit under.
PARENTS: dict[PathKind, tuple[PathKind, ...]] = {
    PathKind.GENERAL: (PathKind.CLASS, PathKind.ARCHETYPE),
    PathKind.ARCHETYPE: (),
    PathKind.ARCHETYPE_SKILL: (PathKind.ARCHETYPE,),
    PathKind.CLASS: (PathKind.ARCHETYPE,),
    PathKind.CREATURE_TYPE: (),
    PathKind.ADAPTATION: (PathKind.CREATURE_TYPE,),
}
# The kinds of path that each kind may hold.
CHILDREN = {kind: tuple(child for child in PathKind if kind in PARENTS[child]) for kind in PathKind}
NEEDS_PARENT = (PathKind.ARCHETYPE_SKILL, PathKind.CLASS, PathKind.ADAPTATION)
# Entering one of these, or a path under one, costs a point of each kind.
COSTLY_TO_ENTER = (PathKind.ARCHETYPE, PathKind.ARCHETYPE_SKILL, PathKind.CLASS)

TASK_RANKS = (1, 2, 3, 4, 5, 6)


def ranks_price(held: int, reached: int) -> int:
    """The points that it costs to go from rank `held` to rank `reached`. Nothing is refunded."""
    return max(_price_from_nothing(reached) - _price_from_nothing(held), 0)


def _price_from_nothing(rank: int) -> int:
    """Each rank costs its own number, so this is 1 + 2 + … + rank. Ranks below 1 are free."""
    return rank * (rank + 1) // 2 if rank > 0 else 0


@lru_cache
def task_dcs(rank: int) -> tuple[int, ...]:
    """The DC of a task of each rank, for a stat or path of this `rank`."""
    return tuple(10 + 5 * (task - rank) for task in TASK_RANKS)


DC_TABLE = {rank: task_dcs(rank) for rank in range(HIGHEST_RANK + 1)}
