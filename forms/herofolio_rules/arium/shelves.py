"""What an Arium content pack holds."""

from herofolio_rules.arium.model import Feature, Goody, Quality
from herofolio_rules.game import Shelf


def _effects(quality: Quality) -> str:
    return ", ".join(effect.label for effect in quality.effects)


def _qualities(goody: Goody) -> str:
    return ", ".join(quality.name for quality in (*goody.features, *goody.flaws) if quality.name)


BOONS = Shelf("boons", "Boons", Quality, _effects)
BANES = Shelf("banes", "Banes", Quality, _effects)
GOODIES = Shelf("goodies", "Goodies", Goody, _qualities, personal=("reward", "lost"))
FEATURES = Shelf("features", "Features", Feature, _effects, personal=("bought",))
FLAWS = Shelf("flaws", "Flaws", Quality, _effects)

SHELVES = (BOONS, BANES, GOODIES, FEATURES, FLAWS)
