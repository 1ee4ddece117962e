"""Arium's rules in brief, for the GM's screen."""

from collections.abc import Sequence

from herofolio_rules.games.arium.fodder.book import COWARD, FOLLOWER, FUMBLER, LISTENER, THREATS
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play.dice import TARGETS
from herofolio_rules.games.arium.play.odds import chance
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import listed
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.screen import Topic

_POOLS = (2, 3, 4, 5, 6, 8)

_TESTS = Topic(
    "Tests",
    [
        Passage(
            "Roll",
            "as many d6 as the attribute. A 5 or 6 is a Hit; with Advantage a 4 is too, and with "
            "Disadvantage only a 6. Any Advantage and any Disadvantage cancel.",
        ),
        Passage(
            "Two 6s",
            "give Control: the roller narrates a twist for the better. Two 1s bring a "
            "Complication. Neither decides success.",
        ),
        Passage(
            "Qualities",
            "count when their name applies. A good Effect counts once, and bad ones stack. Each "
            "assistant adds a die; if several help, each needs 2 in the attribute.",
        ),
    ],
)
_CONTESTS = Topic(
    "Contests and long tasks",
    [
        Passage("Opposed:", "most Hits wins, and a player wins a tie with you."),
        Passage("Group:", "it succeeds if at least the Objective number of characters pass."),
        Passage(
            "Extended:",
            "planning gives +1D for success and for Control, and −1D for failure and for a "
            "Complication. Each of 1 to 3 ongoing Tests gives the next Advantage or Disadvantage. "
            "One last Test decides.",
        ),
        Passage(
            "Extended opposed:",
            "each side opens against Target 1, for Advantage or Disadvantage, and earns +1D for "
            "each success in 1 to 3 rounds. An opposed Test decides.",
        ),
    ],
)
_FIGHTS = Topic(
    "Fights",
    [
        Passage(
            "Order:",
            "an Awareness Test, with the players first in a tie. Surprise is opposed by Awareness, "
            "and earns a free turn. A turn has two actions, and only one may need a Test.",
        ),
        Passage(
            "Attack",
            "with Offense against Resistance, plus the Hits of a Defense Test if someone has "
            "declared defense. Damage is half the attacker's Hits, rounded up.",
        ),
        Passage(
            "Heal",
            "with Willpower, Target 2, for half a d6, rounded up. Control adds a d6. After a "
            "Complication, the damage so far stays until the fight ends.",
        ),
    ],
)
_STABILIZING = Passage(
    "Stabilize",
    "with Willpower, Target 1 + Health below zero: Advantage in rounds 0 and 1, Disadvantage from "
    "3. Health is then 1 until real medical care.",
)
_RECOVERY = Passage(
    "After a fight", "all but the stabilized regain a d3, and after a few hours' rest everything."
)


def topics(party: Sequence[AriumCharacter]) -> list[Topic]:
    """The rules, with the optional ones that anyone in the `party` plays with."""
    return [_TESTS, _odds(), _tokens(party), _CONTESTS, _FIGHTS, _falling(party), _fodder()]


def _odds() -> Topic:
    rows = [
        (f"{target} {name}", *(percent(chance(pool, target=target)) for pool in _POOLS))
        for target, name in TARGETS.items()
    ]
    head = ("Target", *(f"{pool}d6" for pool in _POOLS))
    return Topic("Targets and chances", [Passage("", "", (head, *rows))])


def _tokens(party: Sequence[AriumCharacter]) -> Topic:
    caps = {hero.mode: hero.table.tokens_per_session for hero in party}
    most = listed([f"{cap} a night in {mode.label} mode" for mode, cap in caps.items()])
    earning = f"one for failing where a Quality applied, up to {most}."
    if any(hero.play.star_rule for hero in party):
        earning += " At this table, two Stars for one moment earn one too."
    spending = (
        "1 to add a die, even after the roll. 2 buy a success, a Hit in an opposed Test, a new "
        "fact, or a change of whom one defends."
    )
    arc = "gives +1 to a primary attribute, a Feature, a Goody or half a Boon."
    passages = [Passage("Spend", spending), Passage("Earn", earning), Passage("A story arc", arc)]
    return Topic("Discovery Tokens and arcs", passages)


def _falling(party: Sequence[AriumCharacter]) -> Topic:
    if not any(hero.play.death_rule for hero in party):
        words = "a character is unconscious, and can be healed. The death rule is off."
        return Topic("Falling", [Passage("At 0 Health", words), _STABILIZING, _RECOVERY])
    fallen = "a character is unconscious, and can't be healed until stabilized and the fight ends."
    death = (
        "each round, Stamina against the same Target: Advantage in round 1, Disadvantage in 3 and "
        "4. A failure, or round 5, is death."
    )
    passages = [Passage("At 0 Health", fallen), _STABILIZING, Passage("The death rule:", death)]
    return Topic("Falling and dying", [*passages, _RECOVERY])


def _fodder() -> Topic:
    rows = [
        (threat.label, str(row.health), str(row.resistance), str(row.best), row.others.words)
        for threat, row in THREATS.items()
    ]
    stock = [
        Passage(f"{each.name}:", f"{each.effect.label.lower()} {each.when}.")
        for each in (FOLLOWER, LISTENER, COWARD, FUMBLER)
    ]
    head = ("Threat", "Health", "Resistance", "Best", "Others")
    return Topic("Fodder", [Passage("", "", (head, *rows)), *stock])
