"""Booklets, the ink saver, pencil mode, many at once, and what a PDF says about itself."""

import io
import os
import re
import shutil
import subprocess

import pypdf
import pytest
from PIL import Image

from herofolio_desktop.jobs import Job
from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.pictures.portraits import as_portrait
from herofolio_sheets.paper import Paper
from support.characters import example, make
from support.games import GAMES
from support.pdf import faults, half_texts, page_texts, picture, text_of

every_game = pytest.mark.parametrize("game", GAMES)


def pdf_of(*subjects, **options):
    return Job(subjects, **options).render(GAMES).pdf


def folded(sides):
    """Stack the sheets as they come from the printer, fold them, and leaf through."""
    if not sides:
        return []
    (back_cover, front_cover), (inside_front, inside_back), *inner = sides
    return [front_cover, inside_front, *folded(inner), inside_back, back_cover]


@pytest.mark.parametrize("paper", [Paper.LETTER, Paper.A4])
@pytest.mark.parametrize(("words", "count"), [(0, 4), (1900, 8), (4200, 12)])
def test_a_booklet_folds_into_order(paper, words, count):
    notes = [f"w{number}x" for number in range(words)]
    pages = folded(
        half_texts(pdf_of(make("arium", notes=" ".join(notes)), paper=paper, booklet=True))
    )
    assert [re.search(r"Page \d+ of \d+", page)[0] for page in pages] == [
        f"Page {number} of {count}" for number in range(1, count + 1)
    ]
    assert re.findall(r"w\d+x", " ".join(pages)) == notes


@every_game
def test_a_booklet_s_spare_pages_are_the_rules_and_notes(game):
    pages = folded(half_texts(pdf_of(game, booklet=True)))
    used = len(page_texts(pdf_of(game, paper=Paper.HALF_LETTER)))
    assert len(pages) == 4
    assert all("Notes" in page for page in pages[used:])
    assert ("The rules in brief" in pages[-1]) == (used < 4)


def test_each_member_of_a_party_gets_a_booklet_of_their_own():
    sides = half_texts(pdf_of(make("arium", name="Ann"), make("arium", name="Bob"), booklet=True))
    assert ["Ann" in page for page in folded(sides[:2])] == [True] * 4
    assert ["Bob" in page for page in folded(sides[2:])] == [True] * 4


def test_a_fillable_booklet_is_refused_with_the_reason():
    with pytest.raises(HerofolioError, match="folding order"):
        pdf_of("arium", booklet=True, fillable=True)


@every_game
def test_the_ink_saver_has_no_colour_and_no_fills(game):
    hero = edits.put(example(game), "portrait", as_portrait(Image.new("RGB", (60, 75), "red")))
    pdf = pdf_of(hero, ink_saver=True)
    red, green, blue = picture(pdf).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()

    def filled_shapes(pdf):
        operations = pypdf.PdfReader(io.BytesIO(pdf)).pages[0].get_contents().operations
        colour, count = None, 0
        for operands, operator in operations:
            colour = operands if operator == b"rg" else colour
            count += operator in (b"f", b"f*", b"B", b"B*") and colour != [1, 1, 1]
        return count

    assert filled_shapes(pdf) == 0 < filled_shapes(pdf_of(hero))


def test_pencil_mode_leaves_play_empty_and_prints_growth_faintly():
    hero = make("arium", name="Ann", attributes={"body": 7, "heart": 7}, play={"damage": 5})

    def shade_of(words, pdf):
        found, colour = [], [0]

        def seen(text, *_):
            found.extend([colour[0]] * (text.strip() == words))

        def before(operator, operands, *_):
            colour[0] = float(operands[0]) if operator == b"rg" else colour[0]

        page = pypdf.PdfReader(io.BytesIO(pdf)).pages[0]
        page.extract_text(visitor_operand_before=before, visitor_text=seen)
        return found

    ink, pencil = pdf_of(hero), pdf_of(hero, pencil=True)
    # Health is twice Stamina 7, and 5 of it is lost.
    assert re.search(r"Health\s+total\s+14\s+now\s+9", text_of(ink))
    assert re.search(r"Health\s+total\s+14\s+now\s+Uncon", text_of(pencil))
    assert shade_of("14", ink)[0] < 0.2 and shade_of("14", pencil)[0] > 0.7
    assert shade_of("Ann", pencil)[0] < 0.2


@every_game
@pytest.mark.parametrize("paper", [Paper.LETTER, Paper.A5])
def test_a_party_has_bookmarks_and_starts_with_the_gms_screen(game, paper):
    names = ["Ann", "Bob <b>", "Ξένη", "Dee " * 50, "Eve"]
    members = [edits.revised(example(game), name=name, player="Sam") for name in names]
    pdf = pdf_of(*members, paper=paper, summary=True, title="Thursdays")
    reader, pages = pypdf.PdfReader(io.BytesIO(pdf)), page_texts(pdf)
    marks = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert [title for title, _ in marks] == ["The GM's screen", *(n.strip() for n in names)]
    assert marks[0][1] == 0
    assert all(title[:8] in pages[page] for title, page in marks[1:])
    assert all(word in pages[0] for word in ("Thursdays", "Played by Sam", *(n[:8] for n in names)))
    assert faults(pdf) == []


def test_several_blanks_share_one_guide():
    pages = page_texts(pdf_of(*["arium"] * 3, guide=True))
    assert ["Making a character" in page for page in pages] == [False] * 6 + [True]


@every_game
def test_the_journal_prints_every_entry_with_its_date(game):
    journal = [{"date": "2026-03-01", "text": f"Gained{number}x"} for number in range(70)]
    pdf = pdf_of(edits.put(example(game), "play.journal", journal), journal=True)
    assert re.findall(r"2026-03-01\s+(\w+)", text_of(pdf)) == [entry["text"] for entry in journal]
    assert faults(pdf) == []


def test_a_pdf_has_its_title_and_language_and_asks_for_actual_size():
    reader = pypdf.PdfReader(io.BytesIO(pdf_of(make("arium", name="Łucja (Ł)"))))
    assert reader.metadata.title == "Łucja (Ł) – Arium: Discover"
    assert reader.root_object["/Lang"] == "en"
    assert reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"


def test_a_damaged_portrait_is_a_warning_and_leaves_no_hole():
    sheets = Job((make("arium", name="Ann", portrait="AAAA"),), carry=False).render(GAMES)
    assert "portrait of “Ann” is left out" in sheets.warnings[0]
    assert sheets.pdf == pdf_of(make("arium", name="Ann"), carry=False)


@pytest.mark.skipif(not shutil.which("qpdf") and not os.environ.get("CI"), reason="no qpdf")
@pytest.mark.parametrize(
    "option",
    ["guide", "two_up", "booklet", "fillable", "ink_saver", "pencil", "summary", "journal"],
)
def test_qpdf_finds_nothing_wrong(option, tmp_path):
    portrait = as_portrait(Image.new("RGB", (60, 75), "red"))
    odd = make("arium", name="ليلى (\\) अर्जुन", portrait=portrait)
    (file := tmp_path / "a.pdf").write_bytes(
        pdf_of(odd, *map(example, GAMES), *GAMES, **{option: True})
    )
    result = subprocess.run(["qpdf", "--check", file], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
