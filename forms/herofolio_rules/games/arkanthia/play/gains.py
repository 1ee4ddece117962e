"""What the character has gained since creation, as the journal words it."""

from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter, Grant, GrantKind
from herofolio_rules.text.wording import signed

# So that a level typed by mistake doesn't fill the journal.
_HIGHEST_LEVEL = 100


def gains(character: ArkanthiaCharacter) -> list[str]:
    levels = range(2, min(character.level, _HIGHEST_LEVEL) + 1)
    return [*(f"Reached level {level}" for level in levels), *map(_granted, character.grants)]


def _granted(grant: Grant) -> str:
    what = grant.ability.strip() if grant.kind is GrantKind.ABILITY else ""
    gain = f"Gained {signed(grant.points)} {what or grant.kind.label}"
    return f"{gain}: {grant.reason.strip()}" if grant.reason.strip() else gain
