"""The main window: the start screen, and a tab for each open character.

Whatever needs the models is imported when it is first used, so that the start screen is quick.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QTabBar

from herofolio_desktop import actions, dialogs
from herofolio_desktop.games import GAMES, Game
from herofolio_desktop.services import Services
from herofolio_desktop.start import StartScreen
from herofolio_desktop.toast import Toast
from herofolio_forms.icons import glyph
from herofolio_forms.kit.basics import button, literal, styled, tool
from herofolio_forms.kit.layout import column, row
from herofolio_forms.theme import GAP, Theme, em
from herofolio_rules.errors import HerofolioError

if TYPE_CHECKING:
    from herofolio_desktop.editor import Editor
    from herofolio_rules.character import Character


class Window(QMainWindow):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.toast = Toast(self)
        self.services: Services = Services(self, theme, self.toast.tell)
        # In the order of their tabs, which come after the start screen's.
        self.editors: list[Editor] = []
        self.commands = actions.build_menus(self)
        self.tabs = styled(QTabBar(drawBase=False, expanding=False), "tabs")
        self.tabs.setAccessibleName("Open characters")
        self.tabs.addTab(f"{glyph('house')}  Start ")
        self._screens = QStackedWidget()
        self._screens.addWidget(
            StartScreen(theme, self.new, self.open_example, self.choose_files, self.print_blank)
        )
        self._shortcuts = {
            "undo": tool("arrow-u-up-left", "Undo", lambda: self.do("undo"), "bar"),
            "redo": tool("arrow-u-up-right", "Redo", lambda: self.do("redo"), "bar"),
            "save": button("Save", lambda: self.do("save"), "floppy-disk", "bar"),
            "preview": button("Sheet", lambda: self.do("preview"), "file-text", "bar"),
        }
        tools = self._shortcuts.values()
        bar = row((self.tabs, 1), *tools, gap=2, margins=(GAP, 2, GAP, 0), look="bar")
        self.setCentralWidget(column(bar, (self._screens, 1), gap=0))
        self.tabs.currentChanged.connect(self._refresh)
        self.setAcceptDrops(True)
        self.resize(QSize(em(98), em(58)).boundedTo(self.screen().availableSize()))
        self._refresh()

    @property
    def editor(self) -> Editor | None:
        index = self.tabs.currentIndex()
        return self.editors[index - 1] if index > 0 else None

    def do(self, command: str) -> None:
        self.commands[command][1].trigger()

    def show_start(self) -> None:
        self.tabs.setCurrentIndex(0)

    def next_tab(self) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % self.tabs.count())

    def new(self, game: Game) -> Editor:
        import uuid

        return self._add(game.rules().character(id=str(uuid.uuid4())), None)

    def open_example(self, game: Game) -> Editor:
        import uuid

        from herofolio_desktop import storage
        from herofolio_rules import edits

        return self._add(edits.put(storage.load(game.example), "id", str(uuid.uuid4())), None)

    def choose_files(self) -> None:
        kinds = "Herofolio files (*.herofolio *.herofolio-pack *.json)"
        self.open_files(dialogs.files_to_open(self, "Open", kinds, self.services.folder))

    def open_files(self, paths: Iterable[Path]) -> None:
        failures = []
        for path in paths:
            try:
                self._open(path.absolute())
            except HerofolioError as error:
                failures.append(str(error))
        if failures:
            dialogs.say(self, "That can't be opened", "\n\n".join(failures))

    def close_current(self) -> None:
        if self.editor:
            self.close_editor(self.editor)

    def close_editor(self, editor: Editor) -> None:
        self._bring_forward(editor)
        if editor.may_close():
            index = self.editors.index(editor) + 1
            self.editors.remove(editor)
            editor.changed.disconnect(self._refresh)
            self._screens.removeWidget(editor)
            self.tabs.removeTab(index)
            editor.deleteLater()

    def print_blank(self) -> None:
        from herofolio_desktop.jobs import Job
        from herofolio_desktop.print_dialog import PrintDialog

        job = Job((self._game.id,), guide=True)
        PrintDialog(self, self.services.renderer, job, self.services.folder).run()
        if self.editor:
            self.editor.preview.pages.resume()

    def manage_packs(self) -> None:
        from herofolio_desktop.pack_dialog import PackDialog

        PackDialog(self, self.services.packs, self._game.id, self.services.folder).run()
        if self.editor:
            self.editor.document.changed.emit()

    def about(self) -> None:
        from herofolio_desktop.about import About

        About(self).run()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.open_files(_dropped_files(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        for editor in self.editors:
            if editor.modified:
                self._bring_forward(editor)
            if not editor.may_close():
                event.ignore()
                return
        self.services.close()

    @property
    def _game(self) -> Game:
        return self.editor.game if self.editor else next(iter(GAMES.values()))

    def _open(self, path: Path) -> None:
        from herofolio_desktop import storage
        from herofolio_desktop.pack_dialog import import_pack
        from herofolio_rules import packs
        from herofolio_rules.wording import quoted

        if path.suffix.lower() == packs.SUFFIX:
            if pack := import_pack(self, self.services.packs, path):
                self.toast.tell(
                    f"{quoted(pack.name)} is among your {GAMES[pack.game].title} packs."
                )
            return
        character = storage.load(path)
        self.services.folder = path.parent
        for editor in self.editors:
            if editor.path and editor.path.resolve() == path.resolve():
                self._bring_forward(editor)
                return
        self._add(character, path)

    def _add(self, character: Character, path: Path | None) -> Editor:
        from herofolio_desktop.editor import Editor

        editor = Editor(self.services, character, path)
        self.editors.append(editor)
        self._screens.addWidget(editor)
        close = tool("x", "Close this character", lambda: self.close_editor(editor), "close")
        self.tabs.setTabButton(self.tabs.addTab(""), QTabBar.ButtonPosition.RightSide, close)
        editor.changed.connect(self._refresh)
        self._bring_forward(editor)
        editor.builder.go_to("name", focus=not character.name)
        return editor

    def _bring_forward(self, editor: Editor) -> None:
        self.tabs.setCurrentIndex(self.editors.index(editor) + 1)

    def _refresh(self) -> None:
        editor = self.editor
        self._screens.setCurrentIndex(self.tabs.currentIndex())
        for index, each in enumerate(self.editors, 1):
            if self.tabs.tabText(index) != (text := "• " * each.modified + literal(each.title)):
                self.tabs.setTabText(index, text)
        # Qt reads [*] as the place for the unsaved mark, and a pair of them as the text itself.
        title = editor.title.replace("[*]", "[*][*]") + " [*]– Herofolio" if editor else "Herofolio"
        self.setWindowTitle(title)
        self.setWindowModified(bool(editor and editor.modified))
        history = editor.document.history if editor else None
        possible = {
            "undo": bool(history and history.canUndo()),
            "redo": bool(history and history.canRedo()),
        }
        for name, (command, action) in self.commands.items():
            action.setEnabled(possible.get(name, bool(editor or command.on_window)))
        for name, shortcut in self._shortcuts.items():
            shortcut.setEnabled(self.commands[name][1].isEnabled())
            shortcut.setVisible(editor is not None)


def _dropped_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
