"""Putting a document under another version of its game file, whose keys may have other names."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.carried_game import GameText
from herofolio_rules.documents.document import Doc


class GameVersion(GameText):
    """A game file that can take a document over from another version."""

    def given_to(self, document: Doc, /) -> Doc:
        """`document`, carrying this file in place of any other. It loses nothing."""
        raise NotImplementedError


def with_definition(definition: str, document: Doc) -> Doc:
    """`document`, carrying `definition`. With an empty one it goes back to the book."""
    if document.definition == definition:
        return document
    if isinstance(definition, GameVersion):
        return definition.given_to(document)
    return edits.put(document, "definition", definition)
