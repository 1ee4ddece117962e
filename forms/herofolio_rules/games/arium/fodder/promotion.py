"""From Fodder to a Major NPC, who is a full character."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.house_rules import Adjustment
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arium.book import DERIVED, PRIMARY
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.fodder.evaluate import evaluate_fodder
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.model import AriumCharacter, Attributes


def promote(fodder: Fodder) -> AriumCharacter:
    """Make a full character who is worse than the Fodder at nothing.

    Whatever a new character couldn't afford is granted by house rules.
    """
    was = evaluate_fodder(fodder)
    scores = {key: _score_needed(was, key) for key in PRIMARY}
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


def _score_needed(fodder: Evaluation[None], primary: str) -> int:
    """A derived attribute keeps its number when both that feed it have that much.

    A full character has every attribute, so one that didn't apply becomes at least 1.
    """
    fed = [derived for derived, sources in DERIVED.items() if primary in sources]
    return max(1, *(fodder[key] for key in (primary, *fed)))
