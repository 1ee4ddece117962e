"""The rules of Adventurers! in brief, for the GM's screen."""

from collections.abc import Sequence

from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.play.dice import Difficulty
from herofolio_rules.games.adventurers.spheres import SPHERES
from herofolio_rules.play.roll_odds import success_chance
from herofolio_rules.play.rolls import Roll
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import listed, numeral, signed
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.screen import Topic

_STATS = (-1, 0, 1, 2, 3, 4, 5, 6)

_ROLLS = Topic(
    "Rolls",
    [
        Passage("Roll", "2d6 + a Stat, and succeed on 7 or more. Opposed, the higher total wins."),
        Passage(
            "Advantage",
            "keeps the best two of three dice, and disadvantage the worst two. They cancel. A "
            "Skill gives advantage, and so does the Archetype, on what it would know.",
        ),
        Passage(
            "A natural 12", "always succeeds, and a natural 2 always fails. Both are critical."
        ),
    ],
)
_HEROISM = Topic(
    "Heroism and Exp",
    [
        Passage(
            "Heroism",
            "adds 1 to a roll after it is made, or rerolls it. Give it for playing a Definition, "
            "and for beating foes and obstacles. It resets with each adventure.",
        ),
        Passage(
            "Exp buys",
            "a Stat for 4, or for 6 above 3; Endurance or Heroism for 2; a Skill for 3, and its "
            "Advanced grade for 4; a Definition for 1.",
        ),
    ],
)
_FIGHTS = Topic(
    "Fights",
    [
        Passage(
            "Order",
            "is by Initiative, with ties settled by opposed Agility. A turn is a move and one "
            "action.",
        ),
        Passage(
            "Attack",
            "with 2d6 + Attack against 2d6 + Defense. A tie misses. A hit deals 1, and 1 more for "
            "every 2 of the margin and for a critical. A defender in armor then rolls a d6 for it.",
        ),
        Passage(
            "A critical Defense",
            "earns a free attack in melee, and a fumbled one gives one away. A fumbled Attack "
            "loses the next.",
        ),
        Passage("A shot", "is −2 beyond its range, and impossible beyond twice that."),
        Passage("Two weapons", "attack at −1 and −3."),
    ],
)
_HEALING = Topic(
    "Wounds and healing",
    [
        Passage("At 0 Endurance", "a hero is knocked out, and you decide about death."),
        Passage("A Mind roll", "heals 1, or 2 on a critical."),
        Passage(
            "Eight hours' sleep",
            "restore Strength + 1. That is also how many attempts at healing one can receive in a "
            "day.",
        ),
    ],
)
_FOES = Topic(
    "A foe in a moment",
    [
        Passage(
            "Give it three Stats.",
            "A starting hero has 6 points, a follower 4 and a hireling 2. Endurance is Strength + "
            "Agility + 3. Defense and Initiative are Agility, and Move is 10 + Agility yards.",
        ),
    ],
)


def topics(party: Sequence[AdventurersCharacter]) -> list[Topic]:
    """The rules, which are the same for every party."""
    return [_ROLLS, _odds(), _HEROISM, _FOES, _FIGHTS, _HEALING, _powers()]


def _chance(bonus: int) -> str:
    roll = Roll(dice=(6, 6), bonus=bonus, target=7, criticals=(12,), fumbles=(2,))
    return percent(success_chance(roll) or 0)


def _odds() -> Topic:
    rows = [
        (
            f"{each.label} {signed(each.modifier)}" if each.modifier else each.label,
            *(_chance(stat + each.modifier) for stat in _STATS),
        )
        for each in Difficulty
    ]
    head = ("With a Stat of", *map(numeral, _STATS))
    return Topic("Difficulties and chances", [Passage("", "", (head, *rows))])


def _powers() -> Topic:
    resisted = listed([sphere.name for sphere in SPHERES if sphere.resisted])
    return Topic(
        "Powers",
        [
            Passage(
                "A Power",
                "is a Mind roll for one target: −2 for each Burst 5 or extra damage, −2 to last a "
                "day, −4 a week, and −6 and 1 Heroism for good. A Limitation gives advantage.",
            ),
            Passage("Mind resists", f"{resisted}. A tie goes to the caster."),
            Passage(
                "Strain",
                "costs 2 Endurance on a natural 2, and 1 on a 3 or 4. A Focus item can absorb it.",
            ),
        ],
    )
