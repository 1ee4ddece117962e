"""Characters and PDFs, to and from files."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from herofolio_desktop.disk import is_pdf, read, refuse_unwritable, reporting, write
from herofolio_desktop.games import RULES
from herofolio_rules import limits
from herofolio_rules.documents import files
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Document
from herofolio_rules.errors import HerofolioError

if TYPE_CHECKING:
    from herofolio_rules.documents.packs import Pack
    from herofolio_rules.printed.filled import Returned

_ZIP = b"PK\x03\x04"


def load(path: Path) -> Character:
    return read(path, lambda data: files.read_character(data, RULES))


def load_pdf(path: Path) -> list[Returned]:
    from herofolio_desktop.pdf_files import read_pdf

    return read(path, read_pdf, limits.PDF_BYTES)


def load_all(path: Path) -> tuple[list[Character], list[str]]:
    """What can be checked or printed in a file, and a warning for whatever wasn't taken from it."""
    if not is_pdf(path):
        return [read(path, _printable)], []
    found = load_pdf(path)
    warnings = [f"{path}: {remark.message}" for each in found for remark in each.remarks]
    return [each.character for each in found], warnings


def _printable(data: bytes) -> Character:
    tree = files.read_tree(data)
    if "kind" not in tree:  # A plain character needn't load the other kinds.
        return files.character_from(tree, RULES)
    from herofolio_rules.documents.kinds import printable_from

    return printable_from(tree, RULES)


def load_any(path: Path) -> tuple[Document | Pack, bytes]:
    """A character, a party or a pack, with the bytes that it was read from."""
    from herofolio_rules.documents.kinds import read_any

    data = read(path, bytes)
    with reporting(path, "read"):
        if data.startswith(_ZIP):
            raise HerofolioError("this is a zip. File ▸ Restore a backup opens one of ours.")
        return read_any(data, RULES), data


def load_document(path: Path) -> tuple[Document, bytes]:
    """Whatever can be open in a tab."""
    thing, data = load_any(path)
    if not isinstance(thing, Document):
        raise HerofolioError(f"{path}: this is a content pack, and not a character.")
    return thing, data


def save(document: Document, path: Path) -> None:
    write(path, files.to_bytes(document))


def refuse_input(output: Path, inputs: Iterable[Path]) -> None:
    with reporting(output, "written"):
        if output.exists() and any(each.exists() and output.samefile(each) for each in inputs):
            raise HerofolioError("it is also an input, which would be lost.")


def write_pdf(path: Path, pdf: bytes, inputs: Iterable[Path] = ()) -> str:
    """Write a sheet as `write_over` does, unless `path` is one of the files that it came from."""
    refuse_input(path, inputs)
    if path.suffix.lower() in (".herofolio", ".herofolio-pack", ".json"):
        raise HerofolioError(f"{path}: that is a name for a character. End a sheet's name in .pdf.")
    return write_over(path, pdf)


def write_over(path: Path, data: bytes) -> str:
    """Write to a file that the player named. Returns what to tell them about its old contents."""
    note = keep_replaced(path, data)
    write(path, data)
    return note


def keep_replaced(path: Path, data: bytes) -> str:
    """Keep the file that `data` is about to replace, if anything would be lost with it.

    Returns a sentence that says so, or an empty one if nothing needed keeping.
    """
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises in a denied folder)
        return ""
    refuse_unwritable(path, data)
    old = read(path, bytes, limits.PDF_BYTES)
    if len(old) > limits.PDF_BYTES:
        raise HerofolioError(f"{path}: this file is too large to keep, so it isn't replaced.")
    if old == data:
        return ""
    # Only now, since most outputs replace nothing.
    from herofolio_desktop.home import data_folder
    from herofolio_desktop.library import replaced
    from herofolio_desktop.library.folder import Library
    from herofolio_desktop.overwriting import would_lose_something

    if not would_lose_something(old, data):
        return ""
    library, origin = Library(data_folder()), str(path.absolute().parent)
    try:
        replaced.keep(library, old, path.name, replaced.Kind.FILE, path.name, origin)
    except HerofolioError as error:
        raise HerofolioError(f"{path}: it can't be kept, so it isn't replaced. {error}") from error
    return f"The {path.name} that was there is kept, under “Replaced files” in the File menu."
