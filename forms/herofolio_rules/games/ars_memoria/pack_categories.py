"""What an Ars Memoria content pack holds."""

from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.ars_memoria.book import Attribute
from herofolio_rules.games.ars_memoria.details import Price
from herofolio_rules.games.ars_memoria.model import Constellation, Path, Skill, Talent
from herofolio_rules.games.ars_memoria.summaries import power_summary
from herofolio_rules.text.wording import joined, numeral


def _describe_constellation(constellation: Constellation) -> str:
    return " · ".join(
        f"{attribute.label} {' and '.join(map(numeral, constellation.pair(attribute)))}"
        for attribute in Attribute
    )


def _describe_path(path: Path) -> str:
    under = f" under {path.parent}" if path.parent else ""
    return f"{path.kind.noun.capitalize()}{under} · paid in {path.pays.label}"


def _describe_talent(talent: Talent) -> str:
    price = f"price {Price.of(talent.cost, talent.pays).text}" if talent.cost else "free"
    return joined(" · ", talent.path, power_summary(talent), price)


def _describe_skill(skill: Skill) -> str:
    return skill.stat.label if skill.stat else ""


CONSTELLATIONS = PackCategory(
    "constellations", "Constellations", Constellation, _describe_constellation
)
PATHS = PackCategory(
    "paths", "Paths", Path, _describe_path, personal=("rank", "starting", "choices")
)
TALENTS = PackCategory("talents", "Talents", Talent, _describe_talent)
SKILLS = PackCategory("skills", "Skills", Skill, _describe_skill, personal=("degree", "cost"))

PACK_CATEGORIES = (CONSTELLATIONS, PATHS, TALENTS, SKILLS)
