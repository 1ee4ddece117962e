"""The creation guide, in our words."""

from herofolio_rules.games.adventurers.skills import SKILLS
from herofolio_sheets.nodes.words import Passage

PRICES = (
    "Exp: a Stat up to 3 costs 4 a point, and above that 6; Endurance or Heroism 2; a Skill 3, "
    "and making it Advanced 4; a Definition 1."
)
_STARRED_SKILLS = [f"{skill.name}*" if skill.focus else skill.name for skill in SKILLS]

GUIDE = (
    Passage(
        "Concept.",
        "Give a name, an Archetype such as Detective, and one Definition such as Unlucky.",
    ),
    Passage(
        "Stats.",
        "Share 6 points between Strength, Agility and Mind. Each runs from −1 to 6, and a −1 frees "
        "a point for the others.",
    ),
    Passage(
        "Race and wealth",
        "are optional, and are paid for in Stat points.",
        (
            ("Choice", "Stat points", "Gives", "And"),
            ("Dwarf", "−1", "+1 Endurance", "night vision"),
            ("Elf", "−1", "+1 to Power rolls", "+2 to resist"),
            ("Small folk", "−1", "+1 Heroism", "Strength −2 to 5"),
            ("Rich", "−1", "60 Coins", ""),
            ("Poor", "+1", "6 Coins", ""),
        ),
    ),
    Passage(
        "Skills.",
        "Take two Basic Skills, or one Advanced. Those with a star need a focus: "
        f"{', '.join(_STARRED_SKILLS)}.",
    ),
    Passage(
        "Gear.",
        "Spend 30 Coins at your group's prices, or take a kit: one weapon, one armor and two items "
        "that suit you.",
    ),
    Passage(
        "Work out the rest.",
        "Endurance is Strength + Agility + 3. Heroism is your lowest Stat + 1. Both are at least "
        "1. Defense is Agility + your armor's modifier, and an Attack is the weapon's Stat + its "
        "modifier. Initiative is Agility, +1 with Perception or +2 if it is Advanced. Advanced "
        "Athletics adds 1 to Defense while you are unencumbered, and Advanced Armorcraft 1 in its "
        "armor.",
    ),
    Passage(
        "Or use point buy",
        "in place of steps 2 and 4: start from nothing with 30 Exp. A point below 0 gives back 3, "
        f"and each Stat point in step 3 is worth 3. {PRICES}",
    ),
)
