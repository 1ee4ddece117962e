"""Every game's sheets, read back from the PDF."""

import re
import unicodedata
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from herofolio_desktop.inventing import random_character
from herofolio_desktop.jobs import Job
from herofolio_rules.documents import edits
from herofolio_sheets.paper import Paper
from support.characters import EXTREME, characters, example, make, veteran
from support.games import GAMES, evaluate
from support.pdf import faults, page_sizes, page_texts, text_of
from support.words import missing, solid, with_unique_words

SIZES = {"letter": (612, 792), "half-letter": (396, 612), "a4": (595, 842), "a5": (420, 595)}
SIDES = {"letter": (792, 612), "half-letter": (792, 612), "a4": (842, 595), "a5": (842, 595)}
papers = pytest.mark.parametrize("paper", SIZES)


def sheet(subject, paper="letter", **options):
    return Job((subject,), Paper(paper), **options).render(GAMES).pdf


@cache
def sizes_of_character(game):
    """Empty, typical and huge, each with the words that must be found."""
    return [(make(game), {}), with_unique_words(example(game)), with_unique_words(veteran(game))]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "option"),
    [
        *((paper, option) for paper in SIZES for option in ("", "ink_saver", "pencil", "fillable")),
        # These give the same PDF for a paper and for its half, as a test below shows.
        *((paper, option) for paper in ("letter", "a4") for option in ("booklet", "two_up")),
        *((paper, "one_page") for paper in ("letter", "a4")),
        *((paper, "large_print") for paper in SIZES),
    ],
)
def test_every_paper_and_option_is_sound_and_loses_no_word(game, paper, option):
    size = SIDES[paper] if option in ("booklet", "two_up") else SIZES[paper]
    for character, written in sizes_of_character(game):
        pdf = sheet(character, paper, **{option: True} if option else {})
        assert set(page_sizes(pdf)) == {size}
        assert faults(pdf, smallest=14 if option == "large_print" else 7) == []
        assert missing(written, text_of(pdf)) == []


@pytest.mark.parametrize("option", ["booklet", "two_up"])
@pytest.mark.parametrize(("whole", "half"), [("letter", "half-letter"), ("a4", "a5")])
def test_pages_in_pairs_are_the_same_by_either_name_of_the_paper(option, whole, half):
    assert sheet("arium", whole, **{option: True}) == sheet("arium", half, **{option: True})


@settings(max_examples=8)
@given(data=st.data(), paper=st.sampled_from(list(SIZES)), large_print=st.booleans())
def test_every_word_of_any_character_is_on_its_sheet(game, data, paper, large_print):
    character, written = with_unique_words(data.draw(characters(game, EXTREME)))
    pdf = sheet(character, paper, large_print=large_print)
    assert missing(written, text_of(pdf)) == []
    assert faults(pdf) == []


@papers
def test_a_starting_character_and_a_blank_keep_to_one_leaf(game, paper):
    starters = [random_character(GAMES[game], seed) for seed in range(3)]
    for character in (make(game), example(game), *starters):
        assert len(page_sizes(sheet(character, paper))) <= 2
    assert len(page_sizes(sheet(game, paper))) <= 2


@papers
def test_a_blank_is_sound_and_its_guide_is_one_more_page(game, paper):
    guided = sheet(game, paper, guide=True)
    assert len(page_sizes(guided)) == len(page_sizes(sheet(game, paper))) + 1
    assert "Making a character" in page_texts(guided)[-1]
    assert faults(guided) == []


def test_a_blank_shows_none_of_a_new_character_s_numbers(game):
    def beside_their_labels(pdf):
        text, values = text_of(pdf), evaluate(make(game)).values.values()
        return [
            v.label for v in values if re.search(rf"{re.escape(v.label)}\s+{v.number}\s*\n", text)
        ]

    assert beside_their_labels(sheet(make(game)))
    assert beside_their_labels(sheet(game)) == []


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_long_notes_and_a_long_name_lose_nothing_and_every_page_is_named(game, paper):
    notes = [f"w{number}x" for number in range(5000)]
    character = edits.revised(example(game), notes=" ".join(notes), name="Mw" * 100)
    pdf = sheet(character, paper)
    pages = page_texts(pdf)
    assert set(notes) <= set(" ".join(pages).split())
    assert "mw" * 100 in solid(pages[0])
    for number, page in enumerate(pages, 1):
        assert "MwMwMw" in page
        assert f"Page {number} of {len(pages)}" in page
    assert "Notes, continued" in pages[-1]
    assert faults(pdf) == []


def test_forty_boons_go_on_under_their_heading():
    boons = [{"name": f"Boon{number}x", "effects": ["+2D"]} for number in range(40)]
    pages = page_texts(sheet(make("arium", boons=boons), "half-letter"))
    assert re.findall(r"Boon\d+x", "".join(pages)) == [boon["name"] for boon in boons]
    assert "Boons, continued" in pages[1]


def test_a_lost_goody_is_left_off():
    goodies = [{"name": "Kept"}, {"name": "Dropped", "lost": True}]
    text = text_of(sheet(make("arium", goodies=goodies)))
    assert ("Kept" in text, "Dropped" in text) == (True, False)


@pytest.mark.parametrize(
    "name", ["Łucja Źdźbło", "Nguyễn Thị Ánh", "Ξένη Иванова", '<b>R&D</b> <img src="x.png"/>']
)
def test_a_name_is_found_as_typed(game, name):
    decomposed = unicodedata.normalize("NFD", name)
    sheets = Job((edits.put(example(game), "name", decomposed),)).render(GAMES)
    assert name in text_of(sheets.pdf)
    assert sheets.warnings == ()


def test_a_house_rule_is_named_on_the_sheet(game):
    key, value = next(iter(evaluate(example(game)).values.items()))
    rule = {"target": key, "amount": 2, "label": "troll blood"}
    text = text_of(sheet(edits.append(example(game), "house_rules.adjustments", rule)))
    assert re.search(rf"\+2 {value.label}\s+troll blood", text)


def test_the_same_character_gives_the_same_small_file(game):
    first = sheet(example(game))
    sheet(veteran(game))
    assert sheet(example(game)) == first
    assert len(first) < 300_000
