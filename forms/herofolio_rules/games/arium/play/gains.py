"""What the character has gained since creation, as the journal words it."""

from herofolio_rules.games.arium.book import PRIMARY
from herofolio_rules.games.arium.model import AdvancementKind, AriumCharacter
from herofolio_rules.play.gains import Gain

ADVANCEMENTS = {
    **{AdvancementKind(key): f"one more {key.title()}" for key in PRIMARY},
    AdvancementKind.FEATURE: "a Feature",
    AdvancementKind.GOODY: "a new Goody",
    AdvancementKind.HALF_BOON: "half a Boon",
}


def gains(character: AriumCharacter) -> list[Gain]:
    """One gain for each story arc, in the order in which they were taken."""
    return [
        Gain(f"advancement:{arc.kind}", f"Gained {ADVANCEMENTS[arc.kind]} after an arc")
        for arc in character.advancements
    ]
