"""Writing to a file that the player named, and keeping whatever would be lost with the old one."""

import os
from collections.abc import Iterable
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.games.registry import GameRegistry
from herofolio_rules import limits
from herofolio_rules.errors import FileError, HerofolioError

_NOT_FOR_SHEETS = (".herofolio", ".herofolio-pack", ".json")


def refuse_input(output: Path, inputs: Iterable[Path]) -> None:
    """Raise a HerofolioError if `output` is one of `inputs`, under whatever name."""
    with disk.reporting(output, "written"):
        if output.exists() and any(each.exists() and output.samefile(each) for each in inputs):
            raise HerofolioError("it is also an input, which would be lost.")


def write_pdf(path: Path, pdf: bytes, inputs: Iterable[Path], games: GameRegistry) -> str:
    """Write a sheet as `write_over` does, unless `path` is one of the files that it came from."""
    refuse_input(path, inputs)
    if path.suffix.lower() in _NOT_FOR_SHEETS:
        raise FileError(path, "that is a name for a character. End a sheet's name in .pdf.")
    return write_over(path, pdf, games)


def write_over(path: Path, data: bytes, games: GameRegistry) -> str:
    """Write `data` to `path`. Returns what to tell the player about the file's old contents."""
    note = keep_replaced(path, data, games)
    disk.write(path, data)
    return note


def keep_replaced(path: Path, data: bytes, games: GameRegistry) -> str:
    """Keep the file that `data` is about to replace, if anything would be lost with it.

    Returns a sentence that says so, or an empty one if nothing needed keeping.
    """
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises in a denied folder)
        return ""
    disk.refuse_unwritable(path, data)
    old = disk.read(path, bytes, limits.PDF_BYTES)
    if len(old) > limits.PDF_BYTES:
        raise FileError(path, "this file is too large to keep, so it isn't replaced.")
    if old == data:
        return ""
    # Imported only now, since most outputs replace nothing.
    from herofolio_desktop.home import data_folder
    from herofolio_desktop.library import replaced
    from herofolio_desktop.library.folder import Library
    from herofolio_desktop.library.worth_keeping import would_lose_something

    if not would_lose_something(old, data, games):
        return ""
    library, origin = Library(data_folder()), str(path.absolute().parent)
    try:
        replaced.keep(library, old, path.name, replaced.ReplacedKind.FILE, path.name, origin)
    except HerofolioError as error:
        raise FileError(path, f"it can't be kept, so it isn't replaced. {error}") from error
    return f"The {path.name} that was there is kept, under “Replaced files” in the File menu."
