"""Files that were written over, and packs and entries that were replaced or removed.

Each is kept in a folder of its own, beside a note of what it was, until the player deletes it.
"""

import json
import re
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.library import stores
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.stores import Store
from herofolio_desktop.names import file_name
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record

NOTE = "What this was.json"
_NOTE_BYTES = 50_000
_FOLDER = re.compile(r"(?P<milliseconds>\d{1,14})-[0-9a-f]+")


class ReplacedKind(StrEnum):
    FILE = "file"
    # One of the player's own pack, as a pack that holds only it.
    ENTRY = "entry"
    PACK = "pack"


@record
class Replaced:
    """One thing that was kept, and what its note says of it."""

    # The copy that is kept.
    path: Path
    when: float
    kind: ReplacedKind
    title: str
    # For the player to read: a file's folder, or a pack's game.
    origin: str

    def delete(self) -> None:
        """Delete the kept copy and its note for good."""
        disk.delete(self.path)
        disk.delete(self.path.with_name(NOTE))
        stores.remove_empty_folders(self.path.parent)


def keep(
    library: Library, data: bytes, name: str, kind: ReplacedKind, title: str, origin: str
) -> Path:
    """Keep `data` in a file called `name`, and return where it is. It is never kept twice."""
    checksum = stores.checksum(data + f"{kind} {title}".encode(errors="replace"))
    for root in library.folders_of(Store.REPLACED):
        for path in stores.matching(root, f"*-{checksum}/*"):
            if path.name != NOTE and stores.read_whole(path) == data:
                return path
    folder, name = Path(f"{max(0, int(time.time() * 1000))}-{checksum}"), file_name(name, "")
    if name.casefold() == NOTE.casefold():
        name = f"Copy of {name}"
    note = json.dumps({"kind": kind, "title": title, "origin": origin}, indent=2)
    library.put(Store.REPLACED, folder / NOTE, note.encode())
    return library.put(Store.REPLACED, folder / name, data)


def all_replaced(library: Library) -> list[Replaced]:
    """Everything that is kept, the newest first."""
    found = []
    for root in library.folders_of(Store.REPLACED):
        for path in stores.files_under(root):
            folder = _FOLDER.fullmatch(path.parent.name)
            if folder and path.name != NOTE:
                found.append(_read_note(path, int(folder["milliseconds"]) / 1000))
    return sorted(found, key=lambda each: each.when, reverse=True)


def _read_note(path: Path, when: float) -> Replaced:
    """The file is offered even if its note is damaged, or sync hasn't brought it yet."""
    with suppress(HerofolioError, ValueError, TypeError, KeyError, RecursionError):
        note = disk.read(path.with_name(NOTE), json.loads, _NOTE_BYTES)
        return Replaced(
            path, when, ReplacedKind(note["kind"]), str(note["title"]), str(note["origin"])
        )
    return Replaced(path, when, ReplacedKind.FILE, path.name, "")
