"""The creation guide and the rules of play, in our words."""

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
        "modifier. Initiative is Agility, +1 with Perception or +2 if it is Advanced.",
    ),
    Passage(
        "Or use point buy",
        "in place of steps 2 and 4: start from nothing with 30 Exp. A point below 0 gives back 3, "
        f"and each Stat point in step 3 is worth 3. {PRICES}",
    ),
)

ROLLING = (
    Passage(
        "Roll",
        "2d6 + a Stat, and succeed on 7 or more. An easy task is +2, a difficult one −2 and a very "
        "difficult one −4. Against someone, the higher total wins.",
    ),
    Passage("Advantage", "keeps the best two of three dice, and disadvantage the worst two."),
    Passage("A natural 12", "is a critical success, and a natural 2 a critical failure."),
    Passage(
        "Heroism:",
        "after a roll, spend 1 to add 1 or to roll again. Playing a Definition earns it.",
    ),
)
FIGHTING = (
    Passage(
        "Attack",
        "with 2d6 + Attack against 2d6 + Defense. A win deals 1, and 1 more for every 2 of the "
        "margin and for a critical. A defender in armor then makes an Armor Roll on a d6.",
    ),
    Passage(
        "A turn",
        "is a move and one action. Past its range a shot is −2, and past twice that impossible. "
        "Two weapons are −1 and −3.",
    ),
    Passage("Heal", "1 Endurance with a Mind roll, or 2 on a critical."),
    Passage(
        "A Power",
        "is a Mind roll for one target: −2 for each Burst 5 or extra damage, −2 to last a day, −4 "
        "a week, and −6 and 1 Heroism for good.",
    ),
)
RULES = (*ROLLING, *FIGHTING)
