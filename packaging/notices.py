"""The licences of a packaged program: those of its packages, and of the libraries beside them."""

import json
import subprocess
import sys
from pathlib import Path

from contents import Entry, is_from_system

from herofolio_desktop.licences import BUNDLED, installed_licences, package_licence


def write_notices(binaries: list[Entry], folder: Path) -> list[Entry]:
    """Write the list that About shows, and the same as one text file for the installers."""
    libraries = [Path(entry[1]) for entry in binaries if is_from_system(entry)]
    native = {"linux": _from_debian, "win32": _from_conda}.get(sys.platform, _from_python_org)
    licences = [*installed_licences(), package_licence("pyinstaller"), *native(libraries)]
    if empty := [title for title, text in licences if len(text) < 100]:
        sys.exit(f"No licence text was found for {', '.join(empty)}.")
    (folder / BUNDLED.name).write_text(json.dumps(licences), "utf-8")
    pages = (f"{title}\n{'=' * len(title)}\n\n{text}\n" for title, text in licences)
    (folder / "LICENCES.txt").write_text("\n\n".join(pages), "utf-8")
    place = Path(*BUNDLED.parts[-3:])
    return [(str(place), str(folder / BUNDLED.name), "DATA")]


def _from_debian(libraries: list[Path]) -> list[tuple[str, str]]:
    packages = set()
    for library in libraries:
        if not library.name.startswith("libpython") and ".cpython-" not in library.name:
            # By name, since dpkg may know /usr/lib's files under /lib.
            search = ["dpkg", "--search", f"*-linux-gnu/{library.name}"]
            packages.add(subprocess.check_output(search, text=True).split(":")[0])
    return [
        (package, Path("/usr/share/doc", package, "copyright").read_text("utf-8"))
        for package in sorted(packages)
    ]


def _from_conda(libraries: list[Path]) -> list[tuple[str, str]]:
    """windows/tools.sh leaves each conda package's licence files under licences/."""
    names = {library.name.lower() for library in libraries}
    found = []
    for record in sorted(Path(sys.base_prefix, "conda-meta").glob("*.json")):
        package = json.loads(record.read_bytes())
        used = any(Path(file).name.lower() in names for file in package["files"])
        if used and package["name"] != "python":
            files = sorted(Path(sys.base_prefix, "licences", record.stem).rglob("*"))
            texts = [
                file.read_text("utf-8", errors="replace")
                for file in files
                if file.is_file() and file.suffix.lower() not in (".docx", ".rtf")
            ]
            found.append((f"{package['name']} {package['version']}", "\n\n".join(texts)))
    return found


def _from_python_org(libraries: list[Path]) -> list[tuple[str, str]]:
    """Its Python for macOS brings OpenSSL, Tcl/Tk and ncurses, all of which we leave out."""
    if others := [library.name for library in libraries if library.suffix == ".dylib"]:
        sys.exit(f"No licence is known for {', '.join(others)}. Build with python.org's Python.")
    return []
