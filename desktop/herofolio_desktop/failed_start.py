"""Saying why the window didn't open. This works without Qt, which may be the very cause."""

import ctypes
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from herofolio_desktop import environment

_TITLE = "Herofolio can't start"
_WITHOUT_A_WINDOW = "“herofolio check”, “sheet” and “blank” need no window: see “herofolio --help”."
_WINDOWS_ERROR_ICON = 0x10
_MACOS_ALERT = (
    "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
)


def why_no_window(plugins: Path) -> str:
    """The cause when Qt can start none of the platform plugins in its folder `plugins`."""
    if sys.platform != "linux":
        return "the window can't open, as Qt's files are damaged. Install Herofolio again."
    return f"the window can't open, as {_cause_on_linux(plugins)} {_WITHOUT_A_WINDOW}"


def _cause_on_linux(plugins: Path) -> str:
    x11, wayland = os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY")
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen and "xcb" not in chosen and "wayland" not in chosen:
        return f"QT_QPA_PLATFORM asks for “{chosen}”, which can't be started. Unset it."
    if not x11 and not wayland:
        return "no display was found."
    files: list[Path] = []
    if x11:
        files += plugins.glob("platforms/libqxcb.so")
    if wayland:
        files += plugins.glob("platforms/libqwayland*.so")
    if not files:
        return "Qt's files are damaged. Install Herofolio again."
    if missing := sorted({library for file in files for library in _missing_libraries(file)}):
        packages = " ".join(_debian_package(library) for library in missing)
        return (
            f"this system lacks {', '.join(missing)}. "
            f"On Debian or Ubuntu, run “sudo apt-get install {packages}”."
        )
    return f"the display “{x11 or wayland}” doesn't answer, or won't let this user in."


def _missing_libraries(plugin: Path) -> list[str]:
    """Ask `ldd`, which names them all. Loading the plugin would name only the first."""
    if not shutil.which("ldd"):
        return []
    listing = subprocess.run(["ldd", plugin], capture_output=True, text=True, errors="replace")
    return re.findall(r"(\S+) => not found", listing.stdout)


def _debian_package(library: str) -> str:
    """Debian names a package after its library: libxcb-icccm.so.4 is in libxcb-icccm4."""
    name, _, version = library.lower().partition(".so.")
    return f"{name}-{version}" if name[-1].isdigit() else f"{name}{version}"


def show_box(message: str) -> None:
    """Show the message in a box of the system's, if we were started with no terminal to read."""
    has_terminal = sys.__stderr__ is not None and sys.__stderr__.isatty()
    if has_terminal or not getattr(sys, "frozen", False):
        return
    sentence = message[:1].upper() + message[1:]
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, sentence, _TITLE, _WINDOWS_ERROR_ICON)
        return
    environment.restore()
    for command in _box_commands(sentence):
        if shutil.which(command[0]):
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
            return


def _box_commands(sentence: str) -> list[list[str]]:
    """The programs that can show a message, best first."""
    if sys.platform == "darwin":
        return [["osascript", "-e", _MACOS_ALERT, _TITLE, sentence]]
    return [
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", sentence],
        ["kdialog", "--title", _TITLE, "--error", sentence],
        ["xmessage", "-center", "-title", _TITLE, sentence],
        ["notify-send", _TITLE, sentence],
    ]
