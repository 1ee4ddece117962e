"""The book's sixteen Skills, and what each does, in our words."""

from functools import lru_cache

from herofolio_rules.documents.model import folded
from herofolio_rules.games.adventurers.book import WEAPON_GROUPS, ArmorGroup
from herofolio_rules.games.adventurers.spheres import SPHERES
from herofolio_rules.records import unique

# A Skill's name and focus, without the differences of case and spacing.
SkillIdentity = tuple[str, str]


@unique
class BookSkill:
    """One of the book's Skills. `basic` and `advanced` say what each grade does."""

    name: str
    basic: str
    advanced: str
    # What a Focus Skill's focus is, and the book's list of them if it has one.
    focus: str = ""
    focuses: tuple[str, ...] = ()


AMBIDEXTERITY = BookSkill(
    "Ambidexterity",
    "With two weapons, the first has no penalty and the second −2.",
    "Neither weapon has a penalty.",
)
ARMORCRAFT = BookSkill(
    "Armorcraft",
    "In your chosen armor, +1 to the Armor Roll and 1 less Encumbrance.",
    "+1 Defense in it, and a successful Armor Roll stops 1 more damage.",
    "a group of armor",
    tuple(group.label for group in ArmorGroup),
)
ATHLETICS = BookSkill(
    "Athletics",
    "Advantage when you run, climb, jump or try any such feat.",
    "+1 Defense while unencumbered, and a natural 11 or 12 in Defense is a critical.",
)
CHARISMA = BookSkill(
    "Charisma",
    "Advantage in dealing with people, and in distracting them with Mind.",
    "A Mind roll at −2 gives all allies +1, or all foes −1, for the scene.",
)
CONNECTIONS = BookSkill(
    "Connections",
    "A Mind roll gets information or up to 10 Coins from one circle of people. "
    "Each further try in a session is at another −2.",
    "Roll with advantage, for up to 30 Coins or a session's follower with 6 Stat points "
    "and 1 Skill.",
)
CRAFTING = BookSkill(
    "Crafting",
    "Advantage to make and mend things.",
    "Before an adventure, make items worth 10 Coins; or pay 2 Heroism for a minor relic "
    "that gives +1 to a Stat for one task.",
)
HEALING = BookSkill(
    "Healing",
    "Advantage to heal, and you restore 1 more Endurance.",
    "One free potion each adventure. Another takes a Mind roll at −2, and 1 Heroism or "
    "half its price.",
)
LEARNING = BookSkill(
    "Learning",
    "Advantage to know things.",
    "Pay 1 Heroism to state a fact, if the GM agrees, that solves the situation or gives +3.",
)
LUCK = BookSkill(
    "Luck",
    "Advantage when you spend Heroism to reroll.",
    "A point of Heroism adds 2, and comes back on a 6 on one die.",
)
MINION_RELIC = BookSkill(
    "Minion/Relic",
    "You have a follower, with 4 Stat points and 1 Skill, or a relic.",
    "Choose one: 12 Exp for the follower, Mind × 2 hirelings with 2 Stat points each, "
    "or a stronger relic.",
    "the name of the follower or relic",
)
MOBILITY = BookSkill(
    "Mobility",
    "Advantage to handle your chosen kind of vehicle or mount.",
    "+1 to Attack, Defense and the Armor Roll when you fight with one.",
    "a kind of vehicle or mount",
    ("Aircraft", "Ground Vehicles", "Mounts", "Spaceships", "Watercraft"),
)
PERCEPTION = BookSkill(
    "Perception",
    "Advantage to notice things, and +1 Initiative.",
    "A Mind roll at −2 warns you of danger, and the Initiative bonus becomes +2.",
)
POWER = BookSkill(
    "Power",
    "Wield one Sphere of magic or the like, and use Power items.",
    "+2 to this Sphere's rolls, and only a critical failure brings Strain.",
    "a Sphere",
    tuple(sphere.name for sphere in SPHERES),
)
STEALTH = BookSkill(
    "Stealth",
    "Advantage to hide and sneak.",
    "+2 Attack and double damage against anyone unaware of you.",
)
SURVIVAL = BookSkill(
    "Survival",
    "Advantage in the wild, where a Mind roll at +2 finds a meal.",
    "Advantage in Attack and Defense against animals, and 8 Exp for a beast Minion.",
)
WEAPONCRAFT = BookSkill(
    "Weaponcraft",
    "With your chosen weapons, advantage in Attack or in Defense: choose each turn.",
    "Advantage in both, and a natural 11 or 12 in Attack is a critical.",
    "a group of weapons",
    WEAPON_GROUPS,
)
SKILLS = (
    AMBIDEXTERITY,
    ARMORCRAFT,
    ATHLETICS,
    CHARISMA,
    CONNECTIONS,
    CRAFTING,
    HEALING,
    LEARNING,
    LUCK,
    MINION_RELIC,
    MOBILITY,
    PERCEPTION,
    POWER,
    STEALTH,
    SURVIVAL,
    WEAPONCRAFT,
)

_BY_NAME = {folded(skill.name): skill for skill in SKILLS}
_BY_NAME |= dict.fromkeys(("minion", "relic", "minion / relic"), MINION_RELIC)


def book_skill(name: str) -> BookSkill | None:
    """The book's Skill of that name, or None if it is a group's own."""
    return _BY_NAME.get(folded(name))


@lru_cache(maxsize=256)
def skill_identity(name: str, focus: str = "") -> SkillIdentity:
    """What two Skills share if one repeats the other. A group's own Skill may have a focus."""
    skill = book_skill(name)
    if skill is None:
        return folded(name), folded(focus)
    return folded(skill.name), folded(focus) if skill.focus else ""
