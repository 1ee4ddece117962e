"""The library: a folder of ordinary files, and the folders that the program keeps inside it."""

import filecmp
import os
import shutil
from contextlib import suppress
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.home import first_library
from herofolio_desktop.names import SUFFIX, free_path
from herofolio_rules.errors import HerofolioError

# The folders inside the library whose files never change once written, and whose names tell their
# contents apart. Two synced computers can therefore both add to them, and never conflict.
VERSIONS, PACKS, REPLACED = "Earlier versions", "Content packs", "Replaced files"
STORES = (VERSIONS, PACKS, REPLACED)
# What each is called in the data folder, where Herofolio 0.1 kept it, and where new files wait
# while the library can't be written to.
_LOCAL_NAMES = {VERSIONS: "history", PACKS: "packs", REPLACED: "replaced"}


class Library:
    def __init__(self, home: Path) -> None:
        self.home = home
        # Apart from the settings, so that damaged settings don't hide the characters.
        self._pointer = home / "library-folder.txt"
        self.folder = self._first = first_library(home)
        with suppress(OSError, ValueError):
            # A power cut can leave zeros in a file, which no path may hold.
            stored = os.fsdecode(self._pointer.read_bytes().replace(b"\0", b""))
            self.folder = _folder_named(stored) or self._first

    @property
    def bin(self) -> Path:
        return self.folder / "Bin"

    @property
    def missing(self) -> bool:
        """The player's own folder isn't there: its drive may be unplugged."""
        return self.folder != self._first and not os.path.isdir(self.folder)  # noqa: PTH112

    def holds(self, path: Path) -> bool:
        inside = os.path.realpath(path.parent) == os.path.realpath(self.folder)
        return inside and path.suffix.lower() == SUFFIX

    def make_folder(self) -> None:
        """Make the library's folder, unless it is the player's own and has gone missing."""
        if self.missing:
            raise HerofolioError(f"{self.folder}: the library's folder isn't there.")
        disk.make_folder(self.folder)

    def local_folder(self, store: str) -> Path:
        """The stand-in for one of the STORES, in this computer's data folder."""
        return self.home / _LOCAL_NAMES[store]

    def folders_of(self, store: str) -> tuple[Path, Path]:
        """Both places where the files of one of the STORES can be."""
        return self.folder / store, self.local_folder(store)

    def put(self, store: str, name: Path, data: bytes) -> Path:
        """Write a file to one of the STORES, or to its stand-in if the library can't take it."""
        path, stand_in = (folder / name for folder in self.folders_of(store))
        try:
            self.make_folder()
            disk.make_folder(path.parent)
            disk.write(path, data)
        except HerofolioError:
            disk.make_folder(stand_in.parent)
            disk.write(stand_in, data)
            return stand_in
        return path

    def new_path(self, name: str, own: Path | None = None) -> Path:
        self.make_folder()
        return free_path(self.folder, name, SUFFIX, own)

    def add(self, name: str, data: bytes) -> Path:
        path = self.new_path(name)
        disk.write(path, data)
        return path

    def rename(self, path: Path, name: str) -> Path:
        return disk.rename(path, self.new_path(name, path))

    def discard(self, path: Path) -> Path:
        disk.make_folder(self.bin)
        return disk.rename(path, free_path(self.bin, path.stem, SUFFIX))

    def restore(self, path: Path) -> Path:
        return self.rename(path, path.stem)

    def move_to(self, folder: Path) -> dict[Path, Path]:
        """Join whatever `folder` already holds. Returns where each file went.

        Nothing is removed until all is copied, so a failure leaves the library where it was.
        """
        if os.path.realpath(folder) in map(os.path.realpath, (self.folder, self.bin)):
            return {}
        moves = {}
        for source, target in ((self.folder, folder), (self.bin, folder / self.bin.name)):
            for path in files_in(source):
                disk.make_folder(target)
                moves[path] = _copy(path, target)
        disk.make_folder(self._pointer.parent)
        disk.write(self._pointer, os.fsencode(folder))
        self.folder = folder
        for path, copy in moves.items():
            with suppress(OSError):
                if not path.samefile(copy):
                    path.unlink()
        return moves


def files_in(folder: Path) -> list[Path]:
    try:
        names = [entry.name for entry in os.scandir(folder)]
    except OSError:
        return []
    return [folder / n for n in names if n.lower().endswith(SUFFIX) and not n.startswith("._")]


def _folder_named(stored: str) -> Path | None:
    """A folder's name may end in a space, but an editor may also have added one, or a line end."""
    if not stored.strip():
        return None
    spellings = [Path(stored), Path(stored.strip("\r\n")), Path(stored.strip())]
    return next((path for path in spellings if os.path.isdir(path)), spellings[1])  # noqa: PTH112


def _copy(path: Path, folder: Path) -> Path:
    with disk.reporting(path, "copied"):
        twin = folder / path.name
        if twin.exists() and filecmp.cmp(path, twin, shallow=False):
            return twin
        target = free_path(folder, path.stem, SUFFIX)
        data = path.read_bytes()
    disk.write(target, data)
    with suppress(OSError):
        shutil.copystat(path, target)
    return target
