"""Every game's sheets, read back from the PDF."""

import itertools
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.pdf import faults, page_sizes, text_of

from herofolio_desktop.jobs import Job
from herofolio_rules import edits
from herofolio_rules.errors import HerofolioError
from herofolio_sheets.paper import Paper
from support.characters import EXTREME, characters, example, leaves, make, veteran

SIZES = {Paper.LETTER: (612, 792), Paper.HALF_LETTER: (396, 612)}
papers = pytest.mark.parametrize("paper", SIZES)


def sheet(subject, paper=Paper.LETTER, **options):
    return Job((subject,), paper, **options).render().pdf


def solid(text):
    return "".join(text.split()).casefold()


def with_unique_words(character):
    """Every text that the player can write becomes a word of its own."""
    words = ("zq" + "".join(letters) for letters in itertools.product("bcdghkmnprs", repeat=4))
    lost = tuple(p.removesuffix("lost") for p, v in leaves(character) if p.endswith(".lost") and v)
    written = {}
    for path, value in leaves(character):
        if (
            type(value) is str
            and path not in ("game", "id", "portrait")
            and not path.endswith("target")
        ):
            word = next(words)
            try:
                character = edits.put(character, path, word)
            except HerofolioError:
                continue
            if not path.startswith((*lost, "house_rules.allowed")):
                written[path] = word
    return character, written


@papers
@settings(max_examples=8)
@given(data=st.data())
def test_every_word_of_a_character_is_on_its_sheet(game, paper, data):
    character, written = with_unique_words(data.draw(characters(game, EXTREME)))
    pdf = sheet(character, paper)
    text = solid(text_of(pdf))
    assert [path for path, word in written.items() if word not in text] == []
    assert faults(pdf) == []


@papers
def test_a_starting_character_and_a_blank_keep_to_their_pages(game, paper):
    most = 2 if paper is Paper.LETTER or game == "arium" else 4
    for subject in (game, make(game), example(game)):
        pdf = sheet(subject, paper)
        assert set(page_sizes(pdf)) == {SIZES[paper]}
        assert len(page_sizes(pdf)) <= most
        assert faults(pdf) == []


@papers
def test_the_creation_guide_is_one_more_page(game, paper):
    guided = sheet(game, paper, guide=True)
    assert len(page_sizes(guided)) == len(page_sizes(sheet(game, paper))) + 1
    assert faults(guided) == []


@papers
def test_a_veteran_with_long_notes_and_a_long_name_loses_nothing(game, paper):
    character, written = with_unique_words(veteran(game))
    notes = [f"w{number}x" for number in range(5000)]
    character = edits.revised(character, notes=" ".join(notes), name="Mw" * 100)
    pdf = sheet(character, paper)
    text = text_of(pdf)
    assert set(notes) <= set(text.split())
    assert "mw" * 100 in (text := solid(text))
    assert [
        p for p, word in written.items() if word not in text and p not in ("name", "notes")
    ] == []
    assert faults(pdf) == []


@pytest.mark.parametrize(
    "name", ["Łucja Źdźbło", "Nguyễn Thị Ánh", "Ξένη Иванова", '<b>R&D</b> <img src="x.png"/>']
)
def test_a_name_is_found_as_typed(game, name):
    decomposed = unicodedata.normalize("NFD", name)
    sheets = Job((edits.put(example(game), "name", decomposed),)).render()
    assert name in text_of(sheets.pdf)
    assert sheets.warnings == ()


def test_a_character_that_no_font_has_is_named_in_a_warning(game):
    (warning,) = Job((edits.put(example(game), "name", "Bo \U00013080"),)).render().warnings
    assert "\U00013080" in warning or "13080" in warning


def test_the_same_character_gives_the_same_bytes(game):
    first = sheet(example(game))
    sheet(veteran(game))
    assert sheet(example(game)) == first
    assert len(first) < 300_000
