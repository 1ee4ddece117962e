"""The main window: the start screen, and a tab for each open document.

Whatever needs the models is imported when it is first used, so that the start screen is quick.
"""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QFrame, QMainWindow, QStackedLayout, QWidget

from herofolio_desktop.dialogs import messages
from herofolio_desktop.dialogs.banners import Banners
from herofolio_desktop.dialogs.toast import Toast
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.lookup import DocumentLookup
from herofolio_desktop.shell import screens
from herofolio_desktop.shell.double_click import ignore_second_click
from herofolio_desktop.shell.library_watch import LibraryWatch
from herofolio_desktop.shell.menus import Menus
from herofolio_desktop.shell.soon import soon
from herofolio_desktop.shell.startup.notices import post_notices
from herofolio_desktop.shell.startup.remembered_tabs import RememberedFile, RememberedTabs
from herofolio_desktop.shell.tab_bar import TabBar
from herofolio_desktop.start_screen.start import StartScreen
from herofolio_desktop.workspace.interface import OpenTab, Recipient
from herofolio_desktop.workspace.services import Services
from herofolio_desktop.workspace.text_size import TextSize
from herofolio_forms.kit.basics import button, tool
from herofolio_forms.kit.focus import region, step_focus, turn_to
from herofolio_forms.kit.layout import column, keeping_its_room, row
from herofolio_forms.kit.ring import FocusRing
from herofolio_forms.look.lengths import GAP, em
from herofolio_forms.look.theme import Theme
from herofolio_rules.errors import HerofolioError

if TYPE_CHECKING:
    from herofolio_desktop.start_screen.library_actions import LibraryActions
    from herofolio_desktop.tabs.editor import Editor
    from herofolio_desktop.tabs.tab import AnyTab
    from herofolio_rules.documents.document import Document

# Room for the title bar and the edges, whose size is known only once the window shows.
_FRAME = QSize(4, 36)
_SWEEP_AFTER_MS = 5
_CHILDREN_ONLY = Qt.FindChildOption.FindDirectChildrenOnly


