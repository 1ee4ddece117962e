"""Bringing back the unsaved work of a Herofolio that was stopped."""

from pathlib import Path

from herofolio_desktop import disk, storage
from herofolio_desktop.library.copies import IncomingCopy
from herofolio_desktop.library.recovery import RecoveryDraft, drop_draft
from herofolio_desktop.workspace.as_it_is import open_as_it_is
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_desktop.workspace.merge_notice import announce_merges
from herofolio_desktop.workspace.merging import CopyMerge
from herofolio_rules.documents import kinds
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.packs import Pack
from herofolio_rules.errors import HerofolioError


def restore_draft(workspace: Workspace, draft: RecoveryDraft) -> None:
    """Merge a draft into the document that it was made from, or else open it as it is."""
    data = draft.read()
    with disk.reporting(draft.file, "read"):
        edited = kinds.read_any(data, workspace.services.games.rules)
        written = draft.file.stat().st_mtime
        if isinstance(edited, Pack):
            raise HerofolioError("this is not a character.")
    if tab := _open_original(workspace, draft.original, edited):
        origin = tab.autosave.file.origin_of_draft(edited, written)
        copy = IncomingCopy(
            edited, "your unsaved work", likely_origin=origin, sides=("Saved", "Unsaved")
        )
        merge = CopyMerge(workspace, tab, copy)
        if not merge.outcome.succeeded:
            return
        announce_merges(tab.banners, [merge])
    else:
        tab = workspace.open_document(edited)
        # No file holds any of it, so all of it counts as unsaved.
        tab.autosave.wait()
        tab.autosave.file.saved = type(edited)(game=edited.game, id=edited.id)
    tab.autosave.flush()
    # Until the edits are in the file or in a new draft, the old draft is all there is.
    if tab.autosave.safe:
        drop_draft(draft.file)


def _open_original(workspace: Workspace, original: Path | None, edited: Document) -> OpenTab | None:
    """Open the file that a draft belongs to, which may have been renamed since."""
    for path in filter(None, (original, *workspace.lookup.files_like(edited))):
        try:
            stored, _ = storage.load_document(path, workspace.services.games)
        except HerofolioError:
            continue
        if type(stored) is type(edited) and stored.id == edited.id:
            return open_as_it_is(workspace, path)
    return None
