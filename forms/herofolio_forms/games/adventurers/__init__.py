"""The form for Adventurers! Revised Edition."""

from herofolio_forms.builder.sections import Section
from herofolio_forms.games.adventurers.advancement import advancement
from herofolio_forms.games.adventurers.concept import concept
from herofolio_forms.games.adventurers.gear import gear
from herofolio_forms.games.adventurers.minions import minions_and_relics
from herofolio_forms.games.adventurers.options import options, table
from herofolio_forms.games.adventurers.skills import skills
from herofolio_forms.games.adventurers.stats import stats

FORM = (
    Section(
        "Concept",
        "user-circle",
        "Two words make a hero: what they are like, and what they do. Think of a Reckless Pilot, "
        "or a Gloomy Wizard.",
        ("name", "player", "concept"),
        concept,
    ),
    Section(
        "Options",
        "sliders",
        "All of these are optional, so ask your GM which are in play. If in doubt, go on.",
        ("method", "race", "custom_race", "wealth"),
        options,
    ),
    Section(
        "Stats",
        "dice-six",
        "To do something risky, you roll two dice and add a Stat. A total of 7 succeeds.",
        ("stats",),
        stats,
    ),
    Section(
        "Skills",
        "lightning",
        "Skills are what you are known for. Most give advantage: roll three dice, and keep the "
        "best two.",
        ("skills",),
        skills,
    ),
    Section(
        "Gear",
        "sword",
        "A weapon sets your Attack, and armor can stop damage. Coins left over are yours to keep.",
        ("kit", "coins_earned", "weapons", "armor", "items", "encumbered"),
        gear,
    ),
    Section(
        "Minions",
        "paw-print",
        "Each Minion/Relic Skill brings a loyal follower or a remarkable object. Without that "
        "Skill, skip this.",
        ("minions", "relics"),
        minions_and_relics,
    ),
    Section(
        "Advancement",
        "trend-up",
        "Adventures earn Exp, which buys better Stats and new Skills.",
        ("exp_earned", "advancements"),
        advancement,
        later=True,
    ),
)
# What a party decides for all its members.
TABLE_FORM = table
