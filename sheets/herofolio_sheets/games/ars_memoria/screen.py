"""Ars Memoria's rules in brief, for the GM's screen."""

from collections.abc import Sequence

from herofolio_rules.games.ars_memoria.book import DC_TABLE, TASK_RANKS, ranks_price
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.text.wording import numeral
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.screen import Topic

_CHECKS = Topic(
    "Checks",
    [
        Passage(
            "Roll",
            "a d20, and succeed on the DC or more. The DC is 10, and 5 more for each rank that the "
            "task is above the stat or the path.",
        ),
        Passage(
            "Before you tell the outcome,",
            "1 Focus rerolls the d20. After it, 1 Stamina does.",
        ),
        Passage("A skill's", "trait or technique may take the place of its stat's check."),
    ],
)
_DCS = Topic(
    "DCs",
    [
        Passage(
            "",
            "",
            (
                ("Task's rank", *map(str, TASK_RANKS)),
                *((f"At rank {rank}", *map(numeral, dcs)) for rank, dcs in DC_TABLE.items()),
            ),
        )
    ],
)
_FIGHTS = Topic(
    "Fights",
    [
        Passage("The side that started it", "goes first, and the party fixes its own order."),
        Passage(
            "A round",
            "gives one action, with a prefix and a suffix, and one reaction in the opponents' "
            "round.",
        ),
        Passage(
            "Attack",
            "with a d20 against evasion, and then roll a d6. At or under the target's armor it "
            "glances, for half damage, rounded down. A 6 doubles it. A reroll leaves the d6.",
        ),
    ],
)
_SIGHT = Topic(
    "Out of sight",
    [
        Passage("The obscured", "add their subtlety to their evasion."),
        Passage("The hidden and the undetected", "can't be targeted."),
    ],
)
_RESOURCES = Topic(
    "Bonds and recovery",
    [
        Passage(
            "A bond",
            "keeps some Focus, Stamina or Mana from use, and ends only as its trait or technique "
            "allows.",
        ),
        Passage("Recovery,", "and what happens at 0 Health, are yours to rule on."),
    ],
)
_GROWTH = Topic(
    "Talent points",
    [
        Passage(
            "A rank",
            "of a path or a stat costs its own number. A new archetype or class, or a path under "
            "one, costs a point of each kind.",
            (
                ("Rank", *map(str, TASK_RANKS)),
                ("From nothing", *(str(ranks_price(0, rank)) for rank in TASK_RANKS)),
            ),
        )
    ],
)


def topics(party: Sequence[ArsMemoriaCharacter]) -> list[Topic]:
    """The rules, which are the same for every party."""
    return [_CHECKS, _DCS, _FIGHTS, _SIGHT, _RESOURCES, _GROWTH]