class Window(QMainWindow):
    """What is inside the window knows it only as a `Workspace`, which describes those methods."""

    def __init__(self, theme: Theme, games: GameRegistry) -> None:
        super().__init__()
        self.toast = Toast(self)
        FocusRing(self, theme.app)
        self.services: Services = Services(self.toast, theme, games, self._with_ancestry)
        theme.choose(self.services.settings["theme"])
        self.text_size = TextSize(self, self.services)
        self.text_size.apply()
        self._apply_theme()
        theme.changed.connect(self._apply_theme)

        # In the order of the tab bar, where they come after the start screen.
        self.open_tabs: list[AnyTab] = []
        catalogue = self.services.catalogue
        self.lookup: DocumentLookup[OpenTab] = DocumentLookup(
            self.services.library, catalogue.index, self.open_tabs, catalogue.refresh_now
        )
        self.menus: Menus = Menus(self, self.menuBar())
        self.tabs = TabBar()
        self.banners = Banners()
        self.start: StartScreen = StartScreen(self)
        self.remembered = RememberedTabs(
            self, self.banners, self.services.home, self._files_of_tabs, self._reopen
        )
        self._watch = LibraryWatch(
            self, self.services, self.banners, lambda card: self.library_actions.resolve_twins(card)
        )
        self.screens: QWidget = QFrame()
        self._stack = QStackedLayout(self.screens)
        self._stack.addWidget(self.start)
        self.setCentralWidget(column(self._make_bar(), self.banners, (self.screens, 1), gap=0))
        self.tabs.currentChanged.connect(self._show_front_tab)
        self.setAcceptDrops(True)

        self.resize(QSize(em(98), em(58)).boundedTo(self.screen().availableSize() - _FRAME))
        geometry = self.services.settings["geometry"].encode(errors="replace")
        self.restoreGeometry(QByteArray.fromBase64(geometry))
        self.refresh()
        self.start.setFocus()
        soon(self, partial(post_notices, self))

    @property
    def tab(self) -> AnyTab | None:
        index = self.tabs.currentIndex()
        return self.open_tabs[index - 1] if index > 0 else None

    @property
    def editors(self) -> list[Editor]:
        """The tabs that hold a player's character."""
        if not self.open_tabs:
            return []
        from herofolio_desktop.tabs.editor import Editor

        return [tab for tab in self.open_tabs if isinstance(tab, Editor)]

    @property
    def editor(self) -> Editor | None:
        """The tab in front, if it holds a player's character."""
        return next((editor for editor in self.editors if editor is self.tab), None)

    @property
    def library_actions(self) -> LibraryActions:
        return self.start.library_actions

    def do(self, command: str) -> None:
        self.menus.actions[command].trigger()

    def show_start(self) -> None:
        self.bring_forward(None)

    def step_tab(self, step: int) -> None:
        """Go `step` tabs to the right, and round from the last to the first."""
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def bring_forward(self, tab: OpenTab | None) -> None:
        self.tabs.setCurrentIndex(self._place_in_bar(tab))

    def open_document(
        self, document: Document, path: Path | None = None, data: bytes = b"", *, new: bool = False
    ) -> AnyTab:
        from herofolio_desktop.library.document_file import DocumentFile
        from herofolio_desktop.tabs.choosing import make_tab

        file = DocumentFile(self.services.home, document, path, data, self.services.games)
        newer = file.newer_version() if path and self.services.library.holds(path) else None
        tab = self._add_tab(partial(make_tab, self, file, new=new))
        if newer:
            from herofolio_desktop.workspace.older_file import offer_newer_version

            offer_newer_version(self, tab, newer)
        return tab

    def open_workshop(self, path: Path, recipient: Recipient | None = None) -> AnyTab:
        from herofolio_desktop.tabs.workshop.tab import WorkshopTab

        tab = self.lookup.tab_for(path) or self._add_tab(partial(WorkshopTab, self, path))
        assert isinstance(tab, WorkshopTab)
        if recipient:
            tab.work_for(recipient)
        self.bring_forward(tab)
        return tab

    def close_tab(self, tab: OpenTab) -> bool:
        place = self._place_in_bar(tab)
        closing = self.open_tabs[place - 1]
        if not closing.may_close():
            return False
        closing.finish()
        closing.changed.disconnect(self.refresh)
        place = self._place_in_bar(tab)  # Other tabs may have closed while the player was asked.
        self.open_tabs.remove(closing)
        self.tabs.removeTab(place)
        self._stack.removeWidget(closing)
        closing.deleteLater()
        # A form is full of cycles and holds its preview's pixels, which Python is slow to free.
        QTimer.singleShot(_SWEEP_AFTER_MS, self, gc.collect)
        self.services.catalogue.refresh()
        self.remembered.record()
        return True

    def new(self, game: Game) -> None:
        from herofolio_desktop.workspace.beginning import begin_character

        with messages.reporting(self):
            begin_character(self, game)

    def surprise(self, game: Game) -> None:
        from herofolio_desktop.workspace.beginning import begin_surprise

        with messages.reporting(self):
            begin_surprise(self, game)

    def new_party(self, game: Game) -> None:
        from herofolio_desktop.workspace.beginning import begin_party

        with messages.reporting(self):
            begin_party(self, game)

    def new_encounter(self, game: Game) -> None:
        from herofolio_desktop.workspace.beginning import begin_encounter

        with messages.reporting(self):
            begin_encounter(self, game)

    def new_opponent(self, game: Game) -> None:
        from herofolio_desktop.workspace.beginning import begin_opponent

        begin_opponent(self, game)

    def open_example(self, game: Game) -> Editor:
        from herofolio_desktop.workspace.beginning import open_example

        open_example(self, game)
        return self.editors[-1]

    def choose_files(self) -> None:
        """Ask which files to open, and open them."""
        from herofolio_desktop.dialogs import file_dialogs

        kinds = (
            "Herofolio files (*.herofolio *.herofolio-pack *.herofolio-game *.json *.pdf *.html)"
        )
        self.open_files(file_dialogs.files_to_open(self, "Open", kinds, self.services.folder))

    def open_files(self, paths: Iterable[Path]) -> None:
        failures = []
        for path in paths:
            try:
                self._open_file(path.absolute())
            except HerofolioError as error:
                failures.append(str(error))
        if failures:
            messages.say(self, "That can't be opened", "\n\n".join(failures))

    def begin_with(self, paths: Iterable[Path]) -> None:
        """Open the files that the program was started with. Until then, no screen was shown."""
        try:
            self.open_files(paths)
        finally:
            self.screens.show()

    def reopen_tabs(self, *, behind: bool = False) -> None:
        """Open the last session's tabs once the window has painted, and remember them from now."""
        self.remembered.begin(behind=behind)

    def receive(self, paths: list[Path]) -> None:
        """Come to the front, and open the files that a second start has handed over."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.open_files(paths)

    def print_blank(self) -> None:
        screens.print_blank(self, self._likeliest_game)
        if self.editor:
            self.editor.preview.pages.resume()

    def show_games(self) -> None:
        if choice := screens.choose_among_games(self):
            game, by_chance = choice
            (self.surprise if by_chance else self.new)(game)

    def manage_packs(self) -> None:
        screens.show_packs(self, self._likeliest_game)
        if self.tab:
            self.tab.document.changed.emit()  # Its form shows which entries are in a pack.

    def refresh(self) -> None:
        """Bring the titles, the menus and the tools up to date with the tabs."""
        tab = self.tab
        self._show_titles()
        self.menus.refresh()
        for name, each in self._tools.items():
            each.setEnabled(self.menus.actions[name].isEnabled())
            each.setVisible(tab is not None and (name != "preview" or tab.has_preview))
        self.remembered.record()
        if tab:
            from herofolio_desktop.library.references import ids_in

            self._watch.follow(ids_in(tab.document.character), tab.game.played_as)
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
        if not all(tab.may_close() for tab in self.open_tabs):
            event.ignore()
            return
        for tab in self.open_tabs:
            tab.finish()
        self.remembered.finish()
        self._watch.stop()
        self.services.settings["geometry"] = bytes(self.saveGeometry().toBase64().data()).decode()
        self.services.close()

    @property
    def _likeliest_game(self) -> Game:
        """The game of the tab in front, or else the first. It is one that the player has."""
        games = self.services.games
        ids = (self.tab.game.id, self.tab.game.played_as) if self.tab else ()
        return next((games[id] for id in ids if id in games), games.built_in[0])

    def _add_tab(self, make: Callable[[], AnyTab]) -> AnyTab:
        from herofolio_desktop.tabs.tab import Tab

        try:
            tab = make()
        except BaseException:
            # A tab is built in its place, where a fault would leave half of it.
            for half_built in self.screens.findChildren(Tab, options=_CHILDREN_ONLY):
                if half_built not in self.open_tabs:
                    half_built.setParent(None)
            raise
        self.open_tabs.append(tab)
        self._stack.addWidget(tab)
        self.tabs.add(partial(self.close_tab, tab))
        tab.changed.connect(self.refresh)
        self.bring_forward(tab)
        tab.take_first_focus()
        return tab

    def _make_bar(self) -> QWidget:
        """Make the row of tabs, with the most used commands beside it."""
        # By the name of their command.
        self._tools = {
            "undo": tool("arrow-u-up-left", "Undo", partial(self.do, "undo"), "bar"),
            "redo": tool("arrow-u-up-right", "Redo", partial(self.do, "redo"), "bar"),
            "save": button("Save", partial(self.do, "save"), "floppy-disk", "bar"),
            "preview": button("Sheet", partial(self.do, "preview"), "file-text", "bar"),
        }
        tools = map(keeping_its_room, self._tools.values())  # Or the tabs would shift as they go.
        bar = row((self.tabs, 1), *tools, gap=2, margins=(GAP, 2, GAP, 0), look="bar")
        return region(bar, "Tabs and tools")

    def _apply_theme(self) -> None:
        self.setStyleSheet(self.services.theme.style())

    def _place_in_bar(self, tab: OpenTab | None) -> int:
        """The start screen, which None stands for, comes first."""
        in_order: list[OpenTab | None] = [None, *self.open_tabs]
        return in_order.index(tab)

    def _show_titles(self) -> None:
        for place, each in enumerate(self.open_tabs, 1):
            self.tabs.rename(place, each.title, each.modified)
        if tab := self.tab:
            # Qt reads [*] as the place for the unsaved mark, and a pair of them as the text itself.
            self.setWindowTitle(tab.title.replace("[*]", "[*][*]") + " [*]– Herofolio")
        else:
            self.setWindowTitle("Herofolio")
        if self.isWindowModified() != (modified := bool(tab and tab.modified)):
            self.setWindowModified(modified)

    def _with_ancestry(self, document: Document) -> Document:
        """A document that no tab holds was read from a file, and has its ancestry already."""
        for tab in self.open_tabs:
            if tab.document.character is document:
                return tab.autosave.for_sending()
        return document

    def _open_file(self, path: Path) -> None:
        from herofolio_desktop.picture_files import is_picture
        from herofolio_desktop.workspace.opening import open_file

        if self.lookup.tab_for(path) or not is_picture(path):
            open_file(self, path)
        elif self.editor:
            self.editor.take_portrait(path)
        else:
            raise HerofolioError(f"{path}: open a character first, to give it this portrait.")

    def _files_of_tabs(self) -> list[RememberedFile]:
        return [
            RememberedFile(
                str(tab.path), tab.document.character.id or "", tab.game.played_as, tab is self.tab
            )
            for tab in self.open_tabs
            if tab.path
        ]

    def _reopen(self, remembered: RememberedFile) -> None:
        """Open a tab of the last session, without taking the player away from another."""
        from herofolio_desktop.workspace.as_it_is import open_as_it_is

        path = Path(remembered.file)
        if not os.path.lexists(path):
            self.lookup.refresh()
            location = self.lookup.find(remembered.id, remembered.game)
            path = location.path if location and location.path else path
        if self.lookup.tab_for(path):
            return
        in_front, focus = self.tab, self.focusWidget()
        try:
            open_as_it_is(self, path)
        except HerofolioError as error:
            self.services.tell(f"A tab wasn't opened again. {error}")
            return
        if in_front or not remembered.in_front:
            self.bring_forward(in_front)
            if focus:
                focus.setFocus()

    def _take_dropped(self, paths: list[Path], image: QImage | None) -> None:
        with messages.reporting(self):
            if paths:
                self.open_files(self.tab.take_dropped(paths) if self.tab else paths)
            elif self.editor and image:
                self.editor.take_portrait(image)

    def _show_front_tab(self) -> None:
        for tab in self.open_tabs:
            if tab.autosave.automatic and tab.autosave.pending:
                tab.autosave.flush()  # So that its card is true.
        if self.tab:
            self.tab.come_forward()
        if self._stack.currentWidget() is self.start:
            ignore_second_click(self)
        last_focused = turn_to(self._stack, self.tab or self.start)
        if not self.tabs.hasFocus():
            last_focused.setFocus()
        self.refresh()


def _dropped_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
