"""What players report of other character builders, ruled out in every game.

Long notes, markup, small screens and the wheel are under games/. A full disk, a killed program
and a file that changes while it is open are under library/.
"""

import base64
import io
import subprocess
from contextlib import closing

import pypdfium2
import pytest
from PIL import Image

from herofolio_desktop import cli, storage
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.index import LibraryIndex
from herofolio_desktop.print_centre import printers
from herofolio_forms.binding.document import OpenDocument
from herofolio_rules.documents import edits, files
from herofolio_rules.evaluation.allowing import allow
from herofolio_rules.evaluation.results import Level
from herofolio_sheets.paper import Paper
from support.characters import example, make, with_rows
from support.games import GAMES, evaluate
from support.pdf import faults, picture, text_of
from support.words import missing, with_unique_words

pytestmark = pytest.mark.parametrize("game", GAMES)

LONGEST_LIST = {
    "arium": "boons",
    "adventurers": "weapons",
    "arkanthia": "abilities",
    "ars-memoria": "talents",
    "arrgs": "options",
}
# Where three ranks are bought, one of them, the budget, and their price.
RANKS = {
    "arium": ("purchases.boons", 1, "cp", 2 + 2 + 2),
    "adventurers": ("advancements", ({"kind": "mind"},), "exp", 4 + 4 + 4),
    "arkanthia": ("abilities.0.value", 1, "ability_points", 1 + 2 + 2),
    "ars-memoria": ("paths.0.rank", 1, "body_points", 2 + 3 + 4),
    "arrgs": ("abilities.agility", 1, "ability_points", 1 + 1 + 1),
}
STARTS = {"arkanthia": {"abilities": [{"value": 4}]}, "ars-memoria": {"paths": [{}]}}
# A value to raise, a number to put out of its range, and what to put there.
EXCEPTIONS = {
    "arium": ("health", "attributes.body", 7),
    "adventurers": ("endurance", "stats.strength", 7),
    "arkanthia": ("hit_points", "attributes.strength", 11),
    "ars-memoria": ("health", "paths.0.rank", 7),
    "arrgs": ("vitality", "abilities.strength", 25),
}


def test_forty_rows_are_all_on_the_sheet(game):
    key = LONGEST_LIST[game]
    rows = getattr(with_rows(game, 40), key)
    character, written = with_unique_words(edits.put(make(game), key, rows))
    pdf = Job((character,), Paper.HALF_LETTER).render(GAMES).pdf
    assert missing(written, text_of(pdf)) == []
    assert faults(pdf) == []


def test_any_name_has_a_file_and_a_card_beside_a_damaged_file(game, home):
    names = ["Łucja Źdźbło", "Nguyễn Thị Ánh", "Ξένη Иванова", "../x", "CON", "a:b?", "Al", "Al"]
    library = Library(home)
    damaged = library.add("Al", cut := files.to_bytes(example(game))[:500])
    paths = [library.add(name, files.to_bytes(make(game, name=name))) for name in names]
    assert set(home.parent.rglob("*.herofolio")) == {damaged, *paths}
    assert {path.parent for path in paths} == {library.folder}
    assert [storage.load(path, GAMES).name for path in paths] == names
    list((index := LibraryIndex(home, library, GAMES)).scan([]))
    assert sorted(card.name for card in index.in_library()) == sorted([*names, damaged.name])
    assert damaged.read_bytes() == cut


def test_half_letter_in_the_dark_theme_has_its_paper_and_is_dark_on_white(game, theme):
    theme.choose("dark")
    try:
        source = Job((example(game),), Paper.HALF_LETTER).render(GAMES, for_printer=True).pdf
    finally:
        theme.choose("system")
    assert pypdfium2.PdfDocument(source).get_page_size(0) == (396, 612)
    assert printers.media_of(printers.page_size(Paper.HALF_LETTER)).cups_name == "Statement"
    page = picture(source).convert("L")
    assert page.getpixel((4, 4)) == 255
    assert sum(page.histogram()[200:]) > 0.7 * page.width * page.height
    assert page.getextrema()[0] < 80


def test_a_tall_portrait_stored_sideways_is_upright_and_a_damaged_one_is_named(game):
    exif = Image.Exif()
    exif[0x0112] = 6  # Turn it a quarter clockwise.
    Image.new("RGB", (400, 40), "red").save(file := io.BytesIO(), "JPEG", exif=exif)
    pdf = Job((make(game, portrait=base64.b64encode(file.getvalue()).decode()),)).render(GAMES).pdf
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        (image,) = document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        (left, bottom, right, top), (width, height) = image.get_bounds(), image.get_px_size()
    assert height > width
    assert (top - bottom) / (right - left) == pytest.approx(height / width, rel=0.02)
    assert 0 < bottom < top < 792
    (warning,) = Job((make(game, portrait="AAAA"),)).render(GAMES).warnings
    assert "the picture is damaged" in warning


def test_three_ranks_and_their_points_come_back_together(game, qapp):
    path, rank, budget, price = RANKS[game]
    start, gains = make(game, **STARTS.get(game, {})), GAMES[game].gains
    document = OpenDocument(GAMES[game].rules(), start)
    document.gains = gains
    spent = document.evaluation.budgets[budget].spent
    for take_back in ("undo", "remove"):
        for _ in range(3):
            document.edit(lambda c: edits.put(c, path, edits.get(c, path) + rank), path)
        assert document.evaluation.budgets[budget].spent == spent + price
        if take_back == "undo":
            document.history.setIndex(0)
        else:
            document.edit(lambda c: edits.put(c, path, edits.get(start, path)), path)
        assert (document.character, document.evaluation.budgets[budget].spent) == (start, spent)


def test_what_the_gm_allows_is_saved_printed_explained_and_not_wrong(game, tmp_path):
    key, path, number = EXCEPTIONS[game]
    character = edits.put(example(game), path, number)
    before = evaluate(character)
    rules = [{"target": key, "amount": 2, "label": "troll blood"}]
    rules += [
        {"target": budget.key, "amount": -budget.left, "label": "a generous table"}
        for budget in before.budgets.values()
        if budget.left < 0
    ]
    character = edits.append(character, "house_rules.adjustments", *rules)
    for problem in evaluate(character).problems:
        character = allow(character, problem)
    storage.save(character, file := tmp_path / "allowed.herofolio")
    after, text = (
        evaluate(storage.load(file, GAMES)),
        text_of(Job((storage.load(file, GAMES),)).render(GAMES).pdf),
    )
    assert (before.count(Level.ERROR) > 0, after.count(Level.ERROR)) == (True, 0)
    assert after[key] == before[key] + 2
    assert "2 for troll blood" in after.values[key].explanation
    assert "troll blood" in text
    assert "a generous table" in text


def test_exporting_runs_no_other_program(game, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(subprocess, "Popen", lambda *words, **keys: pytest.fail(f"ran {words}"))
    output = tmp_path / "sheet.pdf"
    assert cli.main(["sheet", str(GAMES[game].example), "-o", str(output)]) == 0
    assert output.read_bytes().startswith(b"%PDF")
