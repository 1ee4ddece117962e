"""The benchmark. docs/speed.md has its method and its figures."""

import argparse
import os
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).parent.parent))  # For the tests' `support` package.

import measures
import samples
from results import table

from herofolio_desktop.games.built_in import built_in_games

# These take long and vary little, so they are measured in the first round only.
ONCE = ("wear", "tenfold", "tenth", "limit", "tenth sheet", "limit sheet", "rules")


def plan(folder, games, rival):
    """Each measure, by its name and its game. Baselines run again between the games."""
    baselines = {
        "empty": partial(measures.window, "empty_window.py"),
        "start": partial(measures.program, "start"),
        "plain": partial(measures.window, "plain_window.py"),
        "plain model": partial(measures.window, "plain_window.py", "one_model"),
        "bare model": partial(measures.sheet_with_one_model, folder),
        "bare": partial(measures.bare_sheets, folder),
    }
    for game in games:
        for name, work in baselines.items():
            yield name, "", work
        for size in ("usual", "tenfold", "tenth", "limit"):
            file = folder / f"{game}-{size}.herofolio"
            yield f"{size} sheet", game, partial(measures.sheet, file)
            yield size, game, partial(measures.program, "editing", file=file)
        usual = folder / f"{game}-usual.herofolio"
        yield "read bare", game, partial(measures.bare_sheet_after_reading, usual)
        yield "rules", game, partial(measures.evaluation, folder / f"{game}-limit.herofolio")
        yield "clicking", game, partial(measures.clicking, folder / "cards", game)
        yield "parties", game, partial(measures.parties, usual)
        yield "printing", game, partial(measures.printing, game)
    for name, sheet, file in (
        ("arium", "arium sheet", folder / "arium-usual.herofolio"),
        ("game file", "game sheet", folder / "game-file.herofolio"),
    ):
        yield name, "", partial(measures.program, "editing", file=file)
        yield sheet, "", partial(measures.sheet, file)
    yield "50 games", "", partial(measures.program, "start", home=folder / "games")
    yield "library", "", partial(measures.program, "browsing", home=folder / "home")
    yield "wear", "", partial(measures.program, "wear")
    yield "odds", "", measures.chances
    yield "version", "", partial(measures.process, measures.HEROFOLIO, "--version")
    if rival:
        yield "rival", "", partial(measures.rival, rival, folder)


def measure(steps, rounds):
    """The median of each figure over the rounds, by its measure, its own name and its game."""
    found = defaultdict(list)
    for number in range(1, rounds + 1):
        for name, game, work in steps:
            if number == 1 or name not in ONCE:
                print(f"round {number}: {name} {game}", file=sys.stderr)
                for figure, amount in work().items():
                    found[name, figure, game].append(amount)
    return {key: median(amounts) for key, amounts in found.items()}


def main():
    games = list(built_in_games())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--games", nargs="+", choices=games, default=games)
    parser.add_argument("--only", nargs="+", metavar="MEASURE", help="such as: empty usual")
    parser.add_argument("--dungeonsheets", metavar="COMMAND", help="one that makes one sheet")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # The print server's filters run as another user, who must get in.
        folder.chmod(0o755)
        os.environ["CUPS_SERVER"] = str(folder / "cups/socket")
        os.environ.update(SAMPLES=scratch, HEROFOLIO_HOME=str(folder / "home"))
        # A player's later starts find their byte code ready, so a first round is thrown away.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        steps = list(plan(folder, asked.games, asked.dungeonsheets))
        steps = [step for step in steps if not asked.only or step[0] in asked.only]
        samples.write_characters(folder)
        samples.write_game_files(folder, 50)
        if any(name == "library" for name, _, _ in steps):
            samples.write_library(folder / "home", 1000)
        for game in asked.games:
            measures.program("opening", file=folder / f"{game}-usual.herofolio")
        measures.program("opening", file=folder / "game-file.herofolio")
        print(*table(measure(steps, asked.rounds), asked.games), sep="\n")


main()
