"""What the character has gained since creation, as the journal words it."""

from herofolio_rules.adventurers.model import AdventurersCharacter


def gains(hero: AdventurersCharacter) -> list[str]:
    return [
        f"Bought with Exp: {step.kind.label} {step.name.strip()[:100]}".rstrip()
        for step in hero.advancements
    ]
