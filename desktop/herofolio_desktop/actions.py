"""One table gives the menus and their shortcuts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence

if TYPE_CHECKING:
    from herofolio_desktop.editor import Editor
    from herofolio_desktop.window import Window

Key = QKeySequence.StandardKey


@dataclass(frozen=True)
class Command:
    """Runs on the window, or on the open character, in which case it needs one."""

    name: str
    text: str
    keys: tuple[Key | str, ...] = ()
    on_window: Callable[[Window], object] | None = None
    on_editor: Callable[[Editor], object] | None = None


# None is a separator.
MENUS: dict[str, tuple[Command | None, ...]] = {
    "&File": (
        Command("new", "&New…", (Key.New,), lambda w: w.show_start()),
        Command("open", "&Open…", (Key.Open,), lambda w: w.choose_files()),
        None,
        Command("save", "&Save", (Key.Save,), on_editor=lambda e: e.save()),
        Command("save_as", "Save &As…", ("Ctrl+Shift+S",), on_editor=lambda e: e.save_as()),
        None,
        Command("export", "&Export PDF…", ("Ctrl+E",), on_editor=lambda e: e.export()),
        Command("print", "&Print…", (Key.Print,), on_editor=lambda e: e.print()),
        Command("blank", "Print a &blank sheet…", ("Ctrl+Shift+P",), lambda w: w.print_blank()),
        None,
        Command("close", "&Close", ("Ctrl+W",), lambda w: w.close_current()),
        Command("quit", "&Quit", ("Ctrl+Q",), lambda w: w.close()),
    ),
    "&Edit": (
        Command("undo", "&Undo", (Key.Undo,), on_editor=lambda e: e.document.history.undo()),
        Command(
            "redo", "&Redo", (Key.Redo, "Ctrl+Y"), on_editor=lambda e: e.document.history.redo()
        ),
        None,
        Command("packs", "Content &packs…", (), lambda w: w.manage_packs()),
    ),
    "&View": (
        Command(
            "preview", "Show or hide the &sheet", ("F9",), on_editor=lambda e: e.toggle_preview()
        ),
        Command("next", "&Next section", ("Alt+PgDown",), on_editor=lambda e: e.builder.step(1)),
        Command("back", "&Previous section", ("Alt+PgUp",), on_editor=lambda e: e.builder.step(-1)),
        Command("tab", "Next &tab", (Key.NextChild,), lambda w: w.next_tab()),
        None,
        Command("system", "Theme: as the s&ystem", (), lambda w: w.services.theme.choose(None)),
        Command("light", "Theme: &light", (), lambda w: w.services.theme.choose(False)),
        Command("dark", "Theme: &dark", (), lambda w: w.services.theme.choose(True)),
    ),
    "&Help": (Command("about", "&About Herofolio", (), lambda w: w.about()),),
}


def build_menus(window: Window) -> dict[str, tuple[Command, QAction]]:
    actions = {}
    for title, commands in MENUS.items():
        menu = window.menuBar().addMenu(title)
        for command in commands:
            if command is None:
                menu.addSeparator()
                continue
            action = menu.addAction(command.text)
            action.setShortcuts(_sequences(command))
            action.triggered.connect(partial(_run, command, window))
            actions[command.name] = (command, action)
    return actions


def _sequences(command: Command) -> list[QKeySequence]:
    """Without repeats, which Qt would take for a clash and then ignore."""
    found = [
        sequence
        for key in command.keys
        for sequence in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    ]
    return list({sequence.toString(): sequence for sequence in found}.values())


def _run(command: Command, window: Window, _checked: bool = False) -> None:
    if command.on_window:
        command.on_window(window)
    elif command.on_editor and window.editor:
        command.on_editor(window.editor)
