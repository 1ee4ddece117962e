"""A game's name and look as plain data, for the caches from which the start screen is painted."""

import re
from collections.abc import Sequence

from herofolio_assets.identity import EMBLEMS, Identity

_FIELDS = 7


def identity_to_list(game: Identity) -> list[str]:
    """Return what `identity_from` reads."""
    words = [game.id, game.title, game.pitch, game.credit]
    return [*words, game.accent, game.extends, game.chosen_emblem]


def identity_from(stored: Sequence[object]) -> Identity | None:
    """Return the identity in a cache, or None if it has none or is damaged."""
    texts = [each for each in stored if isinstance(each, str)]
    if len(texts) != _FIELDS or len(stored) != _FIELDS:
        return None
    id, title, pitch, credit, accent, extends, emblem = texts
    if not re.fullmatch("#[0-9a-fA-F]{6}", accent) or emblem not in ("", *EMBLEMS):
        return None
    return Identity(id, title, pitch, credit, accent, extends=extends, chosen_emblem=emblem)
