"""The gain of each trick in herofolio_rules/tuning/, as a table for docs/speed.md."""

import gc
import os
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

sys.path.append(str(Path(__file__).parent.parent))  # For the tests' `support` package.

import measures
import samples
from without_trick import TRICKS

PAIRS = 31
IN_WINDOW = measures.HERE / "in_window.py"


def sheet(file, trick):
    command = (measures.HEROFOLIO, "sheet", file, "-o", file.with_suffix(".pdf"))
    script = measures.HERE / "without_trick.py"
    return measures.process(sys.executable, script, trick, *command)["time"]


def opening(file, trick):
    return measures.window("without_trick.py", trick, IN_WINDOW, "opening", file=file)["open"]


def report(trick, work, without, with_it):
    """The two take turns, so that a change in the machine's speed falls on both."""
    gains = [without() - with_it() for _ in range(PAIRS)]
    won = sum(gain > 0 for gain in gains)
    print(f"| {trick} | {work} | {median(gains) * 1000:.0f} ms | {won} of {PAIRS} |", flush=True)


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("| Trick | Work | Gain | Quicker in |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HEROFOLIO_HOME"] = scratch
        samples.write_characters(Path(scratch))
        file = Path(scratch, "ars-memoria-usual.herofolio")
        for trick, (work, _) in TRICKS.items():
            run = partial({"sheet": sheet, "open": opening}[work], file)
            report(trick, work, partial(run, trick), partial(run, ""))
        load = partial(measures.first_evaluation, Path(scratch, "adventurers-limit.herofolio"))
        collecting = patch.object(gc, "disable", gc.enable)(load)
        report("No collection while reading or evaluating", "limits", collecting, load)


main()
