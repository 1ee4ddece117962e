"""The book's sixteen Skills and nine Spheres, and what each does, in our words."""

from dataclasses import dataclass
from functools import lru_cache

from herofolio_rules.documents.model import folded
from herofolio_rules.games.adventurers.book import ArmorGroup


@dataclass(frozen=True)
class Sphere:
    name: str
    does: str
    lasts_a_scene: bool = False
    resisted: bool = False

    @property
    def summary(self) -> str:
        lasts, resisted = " Lasts a scene.", " Resisted by Mind."
        return self.does + lasts * self.lasts_a_scene + resisted * self.resisted


SPHERES = (
    Sphere("Damage", "Attack with Mind, out to Mind × 10 yards. A Power Weapon adds 1."),
    Sphere("Empower", "Give +1 or −1 to one kind of roll. Making it 2 is difficult.", True, True),
    Sphere("Healing", "Restore Endurance equal to Mind, at least 1. On yourself it is difficult."),
    Sphere(
        "Illusion",
        "Show what isn't there; resisting it is at −2. False foes are built as in Summoning, "
        "with half your Mind, rounded up, for Endurance.",
        True,
        True,
    ),
    Sphere("Investigation", "Find what is hidden, and use Mind for Initiative.", True),
    Sphere(
        "Mind Control",
        "Give orders. One that would harm the victim brings a new opposed roll.",
        True,
        True,
    ),
    Sphere(
        "Protection",
        "Defend yourself or another with Mind and an Armor Roll of 4/6. Mage Armor adds 1 to both.",
        True,
    ),
    Sphere(
        "Summoning",
        "Call a creature with 4 Stat points and 1 Skill. One with 6 and 2 is difficult, "
        "and one with 9 and 3 very difficult.",
        True,
    ),
    Sphere(
        "Transmutation",
        "Change a thing's shape. A creature keeps from half to all of its Stat points.",
        True,
        True,
    ),
)
WEAPON_GROUPS = (
    *("Blades", "Bows and Slings", "Clubs and Axes", "Firearms"),
    *("Polearms", "Power", "Unarmed", "Shields"),
)


@dataclass(frozen=True)
class BookSkill:
    name: str
    basic: str
    advanced: str
    # What a Focus Skill's focus is, and the book's list of them if it has one.
    focus: str = ""
    focuses: tuple[str, ...] = ()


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
MINION_RELIC = BookSkill(
    "Minion/Relic",
    "You have a follower, with 4 Stat points and 1 Skill, or a relic.",
    "Choose one: 12 Exp for the follower, Mind × 2 hirelings with 2 Stat points each, "
    "or a stronger relic.",
    "the name of the follower or relic",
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
    BookSkill(
        "Ambidexterity",
        "With two weapons, the first has no penalty and the second −2.",
        "Neither weapon has a penalty.",
    ),
    ARMORCRAFT,
    ATHLETICS,
    BookSkill(
        "Charisma",
        "Advantage in dealing with people, and in distracting them with Mind.",
        "A Mind roll at −2 gives all allies +1, or all foes −1, for the scene.",
    ),
    BookSkill(
        "Connections",
        "A Mind roll gets information or up to 10 Coins from one circle of people. "
        "Each further try in a session is at another −2.",
        "Roll with advantage, for up to 30 Coins or a session's follower with 6 Stat points "
        "and 1 Skill.",
    ),
    BookSkill(
        "Crafting",
        "Advantage to make and mend things.",
        "Before an adventure, make items worth 10 Coins; or pay 2 Heroism for a minor relic "
        "that gives +1 to a Stat for one task.",
    ),
    BookSkill(
        "Healing",
        "Advantage to heal, and you restore 1 more Endurance.",
        "One free potion each adventure. Another takes a Mind roll at −2, and 1 Heroism or "
        "half its price.",
    ),
    BookSkill(
        "Learning",
        "Advantage to know things.",
        "Pay 1 Heroism to state a fact, if the GM agrees, that solves the situation or gives +3.",
    ),
    BookSkill(
        "Luck",
        "Advantage when you spend Heroism to reroll.",
        "A point of Heroism adds 2, and comes back on a 6 on one die.",
    ),
    MINION_RELIC,
    BookSkill(
        "Mobility",
        "Advantage to handle your chosen kind of vehicle or mount.",
        "+1 to Attack, Defense and the Armor Roll when you fight with one.",
        "a kind of vehicle or mount",
        ("Aircraft", "Ground Vehicles", "Mounts", "Spaceships", "Watercraft"),
    ),
    PERCEPTION,
    POWER,
    BookSkill(
        "Stealth",
        "Advantage to hide and sneak.",
        "+2 Attack and double damage against anyone unaware of you.",
    ),
    SURVIVAL,
    WEAPONCRAFT,
)

_SKILLS = {folded(skill.name): skill for skill in SKILLS}
_SKILLS |= dict.fromkeys(("minion", "relic", "minion / relic"), MINION_RELIC)
_SPHERES = {folded(sphere.name): sphere for sphere in SPHERES}


def book_skill(name: str) -> BookSkill | None:
    return _SKILLS.get(folded(name))


def book_sphere(name: str) -> Sphere | None:
    return _SPHERES.get(folded(name))


@lru_cache(maxsize=256)
def identity(name: str, focus: str = "") -> tuple[str, str]:
    """What two Skills share if one repeats the other. A custom Skill may have a focus."""
    if skill := book_skill(name):
        return folded(skill.name), folded(focus) if skill.focus else ""
    return folded(name), folded(focus)
