"""The nine Spheres of the Power Skill, and what each does, in our words."""

from herofolio_rules.documents.model import folded
from herofolio_rules.records import unique


@unique
class Sphere:
    name: str
    does: str
    lasts_a_scene: bool = False
    resisted: bool = False

    @property
    def summary(self) -> str:
        sentences = [self.does]
        if self.lasts_a_scene:
            sentences.append("Lasts a scene.")
        if self.resisted:
            sentences.append("Resisted by Mind.")
        return " ".join(sentences)


DAMAGE = Sphere("Damage", "Attack with Mind, out to Mind × 10 yards. A Power Weapon adds 1.")
EMPOWER = Sphere(
    "Empower",
    "Give +1 or −1 to one kind of roll. Making it 2 is difficult.",
    lasts_a_scene=True,
    resisted=True,
)
HEALING = Sphere(
    "Healing", "Restore Endurance equal to Mind, at least 1. On yourself it is difficult."
)
ILLUSION = Sphere(
    "Illusion",
    "Show what isn't there; resisting it is at −2. False foes are built as in Summoning, "
    "with half your Mind, rounded up, for Endurance.",
    lasts_a_scene=True,
    resisted=True,
)
INVESTIGATION = Sphere(
    "Investigation", "Find what is hidden, and use Mind for Initiative.", lasts_a_scene=True
)
MIND_CONTROL = Sphere(
    "Mind Control",
    "Give orders. One that would harm the victim brings a new opposed roll.",
    lasts_a_scene=True,
    resisted=True,
)
PROTECTION = Sphere(
    "Protection",
    "Defend yourself or another with Mind and an Armor Roll of 4/6. Mage Armor adds 1 to both.",
    lasts_a_scene=True,
)
SUMMONING = Sphere(
    "Summoning",
    "Call a creature with 4 Stat points and 1 Skill. One with 6 and 2 is difficult, "
    "and one with 9 and 3 very difficult.",
    lasts_a_scene=True,
)
TRANSMUTATION = Sphere(
    "Transmutation",
    "Change a thing's shape. A creature keeps from half to all of its Stat points.",
    lasts_a_scene=True,
    resisted=True,
)
SPHERES = (
    DAMAGE,
    EMPOWER,
    HEALING,
    ILLUSION,
    INVESTIGATION,
    MIND_CONTROL,
    PROTECTION,
    SUMMONING,
    TRANSMUTATION,
)

_BY_NAME = {folded(sphere.name): sphere for sphere in SPHERES}


def book_sphere(name: str) -> Sphere | None:
    """The book's Sphere of that name, or None if it is a group's own."""
    return _BY_NAME.get(folded(name))
