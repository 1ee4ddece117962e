"""The creation guide and the rules of play, in our words."""

from herofolio_sheets.nodes.words import Passage

_TARGETS = (
    ("Level", "1", "2–3", "4–6", "7–10", "11–15", "16–21", "22–28", "29–30"),
    ("Different Skills", *"12345678"),
)

GUIDE = (
    Passage(
        "Roll a d20,",
        "and split it over Strength, Agility, Intellect and Charisma, none below 0. A score is its "
        "own modifier.",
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
        "tick any ten Skills in column E, once. Each level takes this many:",
        _TARGETS,
    ),
)

RULES = (
    Passage("Checks:", "roll a d20, and tell the GM your rank and your check modifier with it."),
    Passage(
        "Mark each failure.",
        "At its next rank, a Skill's count starts again, and you credit it to one Role that has "
        "that Skill.",
    ),
    Passage(
        "A level",
        "takes enough different Skills. The first Role to gain one is your Primary, for good.",
        _TARGETS,
    ),
    Passage(
        "Options:", "each Primary level gives 2, and a level in another Role 1 from its own list."
    ),
    Passage("Vitality", "pays for actions and takes damage, and rest restores it."),
)
