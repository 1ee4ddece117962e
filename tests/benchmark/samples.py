"""The characters and the library that are measured, made from the examples."""

import json
import os
import random
from fractions import Fraction
from unittest.mock import patch

from PIL import Image

from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.inventing import random_character
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.index import LibraryIndex
from herofolio_desktop.library.installed_games import InstalledGames
from herofolio_rules import limits
from herofolio_rules.documents import files
from herofolio_rules.pictures import portraits
from support.game_files import random_game
from support.games import GAMES

SENTENCE = "She keeps a list of every ferry that she has missed. "


def write_characters(folder):
    """Write each game's example in four sizes."""
    for game in built_in_games().values():
        usual = json.loads(game.example.read_bytes())
        longest = max(len(value) for value in usual.values() if isinstance(value, list))
        sizes = {
            "usual": usual,
            "tenfold": _grown(usual, 10, 10 * len(usual["notes"])),
            "tenth": _grown(
                usual, Fraction(limits.LIST_ITEMS // 10, longest), limits.TEXT_CHARACTERS // 10
            ),
            "limit": _grown(usual, Fraction(limits.LIST_ITEMS, longest), limits.TEXT_CHARACTERS),
        }
        for size, tree in sizes.items():
            (folder / f"{game.id}-{size}.herofolio").write_text(json.dumps(tree))


def write_game_files(folder, installed):
    """A character of a game with 100 formulas, and a home that has so many games in its library."""
    text = random_game(12, values=100)
    character = random_character(GAMES.from_text(text), 1)
    (folder / "game-file.herofolio").write_bytes(files.to_bytes(character))
    home, before = folder / "games", os.environ["HEROFOLIO_HOME"]
    os.environ["HEROFOLIO_HOME"] = str(home)
    games = InstalledGames(Library(home), built_in_games())
    for number in range(installed):
        own = text.replace('id = "random-12"', f'id = "game-{number}"')
        games.free_path(f"Game {number}").write_text(own)
    games.refresh()  # Which writes their index, as on any start but the first.
    os.environ["HEROFOLIO_HOME"] = before


def write_cache_of_games(home):
    """As any start but the first finds it."""
    with patch.dict(os.environ, HEROFOLIO_HOME=str(home)):
        InstalledGames(Library(home), built_in_games()).refresh()


def _grown(tree, factor, letters):
    """Make every list `factor` times as long, and the notes `letters` long."""
    grown = {**tree, "notes": (SENTENCE * letters)[:letters]}
    for key, rows in tree.items():
        if isinstance(rows, list) and rows:
            grown[key] = [_row_at(index, rows) for index in range(int(factor * len(rows)))]
    return grown


def _row_at(index, rows):
    """The rows repeat, and each repeat has a number after its name."""
    repeat, place = divmod(index, len(rows))
    row = rows[place]
    if repeat and isinstance(row, dict) and row.get("name"):
        return {**row, "name": f"{row['name']} {repeat}"}
    return row


def write_library(home, count, faces=True):
    """With its index, as on any start but the first."""
    with patch.dict(os.environ, HEROFOLIO_HOME=str(home)):
        _write_library(home, count, faces)
    write_cache_of_games(home)


def _write_library(home, count, faces):
    games = built_in_games()
    library, chance = Library(home), random.Random(1)
    library.folder.mkdir(parents=True)
    trees = [json.loads(game.example.read_bytes()) for game in games.values()]
    for number in range(count):
        face = Image.frombytes("RGB", (24, 30), chance.randbytes(24 * 30 * 3))
        portrait = portraits.as_portrait(face.resize(portraits.SIZE)) if faces else ""
        own = {"id": str(number), "name": f"Hero {number}", "portrait": portrait}
        file = library.folder / f"Hero {number}.herofolio"
        file.write_text(json.dumps(trees[number % len(trees)] | own))
    list(LibraryIndex(home, library, GAMES).scan([]))
