"""The folders that the program keeps inside the library, and how files get into them.

A file in one of these never changes once it is written, and no two computers choose the same name
for different contents. So synced computers can all add to them, and never conflict. Only a game
file is the player's to change.
"""

import glob
import os
from enum import Enum
from pathlib import Path

from herofolio_desktop import disk
from herofolio_rules import limits


class Store(Enum):
    """The value is the folder's name in the library."""

    VERSIONS = "Earlier versions"
    PACKS = "Content packs"
    REPLACED = "Replaced files"
    GAMES = "Games"

    @property
    def local_name(self) -> str:
        """Its name in the data folder.

        Herofolio 0.1 kept it there, and new files wait there while the library can't take them.
        """
        return "history" if self is Store.VERSIONS else self.name.lower()


def checksum(data: bytes) -> str:
    """Twelve hex digits that stand for these bytes in a file's name."""
    return _sha256(data)[:12]


def versions_folder_name(key: str) -> str:
    """The name of the folder that holds the versions of an id, or of a file without one."""
    return _sha256(key.encode(errors="surrogateescape"))[:32]


def _sha256(data: bytes) -> str:
    from hashlib import sha256  # It loads OpenSSL, which the start screen doesn't need.

    return sha256(data).hexdigest()


def files_under(folder: Path) -> list[Path]:
    """Every file at any depth, but for hidden ones, such as an unfinished save or a Mac's notes."""
    return sorted(
        Path(parent, name)
        for parent, _, names in os.walk(folder)
        for name in names
        if not name.startswith(".")
    )


def matching(folder: Path, pattern: str) -> list[Path]:
    """As `folder.glob`, which raises inside a denied folder where this finds nothing."""
    return [folder / name for name in glob.glob(pattern, root_dir=folder)]  # noqa: PTH207


def read_whole(path: Path) -> bytes:
    """Read a file, whatever its size."""
    with disk.reporting(path, "read"):
        return path.read_bytes()


def add_file(target: Path, data: bytes) -> bool:
    """Write `data` unless it is there already, and return whether it was new.

    Another file of that name is never replaced: `data` then gets a longer name.
    """
    for path in (target, with_checksum(target, data)):
        if not os.path.lexists(path):
            disk.make_folder(path.parent)
            disk.write(path, data, any_name=True)
            return True
        if disk.read(path, bytes, limits.PDF_BYTES) == data:
            return False
    return add_file(target.with_stem(f"{target.stem}+"), data)


def copy_file(path: Path, target: Path) -> None:
    """As `add_file`. There can be thousands, and on one drive a link is far quicker than a copy."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.hardlink_to(path)
    except (OSError, NotImplementedError):
        add_file(target, read_whole(path))


def with_checksum(path: Path, data: bytes) -> Path:
    """`path`, with a name that other contents wouldn't have."""
    return path.with_stem(f"{path.stem[:150]} {checksum(data)}")


def remove_empty_folders(folder: Path) -> None:
    """Remove `folder` and each folder in it, as far as they hold no file."""
    for parent, _, _ in os.walk(folder, topdown=False):
        try:
            Path(parent).rmdir()
        except OSError:
            continue  # It still holds something.
