"""The three-way merge, for every kind of document."""

from herofolio_rules.documents.merging.conflicts import Conflict, Pick
from herofolio_rules.documents.merging.documents import Merged, merge, replay

__all__ = ["Conflict", "Merged", "Pick", "merge", "replay"]
