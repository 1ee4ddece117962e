"""Fodder's cards."""

import pytest

from herofolio_desktop.jobs import Job
from herofolio_rules.games.arium.fodder import FODDER
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_sheets.paper import Paper
from support.games import GAMES
from support.pdf import faults, page_texts, text_of


def test_six_cards_share_a_page_and_each_has_its_numbers():
    (page,) = page_texts(Job(FODDER.ready_made).render(GAMES).pdf)
    words = " ".join(page.split())
    for threat, others in (("Puny", 1), ("Average", 2), ("Tough", 3), ("Deadly", 5)):
        assert (
            f"other attributes {others}." in words.split(f"{threat} Fodder")[1].split("Health")[1]
        )
    assert "Fumbler: Add a 1 when it matters" in words
    assert "Jottings" in words


@pytest.mark.parametrize("paper", Paper)
def test_a_crowded_card_keeps_every_word_on_any_paper(paper):
    crowded = Fodder(
        name="Łucja" * 40,
        threat="incredible",
        higher=["mind"],
        boons=[{"name": f"Boon{n}x", "effects": ["++", "R1"]} for n in range(40)],
        goodies=[{"name": "<b>R&D</b>", "flaws": [{"name": "Rusty", "effects": ["A1"]}]}],
        notes=" ".join(f"word{n}x" for n in range(600)),
        house_rules={"adjustments": [{"target": "health", "amount": 30, "label": "troll blood"}]},
    )
    pdf = Job((*FODDER.ready_made[:3], crowded, *FODDER.ready_made[3:]), paper).render(GAMES).pdf
    text = " ".join(text_of(pdf).split())
    wanted = [*(f"Boon{n}x" for n in range(40)), *(f"word{n}x" for n in range(600))]
    wanted += ["<b>R&D</b>", "Rusty", "Mind 4", "troll blood", "Deadly Fodder"]
    assert [word for word in wanted if word not in text] == []
    assert faults(pdf) == []
