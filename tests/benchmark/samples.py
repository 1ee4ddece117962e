"""The characters and the library that are measured, made from the examples."""

import json
import random

from PIL import Image

from herofolio_desktop.games import GAMES
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.index import Index
from herofolio_rules import limits
from herofolio_rules.pictures import portraits

SENTENCE = "She keeps a list of every ferry that she has missed. "


def write_characters(folder):
    for game in GAMES.values():
        usual = json.loads(game.example.read_bytes())
        longest = max(len(value) for value in usual.values() if isinstance(value, list))
        sizes = {
            "usual": usual,
            "tenfold": _grown(usual, lambda rows: 10 * len(rows), 10 * len(usual["notes"])),
            **{
                name: _grown(
                    usual,
                    lambda rows, share=share: limits.LIST_ITEMS // share * len(rows) // longest,  # noqa: B023
                    limits.TEXT_CHARACTERS // share,
                )
                for name, share in (("tenth", 10), ("limit", 1))
            },
        }
        for size, tree in sizes.items():
            (folder / f"{game.id}-{size}.herofolio").write_text(json.dumps(tree))


def _grown(tree, count, letters):
    """Every list has `count(rows)` rows, each under a name of its own, and the notes are longer."""
    grown = {**tree, "notes": (SENTENCE * letters)[:letters]}
    for key, rows in tree.items():
        if isinstance(rows, list) and rows:
            grown[key] = [_copy(rows[i % len(rows)], i // len(rows)) for i in range(count(rows))]
    return grown


def _copy(row, number):
    named = number and isinstance(row, dict) and row.get("name")
    return {**row, "name": f"{row['name']} {number}"} if named else row


def write_library(home, count):
    """With its index, as on any start but the first. HEROFOLIO_HOME must be `home`."""
    library, chance = Library(home), random.Random(1)
    library.folder.mkdir(parents=True)
    trees = [json.loads(game.example.read_bytes()) for game in GAMES.values()]
    for number in range(count):
        face = Image.frombytes("RGB", (24, 30), chance.randbytes(24 * 30 * 3))
        portrait = portraits.as_portrait(face.resize(portraits.SIZE))
        own = {"id": str(number), "name": f"Hero {number}", "portrait": portrait}
        file = library.folder / f"Hero {number}.herofolio"
        file.write_text(json.dumps(trees[number % len(trees)] | own))
    list(Index(home, library).scan([]))
