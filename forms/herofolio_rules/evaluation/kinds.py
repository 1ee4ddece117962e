"""Which rules evaluate each kind of document."""

from herofolio_rules.documents.character import Opponent
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.party import Party
from herofolio_rules.evaluation.encounters import ENCOUNTER_RULES
from herofolio_rules.evaluation.parties import party_rules
from herofolio_rules.evaluation.rules import AnyRules


def rules_for(document: Document, game: AnyRules) -> AnyRules:
    """The rules that evaluate `document`, given those for its game's player characters."""
    match document:
        case Party():
            return party_rules(game)
        case Encounter():
            return ENCOUNTER_RULES
        case Opponent() if game.opponent:
            return game.opponent().rules
    return game
