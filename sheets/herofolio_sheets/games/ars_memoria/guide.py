"""The creation guide and the rules of play, in our words."""

from herofolio_rules.games.ars_memoria.book import (
    POINT_BUDGETS,
    RESOURCES,
    STATS,
    TASK_RANKS,
    ranks_price,
)
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.text.wording import listed
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.sheet import Sheet

_PAYING = (
    "Each path is paid in one kind. To enter another archetype or class, or a path under one, pay "
    "one of each kind in place of rank 1."
)
_POINTS = Passage(
    "Talent points.",
    f"Ask the GM how many Body, Mind and Soul points you have. {_PAYING}",
    (
        ("Rank", *map(str, TASK_RANKS)),
        ("From nothing", *(str(ranks_price(0, rank)) for rank in TASK_RANKS)),
    ),
    states=("body_points", "mind_points", "soul_points"),
)
GUIDE = (
    Passage(
        "Constellation.",
        "Choose one from your group's list. It is three pairs of numbers, one for each attribute, "
        "and you decide which of its two stats gets which.",
        (
            ("Attribute", "Stat", "Stat", "Resource"),
            *(
                (a.label, *(stat.label for stat in pair), RESOURCES[a].label)
                for a, pair in STATS.items()
            ),
        ),
    ),
    Passage(
        "Attributes and resources.",
        "An attribute is the higher of its two stats. Its resource is their sum, and at least 1.",
        states=("mind", "body", "soul", "focus", "stamina", "mana"),
    ),
    Passage(
        "Starting paths.",
        "Their first rank is free. An archetype holds classes and archetype skills, and a creature "
        "type holds adaptations. A general path stands alone, or under a class or an archetype.",
    ),
    _POINTS,
    Passage(
        "Traits and techniques.",
        "Write down those that your ranks grant. Others are talents, and usually cost 1 point.",
    ),
    Passage(
        "Stats and skills.",
        "Raising a stat costs its new value in its attribute's points, up to 6. Each stat has two "
        "skills, which start at Novice; the GM prices their training.",
    ),
    Passage(
        "Health and defenses.",
        "Health is 6, and 2 more for each rank of a trait that raises it. Ask the GM for your "
        "evasion, armor and subtlety.",
        states=("health", "evasion", "armor", "subtlety"),
    ),
    Passage(
        "Weapons and gear.",
        "Give each weapon its base damage, and the path that you attack with.",
    ),
)


def table_guide(sheet: Sheet[ArsMemoriaCharacter, Details]) -> list[Passage]:
    """The guide for one party, with the talent points that its members start with."""
    budgets = sheet.evaluation.budgets
    points = listed([f"{budgets[key].total} {kind.label}" for kind, key in POINT_BUDGETS.items()])
    given = Passage(_POINTS.title, f"You have {points} points. {_PAYING}", _POINTS.table)
    return [given if step is _POINTS else step for step in GUIDE]


CHECKS = (
    Passage(
        "Roll a d20,",
        "and succeed on the DC or more. The DC is 10 + 5 × (the task's rank − your stat's or "
        "path's). Traits may add to the die.",
    ),
    Passage(
        "Reroll the d20", "for 1 Focus before you are told the outcome, or for 1 Stamina after."
    ),
    Passage(
        "Attack",
        "with a d20 against their evasion, then roll a d6. At or under their armor it glances, "
        "for half damage, rounded down. A 6 doubles the damage.",
    ),
    Passage(
        "A round",
        "gives you one action, with a prefix and a suffix, and one reaction in the foes' round.",
    ),
)
MORE_RULES = (
    Passage("The side that starts a fight", "goes first, and the party fixes its own order."),
    Passage(
        "Out of sight:",
        "the obscured add subtlety to evasion, and the hidden or undetected can't be targeted.",
    ),
    Passage("A bond", "keeps some of a resource from use, and ends only as its source allows."),
    Passage("Recovery", "belongs to the Recuperation skill. Ask the GM how much comes back."),
)
RULES = (*CHECKS, *MORE_RULES)
