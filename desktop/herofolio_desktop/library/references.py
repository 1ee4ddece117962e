"""Which ids a document stands for or refers to."""

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.documents.party import Party


def ids_in(document: Character) -> list[str]:
    """Return the document's own id, and then those of its members or combatants."""
    ids = [document.id]
    if isinstance(document, Party):
        ids += document.members
    elif kind_of(document) == "encounter":
        # Imported here, so that opening a character doesn't wait for this model.
        from herofolio_rules.documents.encounter import Encounter

        assert isinstance(document, Encounter)
        ids += [each.character or each.opponent for each in document.combatants]
    return [id for id in ids if id]
