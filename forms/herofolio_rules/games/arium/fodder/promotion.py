"""From Fodder to a Major NPC, who is a full character."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Adjustment
from herofolio_rules.games.arium.book import DERIVED, PRIMARY
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.fodder.evaluate import evaluate as evaluate_fodder
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.model import AriumCharacter, Attributes


def promote(fodder: Fodder) -> AriumCharacter:
    """A character who is worse at nothing. What a new one couldn't afford is a house rule."""
    was = evaluate_fodder(fodder)
    # A derived attribute keeps its number when both that feed it have that much.
    scores = {
        key: max(was[key], *(was[each] for each, feeds in DERIVED.items() if key in feeds))
        for key in PRIMARY
    }
    character = AriumCharacter(
        name=fodder.name,
        player=fodder.player,
        notes=fodder.notes,
        portrait=fodder.portrait,
        attributes=Attributes(**scores),
        boons=fodder.all_boons,
        banes=fodder.all_banes,
        goodies=fodder.goodies,
    )
    now = evaluate(character)
    lacking = {key: was[key] - now[key] for key in ("health", "resistance")}
    lacking |= {key: -budget.left for key, budget in now.budgets.items()}
    label = f"promotion from {fodder.threat} Fodder"
    adjustments = tuple(
        Adjustment(target=key, amount=amount, label=label)
        for key, amount in lacking.items()
        if amount > 0
    )
    return edits.put(character, "house_rules.adjustments", adjustments)
