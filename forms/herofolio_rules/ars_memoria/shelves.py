"""What an Ars Memoria content pack holds."""

from herofolio_rules.ars_memoria.book import Attribute
from herofolio_rules.ars_memoria.details import Price
from herofolio_rules.ars_memoria.model import Constellation, Path, Skill, Talent
from herofolio_rules.ars_memoria.powers import summary
from herofolio_rules.game import Shelf
from herofolio_rules.wording import joined, numeral


def _pairs(constellation: Constellation) -> str:
    return " · ".join(
        f"{attribute.label} {' and '.join(map(numeral, constellation.pair(attribute)))}"
        for attribute in Attribute
    )


def _place(path: Path) -> str:
    under = f" under {path.parent}" if path.parent else ""
    return f"{path.kind.noun.capitalize()}{under} · paid in {path.pays.label}"


def _use(talent: Talent) -> str:
    price = f"price {Price.of(talent.cost, talent.pays).text}" if talent.cost else "free"
    return joined(" · ", talent.path, summary(talent), price)


def _stat(skill: Skill) -> str:
    return skill.stat.label if skill.stat else ""


CONSTELLATIONS = Shelf("constellations", "Constellations", Constellation, _pairs)
PATHS = Shelf("paths", "Paths", Path, _place, personal=("rank", "starting", "choices"))
TALENTS = Shelf("talents", "Talents", Talent, _use)
SKILLS = Shelf("skills", "Skills", Skill, _stat, personal=("degree", "cost"))

SHELVES = (CONSTELLATIONS, PATHS, TALENTS, SKILLS)
