"""The library: a folder of ordinary files, and the folders that the program keeps inside it."""

import filecmp
import os
import shutil
from contextlib import suppress
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.home import first_library
from herofolio_desktop.library import stores
from herofolio_desktop.library.stores import Store
from herofolio_desktop.names import SUFFIX, free_path
from herofolio_rules.errors import FileError, HerofolioError


class Library:
    """Where the library is. `home` is this computer's data folder, which remembers that."""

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
        """Whether `path` is a document in the library's own folder, and not in the bin."""
        inside = os.path.realpath(path.parent) == os.path.realpath(self.folder)
        return inside and path.suffix.lower() == SUFFIX

    def make_folder(self) -> None:
        """Make the library's folder, unless it is the player's own and has gone missing."""
        if self.missing:
            raise FileError(self.folder, "the library's folder isn't there.")
        disk.make_folder(self.folder)

    def folders_of(self, store: Store) -> tuple[Path, Path]:
        """A store's folder in the library, and its stand-in in this computer's data folder."""
        return self.folder / store.value, self.home / store.local_name

    def put(self, store: Store, name: Path, data: bytes) -> Path:
        """Write a new file to a store, or to its stand-in if the library can't take it."""
        path, stand_in = (folder / name for folder in self.folders_of(store))
        try:
            self.make_folder()
            disk.make_folder(path.parent)
            disk.write(path, data, any_name=True)
        except HerofolioError:
            disk.make_folder(stand_in.parent)
            disk.write(stand_in, data, any_name=True)
            return stand_in
        return path

    def versions_key(self, path: Path) -> str:
        """The name of the folder for the versions of a file that has no id."""
        return _versions_key(path, self.folder)

    def new_path(self, name: str, own: Path | None = None) -> Path:
        """A free path for a document called `name`. Its `own` path counts as free."""
        self.make_folder()
        return free_path(self.folder, name, SUFFIX, own)

    def add(self, name: str, data: bytes) -> Path:
        """Write a new document to the library, and return its path."""
        path = self.new_path(name)
        disk.write(path, data)
        return path

    def rename(self, path: Path, name: str) -> Path:
        """Name the file after `name`, and return its new path."""
        return disk.rename(path, self.new_path(name, path))

    def discard(self, path: Path) -> Path:
        """Move a file to the bin, and return its path there."""
        disk.make_folder(self.bin)
        return disk.rename(path, free_path(self.bin, path.stem, SUFFIX))

    def restore(self, path: Path) -> Path:
        """Move a file from the bin back to the library, and return its path there."""
        return self.rename(path, path.stem)

    def move_to(self, folder: Path) -> dict[Path, Path]:
        """Join whatever `folder` already holds. Returns where each document went.

        Nothing is removed until all is copied, so a failure leaves the library where it was.
        """
        real, old = Path(os.path.realpath(folder)), self.folder
        if str(real) in map(os.path.realpath, (old, self.bin)):
            return {}
        if any(real.is_relative_to(os.path.realpath(old / store.value)) for store in Store):
            raise FileError(folder, "Herofolio keeps its own files there. Choose another.")
        moves = {}
        for source, target in ((old, folder), (self.bin, folder / self.bin.name)):
            for path in files_in(source):
                disk.make_folder(target)
                moves[path] = _copy(path, target)
        stored = self._copy_stores(folder, moves)
        disk.make_folder(self._pointer.parent)
        disk.write(self._pointer, os.fsencode(folder))
        self.folder = folder
        _remove_originals(moves, stored)
        for name in (self.bin.name, *(store.value for store in Store)):
            stores.remove_empty_folders(old / name)
        return moves

    def _copy_stores(self, folder: Path, moves: dict[Path, Path]) -> dict[Path, Path]:
        # A file without an id that had to take another name takes its versions with it.
        renamed = {self.versions_key(old): _versions_key(new, folder) for old, new in moves.items()}
        copies = {}
        for store in Store:
            source = self.folder / store.value
            for path in stores.files_under(source):
                first, *rest = path.relative_to(source).parts
                copies[path] = folder.joinpath(store.value, renamed.get(first, first), *rest)
                stores.copy_file(path, copies[path])
        return copies


def list_documents(folder: Path) -> list[str]:
    """A folder's documents, sorted. A missing folder has none, and any other failure is raised."""
    try:
        with os.scandir(folder) as entries:
            return sorted(entry.path for entry in entries if _is_document(entry.name))
    except FileNotFoundError:
        return []


def files_in(folder: Path) -> list[Path]:
    """As `list_documents`, but a folder that can't be listed counts as empty."""
    try:
        return [Path(file) for file in list_documents(folder)]
    except OSError:
        return []


def _is_document(name: str) -> bool:
    # A Mac puts a "._" file of its own beside each file on a stick.
    return name.lower().endswith(SUFFIX) and not name.startswith("._")


def _remove_originals(documents: dict[Path, Path], stored: dict[Path, Path]) -> None:
    """Remove each file that was copied. One folder may have two names, and then the file stays."""
    for path, copy in documents.items():
        with suppress(OSError):
            if not path.samefile(copy):
                path.unlink()
    for path, copy in stored.items():
        with suppress(OSError):
            # These copies may be hard links, which `samefile` can't tell from their originals.
            if not path.parent.samefile(copy.parent):
                path.unlink()


def _versions_key(path: Path, library: Path) -> str:
    """Within the library it comes from the relative path, and so is the same on every computer."""
    real, root = Path(os.path.realpath(path)), Path(os.path.realpath(library))
    if real.is_relative_to(root):
        return stores.versions_folder_name(f"library/{real.relative_to(root).as_posix()}")
    return stores.versions_folder_name(str(real))


def _folder_named(stored: str) -> Path | None:
    """A folder's name may end in a space, but an editor may also have added one, or a line end."""
    if not stored.strip():
        return None
    without_line_end = Path(stored.strip("\r\n"))
    for path in (Path(stored), without_line_end, Path(stored.strip())):
        if os.path.isdir(path):  # noqa: PTH112
            return path
    return without_line_end


def _copy(path: Path, folder: Path) -> Path:
    """Copy a document into `folder`, unless the same file is there, and return its path there."""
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
