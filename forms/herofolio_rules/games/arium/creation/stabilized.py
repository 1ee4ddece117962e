"""A stabilized character's Health stays at 1, also when its maximum changes."""

from herofolio_rules.documents import edits
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AriumCharacter


def keep_health_if_stabilized(before: AriumCharacter, after: AriumCharacter) -> AriumCharacter:
    """The file holds damage, so a higher Stamina would heal, and a lower one would knock out."""
    if not after.play.stabilized:
        return after
    gained = evaluate(after)["health"] - evaluate(before)["health"]
    return edits.put(after, "play.damage", max(0, after.play.damage + gained)) if gained else after
