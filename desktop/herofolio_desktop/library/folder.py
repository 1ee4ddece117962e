"""The library: a folder of ordinary files, with a bin inside it."""

import filecmp
import os
import shutil
from contextlib import suppress
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.home import first_library
from herofolio_desktop.names import SUFFIX, free_path
from herofolio_rules.errors import HerofolioError


class Library:
    def __init__(self, home: Path) -> None:
        # Apart from the settings, so that damaged settings don't hide the characters.
        self._pointer = home / "library-folder.txt"
        self.folder = self._first = first_library()
        with suppress(OSError, ValueError):
            # A power cut can leave zeros in a file, which no path may hold.
            stored = os.fsdecode(self._pointer.read_bytes().replace(b"\0", b"")).strip()
            self.folder = Path(stored or self._first)

    @property
    def bin(self) -> Path:
        return self.folder / "Bin"

    @property
    def missing(self) -> bool:
        """The player's own folder isn't there: its drive may be unplugged."""
        return self.folder != self._first and not self.folder.is_dir()

    def holds(self, path: Path) -> bool:
        inside = os.path.realpath(path.parent) == os.path.realpath(self.folder)
        return inside and path.suffix.lower() == SUFFIX

    def new_path(self, name: str, own: Path | None = None) -> Path:
        if self.missing:
            raise HerofolioError(f"{self.folder}: the library's folder isn't there.")
        disk.make_folder(self.folder)
        return free_path(self.folder, name, SUFFIX, own)

    def add(self, name: str, data: bytes) -> Path:
        path = self.new_path(name)
        disk.write(path, data)
        return path

    def rename(self, path: Path, name: str) -> Path:
        return _move(path, self.new_path(name, path))

    def discard(self, path: Path) -> Path:
        disk.make_folder(self.bin)
        return _move(path, free_path(self.bin, path.stem, SUFFIX))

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


def _move(path: Path, target: Path) -> Path:
    with disk.reporting(path, "moved"):
        return path.rename(target)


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
