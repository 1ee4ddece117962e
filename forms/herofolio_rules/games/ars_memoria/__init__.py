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
    # Where a newcomer starts. Members go on to earn their own.
    table_choices=(TableChoice("talent_points", "Starting talent points", lambda points: None),),
    tagline=_tagline,
)
