"""The main window: the start screen, and a tab for each open character or party.

Whatever needs the models is imported when it is first used, so that the start screen is quick.
"""

from __future__ import annotations

import gc
import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QFrame, QMainWindow, QStackedLayout

from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.dialogs.banners import Banners
from herofolio_desktop.dialogs.toast import Toast
from herofolio_desktop.games import GAMES, Game
from herofolio_desktop.library.lookup import Lookup
from herofolio_desktop.shell import menus
from herofolio_desktop.shell.crashes import soon
from herofolio_desktop.shell.double_click import ignore_second_click
from herofolio_desktop.shell.library_watch import LibraryWatch
from herofolio_desktop.shell.startup.notices import post_notices
from herofolio_desktop.shell.startup.remembered_tabs import OpenFile, OpenTabs
from herofolio_desktop.shell.tab_bar import TabBar
from herofolio_desktop.start_screen.start import StartScreen
from herofolio_desktop.tabs.unkept_typing import may_leave_typing
from herofolio_desktop.workspace.services import Services
from herofolio_desktop.workspace.text_size import TextSize
from herofolio_forms.kit.basics import button, tool
from herofolio_forms.kit.focus import region, step_focus, turn_to
from herofolio_forms.kit.layout import column, row
from herofolio_forms.kit.ring import FocusRing
from herofolio_forms.look.lengths import GAP, em
from herofolio_forms.look.theme import Theme
from herofolio_rules.errors import HerofolioError

if TYPE_CHECKING:
    from herofolio_desktop.start_screen.library_actions import LibraryActions
    from herofolio_desktop.tabs.editor import Editor
    from herofolio_desktop.tabs.tab import Tab

T = TypeVar("T", bound="Tab")

# Room for the title bar and the edges, whose size is known only once the window shows.
_FRAME = QSize(4, 36)
_SWEEP_AFTER_MS = 5


