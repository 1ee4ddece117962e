"""One page and large print, alone and with the other options."""

import re

import pytest

import herofolio
from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.fodder import FODDER
from herofolio_sheets.paper import Paper
from support.characters import example, make
from support.forms import filled_in, widgets
from support.games import GAMES
from support.pdf import faults, narrowed, page_sizes, page_texts, text_colours, text_of

LARGE = 14


def rendered(*subjects, **options):
    return Job(subjects, **options).render(GAMES)


def contrast_with_white(colour):
    """As WCAG 2 defines it."""
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in colour)
    ]
    return 1.05 / (0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05)


def test_a_character_too_large_for_one_page_goes_on_and_is_named_in_a_warning():
    boons = [{"name": f"Boon{number}x", "effects": ["+2D"]} for number in range(60)]
    sheets = rendered(make("arium", name="Ann", boons=boons), example("arium"), one_page=True)
    assert sheets.warnings == ("“Ann” doesn't fit on one page, and goes on to a second.",)
    assert sheets.sections == (0, 0, 1)
    assert len(re.findall(r"Boon\d+x", text_of(sheets.pdf))) == 60


def test_one_page_on_both_sides_gives_each_character_a_leaf():
    sheets = rendered(example("arium"), example("arium"), one_page=True, both_sides=True)
    assert (sheets.sections, sheets.warnings) == ((0, 0, 1, 1), ())


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        ({"large_print": True}, "large print needs more than one page"),
        ({"booklet": True}, "a whole side of letter or A4"),
        ({"two_up": True}, "a whole side of letter or A4"),
        ({"paper": Paper.A5}, "a whole side of letter or A4"),
    ],
)
def test_one_page_is_refused_where_it_makes_no_sense(other, reason):
    with pytest.raises(HerofolioError, match=reason):
        rendered(example("arium"), one_page=True, **other)


def test_both_are_options_of_render():
    assert len(page_sizes(herofolio.render([example("arium")], one_page=True))) == 1
    assert faults(herofolio.render(["arium"], large_print=True), LARGE) == []
    assert "pt" in " ".join(faults(herofolio.render(["arium"]), LARGE))


@pytest.mark.parametrize("game", GAMES)
def test_large_print_is_in_strong_contrast(game):
    colours = text_colours(rendered(example(game), large_print=True).pdf)
    # White is for the titles that stand on the game's dark colour.
    assert min(map(contrast_with_white, colours - {(255, 255, 255)})) >= 7


def test_a_fillable_sheet_in_large_print_is_typed_into_large_and_read_back():
    pdf = rendered(make("arium"), large_print=True, fillable=True).pdf
    sizes = [float(each["/DA"].split()[1]) for each in widgets(pdf) if "/DA" in each]
    assert min(sizes) >= LARGE
    assert max(each["/Rect"][2] for each in widgets(pdf)) > 550
    (returned,) = read_pdf(filled_in(pdf, {"Name": "Ann", "Body": "4"}), GAMES)
    assert returned.character == make("arium", name="Ann", attributes={"body": 4})


@pytest.mark.parametrize("paper", [Paper.LETTER, Paper.A5])
def test_cards_and_the_journal_come_in_large_print(paper):
    hero = edits.put(example("arium"), "play.journal", [{"date": "2031-05-06", "text": "A boat"}])
    cards = rendered(*FODDER.ready_made[:2], paper=paper, large_print=True).pdf
    journal = rendered(hero, paper=paper, large_print=True, journal=True).pdf
    assert "Fumbler" in text_of(cards)
    assert "A boat" in text_of(journal)
    for pdf in (cards, journal):
        assert faults(pdf, LARGE) + narrowed(pdf) == []


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("options", [{}, {"booklet": True}])
def test_a_party_and_a_guide_come_in_large_print(game, options):
    party = [edits.revised(example(game), name=name) for name in ("Ann", "Bob")]
    for pdf in (
        rendered(*party, large_print=True, screen_only=True, **options).pdf,
        rendered(game, large_print=True, guide=True, **options).pdf,
    ):
        assert faults(pdf, LARGE) + narrowed(pdf) == []
        assert all("Page" in page for page in page_texts(pdf))
