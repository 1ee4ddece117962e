"""A game from a file: dropped on the window, built, played and printed."""

from pathlib import Path

from herofolio_desktop import storage
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.shell.window import Window
from herofolio_desktop.smoke.driving import choose_file, expect, expect_no_error, pause
from herofolio_desktop.smoke.in_window import try_play, try_surprise
from herofolio_desktop.smoke.pdfs import read_back

_GAME = """
id = "smoke"
title = "Smoke & Embers"
look = "stars"
numbers.spark = { group = "Scores", min = 1, max = 4 }
values.glow = { formula = "spark * 3 + 1", pool = true }
budgets.points = { total = 2, spent = "spark" }
rolls.flare = { dice = "d6 + spark", at_least = 4 }
"""
_HACK = """
id = "smoke-hack"
title = "Smoky Arium"
extends = "arium"
labels.spirit = "Embers"
values.glow = { formula = "spirit + 1", pool = true }
"""


def try_game_files(window: Window, files: Path) -> None:
    """A game, a hack, and a game that comes with the program."""
    for key, text in (("smoke", _GAME), ("smoke-hack", _HACK)):
        (path := files / f"{key}.herofolio-game").write_text(text, "utf-8")
        window.open_files([path])
        pause()
        expect(key in window.services.games, f"{path.name} didn't join the games.")
        _try_game(window, key, files, "Glow", "Embers")
    _try_game(window, "tallow", files, "Tallow", "Candle")
    expect_no_error()


def _try_game(window: Window, key: str, files: Path, *words: str) -> None:
    try_surprise(window, window.services.games[key])
    editor = window.editors[-1]
    choose_file(lambda: window.do("export"), path := files / f"{key}.pdf")
    read_back(path.name, path.read_bytes(), editor.paper.size, *words)
    # These games have never heard of it.
    carried = storage.load_pdf(path, built_in_games())[0].character.definition
    expect(carried == editor.document.character.definition, f"{path.name} lacks its game.")
    try_play(editor)
    expect(window.close_tab(editor), f"The tab of {key} didn't close.")
