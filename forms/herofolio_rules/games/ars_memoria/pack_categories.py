"""What an Ars Memoria content pack holds."""

from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.ars_memoria.book import Attribute
from herofolio_rules.games.ars_memoria.creation.powers import summary
from herofolio_rules.games.ars_memoria.details import Price
from herofolio_rules.games.ars_memoria.model import Constellation, Path, Skill, Talent
from herofolio_rules.text.wording import joined, numeral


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


CONSTELLATIONS = PackCategory("constellations", "Constellations", Constellation, _pairs)
PATHS = PackCategory("paths", "Paths", Path, _place, personal=("rank", "starting", "choices"))
TALENTS = PackCategory("talents", "Talents", Talent, _use)
SKILLS = PackCategory("skills", "Skills", Skill, _stat, personal=("degree", "cost"))

PACK_CATEGORIES = (CONSTELLATIONS, PATHS, TALENTS, SKILLS)
