"""Characters and PDFs, to and from files."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from herofolio_desktop.disk import read, reporting, write
from herofolio_desktop.games import RULES
from herofolio_rules import files
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError

if TYPE_CHECKING:
    from herofolio_rules.packs import Pack


def load(path: Path) -> Character:
    return read(path, lambda data: files.read_character(data, RULES))


def load_any(path: Path) -> tuple[Character | Pack, bytes]:
    """A character, a party or a pack, with the bytes that it was read from."""
    from herofolio_rules.kinds import read_any

    return read(path, lambda data: (read_any(data, RULES), data))


def load_document(path: Path) -> tuple[Character, bytes]:
    """Whatever can be open in a tab."""
    thing, data = load_any(path)
    if not isinstance(thing, Character):
        raise HerofolioError(f"{path}: this is a content pack, and not a character.")
    return thing, data


def save(character: Character, path: Path) -> None:
    write(path, files.to_bytes(character))


def write_pdf(path: Path, pdf: bytes, inputs: Iterable[Path] = ()) -> None:
    with reporting(path, "written"):
        if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
            raise HerofolioError("it is also an input, and the PDF would replace the character.")
        if path.suffix.lower() in (".herofolio", ".json"):
            raise HerofolioError("that is a name for a character. End a sheet's name in .pdf.")
    write(path, pdf)
