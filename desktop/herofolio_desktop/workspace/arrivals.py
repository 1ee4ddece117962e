"""Taking in a file from outside. A copy of something that the library has is merged into that."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from herofolio_desktop.dialogs import messages
from herofolio_desktop.library.closed_files import add_received
from herofolio_desktop.library.copies import IncomingCopy, MergeOutcome
from herofolio_desktop.workspace.as_it_is import open_as_it_is
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_desktop.workspace.merge_notice import announce_merges
from herofolio_desktop.workspace.merging import CopyMerge
from herofolio_desktop.workspace.receiving import keep_apart
from herofolio_desktop.workspace.whose_copy import copy_of_file
from herofolio_rules.documents import kinds
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.packs import Pack
from herofolio_rules.documents.party import Party
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted

if TYPE_CHECKING:
    from herofolio_rules.printed.returned_sheet import ReturnedSheet


class _FlattenedSheet(StrEnum):
    """The answers when what was typed on a sheet can no longer be read."""

    AS_PRINTED = "Open it without what was typed"
    CANCEL = "Cancel"


def take_in(workspace: Workspace, content: Document | Pack, path: Path, data: bytes) -> None:
    """Add a pack, or open a document that isn't the library's own. `data` is its file's bytes."""
    if isinstance(content, Pack):
        take_pack(workspace, content, path.stem)
    elif isinstance(content, Party):
        _take_party(workspace, content, path)
    elif (copy := copy_of_file(workspace, content, path.name)) is None:
        return
    elif content.id and (ours := workspace.lookup.files_like(copy.document)):
        _open_and_merge(workspace, ours[0], copy, path)
    elif copy.document.id != content.id:
        open_as_it_is(workspace, add_received(workspace.services.library, copy))
    else:
        workspace.services.remember_file(path)
        workspace.open_document(content, path, data)


def take_pack(workspace: Workspace, pack: Pack, source: str) -> bool:
    """Import a pack that came from the file `source`, and say so. False if the player cancels."""
    from herofolio_desktop.dialogs.pack_dialog import import_pack

    services = workspace.services
    taken = import_pack(workspace.window(), services.packs, pack, source)
    if taken:
        game = services.games[pack.game]
        services.tell(f"{quoted(taken.name)} is among your {game.title} packs.")
    return taken is not None


def _open_and_merge(
    workspace: Workspace, ours: OpenTab | Path, copy: IncomingCopy, file: Path | None = None
) -> None:
    """Show our document, and merge the copy into it. If ours is unreadable, open `file`."""
    open_apart = partial(_open_apart, workspace, copy)
    if isinstance(ours, Path):
        try:
            ours = open_as_it_is(workspace, ours)
        except HerofolioError as error:
            workspace.services.tell(f"Your own copy can't be read, so nothing was merged. {error}")
            if file:
                open_as_it_is(workspace, file)
            else:
                open_apart()
            return
    else:
        workspace.bring_forward(ours)
    merge = CopyMerge(workspace, ours, copy)
    if merge.outcome is MergeOutcome.SEPARATE:
        open_apart()
    announce_merges(ours.banners, [merge], open_apart)


def _open_apart(workspace: Workspace, copy: IncomingCopy) -> None:
    _, path = keep_apart(workspace, copy)
    open_as_it_is(workspace, path)


def open_sheets(workspace: Workspace, path: Path) -> None:
    """Take in a PDF's sheets or a pocket sheet. No tab has that file, so none can save over it."""
    from herofolio_desktop.workspace.returned_sheets import receive_sheet

    sheets = _read_sheets(workspace, path)
    workspace.services.folder = path.parent
    for sheet in sheets:
        if (arrival := receive_sheet(workspace, sheet, path.name)) is None:
            continue
        if arrival.ours is None:
            _open_new_sheet(workspace, arrival.copy)
        else:
            _open_and_merge(workspace, arrival.ours, arrival.copy)


def _read_sheets(workspace: Workspace, path: Path) -> list[ReturnedSheet]:
    """A flattened sheet has lost what was typed, but the player may still want what was printed."""
    from herofolio_desktop.pdf_files.refusals import Flattened
    from herofolio_desktop.workspace.sheet_reading import read_sheets

    try:
        with messages.busy():
            return read_sheets(workspace, path)
    except HerofolioError as error:
        if not isinstance(cause := error.__cause__, Flattened) or not cause.as_printed:
            raise
        title = "What was typed can't be read"
        answer = messages.ask(workspace.window(), title, str(error), *_FlattenedSheet)
        return cause.as_printed if answer is _FlattenedSheet.AS_PRINTED else []


def _open_new_sheet(workspace: Workspace, copy: IncomingCopy) -> None:
    """A sheet that nobody wrote on joins the library only if it is edited or saved."""
    for tab in workspace.open_tabs:
        if tab.document.character == copy.document:
            workspace.bring_forward(tab)
            return
    tab = workspace.open_document(copy.as_version(), new=True)
    if copy.document != copy.printed and tab.save():
        tab.autosave.file.keep_received(copy)


def _take_party(workspace: Workspace, party: Party, path: Path) -> None:
    """A party that was sent round joins the library, or is merged into our copy of it."""
    from herofolio_desktop.dialogs.pack_dialog import import_pack

    services = workspace.services
    store = services.packs(services.games.of(party))
    for pack in kinds.packs_of(party, services.games.rules):
        if pack not in store.all_packs:
            import_pack(workspace.window(), lambda _: store, pack, party.name or path.stem)
    if (copy := copy_of_file(workspace, party, path.name)) is None:
        return
    if ours := workspace.lookup.files_like(copy.document):
        _open_and_merge(workspace, ours[0], copy)
    else:
        open_as_it_is(workspace, add_received(services.library, copy))
