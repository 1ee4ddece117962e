"""The rules of ARRGS in brief, for the GM's screen."""

from collections.abc import Sequence

from herofolio_rules.games.arrgs.book import (
    ABILITY_OF,
    ACTION_POINTS,
    BONUS_LEVELS,
    FAILURES_PER_RANK,
    OTHER_OPTIONS,
    PRIMARY_OPTIONS,
    RULED_ABILITIES,
    Ability,
    Skill,
)
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.screen import Topic

_CHECKS = Topic(
    "Checks",
    [
        Passage(
            "Ask for",
            "a d20, the Skill's rank and its ability's check modifier. How they add up isn't "
            "published, so you judge the result.",
        ),
        Passage(
            "Size:",
            "the large add their Size Modifier to Strength, Intellect and Charisma checks, and "
            "take it from Agility checks. The small do the opposite. “At a glance” has it counted.",
        ),
    ],
)
_FIGHTS = Topic(
    "Fights",
    [
        Passage(
            "A turn",
            f"has {ACTION_POINTS} Action Points. Additional Action Points pay for Swift and "
            "Immediate actions during the round. Initiative is Agility.",
        ),
        Passage("Every action", "costs Vitality, which also takes damage. Rest restores it."),
        Passage(
            "Armour's Damage Resistance",
            "is taken off damage, and a weapon's Threat Modifier is added to the Threat Range.",
        ),
    ],
)
_FAILING = Topic(
    "Learning by failing",
    [
        Passage(
            "Have each failure marked.",
            f"A Skill's next rank takes {FAILURES_PER_RANK} for each rank that it has, and "
            f"{FAILURES_PER_RANK} at rank 0. The player credits it to one Role that has the Skill.",
        ),
        Passage("A rank as a reward", "raises the Skill, and counts toward no level."),
    ],
)
_TARGETS = (
    ("Level", "1", "2–3", "4–6", "7–10", "11–15", "16–21", "22–28", "29–30"),
    ("Skills", *"12345678"),
)


def topics(party: Sequence[ArrgsCharacter]) -> list[Topic]:
    """The rules, with the optional one if anyone in the `party` plays with it."""
    return [_CHECKS, _skills(), _FIGHTS, _FAILING, _levels(party)]


def _skills() -> Topic:
    passages = []
    for ability in Ability:
        skills = [skill for skill in Skill if ABILITY_OF[skill] is ability]
        names = [f"{skill}*" if skill in RULED_ABILITIES else skill.value for skill in skills]
        passages.append(Passage(f"{ability.label}:", f"{', '.join(names)}."))
    return Topic(
        "Skills", [*passages, Passage("", "* The book gives it no ability. This is ours.")]
    )


def _levels(party: Sequence[ArrgsCharacter]) -> Topic:
    options = (
        f"to gain a level is the Primary. Its levels give {PRIMARY_OPTIONS} Options each, and "
        f"another Role's give {OTHER_OPTIONS}."
    )
    if any(character.allow_ability_bonus for character in party):
        options += f" At this table, every {BONUS_LEVELS[0]} Primary levels give +1 to a score."
    level = Passage("A level", "takes this many different Skills of its Role, improved:", _TARGETS)
    return Topic("Roles and levels", [level, Passage("The first Role", options)])
