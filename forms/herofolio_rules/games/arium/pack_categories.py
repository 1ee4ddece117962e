"""What an Arium content pack holds."""

from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.model import Feature, Goody, Quality


def _effects(quality: Quality) -> str:
    return ", ".join(effect.label for effect in quality.effects)


def _qualities(goody: Goody) -> str:
    return ", ".join(quality.name for quality in (*goody.features, *goody.flaws) if quality.name)


BOONS = PackCategory("boons", "Boons", Quality, _effects)
BANES = PackCategory("banes", "Banes", Quality, _effects)
GOODIES = PackCategory("goodies", "Goodies", Goody, _qualities, personal=("reward", "lost"))
FEATURES: PackCategory[Quality] = PackCategory(
    "features", "Features", Feature, _effects, personal=("bought",)
)
FLAWS = PackCategory("flaws", "Flaws", Quality, _effects)

PACK_CATEGORIES = (BOONS, BANES, GOODIES, FEATURES, FLAWS)
QUALITY_CATEGORIES = {
    QualityKind.BOON: BOONS,
    QualityKind.BANE: BANES,
    QualityKind.FEATURE: FEATURES,
    QualityKind.FLAW: FLAWS,
}
