"""Taking a copy into the library: merged into our own, or else as a document of its own."""

from functools import partial
from pathlib import Path

from herofolio_desktop.library.closed_files import add_received
from herofolio_desktop.library.copies import IncomingCopy, MergeOutcome
from herofolio_desktop.library.kept_apart import set_apart
from herofolio_desktop.workspace.interface import Workspace
from herofolio_desktop.workspace.merge_notice import announce_merges
from herofolio_desktop.workspace.merging import CopyMerge
from herofolio_desktop.workspace.whose_copy import copy_of_file
from herofolio_rules.documents.document import Document


def take_copy(workspace: Workspace, document: Document, source: str) -> Path | None:
    """Put a copy into the library, or merge it into ours. Returns where it is, unless cancelled."""
    if (copy := copy_of_file(workspace, document, source)) is None:
        return None
    if not (paths := workspace.lookup.files_like(copy.document)):
        return add_received(workspace.services.library, copy)
    merge = CopyMerge(workspace, paths[0], copy)
    if merge.outcome is MergeOutcome.SEPARATE:
        _, path = keep_apart(workspace, copy)
        return path
    announce_merges(workspace.banners, [merge], partial(keep_apart, workspace, copy))
    return paths[0] if merge.outcome.succeeded else None


def merge_into(workspace: Workspace, path: Path, copy: Document, source: str) -> MergeOutcome:
    """Merge `copy`, which the player knows as `source`, into the file at `path`, and say so."""
    merge = CopyMerge(workspace, path, IncomingCopy(copy, source))
    announce_merges(workspace.banners, [merge])
    return merge.outcome


def keep_apart(workspace: Workspace, copy: IncomingCopy) -> tuple[Document, Path]:
    """Put the copy into the library with an id of its own. Returns it, and where it is."""
    another = set_apart(workspace.services.library, copy)
    path = add_received(workspace.services.library, another)
    workspace.lookup.refresh()
    workspace.services.tell(f"The other one is in your library as {path.name}.")
    return another.document, path
