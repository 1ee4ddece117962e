"""The form for Adventurers! Revised Edition."""

from herofolio_forms.builder.sections import GameForm, Section
from herofolio_forms.games.adventurers.advancement import advancement_section
from herofolio_forms.games.adventurers.concept import concept_section
from herofolio_forms.games.adventurers.gear import gear_section
from herofolio_forms.games.adventurers.minions import minions_section
from herofolio_forms.games.adventurers.options import options_section, table_card
from herofolio_forms.games.adventurers.skills import skills_section
from herofolio_forms.games.adventurers.stats import stats_section
from herofolio_rules.games.adventurers.details import Details
from herofolio_rules.games.adventurers.model import AdventurersCharacter

FORM: GameForm[AdventurersCharacter, Details] = (
    Section(
        "Concept",
        "user-circle",
        "Two words make a hero: what they are like, and what they do. Think of a Reckless Pilot, "
        "or a Gloomy Wizard.",
        ("name", "player", "concept"),
        concept_section,
    ),
    Section(
        "Options",
        "sliders",
        "All of these are optional, so ask your GM which are in play. If in doubt, go on.",
        ("method", "race", "custom_race", "wealth"),
        options_section,
    ),
    Section(
        "Stats",
        "dice-six",
        "To do something risky, you roll two dice and add a Stat. A total of 7 succeeds.",
        ("stats",),
        stats_section,
    ),
    Section(
        "Skills",
        "lightning",
        "Skills are what you are known for. Most give advantage: roll three dice, and keep the "
        "best two.",
        ("skills",),
        skills_section,
    ),
    Section(
        "Gear",
        "sword",
        "A weapon sets your Attack, and armor can stop damage. Coins left over are yours to keep.",
        ("kit", "coins_earned", "weapons", "armor", "items", "encumbered"),
        gear_section,
    ),
    Section(
        "Minions",
        "paw-print",
        "Some Skills bring a loyal follower, a remarkable object or a creature to call on. If "
        "yours don't, go on.",
        ("minions", "relics", "creatures"),
        minions_section,
    ),
    Section(
        "Advancement",
        "trend-up",
        "Adventures earn Exp, which buys better Stats and new Skills.",
        ("exp_earned", "advancements"),
        advancement_section,
        later=True,
    ),
)
# What a party decides for all its members.
TABLE_FORM = table_card
