"""Reading and writing the files that a command is given, and passing on any remark about them."""

from collections.abc import Sequence
from pathlib import Path

from herofolio_desktop import disk, overwriting, storage
from herofolio_desktop.commands.terminal import complain
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_rules.documents.character import Character


def use_game_file(path: Path, games: GameRegistry) -> Game:
    """Read the game file that a command was given, and let `games` know it."""
    games.stand_in = game = storage.load_game(path, games)
    games.put(game)
    return game


def game_named(given: str | Path, games: GameRegistry) -> Game:
    """The game that a command's GAME stands for: an id, or a game file."""
    return games[given] if isinstance(given, str) else use_game_file(given, games)


def files_among(*given: str | Path | None) -> list[Path]:
    """Those of a command's arguments that are files, which its output must not replace."""
    return [each for each in given if isinstance(each, Path)]


def read_characters(path: Path, games: GameRegistry, game: Game | None = None) -> list[Character]:
    """Read all that can be checked or printed in a file. A party's PDF holds several.

    `game` is a game file's, and takes the place of any that they carry.
    """
    characters, warnings = storage.load_all(path, games)
    for warning in warnings:
        complain(f"warning: {warning}")
    if game is None:
        return characters
    from herofolio_rules.game_files.versions import played_by

    with disk.reporting(path, "read"):
        return [played_by(game.rules().definition, character) for character in characters]


def write_output(path: Path, data: bytes, games: GameRegistry) -> None:
    """Write a file, and say so if the one that it replaces was worth keeping."""
    if note := overwriting.write_over(path, data, games):
        complain(f"note: {note}")


def write_sheets(path: Path, pdf: bytes, inputs: Sequence[Path], games: GameRegistry) -> None:
    """Write sheets as `write_output` does, but never over one of the files that they came from."""
    if note := overwriting.write_pdf(path, pdf, inputs, games):
        complain(f"note: {note}")
