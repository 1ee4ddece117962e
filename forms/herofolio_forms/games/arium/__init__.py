"""The form for Arium: Discover."""

from herofolio_forms.builder.sections import GameForm, Section
from herofolio_forms.games.arium.advancement import advancement
from herofolio_forms.games.arium.attributes import attributes
from herofolio_forms.games.arium.concept import concept
from herofolio_forms.games.arium.points import mode, purchases
from herofolio_forms.games.arium.qualities import boons_and_banes, goodies
from herofolio_rules.games.arium.model import AriumCharacter

FORM: GameForm[AriumCharacter, None] = (
    Section(
        "Concept",
        "user-circle",
        "Start with a person, and let the numbers follow. A line for each answer is plenty.",
        ("name", "player", "concept"),
        concept,
    ),
    Section(
        "Mode",
        "sliders",
        "The mode sets how many Character Points (CP) you have. Ask your GM which one you play.",
        ("mode", "options", "create"),
        mode,
    ),
    Section(
        "Attributes",
        "dice-five",
        "An attribute is how many dice you roll. Each point costs 1 CP, up to 6. "
        "Spare CP can buy Boons later.",
        ("attributes",),
        attributes,
    ),
    Section(
        "Purchases",
        "shopping-bag",
        "Spend the CP that are left, or take on more trouble in exchange for more good.",
        ("purchases",),
        purchases,
    ),
    Section(
        "Qualities",
        "sparkle",
        "Name what sets you apart, for better and for worse. Each changes the rolls that it fits.",
        ("boons", "banes"),
        boons_and_banes,
    ),
    Section(
        "Goodies",
        "suitcase",
        "A Goody is anything outside you that helps: a tool, a friend, a pet, a hideout.",
        ("goodies",),
        goodies,
    ),
    Section(
        "Advancement",
        "trend-up",
        "After each story arc, choose one way to grow.",
        ("advancements",),
        advancement,
        later=True,
    ),
)
# What a party decides for all its members.
TABLE_FORM = mode
