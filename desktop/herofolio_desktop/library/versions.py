"""Earlier versions of one document, kept in the library.

Synced computers share these files. So a file never changes once it is written, its name says which
computer wrote it, and a computer thins only its own.
"""

from __future__ import annotations

import copy
import heapq
import json
import re
import shutil
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from herofolio_desktop import disk
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.home import computer_tag
from herofolio_desktop.library import stores
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.stores import Store
from herofolio_desktop.names import file_name
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record

# The start screen imports this module before it paints, so the models are imported when needed.
if TYPE_CHECKING:
    from herofolio_rules.documents.document import Document

MINUTE, HOUR, DAY = 60, 3600, 86400
# These stay whatever their dates, so that the state just before a mistake is still there.
_LATEST, _LATEST_PINNED = 12, 50
# Going back from there, one version stays for each of this many spans of this length. Only spans
# that have a version count, so neither a long break nor a wrong clock makes anything expire.
_SPANS = ((12, 5 * MINUTE), (24, HOUR), (30, DAY), (52, 7 * DAY))
_OLDEST_SPAN = 30 * DAY
# Versions from Herofolio 0.1 name no computer, and so nobody thins them.
_NAME = re.compile(
    r"(?P<milliseconds>\d{1,14})-(?P<checksum>[0-9a-f]+)"
    r"(-(?P<computer>[0-9a-f]{8})-(?P<number>\d+))?"
    r"(?P<pinned>-pinned)?(?P<shared>-shared)?\.herofolio"
)


@record
class Version:
    """One kept version. All that is known of it is in the name of its file."""

    when: float
    path: Path
    # Of the file's bytes.
    checksum: str
    # It was replaced by something other than typing, so it may be the one that is wanted back.
    pinned: bool
    # It was sent or received, so a copy that descends from it may come back at any time.
    shared: bool
    # Which computer wrote it, and its place among that computer's. A clock can't be trusted.
    computer: str
    number: int

    def load(self, games: GameRegistry) -> Document | None:
        """What it holds, or None if it is damaged or sync has brought only part of it."""
        from herofolio_desktop.storage import load_document

        try:
            return load_document(self.path, games)[0]
        except HerofolioError:
            return None