class Window(QMainWindow):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.toast = Toast(self)
        FocusRing(self, theme.app)
        self.services: Services = Services(self, theme, self.toast.tell)
        theme.choose(self.services.settings["theme"])
        self.text_size = TextSize(self, self.services)
        self.text_size.apply()
        self._dress()
        theme.changed.connect(self._dress)
        # In the order of the tab bar, where they come after the start screen.
        self.open_tabs: list[Tab] = []
        catalogue = self.services.catalogue
        self.lookup: Lookup[Tab] = Lookup(
            self.services.library, catalogue.index, self.open_tabs, catalogue.refresh_now
        )
        self.commands = menus.build_menus(self)
        self.tabs = TabBar()
        self.banners, self.start = Banners(), StartScreen(self)
        self.remembered = OpenTabs(
            self, self.banners, self.services.home, self._open_files, self._reopen
        )
        self._watch = LibraryWatch(
            self, self.services, self.banners, lambda card: self.library_actions.settle_twins(card)
        )
        self.screens = QFrame()
        self._stack = QStackedLayout(self.screens)
        self._stack.addWidget(self.start)
        self._shortcuts = {
            "undo": tool("arrow-u-up-left", "Undo", lambda: self.do("undo"), "bar"),
            "redo": tool("arrow-u-up-right", "Redo", lambda: self.do("redo"), "bar"),
            "save": button("Save", lambda: self.do("save"), "floppy-disk", "bar"),
            "preview": button("Sheet", lambda: self.do("preview"), "file-text", "bar"),
        }
        tools = self._shortcuts.values()
        bar = row((self.tabs, 1), *tools, gap=2, margins=(GAP, 2, GAP, 0), look="bar")
        self.setCentralWidget(
            column(region(bar, "Tabs and tools"), self.banners, (self.screens, 1), gap=0)
        )
        self.tabs.currentChanged.connect(self._switch)
        self.setAcceptDrops(True)
        self.resize(QSize(em(98), em(58)).boundedTo(self.screen().availableSize() - _FRAME))
        self.restoreGeometry(
            QByteArray.fromBase64(self.services.settings["geometry"].encode(errors="replace"))
        )
        self.refresh()
        self.start.setFocus()
        soon(self, lambda: post_notices(self))

    @property
    def tab(self) -> Tab | None:
        index = self.tabs.currentIndex()
        return self.open_tabs[index - 1] if index > 0 else None

    @property
    def editors(self) -> list[Editor]:
        return [tab.editor for tab in self.open_tabs if tab.editor]

    @property
    def editor(self) -> Editor | None:
        return self.tab.editor if self.tab else None

    @cached_property
    def library_actions(self) -> LibraryActions:
        from herofolio_desktop.start_screen.library_actions import LibraryActions

        return LibraryActions(self)

    def do(self, command: str) -> None:
        self.commands[command][1].trigger()

    def show_start(self) -> None:
        self.tabs.setCurrentIndex(0)

    def step_tab(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def tab_for(self, path: Path) -> Tab | None:
        return self.lookup.tab_for(path)

    def bring_forward(self, tab: Tab) -> None:
        self.tabs.setCurrentIndex(self.open_tabs.index(tab) + 1)

    def add_tab(self, tab: T) -> T:
        self.open_tabs.append(tab)
        self._stack.addWidget(tab)
        self.tabs.add(lambda: self.close_tab(tab))
        tab.changed.connect(self.refresh)
        self.bring_forward(tab)
        return tab

    def close_tab(self, tab: Tab) -> bool:
        if not self._may_close(tab):
            return False
        tab.finish()
        tab.changed.disconnect(self.refresh)
        index = self.open_tabs.index(tab) + 1
        self.open_tabs.remove(tab)
        self.tabs.removeTab(index)
        self._stack.removeWidget(tab)
        tab.deleteLater()
        # A form is full of cycles and holds its preview's pixels, which Python is slow to free.
        QTimer.singleShot(_SWEEP_AFTER_MS, self, gc.collect)
        self.services.catalogue.refresh()
        self.remembered.record()
        return True

    def new(self, game: Game) -> None:
        from herofolio_desktop.shell.opening import start_character

        start_character(self, game)

    def surprise(self, game: Game) -> None:
        from herofolio_desktop.shell.opening import start_surprise

        with messages.reporting(self):
            start_surprise(self, game)

    def new_party(self, game: Game) -> None:
        from herofolio_desktop.shell.opening import start_party

        start_party(self, game)

    def new_encounter(self, game: Game) -> None:
        from herofolio_desktop.shell.opening import start_encounter

        start_encounter(self, game)

    def new_opponent(self, game: Game) -> None:
        from herofolio_desktop.shell.opening import start_opponent

        start_opponent(self, game)

    def open_example(self, game: Game) -> Editor:
        from herofolio_desktop.shell.opening import open_example

        open_example(self, game)
        return self.editors[-1]

    def choose_files(self) -> None:
        kinds = "Herofolio files (*.herofolio *.herofolio-pack *.json *.pdf)"
        self.open_files(file_dialogs.files_to_open(self, "Open", kinds, self.services.folder))

    def open_files(self, paths: Iterable[Path]) -> None:
        from herofolio_desktop.shell.opening import open_file

        failures = []
        for path in paths:
            try:
                open_file(self, path.absolute())
            except HerofolioError as error:
                failures.append(str(error))
        if failures:
            messages.say(self, "That can't be opened", "\n\n".join(failures))

    def begin_with(self, paths: Iterable[Path]) -> None:
        try:
            self.open_files(paths)
        finally:
            self.screens.show()

    def reopen_tabs(self, *, behind: bool = False) -> None:
        """Open the last session's tabs once the window has painted, and remember them from now."""
        self.remembered.begin(behind=behind)

    def receive(self, paths: list[Path]) -> None:
        """Files from a double-click, while we are already running."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.open_files(paths)

    def print_blank(self) -> None:
        from herofolio_desktop.jobs import Job
        from herofolio_desktop.print_centre.print_dialog import PrintDialog

        job = Job((self._game.id,), self.services.paper, guide=True)
        PrintDialog(self, self.services, job, self.services.folder / "Blank sheet.pdf").run()
        if self.editor:
            self.editor.preview.pages.resume()

    def manage_packs(self) -> None:
        from herofolio_desktop.dialogs.pack_dialog import PackDialog

        PackDialog(self, self.services.packs, self._game.id, self.services.folder).run()
        if self.tab:
            self.tab.document.changed.emit()

    def refresh(self) -> None:
        tab = self.tab
        for index, each in enumerate(self.open_tabs, 1):
            self.tabs.rename(index, each.title, each.modified)
        # Qt reads [*] as the place for the unsaved mark, and a pair of them as the text itself.
        self.setWindowTitle(
            tab.title.replace("[*]", "[*][*]") + " [*]– Herofolio" if tab else "Herofolio"
        )
        if self.isWindowModified() != (modified := bool(tab and tab.modified)):
            self.setWindowModified(modified)
        menus.refresh_menus(self)
        for name, shortcut in self._shortcuts.items():
            shortcut.setEnabled(self.commands[name][1].isEnabled())
            shortcut.setVisible(tab is not None and (name != "preview" or shortcut.isEnabled()))
        self.remembered.record()
        if tab:
            from herofolio_desktop.library.references import ids_in

            self._watch.follow(ids_in(tab.document.character), tab.game.id)
        else:
            self._watch.follow((), "")

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_files(event.mimeData()) or (self.editor and event.mimeData().hasImage()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        paths, image = _dropped_files(event.mimeData()), event.mimeData().imageData()
        # Later, because a question asked now would freeze the program that the drag came from.
        soon(self, lambda: self._take_dropped(paths, image))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not all(self._may_close(tab) for tab in self.open_tabs):
            event.ignore()
            return
        for tab in self.open_tabs:
            tab.finish()
        self.remembered.finish()
        self._watch.stop()
        self.services.settings["geometry"] = bytes(self.saveGeometry().toBase64().data()).decode()
        self.services.close()

    @property
    def _game(self) -> Game:
        return self.tab.game if self.tab else next(iter(GAMES.values()))

    def _dress(self) -> None:
        self.setStyleSheet(self.services.theme.style())

    def _open_files(self) -> list[OpenFile]:
        return [
            OpenFile(str(tab.path), tab.document.character.id or "", tab.game.id, tab is self.tab)
            for tab in self.open_tabs
            if tab.path
        ]

    def _reopen(self, remembered: OpenFile) -> None:
        """Open a tab of the last session, without taking the player away from another."""
        from herofolio_desktop.shell.opening import open_as_it_is

        path = Path(remembered.file)
        if not os.path.lexists(path):
            self.lookup.refresh()
            location = self.lookup.find(remembered.id, remembered.game)
            path = location.path if location and location.path else path
        if self.tab_for(path):
            return
        in_front, focus = self.tab, self.focusWidget()
        try:
            open_as_it_is(self, path)
        except HerofolioError as error:
            self.services.tell(f"A tab wasn't opened again. {error}")
            return
        if in_front or not remembered.in_front:
            self.tabs.setCurrentIndex(self.open_tabs.index(in_front) + 1 if in_front else 0)
            if focus:
                focus.setFocus()

    def _may_close(self, tab: Tab) -> bool:
        if not may_leave_typing(tab):
            self.bring_forward(tab)
            return False
        tab.autosave.flush()
        if tab.modified:
            self.bring_forward(tab)
        return tab.may_close()

    def _take_dropped(self, paths: list[Path], image: QImage | None) -> None:
        with messages.reporting(self):
            if paths:
                self.open_files(self.tab.take_dropped(paths) if self.tab else paths)
            elif self.editor and image:
                self.editor.take_portrait(image)

    def _switch(self) -> None:
        for tab in self.open_tabs:
            if tab.autosave.automatic and tab.autosave.pending:
                tab.autosave.flush()  # So that its card is true.
        if editor := self.editor:
            from herofolio_desktop.shell.opening import party_of

            editor.sit_with(party_of(self, editor.document.character))
        if self._stack.currentWidget() is self.start:
            ignore_second_click(self)
        resume = turn_to(self._stack, self.tab or self.start)
        if not self.tabs.hasFocus():
            resume.setFocus()
        self.refresh()


def _dropped_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
