"""One table gives the menus, their shortcuts, and when each command is available."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol, TypeVar

from PySide6.QtGui import QAction, QKeySequence, QUndoStack
from PySide6.QtWidgets import QMenuBar

from herofolio_desktop.dialogs import messages
from herofolio_desktop.shell import screens
from herofolio_desktop.workspace.interface import Workspace
from herofolio_desktop.workspace.text_size import TextSize
from herofolio_forms.kit.focus import jump_focus
from herofolio_forms.kit.unfinished import enter_typed_number
from herofolio_rules.records import record

if TYPE_CHECKING:
    from herofolio_desktop.start_screen.library_actions import LibraryActions
    from herofolio_desktop.tabs.editor import Editor
    from herofolio_desktop.tabs.tab import AnyTab

_Key = QKeySequence.StandardKey
_Subject = TypeVar("_Subject")


class MenuWindow(Workspace, Protocol):
    """What the commands use of the window, besides what its tabs use."""

    text_size: TextSize

    @property
    def tab(self) -> AnyTab | None: ...

    @property
    def editor(self) -> Editor | None: ...

    @property
    def library_actions(self) -> LibraryActions: ...

    def choose_files(self) -> None: ...

    def print_blank(self) -> None: ...

    def show_games(self) -> None: ...

    def manage_packs(self) -> None: ...

    def step_tab(self, step: int) -> None: ...

    def refresh(self) -> None: ...


@record
class Command:
    """One item of a menu."""

    # What the code calls it, as in `window.do("save")`.
    name: str
    text: str
    keys: tuple[_Key | str, ...]
    is_available: Callable[[MenuWindow], bool]
    run: Callable[[MenuWindow], object]
    # Only for an item that can show a tick.
    is_ticked: Callable[[MenuWindow], bool] | None = None


def _always(
    name: str, text: str, run: Callable[[MenuWindow], object], *keys: _Key | str
) -> Command:
    """A command that is always available."""
    return Command(name, text, keys, lambda _window: True, run)


def _on(
    find: Callable[[MenuWindow], _Subject | None],
    name: str,
    text: str,
    act: Callable[[_Subject], object],
    *keys: _Key | str,
) -> Command:
    """A command that acts on what `find` gives, and is greyed out while that gives nothing."""

    def run(window: MenuWindow) -> None:
        if (subject := find(window)) is not None:
            act(subject)

    return Command(name, text, keys, lambda window: find(window) is not None, run)


def _theme(name: str, text: str) -> Command:
    def choose(window: MenuWindow) -> None:
        window.services.settings["theme"] = name
        window.services.theme.choose(name)

    def is_chosen(window: MenuWindow) -> bool:
        return window.services.theme.choice == name

    return Command(name, text, (), lambda _window: True, choose, is_chosen)


def _tab(window: MenuWindow) -> AnyTab | None:
    return window.tab


def _editor(window: MenuWindow) -> Editor | None:
    return window.editor


def _tab_with_preview(window: MenuWindow) -> AnyTab | None:
    return window.tab if window.tab and window.tab.has_preview else None


def _undoable(window: MenuWindow) -> QUndoStack | None:
    return window.tab.history if window.tab and window.tab.history.canUndo() else None


def _redoable(window: MenuWindow) -> QUndoStack | None:
    return window.tab.history if window.tab and window.tab.history.canRedo() else None


def _has_tab(window: MenuWindow) -> bool:
    return window.tab is not None


def _has_tab_from_outside(window: MenuWindow) -> bool:
    return window.tab is not None and not window.tab.autosave.automatic


def _add_tab_to_library(window: MenuWindow) -> None:
    if window.tab:
        window.library_actions.add_tab(window.tab)


def _close_tab(window: MenuWindow) -> None:
    if window.tab:
        window.close_tab(window.tab)


_SEPARATOR = None

# fmt: off
_FILE = (
    _always("new", "&New…", lambda window: window.bring_forward(None), _Key.New),
    _always("open", "&Open…", lambda window: window.choose_files(), _Key.Open),
    _always("new_game", "Ne&w game…", screens.new_game),
    _always("games", "&Games…", lambda window: window.show_games()),
    _SEPARATOR,
    _on(_tab, "save", "&Save", lambda tab: tab.save(), _Key.Save),
    _on(_tab, "save_as", "Save &As…", lambda tab: tab.save_as(), "Ctrl+Shift+S"),
    _on(_tab, "send", "Sen&d a copy…", lambda tab: tab.send()),
    Command("add", "Add to the &library", (), _has_tab_from_outside, _add_tab_to_library),
    _on(_tab, "versions", "Earlier &versions…", lambda tab: tab.show_versions()),
    _SEPARATOR,
    _on(_tab, "export", "&Export PDF…", lambda tab: tab.export(), "Ctrl+E"),
    _on(_editor, "share", "For a p&hone or a chat…", lambda editor: editor.share(), "Ctrl+Shift+E"),
    _on(_tab, "print", "&Print…", lambda tab: tab.print(), _Key.Print),
    _always("blank", "Print a &blank sheet…", lambda window: window.print_blank(), "Ctrl+Shift+P"),
    _SEPARATOR,
    _always("back_up", "Back up ever&ything…", screens.back_up),
    _always("restore", "Restore a bac&kup…", screens.restore_backup),
    _always("replaced", "Replaced &files…", screens.show_replaced_files),
    _always("move_library", "&Move the library…",
            lambda window: window.library_actions.move_library()),
    Command("close", "&Close", ("Ctrl+W",), _has_tab, _close_tab),
    _always("quit", "&Quit", lambda window: window.window().close(), "Ctrl+Q"),
)
_EDIT = (
    _on(_undoable, "undo", "&Undo", QUndoStack.undo, _Key.Undo),
    _on(_redoable, "redo", "&Redo", QUndoStack.redo, _Key.Redo, "Ctrl+Y"),
    _SEPARATOR,
    _on(_editor, "paste", "Paste a p&ortrait", lambda editor: editor.paste_portrait(), _Key.Paste),
    _always("packs", "Content &packs…", lambda window: window.manage_packs()),
)
_VIEW = (
    _on(_editor, "play", "&Build or Play", lambda editor: editor.toggle_play(), "F8"),
    _on(_tab_with_preview, "preview", "Show or hide the &sheet",
        lambda tab: tab.toggle_preview(), "F9"),
    _on(_tab_with_preview, "enlarge", "&Enlarge the sheet",
        lambda tab: tab.toggle_enlarged(), "Shift+F9"),
    _on(_editor, "next", "&Next section", lambda editor: editor.view.step(1), "Alt+PgDown"),
    _on(_editor, "back", "&Previous section", lambda editor: editor.view.step(-1), "Alt+PgUp"),
    _always("tab", "Next &tab", lambda window: window.step_tab(1), "Ctrl+PgDown", _Key.NextChild),
    _always("tab_back", "Pre&vious tab",
            lambda window: window.step_tab(-1), "Ctrl+PgUp", _Key.PreviousChild),
    _always("region", "Ne&xt part of the window",
            lambda window: jump_focus(window.window(), True), "F6"),
    _always("region_back", "Previous part of the &window",
            lambda window: jump_focus(window.window(), False), "Shift+F6"),
    _SEPARATOR,
    _always("larger", "La&rger text",
            lambda window: window.text_size.enlarge(), _Key.ZoomIn, "Ctrl+="),
    _always("smaller", "S&maller text", lambda window: window.text_size.shrink(), _Key.ZoomOut),
    _always("usual", "Text of the &usual size",
            lambda window: window.text_size.choose("normal"), "Ctrl+0"),
    _SEPARATOR,
    _theme("system", "Light or dark, as the s&ystem"),
    _theme("light", "&Light"),
    _theme("dark", "&Dark"),
)
_HELP = (
    _always("help", "&Manual", screens.show_manual, "F1"),
    _always("tutorial", "&Tutorial: make a game", screens.show_tutorial),
    _always("about", "&About Herofolio", screens.show_about),
)
# fmt: on
_MENUS = (("&File", _FILE), ("&Edit", _EDIT), ("&View", _VIEW), ("&Help", _HELP))


class Menus:
    """The menus of one window."""

    def __init__(self, window: MenuWindow, bar: QMenuBar) -> None:
        self._window = window
        self._commands: list[Command] = []
        # By the name of their command.
        self.actions: dict[str, QAction] = {}
        for title, commands in _MENUS:
            menu = bar.addMenu(title)
            for command in commands:
                if command is None:
                    menu.addSeparator()
                else:
                    self._connect(command, menu.addAction(command.text))

    def refresh(self) -> None:
        """Grey out what can't be done now, and tick what is chosen."""
        for command in self._commands:
            action = self.actions[command.name]
            action.setEnabled(command.is_available(self._window))
            if command.is_ticked:
                action.setChecked(command.is_ticked(self._window))

    def _connect(self, command: Command, action: QAction) -> None:
        action.setShortcuts(_key_sequences(command))
        action.setCheckable(command.is_ticked is not None)
        action.triggered.connect(partial(self._run, command))
        self._commands.append(command)
        self.actions[command.name] = action

    def _run(self, command: Command, _checked: bool = False) -> None:
        enter_typed_number()
        if command.is_available(self._window):
            with messages.reporting(self._window.window()):
                command.run(self._window)
            self._window.refresh()


def _key_sequences(command: Command) -> list[QKeySequence]:
    """List each of its shortcuts once. Qt would take a repeat for a clash, and ignore both."""
    found: list[QKeySequence] = []
    for key in command.keys:
        found += [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
    return list({sequence.toString(): sequence for sequence in found}.values())
