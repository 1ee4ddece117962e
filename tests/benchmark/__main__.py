"""The benchmark. docs/speed.md has its method and its figures."""

import argparse
import os
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

import measures
import samples
from targets import TARGETS

from herofolio_desktop.games import GAMES

# These take long and vary little, so they are measured in the first round only.
ONCE = ("wear", "tenfold", "tenth", "limit", "tenth sheet", "limit sheet")


def plan(folder, games, rival):
    """Each measure, by its name and its game. Baselines run again between the games."""
    shared = {
        "empty": partial(measures.window, "empty_window.py"),
        "start": partial(measures.program, "start"),
        "bare": partial(measures.bare_sheets, folder),
    }
    for game in games:
        yield from ((name, "", measure) for name, measure in shared.items())
        for size in ("usual", "tenfold", "tenth", "limit"):
            file = folder / f"{game}-{size}.herofolio"
            yield f"{size} sheet", game, partial(measures.sheet, file)
            yield size, game, partial(measures.program, "editing", file=file)
        yield "parties", game, partial(measures.parties, folder / f"{game}-usual.herofolio")
        yield "printing", game, partial(measures.printing, game)
    yield "library", "", partial(measures.program, "browsing", home=folder / "home")
    yield "wear", "", partial(measures.program, "wear")
    yield "odds", "", measures.chances
    yield "version", "", partial(measures.process, measures.HEROFOLIO, "--version")
    if rival:
        yield "rival", "", partial(measures.rival, rival, folder)


def measure(steps, rounds):
    found = defaultdict(list)
    for round in range(rounds):
        for name, game, work in steps:
            if round == 0 or name not in ONCE:
                print(f"round {round + 1}: {name} {game}", file=sys.stderr)
                for figure, amount in work().items():
                    found[name, figure, game].append(amount)
    return {key: median(amounts) for key, amounts in found.items()}


def in_units(amount):
    if amount < 1000:
        return f"{amount * 1000:,.{int(amount < 0.02)}f} ms"
    return f"{amount / 1e3:.0f} kB" if amount < 1e6 else f"{amount / 1e6:.0f} MB"


def table(figures, games):
    """Rows of Markdown. A ratio over its target is in bold."""
    yield f"| work | at most | {' | '.join(games)} | slowest, and its baseline |"
    yield "| --- " * (len(games) + 3) + "|"
    for work, figure, baseline, most in TARGETS:
        pairs = []
        for game in games if (*figure, games[0]) in figures else [""]:
            base = baseline
            if isinstance(baseline, tuple):
                base = figures.get((*baseline, game)) or figures.get((*baseline, ""))
            if base and (*figure, game) in figures:
                pairs.append((figures[*figure, game], base))
        if pairs:
            cells = [f"**{a / b:.2f}**" if a / b > most else f"{a / b:.2f}" for a, b in pairs]
            cells += [""] * (len(games) - len(cells))
            worst = ", ".join(map(in_units, max(pairs, key=lambda pair: pair[0] / pair[1])))
            yield f"| {work} | {most} | {' | '.join(cells)} | {worst} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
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
        if any(name == "library" for name, _, _ in steps):
            samples.write_library(folder / "home", 1000)
        for game in asked.games:
            measures.program("opening", file=folder / f"{game}-usual.herofolio")
        print(*table(measure(steps, asked.rounds), asked.games), sep="\n")


main()
