"""The rules of play, in our words, as the sheet reminds a player of them."""

from herofolio_rules.games.arium.book import MOST_EVER
from herofolio_rules.games.arium.play.dice import TARGETS
from herofolio_rules.games.arium.play.odds import chance
from herofolio_rules.text.chances import percent
from herofolio_sheets.nodes.words import Chart, Passage

ROLLING = (
    Passage(
        "Roll",
        "as many d6 as the attribute. A 5 or 6 is a Hit; with Advantage a 4 is too, and with "
        "Disadvantage only a 6. You need as many Hits as the Target, which is usually 2.",
    ),
    Passage(
        "Two 6s",
        "give Control: you narrate a twist for the better. Two 1s bring a Complication, a twist "
        "for the worse. Neither decides whether you succeed.",
    ),
    Passage(
        "A Quality",
        "applies when its name does. Each good Effect counts once, and bad ones stack. Any "
        "Advantage and any Disadvantage cancel. A helper adds a die (if several help, each needs 2 "
        "in the attribute).",
    ),
    Passage(
        "Tokens:",
        "1 adds a die, even after the roll. 2 buy a success (in an opposed Test, one Hit) or a new "
        "fact. Failing where a Quality applied earns one.",
    ),
)
OPPOSED = Passage("In an opposed Test", "the most Hits wins, and you win a tie with the GM.")
_FIGHTING = (
    Passage(
        "Your turn",
        "has two actions, and only one may need a Test. The most Hits in Awareness goes first.",
    ),
    Passage(
        "Attack",
        "with Offense. The Target is their Resistance, and the damage half your Hits, rounded up.",
    ),
    Passage(
        "Defend",
        "yourself or one other until your next turn, as an action: each attack's Target rises by "
        "your Hits in Defense. 2 tokens switch whom you defend.",
    ),
    Passage(
        "Heal",
        "with Willpower, Target 2, for half a d6, rounded up. Control adds a d6. After a "
        "Complication, the damage so far stays until the fight ends.",
    ),
)
_UNCONSCIOUS = Passage("At 0 Health", "or less you are unconscious, until healed above 0.")
_DEATH = (
    "you can't be healed until you are stabilized and the fight is over. Each round until you are "
    "stabilized, Test Stamina, Target 1 + Health below zero: with Advantage in round 1, and "
    "Disadvantage in 3 and 4. A failure, or round 5, is death."
)
_DYING = Passage("At 0 Health", f"or less you are unconscious and dying: {_DEATH}")
_OPTIONAL_DEATH = Passage("If your table uses the death rule,", _DEATH)
_RECOVERING = (
    Passage(
        "Stabilize",
        "the fallen with Willpower, Target 1 + their Health below zero: with Advantage up to round "
        "1 after the fall, and Disadvantage from 3. They stay at Health 1 until real medical care.",
    ),
    Passage(
        "Recover",
        "a d3 of Health after a fight, and all of it after a few hours' rest. The stabilized "
        "regain none until they are treated.",
    ),
)
ADVANCING = (
    f"After each story arc, gain +1 to a primary attribute ({MOST_EVER} at most), a Feature, a "
    "Goody, or half a Boon. Two halves make a Boon."
)


def fighting(death_rule: bool | None) -> tuple[Passage, ...]:
    """The rules of a fight. `death_rule` is None where the table's choice isn't known."""
    if death_rule is None:
        return (*_FIGHTING, _UNCONSCIOUS, _OPTIONAL_DEATH, *_RECOVERING)
    return (*_FIGHTING, _DYING if death_rule else _UNCONSCIOUS, *_RECOVERING)


def odds() -> Chart:
    """The chance of success with no Effects, by the Target and the number of dice."""
    pools = range(1, MOST_EVER + 1)
    rows = [["Dice rolled", *map(str, pools)]]
    for target in (1, 2, 3):
        chances = [
            percent(chance(dice, target=target)) if dice >= target else "–" for dice in pools
        ]
        rows.append([f"Target {target}, {TARGETS[target]}", *chances])
    return Chart(rows, first=2.2, pitch=10)


RULES = (*ROLLING, OPPOSED, *fighting(None), Passage("Growing.", ADVANCING))
