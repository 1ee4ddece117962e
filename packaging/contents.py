"""What goes into the packaged program. It is all by rule: a new game or font needs no entry."""

import sys
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from herofolio_assets.fonts import package_folder
from herofolio_desktop.licences import requirements

ROOT = Path(__file__).resolve().parent.parent
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
_WHEEL = _PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
SOURCE_FOLDERS = [str(ROOT / name) for name in _WHEEL["dev-mode-dirs"]]

# PyInstaller's entries: the place in the program, the source, and the kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    # Herofolio never uses the network, so it needs no OpenSSL. hashlib has code of its own.
    *("ssl", "_ssl", "_hashlib"),
    *("tkinter", "readline", "curses", "sqlite3", "setuptools", "pkg_resources", "numpy"),
    *("PIL._imagingtk", "PIL.ImageTk", "PIL.ImageQt"),
    *("qtawesome", "qtpy", "PySide6.QtDBus"),
]

_UNUSED_QT = [
    "*/translations/*",
    "*/opengl32sw.dll",
    *("libcrypto*", "libssl*"),
    *(f"*/plugins/{kind}/*" for kind in ("egldeviceintegrations", "generic", "tls")),
    "*/plugins/networkinformation/*",
    *(f"*/platforms/*q{name}*" for name in ("eglfs", "linuxfb", "minimal", "vkkhr", "vnc")),
    "*/platforms/qdirect2d.dll",
    "*/imageformats/*qpdf.*",
    "*virtualkeyboard*",
    *(f"*{qt}{name}*" for qt in ("qt", "qt6") for name in ("eglfs", "pdf", "qml", "quick")),
]

# From a Linux system we take Python, and the small libraries that desktops often lack or name
# differently. Graphics, fonts, printing and the rest must be the player's own, to match their
# drivers and settings.
_KEPT_FROM_LINUX = [
    *("libpython3*", "libffi.*", "libbz2.*"),
    *(
        f"libxcb-{name}.*"
        for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
    ),
]
# Part of Windows since 10.
_PART_OF_WINDOWS = ["api-ms-win-*", "ucrtbase.dll"]


def _our_files() -> Iterator[tuple[Path, Path]]:
    """Each file that the wheel holds, with its place in the program."""
    for pattern in (each.lstrip("/") for each in _WHEEL["include"]):
        top = pattern.partition("/")[0]
        for file in sorted(ROOT.glob(pattern if "*" in pattern else f"{pattern}/**/*")):
            if file.is_file() and "__pycache__" not in file.parts:
                yield file, _WHEEL["sources"][top] / file.relative_to(ROOT / top)


def modules() -> list[str]:
    """All of ours, so that none that is loaded late can be missed."""
    return [
        ".".join(place.with_suffix("").parts).removesuffix(".__init__")
        for _, place in _our_files()
        if place.suffix == ".py"
    ]


def data() -> list[tuple[str, str]]:
    """Files and their folders. A folder with no code in it is found as a namespace package."""
    found = [(file, place.parent) for file, place in _our_files() if file.suffix != ".py"]
    found += [(file, Path(*file.parts[-3:-1])) for file in _fonts()]
    icons = (package_folder("qtawesome") / "fonts").glob("phosphor*")
    found += [(file, Path("qtawesome/fonts")) for file in icons]
    return [(str(file), str(folder)) for file, folder in found]


def _fonts() -> list[Path]:
    """Those that our source names. Their packages hold many more weights."""
    source = "".join(file.read_text("utf-8") for file, _ in _our_files() if file.suffix == ".py")
    packages = (name for name in requirements("herofolio") if name.startswith("fontpkg-"))
    folders = (package_folder(name.replace("-", "_")) / "files" for name in packages)
    return sorted(
        file for folder in folders for file in folder.iterdir() if f'"{file.name}"' in source
    )


def pruned(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _unused(entry)]


def _unused(entry: Entry) -> bool:
    place, _, kind = entry
    patterns = [*_UNUSED_QT, *_PART_OF_WINDOWS, "reportlab/fonts/*"]
    if any(fnmatch(Path(place).as_posix().lower(), pattern) for pattern in patterns):
        return True
    from_linux = sys.platform == "linux" and kind == "BINARY" and is_from_system(entry)
    return from_linux and not any(fnmatch(place, pattern) for pattern in _KEPT_FROM_LINUX)


def is_from_system(entry: Entry) -> bool:
    """Whether a library came from outside the installed wheels."""
    return "site-packages" not in Path(entry[1]).parts
