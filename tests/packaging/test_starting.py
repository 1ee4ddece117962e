"""What a player is told when the window can't open, and what other programs inherit from us."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These are Linux's libraries.")

# Not a display's name at all, so nothing is connected to.
NO_SUCH_DISPLAY = "nonsense"
START = "from herofolio_desktop import cli\nsys.exit(cli.main([]))"


def python(script, **variables):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE", "LD_LIBRARY_PATH")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-c", f"import os, sys\n{script}"]
    return subprocess.run(command, env=environment | variables, capture_output=True, text=True)


@pytest.fixture
def x11_libraries():
    """Where the system has each library of Qt's X11 plugin."""
    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    listing = subprocess.check_output(["ldd", plugins / "platforms/libqxcb.so"], text=True)
    if "not found" in listing:
        pytest.skip("This system lacks X11's libraries.")
    return dict(re.findall(r"(\S+) => (\S+)", listing))


def test_a_missing_library_is_named_with_its_package(tmp_path, x11_libraries):
    # A copy of one library comes first on the path, and asks for another that no system has.
    real = Path(x11_libraries["libxcb-icccm.so.4"])
    (tmp_path / real.name).write_bytes(real.read_bytes().replace(b"libxcb.so.1", b"libzzz.so.1"))
    result = python(START, DISPLAY=NO_SUCH_DISPLAY, LD_LIBRARY_PATH=str(tmp_path))
    assert result.returncode == 2
    assert "lacks libzzz.so.1" in result.stderr
    assert "apt-get install libzzz1" in result.stderr
    assert "display" not in result.stderr


def test_a_display_that_does_not_answer_is_named(x11_libraries):
    assert "the display “nonsense” doesn't answer" in python(START, DISPLAY=NO_SUCH_DISPLAY).stderr


@pytest.fixture
def box(tmp_path):
    """The file in which a stand-in for zenity notes what it was asked to show."""
    zenity = tmp_path / "zenity"
    zenity.write_text('#!/bin/sh\nprintf "%s\\n" "$@" >"$0.shown"\n')
    zenity.chmod(0o755)
    return tmp_path / "zenity.shown"


@pytest.mark.parametrize(
    ("damage", "platform", "shown"),
    [
        ("", "absent", "QT_QPA_PLATFORM asks for “absent”"),
        ("sys.modules['PySide6.QtCore'] = None", "offscreen", "library that is missing"),
        (
            "from herofolio_desktop import app\napp.Window = None",
            "offscreen",
            "Something unexpected went wrong. The details are in",
        ),
    ],
    ids=["Qt aborts", "Qt is missing", "the window fails"],
)
def test_with_no_terminal_the_packaged_program_shows_a_box(box, damage, platform, shown):
    result = python(
        f"sys.frozen = True\n{damage}\n{START}",
        PATH=str(box.parent),
        QT_QPA_PLATFORM=platform,
        HEROFOLIO_HOME=str(box.parent / "home"),
    )
    assert result.returncode == 2
    assert shown in box.read_text()


def test_a_command_that_fails_shows_no_box(box):
    script = "sys.frozen = True\n" + START.replace("[]", "['sheet', 'absent', '-o', 'absent.pdf']")
    assert python(script, PATH=str(box.parent)).returncode == 2
    assert not box.exists()


@pytest.mark.parametrize("players", [{}, {"LD_LIBRARY_PATH": "/theirs", "QT_PLUGIN_PATH": "/kde"}])
def test_other_programs_get_the_players_environment(players):
    # What PyInstaller's launcher and hooks do, in their order.
    script = """
import subprocess
from herofolio_desktop import environment
if "LD_LIBRARY_PATH" in os.environ:
    os.environ["LD_LIBRARY_PATH_ORIG"] = os.environ["LD_LIBRARY_PATH"]
os.environ.update(LD_LIBRARY_PATH="/ours", _PYI_ARCHIVE_FILE="/ours")
environment.remember()
os.environ.update(QT_PLUGIN_PATH="/ours", QML2_IMPORT_PATH="/ours")
from herofolio_desktop import app
app._application()
subprocess.run(["env"])
"""
    lines = python(script, QT_QPA_PLATFORM="offscreen", **players).stdout.splitlines()
    inherited = {line for line in lines if line.startswith(("LD_", "QT_PLUGIN", "QML", "_PYI"))}
    assert "QT_QPA_PLATFORM=offscreen" in lines
    assert inherited == {f"{name}={value}" for name, value in players.items()}
