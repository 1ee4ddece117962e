"""Reading and writing the files that a command is given, and passing on any remark about them."""

from collections.abc import Sequence
from pathlib import Path

from herofolio_desktop import overwriting, storage
from herofolio_desktop.commands.terminal import complain
from herofolio_desktop.games.registry import GameRegistry
from herofolio_rules.documents.character import Character


def read_characters(path: Path, games: GameRegistry) -> list[Character]:
    """Read all that can be checked or printed in a file. A party's PDF holds several."""
    characters, warnings = storage.load_all(path, games)
    for warning in warnings:
        complain(f"warning: {warning}")
    return characters


def write_output(path: Path, data: bytes, games: GameRegistry) -> None:
    """Write a file, and say so if the one that it replaces was worth keeping."""
    if note := overwriting.write_over(path, data, games):
        complain(f"note: {note}")


def write_sheets(path: Path, pdf: bytes, inputs: Sequence[Path], games: GameRegistry) -> None:
    """Write sheets as `write_output` does, but never over one of the files that they came from."""
    if note := overwriting.write_pdf(path, pdf, inputs, games):
        complain(f"note: {note}")
