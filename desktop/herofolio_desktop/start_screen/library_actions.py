"""What can be done to a card in the library, and to the library itself."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from herofolio_desktop import disk, storage
from herofolio_desktop.dialogs import messages
from herofolio_desktop.library.cards import BIN, LIBRARY, RECENT, LibraryCard
from herofolio_desktop.library.closed_files import rewrite_file
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.start_screen.library_files import LibraryFiles, named_as_copy
from herofolio_desktop.start_screen.twins import Twins
from herofolio_desktop.workspace.interface import OpenTab, Workspace, save_open_tabs
from herofolio_desktop.workspace.receiving import take_copy
from herofolio_desktop.workspace.rescue import offer_versions
from herofolio_desktop.workspace.sent_copies.sending import send_copy
from herofolio_forms.kit.menus import pop_menu
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.document import Document
from herofolio_rules.text.wording import quoted


class _Answer(StrEnum):
    CANCEL = "Cancel"
    RESTORE = "Restore"
    DELETE = "Delete"
    KEEP = "Keep it"
    LEAVE_BEHIND = "Choose a folder anyway"


class _MenuItem(NamedTuple):
    caption: str
    action: Callable[[LibraryCard], object]


class LibraryActions:
    """Carries out what the player chooses on the start screen."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._window = workspace, workspace.window()
        self._services, self._lookup = workspace.services, workspace.lookup
        self._library = workspace.services.library
        self._index = workspace.services.catalogue.index
        self._files, self._twins = LibraryFiles(workspace), Twins(workspace)

    def show_menu(self, card: LibraryCard, spot: QPoint) -> None:
        """Show the card's menu at `spot` on the screen."""
        items = self._menu_of(card)
        choices = {item.caption: partial(self._do, item.action, card) for item in items}
        pop_menu(self._window, choices, spot)

    def choose(self, card: LibraryCard) -> None:
        """Open a card. One that is in the bin, or that has twins, needs a question first."""
        if card.place == BIN:
            answers = (_Answer.CANCEL, _Answer.RESTORE)
            answer = messages.ask(self._window, "This is in the bin", quoted(card.title), *answers)
            if answer is _Answer.RESTORE:
                self._do(self._restore, card)
        elif card.twins:
            self._do(partial(self._twins.ask, offer_opening=True), card)
        else:
            self._workspace.open_files([card.path])

    def resolve_twins(self, card: LibraryCard) -> None:
        """Ask whether the files that share this card's id are to be merged or separated."""
        self._do(self._twins.ask, card)

    def move_library(self) -> None:
        """Ask for a folder, and move the whole library there."""
        self._services.catalogue.refresh_now()
        if self._index.refusal:
            words = f"{self._library.folder} can't be opened, so what is in it would stay behind."
            answers = (_Answer.LEAVE_BEHIND, _Answer.CANCEL)
            answer = messages.ask(self._window, "The library can't be moved", words, *answers)
            if answer is not _Answer.LEAVE_BEHIND:
                return
        title = "Choose a folder for the library"
        name = QFileDialog.getExistingDirectory(self._window, title, str(self._library.folder))
        if not name:
            return
        save_open_tabs(self._workspace)
        with messages.busy():
            moves = self._library.move_to(Path(name))
        for old, new in moves.items():
            self._files.follow(old, new)
        self._services.catalogue.refresh_now()
        self._services.tell(f"Your library is now in {self._library.folder}")

    def add_tab(self, tab: OpenTab) -> None:
        """Copy a tab into the library, and go on in that copy. Its old file stays as it is."""
        source = tab.path
        tab.add_to_library()
        if source and not self._lookup.tab_for(source):
            self._services.settings.forget(source)

    def _menu_of(self, card: LibraryCard) -> list[_MenuItem]:
        show = _MenuItem("Show in folder", self._show)
        if card.place == BIN:
            restore = _MenuItem("Restore", self._restore)
            return [restore, show, _MenuItem("Delete for good…", self._delete)]
        items = [_MenuItem("Open", self.choose)]
        if card.twins:
            items.append(_MenuItem("Merge or separate…", self._twins.ask))
        if card.game:
            if card.place == LIBRARY:
                items.append(_MenuItem("Duplicate", self._duplicate))
                items.append(_MenuItem("Rename…", self._rename))
            else:
                items.append(_MenuItem("Add to the library", self._add))
            items.append(_MenuItem("Send a copy…", self._send))
        elif not card.refused:
            items.append(_MenuItem("Earlier versions…", self._rescue))
        if card.place == LIBRARY:
            return [*items, show, _MenuItem("Move to the bin", self._discard)]
        return [*items, show, _MenuItem("Remove from this list", self._forget)]

    def _do(self, action: Callable[[LibraryCard], object], card: LibraryCard) -> None:
        if tab := self._lookup.tab_for(card.path):
            tab.autosave.flush()
        with messages.reporting(self._window):
            action(card)
        self._services.catalogue.refresh_now()

    def _load(self, card: LibraryCard) -> Document:
        document, _ = storage.load_document(card.path, self._services.games)
        return document

    def _duplicate(self, card: LibraryCard) -> None:
        copy = named_as_copy(edits.with_new_id(self._load(card)))
        self._library.add(copy.name, files.to_bytes(copy))

    def _rename(self, card: LibraryCard) -> None:
        document = self._load(card)
        name = messages.ask_name(self._window, "Rename", document.name)
        if name is None or name == document.name:
            return
        if tab := self._lookup.tab_for(card.path):
            tab.document.edit(lambda now: edits.put(now, "name", name))
            tab.save()
            return
        document = self._load(card)  # It may have changed meanwhile.
        rewrite_file(
            self._services.home, card.path, edits.put(document, "name", name), self._services.games
        )
        self._files.follow(card.path, self._library.rename(card.path, name))

    def _add(self, card: LibraryCard) -> None:
        if tab := self._lookup.tab_for(card.path):
            self.add_tab(tab)
        elif take_copy(self._workspace, self._load(card), card.path.name):
            self._services.settings.forget(card.path)
            self._services.tell(f"A copy of {quoted(card.title)} is in your library.")

    def _send(self, card: LibraryCard) -> None:
        if tab := self._lookup.tab_for(card.path):
            tab.send()
        else:
            send_copy(self._window, self._services, self._load(card), card.path)

    def _rescue(self, card: LibraryCard) -> None:
        if not offer_versions(self._workspace, card.path):
            messages.say(self._window, "No earlier version can take its place", card.line)

    def _show(self, card: LibraryCard) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(card.path.parent)):
            messages.say(self._window, "The file is here", card.file)

    def _discard(self, card: LibraryCard) -> None:
        for each in self._index.twins(card) or [card]:
            if (path := self._files.close_tab(each.path)) is None:
                return
            self._files.discard(path)
        self._services.tell(f"{quoted(card.title)} is in the bin, and can be restored.")

    def _forget(self, card: LibraryCard) -> None:
        self._services.settings.forget(card.path)

    def _restore(self, card: LibraryCard) -> None:
        self._files.follow(card.path, self._library.restore(card.path))
        self._services.tell(f"{quoted(card.title)} is back in the library.")

    def _delete(self, card: LibraryCard) -> None:
        name = quoted(card.title)
        if self._versions_are_needed(card):
            words = (
                f"This file of {name} can't be brought back after this. The earlier versions "
                "stay, because another file in your library or the bin may need them."
            )
        else:
            words = f"{name} and its earlier versions can't be brought back after this."
        answers = (_Answer.DELETE, _Answer.KEEP)
        if messages.ask(self._window, "Delete for good?", words, *answers) is not _Answer.DELETE:
            return
        # A synced folder may have changed while we asked.
        if not self._versions_are_needed(card):
            Versions(self._services.home, card.id, card.path).delete()
        disk.delete(card.path)

    def _versions_are_needed(self, card: LibraryCard) -> bool:
        """Whether another file in the library or the bin has this card's id, or may have it."""
        self._services.catalogue.refresh_now()
        if not card.id:
            return False
        if self._index.refusal:
            return True
        for other in self._index.cards.values():
            if other.place != RECENT and other.file != card.file:
                id_unknown = other.refused and not other.id
                if other.id == card.id or id_unknown:
                    return True
        return False