class Versions:
    """All the kept versions of one document, from every computer that shares the library."""

    def __init__(self, home: Path, id: str | None, path: Path | None) -> None:
        """Versions follow a character's `id`, or its file where it has none."""
        self._library = Library(home)
        self._file_key = self._library.versions_key(path or Path())
        self.key = stores.versions_folder_name(id) if id else self._file_key
        # Content digests by checksum, so that a search doesn't read the same files again.
        self._digests: dict[str, str] = {}

    @classmethod
    def for_file(cls, home: Path, path: Path) -> Versions:
        """The versions of what `path` last held, for a file whose id can no longer be read."""
        found = cls(home, None, path)
        roots = found._library.folders_of(Store.VERSIONS)
        tags = [tag for root in roots for tag in stores.matching(root, f"*/{found._tag}")]
        keys = {tag.parent.name for tag in tags}
        if not keys and not found.all():
            # Herofolio 0.1 left no tags, but a library file is named after its character.
            every = {folder.name for root in roots for folder in stores.matching(root, "*")}
            keys = {key for key in every if found._with_key(key)._was_named(path.stem)}
        candidates = [found, *map(found._with_key, sorted(keys))]
        return max(candidates, key=Versions._last_kept)

    def all(self) -> list[Version]:
        """Every version, the newest first. One that was kept more than once is listed once."""
        by_computer = defaultdict(list)
        for version in self._files():
            by_computer[version.computer].append(version)
        listed: dict[str, Version] = {}
        for version in heapq.merge(*by_computer.values(), key=lambda each: -each.when):
            newer = listed.get(version.checksum, version)
            pinned, shared = newer.pinned or version.pinned, newer.shared or version.shared
            listed[version.checksum] = replace(newer, pinned=pinned, shared=shared)
        return list(listed.values())

    def last_kept_here(self) -> Version | None:
        """The version that this computer kept last."""
        computer = computer_tag(self._library.home)
        return next((version for version in self._files() if version.computer == computer), None)

    def keep(
        self, data: bytes, when: float | None = None, *, pinned: bool = False, shared: bool = False
    ) -> None:
        """Keep `data` as the newest version. A `shared` one was sent or received, and stays."""
        computer, checksum = computer_tag(self._library.home), stores.checksum(data)
        # Another computer's file is no reason to skip this: that computer may thin it.
        own = [version for version in self._files() if version.computer == computer]
        twins = [version for version in own if version.checksum == checksum]
        if shared:
            already_kept = any(twin.shared for twin in twins)
        else:
            already_kept = bool(twins) and twins[0] is own[0] and (twins[0].pinned or not pinned)
        if already_kept:
            self._leave_tag(twins[0].path.parent)
            return
        milliseconds = max(0, int((when or time.time()) * 1000))
        number = own[0].number + 1 if own else 1
        parts = [str(milliseconds), checksum, computer, str(number)]
        if pinned:
            parts.append("pinned")
        if shared:
            parts.append("shared")
        path = self._library.put(
            Store.VERSIONS, Path(self.key, "-".join(parts) + ".herofolio"), data
        )
        self._leave_tag(path.parent)
        for version in surplus(_read_names([path]) + own):
            with suppress(OSError):
                version.path.unlink()

    def documents(self, games: GameRegistry) -> Iterator[Document]:
        """Every version that can be read, the newest first."""
        for version in self.all():
            if document := version.load(games):
                yield document

    def find(self, digest: str, games: GameRegistry) -> Document | None:
        """The version whose content has this digest, as `ancestry.digest` gives it."""
        from herofolio_rules.documents import ancestry

        for version in self._likeliest_first():
            if self._digests.get(version.checksum, digest) != digest:
                continue
            if document := version.load(games):
                self._digests[version.checksum] = ancestry.digest(document)
                if self._digests[version.checksum] == digest:
                    return document
        return None

    def delete(self) -> None:
        """Delete every version for good, whichever computer wrote it."""
        for folder in self._folders:
            for path in stores.matching(folder, "*"):
                disk.delete(path)
            shutil.rmtree(folder, ignore_errors=True)

    def take_over(self, other: Versions) -> None:
        """Move `other`'s versions here, because a character without an id has a new file name."""
        if other.key == self.key:
            return
        for source, target in zip(other._folders, self._folders, strict=True):
            with suppress(HerofolioError, OSError):
                for path in stores.matching(source, "*"):
                    disk.make_folder(target)
                    disk.rename(path, target / path.name)
                source.rmdir()

    @property
    def _folders(self) -> list[Path]:
        return [folder / self.key for folder in self._library.folders_of(Store.VERSIONS)]

    @property
    def _tag(self) -> str:
        """The name of an empty file, which says that these versions came from our file."""
        return f"{self._file_key}.file"

    def _leave_tag(self, folder: Path) -> None:
        with suppress(OSError):
            (folder / self._tag).touch(exist_ok=False)

    def _last_kept(self) -> float:
        """When the newest version was kept. With none, it is before any real time."""
        return max((version.when for version in self.all()), default=-1)

    def _with_key(self, key: str) -> Versions:
        other = copy.copy(self)
        other.key = key
        return other

    def _was_named(self, stem: str) -> bool:
        """Whether the newest version's name would give a file this `stem`."""
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            name = json.loads(self.all()[0].path.read_bytes())["name"]
            return file_name(str(name), "") == stem
        return False

    def _likeliest_first(self) -> list[Version]:
        """A copy that comes back most likely began as a version that was sent."""
        return sorted(self._files(), key=lambda version: (not version.shared, -version.when))

    def _files(self) -> list[Version]:
        """Each computer's versions are in the order of their writing, the last first."""
        found = _read_names(
            path for folder in self._folders for path in stores.matching(folder, "*")
        )
        return sorted(found, key=lambda version: (version.number, version.when), reverse=True)


def surplus(versions: list[Version]) -> list[Version]:
    """Which of one computer's versions, given the last first, can go. The first ever stays."""
    ordinary = [version for version in versions[:-1] if not version.shared]
    all_pinned = [version for version in ordinary if version.pinned]
    pinned = set(all_pinned[:_LATEST_PINNED])
    older = [version for version in ordinary if version not in pinned][_LATEST:]
    lengths = [length for count, length in _SPANS for _ in range(count)]
    kept: list[Version] = []
    extra = []
    for version in older:
        length = lengths[len(kept)] if len(kept) < len(lengths) else _OLDEST_SPAN
        if kept and kept[-1].when // length == version.when // length:
            extra.append(version)
        else:
            kept.append(version)
    return extra


def _read_names(paths: Iterable[Path]) -> list[Version]:
    """The versions among `paths`. Files with other names aren't ours, and are left alone."""
    return [
        Version(
            when=int(name["milliseconds"]) / 1000,
            path=path,
            checksum=name["checksum"],
            pinned=bool(name["pinned"]),
            shared=bool(name["shared"]),
            computer=name["computer"] or "",
            number=int(name["number"] or 0),
        )
        for path in paths
        if (name := _NAME.fullmatch(path.name))
    ]
