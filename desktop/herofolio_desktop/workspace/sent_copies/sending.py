"""Writing a copy of a character or a party for somebody else, after showing what it holds."""

import os
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from herofolio_desktop import disk
from herofolio_desktop.dialogs import file_dialogs
from herofolio_desktop.library.closed_files import record_sent
from herofolio_desktop.names import SUFFIX, file_name, free_path
from herofolio_desktop.overwriting import write_over
from herofolio_desktop.workspace.sent_copies.excerpts import (
    party_for_players,
    removed_packs,
    without_notes,
)
from herofolio_desktop.workspace.sent_copies.send_dialog import SendDialog
from herofolio_desktop.workspace.services import Services
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.ancestry import mark_as_sent
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.documents.party import Party
from herofolio_rules.documents.play_edits import with_waiting
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import listed, quoted


class Original(NamedTuple):
    document: Document
    path: Path | None


def send_copy(parent: QWidget, services: Services, document: Document, source: Path | None) -> None:
    """Show what a copy of `document` holds, and then write it where the player says."""
    copy, title = document, "Send a copy"
    remarks = ["The file will hold what is listed here, and none of the earlier versions."]
    if isinstance(document, Party):
        packs = services.packs(services.games.of(document)).own_and_imported
        copy = party_for_players(document, services.games.of(document).rules(), packs)
        title = "Send to the players"
        remarks = [
            "The file will hold only what is listed here. The members and your notes stay with you."
        ]
        if removed := [quoted(name) for name in removed_packs(document, packs)]:
            remarks.append(f"Left out, as it is no longer among your packs: {listed(removed)}.")
    elif isinstance(document, Encounter):
        copy = without_notes(document)
        remarks.append("Your notes stay with you.")
    if twins := _twins_of(services, document, source):
        remarks.append(_twins_remark(twins))
    dialog = SendDialog(parent, services.games, title, "\n".join(remarks), copy)
    if not dialog.run():
        return
    suggestion = services.folder / file_name(document.name, SUFFIX)
    if not (path := file_dialogs.file_to_write(parent, title, "Herofolio file", suggestion)):
        return
    if source and os.path.realpath(path) == os.path.realpath(source):
        raise HerofolioError(f"{path}: that is the original. Choose another place for the copy.")
    note = _write_copy(services, Original(document, source), dialog.copies[0], path)
    services.tell(f"{path.name} is ready to attach to a message. {note}".strip())


def send_copies(
    parent: QWidget, services: Services, name: str, originals: Sequence[Original]
) -> None:
    """Write a copy of each character into a new folder, which has `name` and today's date."""
    title = "Send the characters"
    remarks = ["Each player gets a file, with what is listed here. They go into one new folder."]
    if twins := [twin for each in originals for twin in _twins_of(services, *each)]:
        remarks.append(_twins_remark(twins))
    documents = (each.document for each in originals)
    dialog = SendDialog(parent, services.games, title, "\n".join(remarks), *documents)
    if not (dialog.run() and (place := file_dialogs.folder_to_use(parent, title, services.folder))):
        return
    folder = free_path(place, f"{name} {date.today()}", "")
    with disk.reporting(folder, "written"):
        folder.mkdir()
    for original, copy in zip(originals, dialog.copies, strict=True):
        _write_copy(services, original, copy, free_path(folder, copy.name, SUFFIX))
    services.tell(f"The files in {quoted(folder.name)} are ready to attach to messages.")


def _write_copy(services: Services, original: Original, copy: Document, path: Path) -> str:
    """Returns what to tell the player about a file that it replaces."""
    document, source = original
    copy = with_waiting(copy, ())  # Or both of them could apply one hit.
    if services.library.holds(path):
        # One id never belongs to two of the library's files.
        copy = edits.with_new_id(copy)
    else:
        record_sent(services.home, document, source)
        record_sent(services.home, copy, source)
        copy = mark_as_sent(copy)
    return write_over(path, files.to_bytes(copy), services.games)


def _twins_remark(twins: Sequence[str]) -> str:
    return f"Changes in {listed(twins)} are left out, until you merge the files."


def _twins_of(services: Services, document: Document, source: Path | None) -> list[str]:
    """Name the library's other files that hold the same document."""
    if not source or not services.library.holds(source):
        return []
    services.catalogue.refresh_now()
    cards = services.catalogue.index.with_id(document.id or "")
    same = [card for card in cards if (card.game, card.kind) == (document.game, kind_of(document))]
    return [quoted(card.path.stem) for card in same if card.path.name != source.name]
