"""A document's file and its ancestry. It is never written over a change that came from outside."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from herofolio_desktop import disk, storage
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library import stores
from herofolio_desktop.library.copies import EarlierVersions, IncomingCopy
from herofolio_desktop.library.save_log import SaveLog
from herofolio_desktop.library.versions import MINUTE, Versions
from herofolio_rules.documents import files
from herofolio_rules.documents.ancestry import Lineage, descends_from, digest, first_digest
from herofolio_rules.documents.document import Document
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record


@record
class OutsideChange:
    """Something else wrote this to the file."""

    theirs: Document
    data: bytes


@record
class UnusableFile:
    """The file has gone, or holds what we can't read, or can't be written."""

    message: str
    # There is no file, or an empty one, so writing it again would destroy nothing.
    gone: bool = False
    # Our document isn't in this file, and may be in one with another name.
    misplaced: bool = False


FileTrouble = OutsideChange | UnusableFile


class DocumentFile:
    """The file of one open document. It keeps versions as it writes, and sees outside changes."""

    def __init__(
        self,
        home: Path,
        document: Document,
        path: Path | None,
        data: bytes,
        games: GameRegistry,
    ) -> None:
        """`data` is what `path` holds. A document that has no file yet has neither."""
        self._home, self._games = home, games
        self.path = path
        # What the file holds, as far as we know; or what a character without one started as.
        self.saved, self._data = document, data
        # The file lacks the ancestry of a merge that changed nothing else.
        self.lacks_ancestry = False
        self._lineage = Lineage(document)
        # The version that was read. Anyone may have a copy of it, so our first write keeps it.
        self._as_read: bytes | None = data or files.to_bytes(document)
        # Any save may be mailed or synced, and an edit of it come back. These aren't logged yet.
        self._saves: list[Document] = []
        # The system's record of the file when it last held our document.
        self._status: os.stat_result | None = None
        # Its time, size and number at the last look, and what was wrong then.
        self._last_look: tuple[int, ...] = ()
        self._trouble: FileTrouble | None = None
        # When a version was last kept.
        self._versioned = time.monotonic()

    @classmethod
    def open(cls, home: Path, path: Path, games: GameRegistry) -> Self:
        """Load the document at `path`."""
        document, data = storage.load_document(path, games)
        return cls(home, document, path, data, games)

    @property
    def versions(self) -> Versions:
        return Versions(self._home, self.saved.id, self.path)

    def stamp(self, document: Document) -> Document:
        """Return `document` with the ancestry that it would have in the file."""
        return self._lineage.stamp(document)

    def stamp_draft(self, document: Document) -> Document:
        """As `stamp`, and the version that the draft started from is kept for its return."""
        self._keep_as_read()
        self._log_saves()
        return self.stamp(document)

    def share(self, document: Document) -> Document:
        """Return `document` with its ancestry, for sending. Later saves will descend from it."""
        return self._lineage.stamp(document, shared=True)

    def past(self, copy: IncomingCopy) -> EarlierVersions:
        """Return the versions from which a merge with `copy` may start."""
        versions = self.versions
        saves = {digest(save): save for save in (self.saved, *self._saves)}
        self._log_saves()
        log = SaveLog(self._home, versions.key)
        own = set()
        if copy.printed is not None:
            # Herofolio 0.1 recorded no ancestry, but it only printed what it had open.
            for version in versions.all():
                if not version.computer and (earlier := version.load(self._games)):
                    own.add(digest(earlier))

        def find(wanted: str) -> Document | None:
            found = saves.get(wanted) or versions.find(wanted, self._games)
            return found or log.find(wanted, [self.saved, copy.document], self._games)

        return EarlierVersions(find, own, log.previous_autosaves)

    def origin_of_draft(self, draft: Document, written: float) -> Document | None:
        """Guess the version from which a draft was made, if it or the file has no ancestry."""
        if not draft.ancestry.empty:
            # A script or Herofolio 0.1 has changed a first version, which names no ancestors.
            if self.saved.ancestry.empty:
                return self.versions.find(first_digest(draft), self._games)
            return None
        # Herofolio 0.1 made the draft. It kept a version whenever it opened or saved a file.
        for version in self.versions.all():
            if (
                version.when <= written
                and not version.computer
                and (origin := version.load(self._games))
            ):
                return origin
        with suppress(OSError):
            if self.path and self.path.stat().st_mtime <= written:
                return self.saved
        return None

    def newer_version(self) -> Document | None:
        """Return what we last had, if an older copy has taken its place since.

        A tab keeps the file as the last version, so this must be asked before it opens.
        """
        with suppress(HerofolioError, OSError):
            last = self.versions.last_kept_here()
            if last is None or last.checksum == stores.checksum(self._data):
                return None
            newer = last.load(self._games)
            if newer and newer != self.saved and descends_from(newer, self.saved):
                self.versions.keep(disk.read(last.path, bytes), last.when, pinned=True)
                return newer
        return None

    def keep_both_sides(self, ours: Document, copy: IncomingCopy) -> None:
        """Keep what a merge is about to join. Either may be the start of a later merge."""
        self.versions.keep(files.to_bytes(self.share(ours)), shared=True)
        self.keep_received(copy)

    def keep_received(self, copy: IncomingCopy) -> None:
        """Keep `copy` among this document's versions."""
        keep_received(self.versions, copy)

    def adopt(self, merged: Document) -> None:
        """Record a merge that changed nothing but the ancestry, so that it isn't asked again."""
        self._lineage.adopt(merged)
        self.lacks_ancestry = True

    def look(self, *, closely: bool = False) -> FileTrouble | None:
        """What has happened to the file. It is read only if it looks changed, or `closely`."""
        if self.path is None:
            return None
        try:
            status = self.path.stat()
        except OSError:
            self._last_look = ()
            return UnusableFile(f"{self.path} is no longer there.", gone=True, misplaced=True)
        look_now = (status.st_mtime_ns, status.st_size, status.st_ino)
        if closely or look_now != self._last_look or isinstance(self._trouble, UnusableFile):
            self._last_look, self._trouble = look_now, self._compare(self.path)
            if self._trouble is None:
                self._status = status
        return self._trouble

    def renamed_to(self) -> Path | None:
        """Return our very file, if it has another name in the same folder now."""
        if self.path is None or self._status is None:
            return None
        with suppress(OSError, HerofolioError):
            for other in self.path.parent.glob(f"*{self.path.suffix}"):
                # The system gives a deleted file's number to a new one, so the bytes count too.
                same = os.path.samestat(other.lstat(), self._status)
                if same and other != self.path and disk.read(other, bytes) == self._data:
                    return other
        return None

    def accept(self, change: OutsideChange, *, descend: bool = True) -> None:
        """Take note that the file holds `change`. Both it and ours go into the history first.

        Later saves descend from it, unless it is a version that they descend from already.
        """
        self.versions.keep(self._data, pinned=True)
        self.versions.keep(change.data)
        if descend:
            self._lineage, self._as_read = Lineage(change.theirs), change.data
        self.saved, self._data, self._trouble = change.theirs, change.data, None

    def write(self, document: Document, path: Path) -> None:
        """Save `document`, with its ancestry, to `path`, which is its file from now on."""
        stamped = self.stamp(document)
        data = files.to_bytes(stamped)
        disk.write(path, data)
        self.path, self.saved, self._data = path, document, data
        self._last_look, self._trouble, self.lacks_ancestry = (), None, False
        with suppress(OSError):
            self._status = path.stat()
        self._keep_as_read()
        self._saves.append(stamped)
        if time.monotonic() > self._versioned + MINUTE:
            self.keep_version()

    def keep_version(self, *, as_found: bool = False) -> None:
        """Keep what the file holds as a version. `as_found` dates it by the file, and not today."""
        self._versioned = time.monotonic()
        self._log_saves()
        # The file itself is safe, and a full disk is reported when that can't be written.
        with suppress(HerofolioError, OSError):
            if self.path:
                self.versions.keep(self._data, self.path.stat().st_mtime if as_found else None)

    def moved(self, path: Path) -> None:
        """Take note that the file is at `path` now."""
        before, self.path, self._last_look = self.versions, path, ()
        self.versions.take_over(before)

    def _log_saves(self) -> None:
        saves, self._saves = self._saves, []
        # Without the log, a merge only has more to ask.
        with suppress(HerofolioError, OSError):
            if saves:
                SaveLog(self._home, self.versions.key).add(saves)

    def _keep_as_read(self) -> None:
        if self._as_read and self.path:
            with suppress(HerofolioError, OSError):  # The next write tries again.
                self.versions.keep(self._as_read, shared=True)
                self._as_read = None

    def _compare(self, path: Path) -> FileTrouble | None:
        try:
            if (data := disk.read(path, bytes)) == self._data:
                return None
            if not data.strip(b"\0 \r\n"):
                return UnusableFile(f"{path} has become empty.", gone=True)
            theirs, data = storage.load_document(path, self._games)
        except HerofolioError as error:
            return UnusableFile(str(error))
        if type(theirs) is not type(self.saved) or theirs.game != self.saved.game:
            return UnusableFile(f"{path} now holds something else.", misplaced=True)
        if self.saved.id not in (None, theirs.id) and digest(theirs) != digest(self.saved):
            return UnusableFile(f"{path} now holds somebody else.", misplaced=True)
        return None if theirs == self.saved else OutsideChange(theirs, data)


def keep_received(versions: Versions, copy: IncomingCopy) -> None:
    """Keep a copy as it came, and a sheet also as it was printed. Others may descend from them."""
    if copy.printed is not None:
        versions.keep(files.to_bytes(copy.printed), shared=True)
    versions.keep(files.to_bytes(copy.as_version()), shared=True)
