"""What the character has gained since creation, as the journal words it."""

from herofolio_rules.games.adventurers.book import AdvancementKind
from herofolio_rules.games.adventurers.creation.progress import as_known
from herofolio_rules.games.adventurers.model import Advancement, AdventurersCharacter


def gains(hero: AdventurersCharacter) -> list[str]:
    return [f"Bought {_bought(step)[:200]} with Exp" for step in hero.advancements]


def _bought(step: Advancement) -> str:
    match step.kind:
        case AdvancementKind.SKILL:
            return as_known(step).title
        case AdvancementKind.ADVANCED_SKILL:
            return f"Advanced {as_known(step).title}"
        case AdvancementKind.DEFINITION:
            return f"the Definition {step.name.strip()}" if step.name.strip() else "a Definition"
    return f"+1 {step.kind.label}"
