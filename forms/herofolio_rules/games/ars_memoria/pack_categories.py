"""What an Ars Memoria content pack holds."""

from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.ars_memoria.book import Attribute
from herofolio_rules.games.ars_memoria.details import Price
from herofolio_rules.games.ars_memoria.model import Constellation, Gear, Path, Skill, Talent, Weapon
from herofolio_rules.games.ars_memoria.summaries import power_summary
from herofolio_rules.text.wording import joined, numeral

# What the starter pack's skills are for. The book names only Magic and Recuperation.
_STARTER_SKILLS = {
    "Magic": "Named in the book; its stat is our choice",
    "Lore": "History, law and old stories",
    "Stealth": "Going unseen and unheard",
    "Handiwork": "Locks, knots and repairs",
    "Perception": "Noticing things",
    "Survival": "Food, shelter and the way home",
    "Athletics": "Running, climbing and swimming",
    "Might": "Lifting and breaking",
    "Persuasion": "Talking people round",
    "Performance": "Holding an audience",
    "Recuperation": "Recovering. Named in the book; its stat is our choice",
    "Endurance": "Keeping going",
}


def _describe_constellation(constellation: Constellation) -> str:
    pairs = ", ".join(
        f"{attribute.label} {' and '.join(map(numeral, constellation.pair(attribute)))}"
        for attribute in Attribute
    )
    return joined(" · ", pairs, constellation.description)


def _describe_path(path: Path) -> str:
    under = f" under {path.parent}" if path.parent else ""
    kind = f"{path.kind.noun.capitalize()}{under}"
    return joined(" · ", kind, f"paid in {path.pays.label}", path.description)


def _describe_talent(talent: Talent) -> str:
    price = f"price {Price.of(talent.cost, talent.pays).text}" if talent.cost else "free"
    return joined(" · ", talent.path, power_summary(talent), price, talent.description)


def _describe_skill(skill: Skill) -> str:
    meaning = _STARTER_SKILLS.get(skill.name, "") if skill.starter else ""
    return joined(" · ", skill.stat.label if skill.stat else "", meaning)


def _describe_weapon(weapon: Weapon) -> str:
    return joined(" · ", f"Base damage {numeral(weapon.damage)}", weapon.description)


CONSTELLATIONS = PackCategory(
    "constellations", "Constellations", Constellation, _describe_constellation
)
PATHS = PackCategory(
    "paths", "Paths", Path, _describe_path, personal=("rank", "starting", "choices")
)
TALENTS = PackCategory("talents", "Talents", Talent, _describe_talent)
SKILLS = PackCategory("skills", "Skills", Skill, _describe_skill, personal=("degree", "cost"))
WEAPONS = PackCategory("weapons", "Weapons", Weapon, _describe_weapon, personal=("path",))
GEAR = PackCategory(
    "gear", "Gear", Gear, lambda gear: gear.description, personal=("quantity",), one="piece of gear"
)

PACK_CATEGORIES = (CONSTELLATIONS, PATHS, TALENTS, SKILLS, WEAPONS, GEAR)
