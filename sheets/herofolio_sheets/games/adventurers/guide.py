"""The creation guide, in our words."""

from herofolio_rules.games.adventurers.book import STAT_POINT_EXP, Method
from herofolio_rules.games.adventurers.details import Details
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.skills import SKILLS
from herofolio_rules.text.wording import counted
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.sheet import Sheet

PRICES = (
    "Exp: a Stat up to 3 costs 4 a point, and above that 6; Endurance or Heroism 2; a Skill 3, "
    "and making it Advanced 4; a Definition 1."
)
_STARRED_SKILLS = [f"{skill.name}*" if skill.focus else skill.name for skill in SKILLS]

_WHICH_SKILLS = f"Those with a star need a focus: {', '.join(_STARRED_SKILLS)}."
_SHARING = (
    "between Strength, Agility and Mind. Each runs from −1 to 6, and a −1 frees a point for the "
    "others."
)
_SHOPPING = (
    "at your group's prices, or take a kit: one weapon, one armor and two items that suit you."
)
_CONCEPT = Passage(
    "Concept.",
    "Give a name, an Archetype such as Detective, and one Definition such as Unlucky.",
)
_RACE = Passage(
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
)
_THE_REST = Passage(
    "Work out the rest.",
    "Endurance is Strength + Agility + 3. Heroism is your lowest Stat + 1. Both are at least "
    "1. Defense is Agility + your armor's modifier, and an Attack is the weapon's Stat + its "
    "modifier. Initiative is Agility, +1 with Perception or +2 if it is Advanced. Advanced "
    "Athletics adds 1 to Defense while you are unencumbered, and Advanced Armorcraft 1 in its "
    "armor.",
    states=("endurance", "heroism", "defense", "initiative"),
)
GUIDE = (
    _CONCEPT,
    Passage(
        "Stats.",
        f"Share 6 points {_SHARING}",
        states=("stat_points",),
    ),
    _RACE,
    Passage(
        "Skills.",
        f"Take two Basic Skills, or one Advanced. {_WHICH_SKILLS}",
        states=("skill_picks",),
    ),
    Passage(
        "Gear.",
        f"Spend 30 Coins {_SHOPPING}",
        states=("coins",),
    ),
    _THE_REST,
    Passage(
        "Or use point buy",
        "in place of steps 2 and 4: start from nothing with 30 Exp. A point below 0 gives back 3, "
        f"and each Stat point in step 3 is worth 3. {PRICES}",
        states=("exp",),
    ),
)


def table_guide(sheet: Sheet[AdventurersCharacter, Details]) -> list[Passage]:
    """The guide for one party: only its method, with its Exp and its house rules counted."""
    totals = {key: budget.total for key, budget in sheet.evaluation.budgets.items()}
    gear = Passage("Gear.", f"Spend {counted(totals['coins'], 'Coin')} {_SHOPPING}")
    if sheet.character.method is Method.POINT_BUY:
        buying = (
            f"Start from nothing with {totals['exp']} Exp. Each Stat runs from −1 to 6, and a "
            f"point below 0 gives back {STAT_POINT_EXP}. {PRICES}"
        )
        prices = f"are optional. Each Stat point here is {STAT_POINT_EXP} Exp."
        race = Passage(_RACE.title, prices, _RACE.table)
        skills = Passage("Skills.", _WHICH_SKILLS)
        return [_CONCEPT, Passage("Point buy.", buying), race, skills, gear, _THE_REST]
    stats = Passage("Stats.", f"Share {counted(totals['stat_points'], 'point')} {_SHARING}")
    picks = f"You have {counted(totals['skill_picks'], 'pick')}. An Advanced Skill takes two."
    steps = [_CONCEPT, stats, _RACE, Passage("Skills.", f"{picks} {_WHICH_SKILLS}"), gear]
    if totals["exp"]:
        steps.append(Passage("Experience.", f"You also have {totals['exp']} Exp. {PRICES}"))
    return [*steps, _THE_REST]
