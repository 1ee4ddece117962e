"""What Arium's sheet, blank and guide say."""

import re

import pytest

from herofolio_desktop.jobs import Job
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_sheets.paper import Paper
from support.characters import make
from support.games import GAMES
from support.pdf import page_texts

papers = pytest.mark.parametrize("paper", [Paper.LETTER, Paper.HALF_LETTER])


def words(subject, paper=Paper.LETTER, page=None, **options):
    pages = page_texts(Job((subject,), paper, **options).render(GAMES).pdf)
    return " ".join(" ".join(pages if page is None else [pages[page]]).split())


@papers
def test_page_one_says_each_quality_s_effects_in_words_and_when_it_applies(paper):
    hero = make(
        "arium",
        boons=[{"name": "Keen", "effects": ["+2D", "R1"], "description": "By daylight"}],
        banes=[{"name": "Shy", "effects": ["--"]}],
        goodies=[
            {
                "name": "Mule",
                "description": "Grey and patient",
                "features": [{"name": "Sure", "effects": ["A6"]}],
                "flaws": [{"name": "Slow", "effects": ["-2D"]}],
            }
        ],
    )
    page = words(hero, paper, page=0)
    said = ["Keen: two more dice and reroll ones", "Shy: disadvantage", "Feature Sure: add a 6"]
    said += ["By daylight", "Mule Grey and patient", "Flaw Slow: two fewer dice"]
    assert [each for each in said if each not in page] == []
    assert not re.search(r"\+2D|A6|R1|−−", page)


def test_advancements_are_listed():
    text = words(make("arium", advancements=[{"kind": "mind"}, {"kind": "half_boon"}]))
    assert "Arc 1 one more Mind" in text
    assert "Arc 2 half a Boon" in text


@pytest.mark.parametrize(("halves", "is_banked"), [(0, False), (1, True), (2, False), (3, True)])
def test_only_an_odd_half_boon_is_banked(halves, is_banked):
    text = words(make("arium", advancements=[{"kind": "half_boon"}] * halves))
    assert ("Half a Boon is banked" in text) == is_banked


@papers
def test_the_death_rule_is_printed_only_where_it_may_be_in_use(paper):
    assert "death" not in words(make("arium"), paper)
    assert "round 5, is death" in words(make("arium", play={"death_rule": True}), paper)
    assert "If your table uses the death rule" in words("arium", paper)


@papers
def test_the_reminders_have_their_exceptions(paper):
    text = words(make("arium"), paper)
    said = ["in an opposed Test, one Hit", "The stabilized regain none", "twist for the better"]
    said += ["bad ones stack", "Disadvantage cancel", "A helper adds a die", "power or cause"]
    assert [each for each in said if each not in text] == []


@papers
def test_the_blank_has_the_cap_on_tokens_four_goodies_and_the_guide_create_s_goodies(paper):
    blank = words("arium", paper, guide=True)
    assert "Heroic 3 (4), Normal 2 (3), Hardcore 1 (2)" in blank
    assert "Goody 4" in blank
    assert "one more Feature for each token after the first" in blank


def test_a_card_has_a_dash_for_an_attribute_that_does_not_apply():
    assert "Mind —, all other attributes 2." in words(Fodder(threat="average", lacks=["mind"]))
