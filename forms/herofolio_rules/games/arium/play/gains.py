"""What the character has gained since creation, as the journal words it."""

from herofolio_rules.games.arium.book import PRIMARY
from herofolio_rules.games.arium.model import AdvancementKind, AriumCharacter

ADVANCEMENTS = {
    **{AdvancementKind(key): f"one more {key.title()}" for key in PRIMARY},
    AdvancementKind.FEATURE: "a Feature",
    AdvancementKind.GOODY: "a new Goody",
    AdvancementKind.HALF_BOON: "half a Boon",
}


def gains(character: AriumCharacter) -> list[str]:
    return [f"Gained {ADVANCEMENTS[step.kind]} after an arc" for step in character.advancements]
