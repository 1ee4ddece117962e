"""Edits that aren't in their file yet, kept in case the program is killed."""

import json
import os
from contextlib import suppress
from pathlib import Path

from herofolio_desktop import disk
from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record

# The most that is read to find the first line.
_HEADER_BYTES = 50_000


@record
class RecoveryDraft:
    """One file: a line of JSON about the edits, and then the document as it would be saved."""

    file: Path
    name: str
    # The file that the edits are to, if the document had one.
    original: Path | None

    @property
    def session(self) -> str:
        """Names the run of the program that wrote it."""
        return self.file.stem.partition("-")[0]

    def read(self) -> bytes:
        """The document's bytes."""
        return disk.read(self.file, lambda data: data.partition(b"\n")[2], 2 * limits.FILE_BYTES)


def keep_draft(file: Path, name: str, original: Path | None, data: bytes) -> None:
    """Write the document `data` as a draft in `file`."""
    about = json.dumps({"name": name, "original": str(original) if original else None})
    disk.make_folder(file.parent)
    disk.write(file, about.encode() + b"\n" + data)


def drop_draft(file: Path) -> None:
    """Delete a draft. One that can't be deleted is only offered again."""
    with suppress(OSError):
        file.unlink()


def find_drafts(folder: Path) -> list[RecoveryDraft]:
    """The drafts in `folder`. One with a damaged first line goes by its file's name."""
    found = []
    for file in sorted(folder.glob("*.draft")):
        try:
            about = json.loads(
                disk.read(file, lambda data: data.partition(b"\n")[0], _HEADER_BYTES)
            )
            original = Path(about["original"]) if about["original"] else None
            if original and b"\0" in os.fsencode(original):
                original = None
            found.append(RecoveryDraft(file, str(about["name"]), original))
        except (HerofolioError, ValueError, TypeError, KeyError, RecursionError):
            found.append(RecoveryDraft(file, file.name, None))
    return found
