"""The creation guide and the rules of play, in our words."""

from herofolio_rules.games.arium.book import (
    BOON_CP,
    DERIVED,
    FEATURE_CP,
    GOODY_CP,
    MODES,
    TEMPLATES,
)
from herofolio_sheets.nodes.words import Passage

_MODES = [
    ("Mode", "CP", "With Create", "Boons", "Banes", "Flaws", "Tokens"),
    *(
        (
            mode.label,
            str(table.cp),
            str(table.cp_with_create),
            str(table.boons),
            str(table.banes),
            str(table.flaws_per_goody),
            str(table.starting_tokens),
        )
        for mode, table in MODES.items()
    ),
]
_TEMPLATES = [
    ("Mind, Body, Spirit, Heart", *(mode.label for mode in MODES)),
    *(
        (name, *(", ".join(map(str, scores[mode])) for mode in MODES))
        for name, scores in TEMPLATES.items()
    ),
]

GUIDE = (
    Passage("Concept.", "Give a name, and a line each on who you are, your personality and looks."),
    Passage(
        "Mode.",
        "Ask the GM. It sets your Character Points (CP), the Boons and Banes that you start with, "
        "the Flaws on each Goody and your Discovery Tokens. After Arium: Create, use that column "
        "and add 1 CP for each Creation Token left.",
        _MODES,
    ),
    Passage(
        "Primary attributes.",
        "Each point costs 1 CP, up to 6. One may be 0 if the group agrees. Or take a template:",
        _TEMPLATES,
    ),
    Passage(
        "Derived attributes.",
        f"For each of the {len(DERIVED)}, add the two primary attributes that lead to it, halve, "
        "and round up. Health is twice Stamina. Resistance is half of Defense, rounded up.",
    ),
    Passage(
        "Purchases.",
        f"A Boon costs {BOON_CP} CP and a Feature {FEATURE_CP}. If the GM allows it, {GOODY_CP} CP "
        "buy a Goody with one Feature more than usual. One extra Bane earns a Boon, or a Goody "
        "with 2 Features. One extra Flaw earns a Goody with 1 Feature. Unspent CP are lost.",
    ),
    Passage(
        "Qualities.",
        "Name your Boons and Banes, and tick their Effects. It is the Effects that are counted: "
        "a reroll counts 2 and the others 1.",
    ),
    Passage(
        "Goodies.",
        "You start with one Goody, which has one Feature: a tool, a friend, a pet, a hideout. In "
        "heroic mode the GM may make either number 2.",
    ),
)

TEST_RULES = (
    Passage(
        "Roll",
        "as many d6 as the attribute. A 5 or 6 is a Hit; with Advantage a 4 is too, and with "
        "Disadvantage only a 6. You need as many Hits as the Target, which is usually 2.",
    ),
    Passage("Two 6s", "give you Control, and two 1s a Complication, whether or not you succeed."),
    Passage(
        "Tokens:",
        "1 adds a die, even after the roll; 2 buy a success or a new fact in the story. Failing "
        "where a Quality applied earns one.",
    ),
)
FIGHT_AND_GROWTH_RULES = (
    Passage(
        "A turn",
        "has two actions, of which one may need a Test. An Awareness Test decides who goes first.",
    ),
    Passage(
        "Attack",
        "with Offense against the target's Resistance, plus the Hits of a Defense Test if someone "
        "defends them. Damage is half your Hits, rounded up.",
    ),
    Passage(
        "Heal",
        "with Willpower, Target 2, for half a d6, rounded up. Stabilize the fallen with Willpower, "
        "Target 1 + their Health below zero.",
    ),
    Passage("After a fight", "regain a d3 of Health, and after a few hours' rest all of it."),
    Passage(
        "After a story arc",
        "gain one of: +1 to a primary attribute (8 at most), a Feature, a Goody, or half a Boon.",
    ),
)
RULES = TEST_RULES + FIGHT_AND_GROWTH_RULES
