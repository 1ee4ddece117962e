"""The command line, as a process of its own. On Windows that is a second executable."""

import json
import os
import subprocess
import sys
from math import isclose
from pathlib import Path

from herofolio_desktop import storage
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.smoke.driving import WAIT_SECONDS, expect
from herofolio_desktop.smoke.pdfs import LETTER, read_back


def try_command_line(games: GameRegistry, files: Path) -> None:
    """Run `check`, `sheet`, `export` and `odds` on the examples."""
    examples = [game.example for game in games.built_in]
    reports = _output("check", "--json", *examples).splitlines()
    figures = [json.loads(line)["values"] for line in reports]
    expect(len(figures) == len(examples) and all(figures), "“check” gave no figures.")

    _output("sheet", *examples, "-o", path := files / "command-line.pdf")
    names = [storage.load(example, games).name for example in examples]
    read_back(path.name, path.read_bytes(), LETTER, *names)

    _output("export", examples[0], "-o", page := files / "pocket.html")
    carried = [each.character.name for each in storage.load_sheets(page, games)]
    expect(carried == names[:1], "The pocket sheet doesn't give its character back.")
    _output("export", examples[0], "-o", picture := files / "page.png")
    expect(picture.read_bytes().startswith(b"\x89PNG"), "“export” made no picture.")

    hits = json.loads(_output("odds", "arium", "--pool", "3", "--json"))["hits"]
    expect(len(hits) > 1 and isclose(sum(hits), 1), f"“odds” gave {hits}.")


def try_other_programs() -> None:
    """A program of the system's, such as a file manager, must not be led to our libraries."""
    if not getattr(sys, "frozen", False):
        return
    command = ["cmd", "/c", "set"] if os.name == "nt" else ["env"]
    listing = subprocess.check_output(command, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT)
    ours = Path(__file__).parents[2].name.encode()
    for line in listing.splitlines():
        name, _, value = line.partition(b"=")
        leads_here = name.startswith((b"LD_", b"DYLD_", b"QT_", b"QML")) and ours in value
        expect(not leads_here, f"Other programs inherit our {name.decode(errors='replace')}.")


def _output(*words: str | Path) -> bytes:
    done = subprocess.run(
        [*_program(), *words],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=WAIT_SECONDS,
    )
    expect(not done.returncode, f"“{words[0]}” failed: {done.stderr.decode(errors='replace')}")
    return done.stdout


def _program() -> list[str]:
    if not getattr(sys, "frozen", False):
        return [sys.executable, "-m", "herofolio_desktop"]
    windowed = Path(sys.executable)
    return [str(windowed.with_name("herofolio-cli.exe") if os.name == "nt" else windowed)]
