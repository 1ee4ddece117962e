"""Which ids a document stands for or refers to."""

from herofolio_rules.documents.document import Document
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.party import Party


def ids_in(document: Document) -> list[str]:
    """Return the document's own id, and then those of its members or combatants."""
    ids = [document.id]
    match document:
        case Party():
            ids += document.members
        case Encounter():
            ids += [each.character or each.opponent for each in document.combatants]
    return [id for id in ids if id]
