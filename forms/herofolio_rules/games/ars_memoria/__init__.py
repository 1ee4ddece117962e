"""Ars Memoria."""

from herofolio_rules.documents.schema import TableChoice
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.games.ars_memoria.creation.evaluate import evaluate
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.pack_categories import PACK_CATEGORIES


def _tagline(character: ArsMemoriaCharacter) -> str:
    """The first few paths, which say most about a character."""
    names = [name for path in character.paths if (name := path.name.strip())]
    return " · ".join(names[:3]) or character.notes


RULES = Rules(
    ArsMemoriaCharacter,
    evaluate,
    PACK_CATEGORIES,
    # A party's points are only where a new member starts, so no part of them binds the members.
    table_choices=(TableChoice("talent_points", "Starting talent points", lambda points: None),),
    pools=("health", "focus", "stamina", "mana"),
    tagline=_tagline,
)
