"""What an Arium content pack holds."""

from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.model import Feature, Goody, Quality
from herofolio_rules.text.wording import joined


def _effects(quality: Quality) -> str:
    effects = ", ".join(effect.label for effect in quality.effects)
    worth = f" (counts {quality.cost})" if quality.cost > 1 else ""
    return joined(" · ", effects + worth, quality.description)


def _qualities(goody: Goody) -> str:
    qualities = [
        joined(": ", quality.name, ", ".join(effect.label.lower() for effect in quality.effects))
        for quality in (*goody.features, *goody.flaws)
    ]
    return joined(" · ", *qualities, goody.description)


BOONS = PackCategory("boons", "Boons", Quality, _effects)
BANES = PackCategory("banes", "Banes", Quality, _effects)
GOODIES = PackCategory(
    "goodies",
    "Goodies",
    Goody,
    _qualities,
    personal=("reward", "lost"),
    personal_within=("features.bought",),
    one="Goody",
)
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
