"""Loading documents from files, and saving them. Every failure names the file."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from herofolio_desktop import disk
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.names import GAME_SUFFIX
from herofolio_rules import limits
from herofolio_rules.documents import files
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Document
from herofolio_rules.errors import FileError, HerofolioError

# Most commands read one plain character, so the other kinds and PDFs are imported when needed.
if TYPE_CHECKING:
    from herofolio_desktop.games.game import Game
    from herofolio_rules.documents.packs import Pack
    from herofolio_rules.printed.returned_sheet import ReturnedSheet

_ZIP = b"PK\x03\x04"


def load(path: Path, games: GameRegistry) -> Character:
    """Load a player character, and refuse any other kind of file."""
    return disk.read(path, lambda data: files.read_character(data, games.rules))


def is_game_file(path: Path) -> bool:
    """Whether a file is meant as a game file. Editors and browsers add endings of their own."""
    return path.name.lower().endswith((GAME_SUFFIX, f"{GAME_SUFFIX}.txt", ".toml"))


def load_game(path: Path, games: GameRegistry) -> Game:
    """Load a game file. The message of a bad one has a line for each mistake."""
    from herofolio_rules.game_files.toml_text import decoded

    return disk.read(path, lambda data: games.from_text(decoded(data)), limits.GAME_BYTES)


def load_pdf(path: Path, games: GameRegistry) -> list[ReturnedSheet]:
    """Load each character that a PDF of ours shows, with what was typed on its sheet."""
    from herofolio_desktop.pdf_files.reading import read_pdf

    return disk.read(path, lambda data: read_pdf(data, games), limits.PDF_BYTES)


def load_sheets(path: Path, games: GameRegistry) -> list[ReturnedSheet]:
    """As `load_pdf`, for a PDF or a pocket sheet."""
    if not disk.is_web_page(path):
        return load_pdf(path, games)
    from herofolio_desktop.pocket_files import read_pocket_sheet

    return [disk.read(path, lambda data: read_pocket_sheet(data, games), limits.PDF_BYTES)]


def load_all(path: Path, games: GameRegistry) -> tuple[list[Character], list[str]]:
    """Load what can be checked or printed in a file, with a warning for whatever wasn't taken."""
    if not disk.is_sheet(path):
        return [disk.read(path, lambda data: read_printable(data, games))], []
    found = load_sheets(path, games)
    warnings = [f"{path}: {remark.message}" for each in found for remark in each.remarks]
    return [each.character for each in found], warnings


def read_printable(data: bytes, games: GameRegistry) -> Character:
    """Read the file of a character or an opponent: the two kinds that have a sheet."""
    tree = files.read_tree(data)
    if "kind" not in tree:
        return files.character_from(tree, games.rules)
    from herofolio_rules.documents.kinds import printable_from

    return printable_from(tree, games.rules)


def load_any(path: Path, games: GameRegistry) -> tuple[Document | Pack, bytes]:
    """Load a document or a pack, and also return the bytes that it was read from."""
    from herofolio_rules.documents.kinds import read_any

    data = disk.read(path, bytes)
    with disk.reporting(path, "read"):
        if data.startswith(_ZIP):
            raise HerofolioError("this is a zip. File ▸ Restore a backup opens one of ours.")
        return read_any(data, games.rules), data


def load_document(path: Path, games: GameRegistry) -> tuple[Document, bytes]:
    """As `load_any`, but only for what can be open in a tab."""
    loaded, data = load_any(path, games)
    if not isinstance(loaded, Document):
        raise FileError(path, "this is a content pack, and not a character.")
    return loaded, data


def save(document: Document, path: Path) -> None:
    """Write the document's file in one step."""
    disk.write(path, files.to_bytes(document))
