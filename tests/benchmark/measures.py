"""One round of measurements. Each gives its figures by name, in seconds or bytes."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import bare_sheet
import psutil
import samples
from pypdf import PdfReader

import herofolio
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.jobs import Job
from herofolio_rules.games.arium.play.dice import Test, effects_from
from herofolio_rules.games.arium.play.odds import odds
from herofolio_rules.play.roll_odds import natural_chances
from support.cups_server import CupsServer

HERE = Path(__file__).parent
HEROFOLIO = Path(sys.executable).with_name("herofolio")


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def process(*command, folder=None):
    quiet = dict(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return {"time": timed(lambda: subprocess.run(command, cwd=folder, check=True, **quiet))}


def window(script, *arguments, home=None, file=None):
    """Run a window's process, and collect what it says. A `file` is opened from the library."""
    with tempfile.TemporaryDirectory() as scratch:
        if not home:
            samples.write_cache_of_games(Path(scratch))
        if file:
            (library := Path(scratch, "library")).mkdir()
            arguments = (*arguments, shutil.copy(file, library))
        setting = {"HEROFOLIO_HOME": str(home or scratch), "LAUNCHED": str(time.time())}
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        command, figures = [sys.executable, HERE / script, *arguments], {}
        with psutil.Popen(command, env=os.environ | setting, **pipes) as child:
            for line in child.stdout:
                figure, _, amount = line.strip().rpartition(" ")
                if amount == "memory":
                    family = [child, *child.children(recursive=True)]
                    amount = sum(each.memory_info().rss for each in family)
                    print(file=child.stdin, flush=True)
                figures[figure] = float(amount)
        if (log := Path(home or scratch, "herofolio.log")).exists():
            sys.exit(log.read_text("utf-8"))
        if child.returncode or not figures:
            sys.exit(f"No figures from {script} {' '.join(map(str, arguments))}")
        return figures


def program(scenario, **where):
    return window("in_window.py", scenario, **where)


def clicking(home, game):
    """From a new library each time, which has a character of each game and no tab to reopen."""
    shutil.rmtree(home, ignore_errors=True)
    samples.write_library(home, len(built_in_games()), faces=False)
    os.environ["GAME"] = game
    return program("clicking", home=home)


def sheet(file):
    return process(HEROFOLIO, "sheet", file, "-o", file.with_suffix(".pdf"))


def bare_sheets(folder):
    warm = median(timed(bare_sheet.sheet) for _ in range(5))
    return {"warm": warm} | process(sys.executable, HERE / "bare_sheet.py", folder / "bare.pdf")


def sheet_with_one_model(folder):
    script = "import one_model, runpy; runpy.run_path('bare_sheet.py', run_name='__main__')"
    return process(sys.executable, "-c", script, folder / "bare.pdf", folder=HERE)


def bare_sheet_after_reading(file):
    """The character's real sheet must have been made, as that says which fonts it needs."""
    pages = PdfReader(file.with_suffix(".pdf")).pages
    fonts = (font for page in pages for font in page["/Resources"]["/Font"].values())
    names = {font["/BaseFont"].rpartition("+")[2] for font in fonts}
    on_disk = bare_sheet.FONTS.parent.parent.glob("fontpkg_*/files/*.ttf")
    more = [each for each in on_disk if each.stem in names and each.parent != bare_sheet.FONTS]
    script = HERE / "read_then_bare_sheet.py"
    return process(sys.executable, script, file.parent / "bare.pdf", file, *more)


def evaluation(file):
    hero = herofolio.load(file)
    evaluate = built_in_games().rules_of(hero).evaluate
    return {"time": min(timed(partial(evaluate, hero)) for _ in range(3))}


def first_evaluation(file):
    return timed(lambda: built_in_games().evaluate(herofolio.load(file)))


def rival(command, folder):
    return process(*shlex.split(command), folder=folder)


def parties(file):
    """The size of one character's PDF, and the time to print parties of 5 and of 50."""
    games, hero = built_in_games(), herofolio.load(file)
    figures = {"size": len(Job((hero,)).render(games).pdf)}
    for members in (5, 50):
        job = Job((hero,) * members, summary=True)
        figures[str(members)] = timed(partial(job.render, games))
    return figures


def printing(game):
    """Thirty blanks, from the real window to a print server of our own."""
    os.environ["GAME"] = game
    with CupsServer(os.environ["CUPS_SERVER"]) as server:
        figures = program("printing")
        (job,) = server.new_jobs()
    exported = Job((game,) * 30).render(built_in_games()).pdf
    return figures | {"job": len(job.sent), "pdf": len(exported)}


def chances():
    odds.cache_clear()
    natural_chances.cache_clear()
    effects = effects_from(["++", "R1", "A6", "A1"])
    return {str(n): timed(lambda n=n: odds(Test(n, effects)).by_target) for n in (12, 100)}
