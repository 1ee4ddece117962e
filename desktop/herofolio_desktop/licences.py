"""The licences of Herofolio and of all that comes with it, for the About dialog."""

import json
import platform
import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

TEXTS = Path(__file__).with_name("licence_texts")
# A packaged program has no package metadata to read, so its build writes the list here.
BUNDLED = TEXTS / "bundled.json"

_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|licen[cs]e|copying|notice)", re.IGNORECASE)
# Qt's wheels hold no licence text, so it is among ours. We use no code of qtpy or fontpkg, which
# only come along with the icon font and the text fonts.
_NOT_LISTED = {"pyside6-essentials", "shiboken6", "qtpy", "fontpkg"}
# These come inside another package, whose own licence files leave them out.
_HELD_BY_OTHERS = {
    "Phosphor (icon font)": "Phosphor.txt",
    "HarfBuzz": "HarfBuzz.txt",
    "Expat (in Python)": "Expat.txt",
    "mpdecimal (in Python)": "mpdecimal.txt",
    "Python's other parts": "Python-parts.txt",
    "double-conversion (in Qt)": "double-conversion.txt",
    "ICU (in Qt)": "ICU.txt",
    "MD4C (in Qt)": "MD4C.txt",
    "PCRE2 (in Qt)": "PCRE2.txt",
}


def licences() -> list[tuple[str, str]]:
    """Each title with its full text, Herofolio's own first."""
    if getattr(sys, "frozen", False):
        return [(title, text) for title, text in json.loads(BUNDLED.read_bytes())]
    return installed_licences()


def installed_licences() -> list[tuple[str, str]]:
    """The licences of this Python and of the packages that Herofolio requires in it."""
    qt = "\n\n".join(_read(TEXTS / name) for name in ("Qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt"))
    packages = sorted(requirements("herofolio"))
    others = [package_licence(name) for name in packages]
    others += [(title, _read(TEXTS / name)) for title, name in _HELD_BY_OTHERS.items()]
    return [
        ("Herofolio", package_licence("herofolio")[1]),
        (f"Qt and PySide6 {metadata.version('PySide6-Essentials')}", qt),
        (f"Python {platform.python_version()}", _python_licence()),
        *sorted(others, key=lambda licence: licence[0].casefold()),
    ]


def requirements(name: str) -> set[str]:
    """The packages to list that this one needs, directly or not, leaving out its extras."""
    found = set()
    for requirement in metadata.requires(name) or ():
        needed = re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")
        # A requirement that isn't installed is one for another system or another Python.
        installed = any(metadata.distributions(name=needed))
        if installed and "extra ==" not in requirement and needed not in _NOT_LISTED:
            found |= {needed, *requirements(needed)}
    return found


def package_licence(name: str) -> tuple[str, str]:
    """All the licence files of a package. Pillow's and pdfium's cover their native libraries."""
    package = metadata.distribution(name)
    files = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
    files.sort(key=lambda file: (len(file.parts), file.name))
    texts = [_read(Path(file.locate())) for file in files]
    if len(files) > 1:
        texts = [f"— {file.name} —\n\n{text}" for file, text in zip(files, texts, strict=True)]
    if name.startswith("fontpkg-"):
        title = f"{name.removeprefix('fontpkg-').replace('-', ' ').title()} (font)"
    else:
        title = f"{package.name} {package.version}"
    return title, "\n\n".join(texts)


def _python_licence() -> str:
    # Beside the standard library, or on Windows beside python.exe. Some systems move it elsewhere.
    for folder in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        for file in folder.glob("LICENSE*.txt"):
            return _read(file)
    return "Python is under the Python Software Foundation License: https://docs.python.org/3/license.html"


def _read(file: Path) -> str:
    return file.read_text("utf-8", errors="replace").strip()
