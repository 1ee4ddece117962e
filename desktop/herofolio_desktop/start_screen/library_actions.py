"""What can be done to a card in the library, and to the library itself."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from herofolio_desktop import disk, storage
from herofolio_desktop.library.index import BIN, LIBRARY, RECENT, Card
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.shell import dialogs
from herofolio_desktop.tabs.party_intake import take_copy
from herofolio_desktop.tabs.sending import send_copy
from herofolio_forms.kit.menus import pop_menu
from herofolio_rules import edits, files
from herofolio_rules.wording import quoted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window
    from herofolio_desktop.tabs.tab import Tab


class LibraryActions:
    def __init__(self, window: Window) -> None:
        self._window, self._services = window, window.services
        self._library = window.services.library

    def show_menu(self, card: Card, spot: QPoint) -> None:
        offered = self._offered(card).items()
        pop_menu(self._window, {text: partial(self._do, act, card) for text, act in offered}, spot)

    def choose(self, card: Card) -> None:
        if card.place != BIN:
            self._window.open_files([card.path])
        elif (
            dialogs.ask(self._window, "This is in the bin", quoted(card.title), "Cancel", "Restore")
            == "Restore"
        ):
            self._do(self._restore, card)

    def move_library(self) -> None:
        title = "Choose a folder for the library"
        if not (
            name := QFileDialog.getExistingDirectory(self._window, title, str(self._library.folder))
        ):
            return
        for tab in self._window.open_tabs:
            tab.autosave.flush()
        with dialogs.busy():
            moves = self._library.move_to(Path(name))
        for old, new in moves.items():
            self._follow(old, new)
        self._services.catalogue.refresh_now()
        self._services.tell(f"Your library is now in {self._library.folder}")

    def add_tab(self, tab: Tab) -> None:
        """The work goes on in the library's copy, and any file that it came from stays as it is."""
        character, source = tab.document.character, tab.path
        self._services.catalogue.refresh_now()
        if all(card.id != character.id for card in self._services.catalogue.index.in_library()):
            tab.add_to_library()
        elif path := take_copy(self._window, character):
            self._window.close_tab(tab)
            self._window.open_files([path])
        if source and not self._window.tab_for(source):
            self._services.settings.forget(source)

    def _offered(self, card: Card) -> dict[str, Callable[[Card], object]]:
        sound: dict[str, Callable[[Card], object]] = {"Open": self.choose}
        if card.game:
            own = {"Duplicate": self._duplicate, "Rename…": self._rename}
            sound |= own if card.place == LIBRARY else {"Add to the library": self._add}
            sound["Send a copy…"] = self._send
        sound["Show in folder"] = self._show
        offers: dict[str, dict[str, Callable[[Card], object]]] = {
            LIBRARY: sound | {"Move to the bin": self._discard},
            RECENT: sound
            | {"Remove from this list": lambda c: self._services.settings.forget(c.path)},
            BIN: {
                "Restore": self._restore,
                "Show in folder": self._show,
                "Delete for good…": self._delete,
            },
        }
        return offers[card.place]

    def _do(self, action: Callable[[Card], object], card: Card) -> None:
        if tab := self._window.tab_for(card.path):
            tab.autosave.flush()
        with dialogs.reporting(self._window):
            action(card)
        self._services.catalogue.refresh_now()

    def _duplicate(self, card: Card) -> None:
        copy = edits.with_new_id(storage.load_document(card.path)[0])
        copy = edits.put(copy, "name", f"{copy.name[:990]} (copy)".strip())
        self._library.add(copy.name, files.to_bytes(copy))

    def _rename(self, card: Card) -> None:
        character, data = storage.load_document(card.path)
        name = dialogs.ask_text(self._window, "Rename", "Name", character.name)
        if name is None or name == character.name:
            return
        if tab := self._window.tab_for(card.path):
            tab.document.edit(lambda c: edits.put(c, "name", name))
            tab.save()
            return
        character, data = storage.load_document(card.path)  # It may have changed meanwhile.
        Versions(self._services.home, character.id, card.path).keep(data)
        storage.save(edits.put(character, "name", name), card.path)
        self._follow(card.path, self._library.rename(card.path, name))

    def _add(self, card: Card) -> None:
        if tab := self._window.tab_for(card.path):
            self.add_tab(tab)
        elif take_copy(self._window, storage.load_document(card.path)[0]):
            self._services.settings.forget(card.path)
            self._services.tell(f"A copy of {quoted(card.title)} is in your library.")

    def _send(self, card: Card) -> None:
        send_copy(self._window, self._services, storage.load_document(card.path)[0], card.path)

    def _show(self, card: Card) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(card.path.parent)):
            dialogs.say(self._window, "The file is here", card.file)

    def _discard(self, card: Card) -> None:
        path = card.path
        if tab := self._window.tab_for(path):
            if not self._window.close_tab(tab):
                return
            # Closing may have given the file its character's name.
            path = tab.path if tab.path and self._library.holds(tab.path) else path
            self._window.show_start()
        self._library.discard(path)
        self._services.tell(f"{quoted(card.title)} is in the bin, and can be restored.")

    def _restore(self, card: Card) -> None:
        self._library.restore(card.path)
        self._services.tell(f"{quoted(card.title)} is back in the library.")

    def _delete(self, card: Card) -> None:
        words = f"{quoted(card.title)} can't be brought back after this."
        if dialogs.ask(self._window, "Delete for good?", words, "Delete", "Keep it") == "Delete":
            with disk.reporting(card.path, "deleted"):
                card.path.unlink()

    def _follow(self, old: Path, new: Path) -> None:
        home = self._services.home
        Versions(home, None, new).take_over(Versions(home, None, old))
        if tab := self._window.tab_for(old):
            tab.autosave.moved(new)
