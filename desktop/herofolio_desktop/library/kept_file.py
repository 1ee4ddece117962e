"""An open character's file. It is never written over a change that came from outside."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from herofolio_desktop import disk, storage
from herofolio_desktop.library.versions import MINUTE, Versions
from herofolio_rules import files
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError


@dataclass(frozen=True)
class Changed:
    """Something else wrote this to the file."""

    theirs: Character
    data: bytes


@dataclass(frozen=True)
class Unusable:
    """The file has gone, or holds what we can't read, or can't be written."""

    message: str
    gone: bool = False


Trouble = Changed | Unusable


class KeptFile:
    def __init__(self, home: Path, character: Character, path: Path | None, data: bytes) -> None:
        self._home = home
        self.path = path
        # What the file holds, as far as we know; or what a character without one started as.
        self.saved, self._data = character, data
        self._stamp: tuple[int, ...] = ()
        self._trouble: Trouble | None = None
        self._versioned = time.monotonic()

    @property
    def versions(self) -> Versions:
        return Versions(self._home, self.saved.id, self.path)

    def look(self, *, closely: bool = False) -> Trouble | None:
        """What has happened to the file. It is read only if it looks changed, or `closely`."""
        if self.path is None:
            return None
        try:
            status = self.path.stat()
        except OSError:
            self._stamp = ()
            return Unusable(f"{self.path} is no longer there.", gone=True)
        stamp = (status.st_mtime_ns, status.st_size, status.st_ino)
        if closely or stamp != self._stamp or isinstance(self._trouble, Unusable):
            self._stamp, self._trouble = stamp, self._compare(self.path)
        return self._trouble

    def accept(self, change: Changed) -> None:
        """Take note that the file holds `change`. Both it and ours go into the history first."""
        self.versions.keep(self._data, pinned=True)
        self.versions.keep(change.data)
        self.saved, self._data, self._trouble = change.theirs, change.data, None

    def write(self, character: Character, path: Path) -> None:
        data = files.to_bytes(character)
        disk.write(path, data)
        self.path, self.saved, self._data = path, character, data
        self._stamp, self._trouble = (), None
        if time.monotonic() > self._versioned + MINUTE:
            self.keep_version()

    def keep_version(self, *, as_found: bool = False) -> None:
        self._versioned = time.monotonic()
        # The file itself is safe, and a full disk is reported when that can't be written.
        with suppress(HerofolioError, OSError):
            if self.path:
                self.versions.keep(self._data, self.path.stat().st_mtime if as_found else None)

    def moved(self, path: Path) -> None:
        before, self.path = self.versions, path
        self.versions.take_over(before)

    def _compare(self, path: Path) -> Trouble | None:
        try:
            if disk.read(path, bytes) == self._data:
                return None
            theirs, data = storage.load_document(path)
        except HerofolioError as error:
            return Unusable(str(error))
        if type(theirs) is not type(self.saved):
            return Unusable(f"{path} now holds something else.")
        return None if theirs == self.saved else Changed(theirs, data)
