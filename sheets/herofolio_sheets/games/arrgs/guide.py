"""The creation guide and the rules of play, in our words."""

from herofolio_rules.games.arrgs.book import BONUS_LEVELS, ROLE_SKILLS
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.sheet import Sheet

TARGETS = (
    ("Level", "1", "2–3", "4–6", "7–10", "11–15", "16–21", "22–28", "29–30"),
    ("Skill Target", *"12345678"),
)

GUIDE = (
    Passage(
        "Roll a d20,",
        "and split it over Strength, Agility, Intellect and Charisma, none below 0. A score is its "
        "own modifier.",
        states=("ability_points",),
    ),
    Passage(
        "Choose a race",
        "from your group's list. Write down its Vitality, size, Size Modifier, movement, vision "
        "and traits, and tick the Skills of its Role in column R.",
    ),
    Passage(
        "Run a Lifepath",
        "with the GM. Note its events and the Options that it gave. Ranks from it count toward no "
        "level.",
    ),
    Passage(
        "Vitality and actions.",
        "Total Vitality is your race's, plus all four scores and what Options add. You have 3 "
        "Action Points. Additional Action Points and Initiative are your Agility, and Threat Range "
        "is your Size Modifier.",
        states=(
            "vitality",
            "action_points",
            "additional_action_points",
            "initiative",
            "threat_range",
        ),
    ),
    Passage(
        "Checks",
        "start from the score, and then your size adds or takes the Size Modifier:",
        (
            ("Size", "Strength", "Agility", "Intellect", "Charisma"),
            ("Large or bigger", "+", "−", "+", "+"),
            ("Small or smaller", "−", "+", "−", "−"),
        ),
    ),
    Passage("Gear.", "Write down your armour, attacks, equipment and any spells."),
    Passage(
        "Roles",
        "start at level 0, and rise as you improve their Skills by failing. To follow the Expert, "
        "tick any ten Skills in column E, once. Each level takes this many different Skills:",
        TARGETS,
    ),
)


def table_guide(sheet: Sheet[ArrgsCharacter, Details]) -> list[Passage]:
    """The guide for one party, with a step for each optional rule that it plays with."""
    steps = list(GUIDE)
    if sheet.character.starts_improved:
        words = "Take a rank in one Skill, and credit it to a Role that has it. That is level 1."
        steps.append(Passage("Your first level.", words))
    if sheet.character.allow_ability_bonus:
        words = f"every {BONUS_LEVELS[0]} levels in your Primary Role give +1 to one score."
        steps.append(Passage("Later,", words))
    return steps


ROLLING = (
    Passage(
        "For a check,",
        "roll a d20, and tell the GM your rank and check modifier with it: how they add up isn't "
        "published. Attack with a Weaponry Skill.",
    ),
    Passage(
        "Every action costs Vitality.",
        "Action Points (AP) pay for those on your turn, and Additional AP for Swift and Immediate "
        "ones. Damage, less your Resistance, comes off Vitality too. Rest restores it.",
    ),
)
_ROLE_SKILLS = (f"{role.label}: {', '.join(skills)}." for role, skills in ROLE_SKILLS.items())
NEW_RANK = Passage(
    "A new rank",
    "starts that Skill's failures again. Credit it to one Role that has the Skill. The first "
    "Role to gain a level is your Primary, for good: its levels give 2 Options each, and "
    "another Role's 1 from its own list.",
)
GROWING = (NEW_RANK, Passage("Role Skills.", " ".join(_ROLE_SKILLS)))
NEW_LEVEL = Passage("A level", "takes its Skill Target of different Skills improved:", TARGETS)
RULES = (*ROLLING, *GROWING, NEW_LEVEL)
