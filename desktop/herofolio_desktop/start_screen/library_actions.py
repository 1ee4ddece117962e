"""What can be done to a card in the library, and to the library itself."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from herofolio_desktop import disk, storage
from herofolio_desktop.dialogs import messages
from herofolio_desktop.dialogs.twins_dialog import TwinsAnswer, TwinsDialog
from herofolio_desktop.library.history import rewrite
from herofolio_desktop.library.index import BIN, LIBRARY, RECENT, Card
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.tabs.party_intake import take_copy
from herofolio_desktop.workspace.merging import merge_into
from herofolio_desktop.workspace.rescue import offer_versions
from herofolio_desktop.workspace.sending import send_copy
from herofolio_forms.kit.menus import pop_menu
from herofolio_rules import limits
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.character import Character
from herofolio_rules.text.wording import listed, quoted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window
    from herofolio_desktop.tabs.tab import Tab


class _Answer(StrEnum):
    CANCEL = "Cancel"
    RESTORE = "Restore"
    DELETE = "Delete"
    KEEP = "Keep it"
    LEAVE_BEHIND = "Choose a folder anyway"


class LibraryActions:
    def __init__(self, window: Window) -> None:
        self._window, self._services = window, window.services
        self._library = window.services.library
        self._index = window.services.catalogue.index

    def show_menu(self, card: Card, spot: QPoint) -> None:
        offered = self._offered(card).items()
        pop_menu(self._window, {text: partial(self._do, act, card) for text, act in offered}, spot)

    def choose(self, card: Card) -> None:
        if card.place == BIN:
            answers = (_Answer.CANCEL, _Answer.RESTORE)
            answer = messages.ask(self._window, "This is in the bin", quoted(card.title), *answers)
            if answer is _Answer.RESTORE:
                self._do(self._restore, card)
        elif card.twins:
            self._do(partial(self._ask_about_twins, offer_opening=True), card)
        else:
            self._window.open_files([card.path])

    def settle_twins(self, card: Card) -> None:
        """Ask whether the files that share this card's id are to be merged or separated."""
        self._do(self._ask_about_twins, card)

    def move_library(self) -> None:
        self._services.catalogue.refresh_now()
        if self._index.refusal:
            words = f"{self._library.folder} can't be opened, so what is in it would stay behind."
            answers = (_Answer.LEAVE_BEHIND, _Answer.CANCEL)
            answer = messages.ask(self._window, "The library can't be moved", words, *answers)
            if answer is not _Answer.LEAVE_BEHIND:
                return
        title = "Choose a folder for the library"
        if not (
            name := QFileDialog.getExistingDirectory(self._window, title, str(self._library.folder))
        ):
            return
        for tab in self._window.open_tabs:
            tab.autosave.flush()
        with messages.busy():
            moves = self._library.move_to(Path(name))
        for old, new in moves.items():
            self._follow(old, new)
        self._services.catalogue.refresh_now()
        self._services.tell(f"Your library is now in {self._library.folder}")

    def add_tab(self, tab: Tab) -> None:
        """The work goes on in the library's copy, and any file that it came from stays as it is."""
        source = tab.path
        tab.add_to_library()
        if source and not self._window.tab_for(source):
            self._services.settings.forget(source)

    def _offered(self, card: Card) -> dict[str, Callable[[Card], object]]:
        sound: dict[str, Callable[[Card], object]] = {"Open": self.choose}
        if card.twins:
            sound["Merge or separate…"] = self._ask_about_twins
        if card.game:
            own = {"Duplicate": self._duplicate, "Rename…": self._rename}
            sound |= own if card.place == LIBRARY else {"Add to the library": self._add}
            sound["Send a copy…"] = self._send
        elif not card.refused:
            sound["Earlier versions…"] = self._rescue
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
        with messages.reporting(self._window):
            action(card)
        self._services.catalogue.refresh_now()

    def _duplicate(self, card: Card) -> None:
        copy = _as_copy(edits.with_new_id(storage.load_document(card.path)[0]))
        self._library.add(copy.name, files.to_bytes(copy))

    def _ask_about_twins(self, card: Card, *, offer_opening: bool = False) -> None:
        for tab in self._window.open_tabs:
            tab.autosave.flush()
        self._services.catalogue.refresh_now()
        if not (twins := self._index.twins(card)):
            return  # Another computer has settled it meanwhile.
        dialog = TwinsDialog(self._window, twins, offer_opening=offer_opening)
        answer, original = TwinsAnswer(dialog.run()), dialog.original
        others = [twin for twin in twins if twin is not original]
        if answer is TwinsAnswer.MERGE:
            self._merge(original, others)
        elif answer is TwinsAnswer.SEPARATE:
            self._separate(original, others)
        elif answer is TwinsAnswer.OPEN:
            self._window.open_files([original.path])

    def _merge(self, original: Card, others: Sequence[Card]) -> None:
        for other in others:
            if (path := self._close(other.path)) is None:
                return
            copy, _ = storage.load_document(path)
            outcome = merge_into(self._window, original.path, copy, path.name)
            if not outcome.settled:
                return
            self._follow(path, self._library.discard(path))
        self._name_after_character(original.path)

    def _separate(self, original: Card, others: Sequence[Card]) -> None:
        names = []
        for other in others:
            if (path := self._close(other.path)) is None:
                return
            twin, data = storage.load_document(path)
            Versions(self._services.home, twin.id, path).keep(data, pinned=True)
            separate = edits.with_new_id(twin)
            if other.name == original.name:
                separate = _as_copy(separate)
            storage.save(separate, path)
            self._name_after_character(path)
            names.append(quoted(separate.name, "The copy"))
        self._name_after_character(original.path)
        self._services.tell(f"{listed(names)} and {quoted(original.title)} are now separate.")

    def _name_after_character(self, path: Path) -> None:
        """Take what a sync tool added out of a file's name."""
        if tab := self._window.tab_for(path):
            tab.autosave.flush()
        name = storage.load_document(path)[0].name
        self._follow(path, self._library.rename(path, name))

    def _close(self, path: Path) -> Path | None:
        """Close the file's tab, if it has one. Returns where the file then is, or None to stop."""
        if (tab := self._window.tab_for(path)) is None:
            return path
        in_front = self._window.tab
        if not self._window.close_tab(tab):
            return None
        if in_front and in_front is not tab:
            self._window.bring_forward(in_front)
        else:
            self._window.show_start()
        # Closing may have given the file its character's name.
        return tab.path if tab.path and self._library.holds(tab.path) else path

    def _rename(self, card: Card) -> None:
        character, _ = storage.load_document(card.path)
        name = messages.ask_text(self._window, "Rename", "Name", character.name)
        if name is None or name == character.name:
            return
        if tab := self._window.tab_for(card.path):
            tab.document.edit(lambda c: edits.put(c, "name", name))
            tab.save()
            return
        character, _ = storage.load_document(card.path)  # It may have changed meanwhile.
        rewrite(self._services.home, card.path, edits.put(character, "name", name))
        self._follow(card.path, self._library.rename(card.path, name))

    def _add(self, card: Card) -> None:
        if tab := self._window.tab_for(card.path):
            self.add_tab(tab)
        elif take_copy(self._window, storage.load_document(card.path)[0], card.path.name):
            self._services.settings.forget(card.path)
            self._services.tell(f"A copy of {quoted(card.title)} is in your library.")

    def _send(self, card: Card) -> None:
        if tab := self._window.tab_for(card.path):
            tab.send()
        else:
            send_copy(self._window, self._services, storage.load_document(card.path)[0], card.path)

    def _rescue(self, card: Card) -> None:
        if not offer_versions(self._window, card.path):
            messages.say(self._window, "No earlier version can take its place", card.line)

    def _show(self, card: Card) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(card.path.parent)):
            messages.say(self._window, "The file is here", card.file)

    def _discard(self, card: Card) -> None:
        for each in self._index.twins(card) or [card]:
            if (path := self._close(each.path)) is None:
                return
            self._follow(path, self._library.discard(path))
        self._services.tell(f"{quoted(card.title)} is in the bin, and can be restored.")

    def _restore(self, card: Card) -> None:
        self._follow(card.path, self._library.restore(card.path))
        self._services.tell(f"{quoted(card.title)} is back in the library.")

    def _delete(self, card: Card) -> None:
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

    def _versions_are_needed(self, card: Card) -> bool:
        """Whether another file in the library or the bin has this card's id, or may have it."""
        self._services.catalogue.refresh_now()
        cards = self._index.cards.values()
        others = [other for other in cards if other.place != RECENT and other.file != card.file]
        unknown = self._index.refusal or any(other.refused and not other.id for other in others)
        return bool(card.id) and (bool(unknown) or any(other.id == card.id for other in others))

    def _follow(self, old: Path, new: Path) -> None:
        if old == new:
            return
        home = self._services.home
        Versions(home, None, new).take_over(Versions(home, None, old))
        self._index.follow(old, new)
        if tab := self._window.tab_for(old):
            tab.autosave.moved(new)


def _as_copy(document: Character) -> Character:
    mark = " (copy)"
    name = document.name[: limits.NAME_CHARACTERS - len(mark)] + mark
    return edits.put(document, "name", name.strip())
