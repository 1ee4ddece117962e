"""Edits that aren't in their file yet, kept in case the program is killed."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from herofolio_desktop import disk
from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError


@dataclass(frozen=True)
class Draft:
    """One file: a line of JSON about the edits, and then the character as it would be saved."""

    file: Path
    name: str
    original: Path | None

    @property
    def session(self) -> str:
        return self.file.stem.partition("-")[0]

    def read(self) -> bytes:
        return disk.read(self.file, lambda data: data.partition(b"\n")[2], 2 * limits.FILE_BYTES)


def keep_draft(file: Path, name: str, original: Path | None, data: bytes) -> None:
    about = json.dumps({"name": name, "original": original and str(original)})
    disk.make_folder(file.parent)
    disk.write(file, about.encode() + b"\n" + data)


def drop_draft(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def drafts(folder: Path) -> list[Draft]:
    found = []
    for file in sorted(folder.glob("*.draft")):
        try:
            about = json.loads(disk.read(file, lambda data: data.partition(b"\n")[0], 50_000))
            original = Path(about["original"]) if about["original"] else None
            if original and b"\0" in os.fsencode(original):
                original = None
            found.append(Draft(file, str(about["name"]), original))
        except (HerofolioError, ValueError, TypeError, KeyError, RecursionError):
            found.append(Draft(file, file.name, None))
    return found
