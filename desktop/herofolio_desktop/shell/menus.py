"""One table gives the menus, their shortcuts, and when each command is available."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QKeySequence

from herofolio_desktop.dialogs import messages
from herofolio_forms.kit.focus import jump_focus
from herofolio_forms.kit.unfinished import enter_typed_number

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window

Key = QKeySequence.StandardKey


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    # Gives what the command is run on, or nothing while it is not available.
    subject: Callable[[Window], object]
    run: Callable[[Any], object]
    keys: tuple[Key | str, ...] = ()
    ticked: Callable[[Window], bool] | None = None


def _window(window: Window) -> object:
    return window


def _tab(window: Window) -> object:
    return window.tab


def _editor(window: Window) -> object:
    return window.editor


def _with_preview(window: Window) -> object:
    return window.tab if window.tab and window.tab.has_preview else None


def _outside(window: Window) -> object:
    return window if window.tab and not window.tab.autosave.automatic else None


def _undoable(window: Window) -> object:
    return window.tab.history if window.tab and window.tab.history.canUndo() else None


def _redoable(window: Window) -> object:
    return window.tab.history if window.tab and window.tab.history.canRedo() else None


def _theme(name: str, text: str) -> Command:
    def choose(window: Window) -> None:
        window.services.settings["theme"] = name
        window.services.theme.choose(name)

    return Command(name, text, _window, choose, (), lambda w: w.services.theme.choice == name)


def _about(window: Window) -> None:
    from herofolio_desktop.shell.help.about import About

    About(window).run()


def _help(window: Window) -> None:
    from herofolio_desktop.shell.help.manual import Manual

    Manual(window).run()


def _back_up(window: Window) -> None:
    from herofolio_desktop.shell.backups.whole_library import back_up

    back_up(window)


def _restore(window: Window) -> None:
    from herofolio_desktop.shell.backups.whole_library import choose_and_restore

    choose_and_restore(window)


def _replaced(window: Window) -> None:
    from herofolio_desktop.shell.backups.replaced_files import show_replaced

    show_replaced(window)


# None is a separator.
# fmt: off
MENUS: dict[str, tuple[Command | None, ...]] = {
    "&File": (
        Command("new", "&New…", _window, lambda w: w.show_start(), (Key.New,)),
        Command("open", "&Open…", _window, lambda w: w.choose_files(), (Key.Open,)),
        None,
        Command("save", "&Save", _tab, lambda t: t.save(), (Key.Save,)),
        Command("save_as", "Save &As…", _tab, lambda t: t.save_as(), ("Ctrl+Shift+S",)),
        Command("send", "Sen&d a copy…", _tab, lambda t: t.send()),
        Command("add", "Add to the &library", _outside, lambda w: w.library_actions.add_tab(w.tab)),
        Command("versions", "Earlier &versions…", _tab, lambda t: t.show_versions()),
        None,
        Command("export", "&Export PDF…", _editor, lambda e: e.export(), ("Ctrl+E",)),
        Command("print", "&Print…", _tab, lambda t: t.print(), (Key.Print,)),
        Command("blank", "Print a &blank sheet…", _window, lambda w: w.print_blank(),
                ("Ctrl+Shift+P",)),
        None,
        Command("back_up", "Back up ever&ything…", _window, _back_up),
        Command("restore", "Restore a bac&kup…", _window, _restore),
        Command("replaced", "Replaced &files…", _window, _replaced),
        Command("move_library", "&Move the library…", _window,
                lambda w: w.library_actions.move_library()),
        Command("close", "&Close", lambda w: w.tab and w, lambda w: w.close_tab(w.tab),
                ("Ctrl+W",)),
        Command("quit", "&Quit", _window, lambda w: w.close(), ("Ctrl+Q",)),
    ),
    "&Edit": (
        Command("undo", "&Undo", _undoable, lambda history: history.undo(), (Key.Undo,)),
        Command("redo", "&Redo", _redoable, lambda history: history.redo(), (Key.Redo, "Ctrl+Y")),
        None,
        Command("paste", "Paste a p&ortrait", _editor, lambda e: e.paste_portrait(), (Key.Paste,)),
        Command("packs", "Content &packs…", _window, lambda w: w.manage_packs()),
    ),
    "&View": (
        Command("play", "&Build or Play", _editor, lambda e: e.toggle_play(), ("F8",)),
        Command("preview", "Show or hide the &sheet", _with_preview, lambda t: t.toggle_preview(),
                ("F9",)),
        Command("next", "&Next section", _editor, lambda e: e.view.step(1), ("Alt+PgDown",)),
        Command("back", "&Previous section", _editor, lambda e: e.view.step(-1), ("Alt+PgUp",)),
        Command("tab", "Next &tab", _window, lambda w: w.step_tab(1),
                ("Ctrl+PgDown", Key.NextChild)),
        Command("tab_back", "Pre&vious tab", _window, lambda w: w.step_tab(-1),
                ("Ctrl+PgUp", Key.PreviousChild)),
        Command("region", "Ne&xt part of the window", _window, lambda w: jump_focus(w, True),
                ("F6",)),
        Command("region_back", "Previous part of the &window", _window,
                lambda w: jump_focus(w, False), ("Shift+F6",)),
        None,
        Command("larger", "La&rger text", _window, lambda w: w.text_size.step(1),
                (Key.ZoomIn, "Ctrl+=")),
        Command("smaller", "S&maller text", _window, lambda w: w.text_size.step(-1),
                (Key.ZoomOut,)),
        Command("usual", "Text of the &usual size", _window,
                lambda w: w.text_size.choose("normal"), ("Ctrl+0",)),
        None,
        _theme("system", "Light or dark, as the s&ystem"),
        _theme("light", "&Light"),
        _theme("dark", "&Dark"),
    ),
    "&Help": (
        Command("help", "&Manual", _window, _help, ("F1",)),
        Command("about", "&About Herofolio", _window, _about),
    ),
}
# fmt: on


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
            action.setCheckable(command.ticked is not None)
            action.triggered.connect(partial(_run, command, window))
            actions[command.name] = (command, action)
    return actions


def refresh_menus(window: Window) -> None:
    for command, action in window.commands.values():
        action.setEnabled(command.subject(window) is not None)
        if command.ticked:
            action.setChecked(command.ticked(window))


def _sequences(command: Command) -> list[QKeySequence]:
    """Without repeats, which Qt would take for a clash and then ignore."""
    found: list[QKeySequence] = []
    for key in command.keys:
        found += [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
    return list({sequence.toString(): sequence for sequence in found}.values())


def _run(command: Command, window: Window, _checked: bool = False) -> None:
    enter_typed_number()
    if (subject := command.subject(window)) is not None:
        with messages.reporting(window):
            command.run(subject)
        window.refresh()
