"""What the character has gained since creation, as the journal words it."""

from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter, Grant, GrantKind
from herofolio_rules.play.gains import Gain
from herofolio_rules.text.wording import joined, numeral, signed

# So that a level typed by mistake doesn't fill the journal.
_HIGHEST_LEVEL = 100


def gains(character: ArkanthiaCharacter) -> list[Gain]:
    """Return each level after the first, and each grant from the story."""
    levels = range(2, min(character.level, _HIGHEST_LEVEL) + 1)
    return [*map(level_gain, levels), *map(_grant_gain, character.grants)]


def level_gain(level: int) -> Gain:
    """Return the gain of reaching `level`."""
    return Gain(f"level:{level}", f"Reached level {numeral(level)}")


def _grant_gain(grant: Grant) -> Gain:
    ability = grant.ability.strip() if grant.kind is GrantKind.ABILITY else ""
    reason = grant.reason.strip()
    text = joined(": ", f"Gained {signed(grant.points)} {ability or grant.kind.label}", reason)
    return Gain(f"grant:{grant.kind}:{grant.points}:{ability}:{reason}", text)
