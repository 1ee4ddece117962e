"""What the character has gained since creation, for the journal."""

from herofolio_rules.games.adventurers.book import SKILL_KINDS, AdvancementKind
from herofolio_rules.games.adventurers.creation.learning import describe_skill
from herofolio_rules.games.adventurers.model import Advancement, AdventurersCharacter
from herofolio_rules.play.gains import Gain

# How much of the player's own text goes into a line of the journal.
_LONGEST = 200


def gains(hero: AdventurersCharacter) -> list[Gain]:
    """One gain for each advancement."""
    return [_gain(step) for step in hero.advancements]


def _gain(step: Advancement) -> Gain:
    if step.kind in SKILL_KINDS:
        skill = describe_skill(step)
        names = [skill.name, skill.focus]
        bought = skill.title if step.kind is AdvancementKind.SKILL else f"Advanced {skill.title}"
    elif step.kind is AdvancementKind.DEFINITION:
        definition = step.name.strip()
        names = [definition]
        bought = f"the Definition {definition}" if definition else "a Definition"
    else:
        names = []
        bought = f"+1 {step.kind.label}"
    key = ":".join(["advancement", step.kind, *(name[:_LONGEST] for name in names)])
    return Gain(key, f"Bought {bought[:_LONGEST]} with Exp")
