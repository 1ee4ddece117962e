"""The registry of games, and a game that is added to one while the program runs."""

import json
import subprocess
import sys

import pytest

from herofolio_desktop import cli
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_rules.errors import HerofolioError
from support.characters import example
from support.games import GAMES
from support.pdf import text_of
from support.player import wait_until
from support.sixth_game import LANTERNS, Lamplighter


@pytest.fixture
def wick(tmp_path):
    """A character's file. Nerve 6 is one too many, and gives a Glow of 42."""
    file = tmp_path / "wick.herofolio"
    file.write_text('{"game": "lanterns", "name": "Wick", "nerve": 6}')
    return file


def test_a_game_is_added_to_one_registry_only():
    games, heard = built_in_games(), []
    rules = games.rules
    games.watch(heard.append)
    games.add(LANTERNS)
    assert list(games) == list(rules) == [*GAMES, "lanterns"]
    assert heard == [LANTERNS]
    assert "lanterns" not in built_in_games()


def test_an_id_that_is_taken_is_refused():
    games = built_in_games()
    games.add(LANTERNS)
    with pytest.raises(HerofolioError, match="Lanterns already has the id “lanterns”"):
        games.add(LANTERNS)


def test_a_command_loads_only_the_game_that_it_needs():
    script = (
        "import sys; from herofolio_desktop import cli; cli.main(sys.argv[1:]); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, "check", GAMES["arrgs"].example]
    loaded = subprocess.check_output(command, text=True).splitlines()[-1].split()
    games = {name.split(".")[2] for name in loaded if name.startswith("herofolio_rules.games.")}
    assert games == {"arrgs"}
    assert not {"PySide6", "reportlab", "herofolio_forms"} & set(loaded)


def test_the_command_line_checks_and_prints_an_added_game(wick, tmp_path, capsys):
    games, pdf = built_in_games(), tmp_path / "wick.pdf"
    assert cli.main(["check", str(wick)], games) == 2
    assert "but found “lanterns”" in capsys.readouterr().err

    games.add(LANTERNS)
    assert cli.main(["check", str(wick), "--json"], games) == 1
    report = json.loads(capsys.readouterr().out)
    assert report["values"] == {"nerve": 6, "glow": 42}
    assert [problem["field"] for problem in report["problems"]] == ["nerve"]

    assert cli.main(["sheet", str(wick), "-o", str(pdf)], games) == 0
    assert {"Wick", "42"} <= set(text_of(pdf.read_bytes()).split())
    assert cli.main(["check", str(pdf), "--json"], games) == 1
    assert json.loads(capsys.readouterr().out)["values"] == report["values"]


def test_the_start_screen_offers_a_game_as_soon_as_it_is_added(player):
    assert not player.all("New Lanterns character")
    player.window.services.games.add(LANTERNS)
    player.settle()
    player.click("New Lanterns character")
    assert isinstance(player.character, Lamplighter)
    assert player.shown("glow") == 7


def test_the_window_opens_checks_and_prints_an_added_game(player, wick, tmp_path):
    player.window.services.games.add(LANTERNS)
    player.open(wick)
    assert player.shown("glow") == 42
    assert [problem.field for problem in player.evaluation.problems] == ["nerve"]
    assert player.sees(player.evaluation.problems[0].message)

    pages = player.editor.preview.pages
    wait_until(lambda: pages.drawn_job)
    assert pages.images and not pages.warnings

    player.expect(pdf := tmp_path / "wick.pdf")
    player.shortcut("Ctrl+E")
    assert {"Wick", "42"} <= set(text_of(pdf.read_bytes()).split())


def test_an_added_game_shares_a_pdf_with_a_built_in_one(player, tmp_path):
    window, pdf = player.window, tmp_path / "both.pdf"
    window.services.games.add(LANTERNS)
    job = Job((Lamplighter(name="Wick"), example("arium")))
    player.expect("Export PDF", pdf)
    assert PrintDialog(window, window.services, job, pdf).run()
    assert {"Wick", "Odile"} <= set(text_of(pdf.read_bytes()).split())
