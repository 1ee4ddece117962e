"""Adding what a backup holds to the library. Nothing that is there is replaced or removed."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library import replaced, save_log, stores
from herofolio_desktop.library.backup import Backup, BackupFile, BackupPart, Progress
from herofolio_desktop.library.folder import Library, files_in
from herofolio_desktop.library.stores import Store
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.names import SUFFIX, free_path
from herofolio_rules.documents import kinds
from herofolio_rules.documents.document import Document
from herofolio_rules.errors import HerofolioError

# The settings that are the player's taste. The others describe one computer.
_PREFERENCES = ("theme", "text_size", "paper", "sort")

# Gives the library's or the bin's file that holds the same character, party or encounter.
FindSame = Callable[[Document], Path | None]


@dataclass
class Restored:
    """What came of restoring a backup."""

    added: int = 0
    already_here: int = 0
    binned: int = 0
    # How many new files each store got.
    stored: dict[Store, int] = field(default_factory=lambda: dict.fromkeys(Store, 0))
    drafts: int = 0
    preferences: dict[str, str] = field(default_factory=dict)
    # Documents that the library has in another state, each with the library's file.
    to_merge: list[tuple[Path, BackupFile]] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


class Restorer:
    """Adds one backup's files to the library, and counts what came of them."""

    def __init__(
        self, backup: Backup, library: Library, find_same: FindSame, games: GameRegistry
    ) -> None:
        """`find_same` answers for the library as it is now, and not for what gets added."""
        self._backup, self._library, self._find_same = backup, library, find_same
        self._games = games
        self._result = Restored()
        self._in_library = _checksums(files_in(library.folder))
        self._in_bin = _checksums(files_in(library.bin))
        # Files that have come out of the bin, and where they are now.
        self._unbinned: dict[Path, Path] = {}

    def restore(self, progress: Progress) -> Restored:
        """Add all that needs no merge. A file that fails is named, and the others still come."""
        self._library.make_folder()
        self._backup.refuse_if_no_room(self._library)
        steps = {
            BackupPart.DOCUMENT: self._add_document,
            BackupPart.BINNED: self._add_to_bin,
            BackupPart.STORED: self._add_to_store,
            BackupPart.DRAFT: self._add_draft,
            BackupPart.SETTINGS: self._read_preferences,
        }
        for done, member in enumerate(self._backup.members):
            progress(done, len(self._backup.members))
            try:
                steps[member.part](member, self._backup.read(member))
            except HerofolioError as error:
                self._result.failures.append(str(error))
        return self._result

    def _add_document(self, member: BackupFile, data: bytes) -> None:
        if stores.checksum(data) in self._in_library:
            self._result.already_here += 1
            return
        document = document_in(data, self._games)
        ours = self._find_same(document) if document else None
        if document is None or ours is None:
            # Even a damaged file comes back, since its card will offer its earlier versions.
            self._library.add(member.path.stem, data)
            self._result.added += 1
            return
        if not self._library.holds(ours):
            if ours not in self._unbinned:
                self._unbinned[ours] = self._library.restore(ours)
                self._result.added += 1
            ours = self._unbinned[ours]
        if stores.checksum(data) not in self._in_bin:
            self._keep_as_version(document, ours, data)
            self._result.to_merge.append((ours, member))

    def _add_to_bin(self, member: BackupFile, data: bytes) -> None:
        if stores.checksum(data) in self._in_bin or stores.checksum(data) in self._in_library:
            return
        if (document := document_in(data, self._games)) and (ours := self._find_same(document)):
            self._keep_as_version(document, ours, data)
            return
        disk.make_folder(self._library.bin)
        disk.write(free_path(self._library.bin, member.path.stem, SUFFIX), data)
        self._result.binned += 1

    def _add_to_store(self, member: BackupFile, data: bytes) -> None:
        is_new = stores.add_file(self._library.folder / member.path, data)
        # The tags and logs beside versions, and the notes beside replaced files, don't count.
        is_extra = member.path.name == replaced.NOTE or member.path.suffix == save_log.SUFFIX
        if member.store and is_new and data and not is_extra:
            self._result.stored[member.store] += 1

    def _add_draft(self, member: BackupFile, data: bytes) -> None:
        if stores.add_file(self._library.home / "recovery" / member.path.name, data):
            self._result.drafts += 1

    def _read_preferences(self, member: BackupFile, data: bytes) -> None:
        """Only those count that the player hasn't chosen on this computer."""
        chosen_here = {}
        with suppress(HerofolioError):
            chosen_here = disk.read(self._library.home / member.path.name, _preferences_in)
        offered = _preferences_in(data).items()
        self._result.preferences = {key: value for key, value in offered if key not in chosen_here}

    def _keep_as_version(self, document: Document, ours: Path, data: bytes) -> None:
        """Whatever a merge makes of it, the player can go back to exactly what the backup held."""
        Versions(self._library.home, document.id, ours).keep(data, shared=True)


def document_in(data: bytes, games: GameRegistry) -> Document | None:
    """The character, party, opponent or encounter in `data`, or None if it holds none."""
    try:
        found = kinds.read_any(data, games.rules)
    except HerofolioError:
        return None
    return found if isinstance(found, Document) else None


def _preferences_in(settings: bytes) -> dict[str, str]:
    try:
        stored = json.loads(settings)
        return {key: stored[key] for key in _PREFERENCES if isinstance(stored.get(key), str)}
    except (ValueError, RecursionError, AttributeError):
        return {}  # Damaged settings aren't worth a word.


def _checksums(paths: Iterable[Path]) -> set[str]:
    found = set()
    for path in paths:
        with suppress(HerofolioError):
            found.add(stores.checksum(disk.read(path, bytes)))
    return found
