#!/usr/bin/env python3
"""Run Herofolio from this folder: `python3 run.py [ARGUMENTS]`.

The first run makes .venv and installs into it; later runs go straight to the program. This file
uses only the standard library, and syntax that an old Python can read far enough to be told so.
"""

import ctypes
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
LOCK = ROOT / "packaging" / "locks" / "ci.txt"
OLDEST_PYTHON = (3, 11)

# What Qt loads from a Linux system: each library, with its package in Debian and in Arch.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def say(message):
    print(message, file=sys.stderr, flush=True)


def stop(message):
    say(message)
    sys.exit(2)


def succeeds(*command):
    """Run a step of the set-up. Standard input and output are kept for the program itself."""
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def program(name):
    return VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name


def try_apt_install(packages):
    """Install Debian packages, if we may without a password. Returns whether that worked."""
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if sudo and not (shutil.which("sudo") and succeeds(*sudo, "true")):
        return False
    say(f"Installing system packages: {' '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds(*apt, "update")  # One unreachable source needn't stop the install.
    return succeeds(*apt, "install", "-y", "--no-install-recommends", *packages)


def apt_line(packages):
    return f"sudo apt-get update && sudo apt-get install {' '.join(packages)}"


def apt_install(packages):
    if not try_apt_install(packages):
        ask_for(apt_line(packages))


def ask_for(line):
    stop(f"Herofolio needs some system packages. Run this line, then try again:\n\n    {line}\n")


def loads(library):
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_qt_libraries(libraries):
    if sys.platform != "linux":
        return
    missing = [library for library in libraries if not loads(library)]
    if not missing:
        return
    # RPM systems find a package by the name of its library.
    provides = shlex.join(f"{library}()(64bit)" for library in missing)
    if shutil.which("apt-get"):
        apt_install([libraries[library][0] for library in missing])
    elif shutil.which("pacman"):
        ask_for(f"sudo pacman -S {' '.join(sorted({libraries[name][1] for name in missing}))}")
    elif shutil.which("dnf"):
        ask_for(f"sudo dnf install {provides}")
    elif shutil.which("zypper"):
        ask_for(f"sudo zypper install {provides}")
    else:
        stop(f"Herofolio needs these system libraries: {' '.join(missing)}")


def make_venv(folder):
    # Debian and Ubuntu keep this part of Python in a package of its own.
    if not importlib.util.find_spec("ensurepip") and shutil.which("apt-get"):
        apt_install([f"python3.{sys.version_info.minor}-venv"])
    if not succeeds(sys.executable, "-m", "venv", "--clear", str(folder)):
        stop(f"Could not make a Python environment in {folder}. The cause is above.")


def set_up(extras="", locked=False):
    """Bring .venv up to date. A stamp in it records what the last good install was made from."""
    if sys.version_info < OLDEST_PYTHON:
        stop(f"Herofolio needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    sources = [ROOT / "pyproject.toml", *([LOCK] if locked else [])]
    digest = hashlib.sha256(bytes(ROOT) + b"".join(map(Path.read_bytes, sources))).hexdigest()
    stamp = VENV / f"installed{extras}"
    usable = program("python").exists() and program("pip").exists()
    if usable and stamp.exists() and stamp.read_text() == digest:
        return
    say("Setting up Herofolio. This needs the internet and takes a minute or two, once.")
    if not usable:
        make_venv(VENV)
    pip = [str(program("python")), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    pins = ["--constraint", str(LOCK)] if locked else []
    # An older system does better with an older wheel than with compiling the newest source.
    if not succeeds(*pip, *pins, "--prefer-binary", "--editable", f".{extras}"):
        stop("Could not install what Herofolio needs. The cause is above. Are you online?")
    stamp.write_text(digest)


def hand_over(name, arguments):
    """Become a program of .venv, so that its exit status and signals are ours."""
    command = [str(program(name)), *arguments]
    if os.name == "nt":  # Windows' exec returns to the prompt while the program still runs.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def opens_window(arguments):
    """A first word such as `check` or `--version`, as against a file, needs no Qt."""
    return not (arguments and arguments[0].lstrip("-").isalpha())


def main(arguments):
    set_up()
    if opens_window(arguments):
        install_qt_libraries({**QT_LIBRARIES, **X11_LIBRARIES})
    hand_over("herofolio", arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
