"""The creation guide, in our words."""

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
    ("Mode", "CP", "With Create", "Boons", "Banes", "Flaws", "Tokens", "Cap"),
    *(
        (
            mode.label,
            str(table.cp),
            str(table.cp_with_create),
            str(table.boons),
            str(table.banes),
            str(table.flaws_per_goody),
            str(table.starting_tokens),
            str(table.tokens_per_session),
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
        "the Flaws on each Goody, your Discovery Tokens, and the cap on those that you earn in a "
        "night. After Arium: Create, use that column and add 1 CP for each Creation Token left.",
        _MODES,
    ),
    Passage(
        "Primary attributes.",
        "Each point costs 1 CP, up to 6. One may be 0 if the group agrees. Or take a template:",
        _TEMPLATES,
    ),
    Passage(
        "Derived attributes.",
        f"For each of the {len(DERIVED)}, add the two primary attributes whose marks it bears, "
        "halve, and round up. Health is twice Stamina. Resistance is half of Defense, rounded up.",
    ),
    Passage(
        "Purchases.",
        f"A Boon costs {BOON_CP} CP and a Feature {FEATURE_CP}. If the GM allows it, {GOODY_CP} CP "
        "buy a Goody with one Feature more than usual. One extra Bane earns a Boon, or a Goody "
        "with 2 Features. One extra Flaw earns a Goody with 1 Feature. Unspent CP are lost.",
    ),
    Passage(
        "Qualities.",
        "Boons help you, and Banes hinder you. Name each so that it is clear when it applies, and "
        "tick its Effects. It is the Effects that are counted: a reroll counts 2 and the others 1.",
    ),
    Passage(
        "Goodies.",
        "You start with one Goody, which has one Feature: a tool, a friend, a pet, a hideout. In "
        "heroic mode the GM may make either number 2. A Goody from Arium: Create is extra: it has "
        "the usual Qualities, and one more Feature for each token after the first that it cost.",
    ),
)
