"""Copies that were kept apart. Each has a new id here, but still comes back with the old one."""

from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from herofolio_desktop.library import stores
from herofolio_desktop.library.copies import IncomingCopy
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.sheet_returns import SheetReturn, keep_return
from herofolio_desktop.library.stores import Store
from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import version_names
from herofolio_rules.records import record


@record
class SheetCopy(IncomingCopy):
    """A copy from a fillable sheet, which is remembered for whichever character it goes to."""

    record: SheetReturn | None = None

    def remember(self, library: Library, versions_key: str) -> None:
        """Keep the record of this return in the folder of versions that has this name."""
        if self.record:
            version = self.as_version()
            record = edits.revised(
                self.record,
                owner=version.id,
                version=version_names(version)[-1],
                ancestry=version.ancestry,
            )
            keep_return(library, versions_key, record)


def set_apart(library: Library, copy: IncomingCopy) -> IncomingCopy:
    """Give the copy an id of its own. It keeps its ancestry, by which it is known next time."""
    id = copy.own_id or str(uuid4())
    printed = edits.put(copy.printed, "id", id) if copy.printed else None
    apart = replace(copy, document=edits.put(copy.document, "id", id), printed=printed)
    if old_id := copy.document.id:
        # This note lies among the new one's versions, and so is synced and deleted with them.
        note = Path(stores.versions_folder_name(id), _note_name(old_id))
        library.put(Store.VERSIONS, note, id.encode())
    if isinstance(apart, SheetCopy):
        apart.remember(library, stores.versions_folder_name(id))
    return apart


def ids_behind(library: Library, id: str) -> list[str]:
    """`id`, and the id of everything that was kept apart from it or from one of those."""
    ids = [id]
    for known in ids:
        for root in library.folders_of(Store.VERSIONS):
            for path in sorted(stores.matching(root, f"*/{_note_name(known)}")):
                if (found := stores.read_whole(path).decode(errors="replace")) not in ids:
                    ids.append(found)
    return ids


def _note_name(old_id: str) -> str:
    return f"{stores.versions_folder_name(old_id)}.apart"
