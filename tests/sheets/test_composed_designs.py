"""A design that only lists what it has, as a generated one does, is balanced by the layout."""

import re
from dataclasses import replace

import pytest

from herofolio_desktop.jobs import with_design
from herofolio_sheets.common import listing, masthead, notes, player
from herofolio_sheets.nodes.entries import Flow
from herofolio_sheets.nodes.figures import Figure, Number, Pool
from herofolio_sheets.nodes.groups import Columns, Panel, Stack
from herofolio_sheets.nodes.tables import Column, Row, Table, narrow
from herofolio_sheets.nodes.words import Cell, Label, Passage, Reminder
from herofolio_sheets.options import Options
from herofolio_sheets.paper import Paper
from herofolio_sheets.pdf.render import render
from support.characters import make
from support.games import GAMES
from support.pdf import faults, largest_gaps, page_texts, spare_rows, text_runs


def rendered(pages, boons=0, **options):
    hero = make("arium", name="Ann", boons=[{"name": f"Boon{n}x"} for n in range(boons)])
    subject = with_design(hero, GAMES)
    subject = replace(subject, design=replace(subject.design, pages=pages))
    return render([subject], Options(**options)).pdf


def of_numbers(count):
    """A tenth of them are figures, and the others are in lists of uneven lengths."""

    def pages(sheet):
        figures = [Figure(f"Stat{n}x", sheet.fixed(n)) for n in range(count // 10 + 1)]
        rows = [
            Row([Label(f"Stat{n}x"), Number(sheet.fixed(n))]) for n in range(len(figures), count)
        ]
        panels, length = [], 3
        while rows:
            panels.append(Panel("Skills", [Table([Column(), narrow("Rank")], rows[:length])]))
            rows, length = rows[length:], length * 7 % 23 + 2
        in_play = [masthead(sheet, player(sheet)), Columns(figures), Flow(panels, narrowest=160)]
        return [Stack(in_play), Stack([notes(sheet)])]

    return pages


@pytest.mark.parametrize(
    ("count", "paper", "most"),
    [(3, "letter", 1), (40, "letter", 1), (40, "a5", 1), (300, "letter", 3), (300, "a5", 5)],
)
def test_any_number_of_numbers_fills_its_pages(count, paper, most):
    pdf = rendered(of_numbers(count), paper=Paper(paper))
    pages = page_texts(pdf)
    assert len(pages) <= most
    assert sorted(map(int, re.findall(r"Stat(\d+)x", " ".join(pages)))) == list(range(count))
    assert max(largest_gaps(pdf)) < 0.15
    assert faults(pdf) == []


def with_a_list_and_rules(sheet):
    boons = listing(sheet, "boons", [Column()], lambda row: Row([Cell(sheet.name(row, "Boon"))]))
    fighting = [Passage("Strike", f"rule{n}x " + "and so on " * 12) for n in range(10)]
    in_play = [
        masthead(sheet),
        Reminder("Fighting", fighting),
        Panel("Boons", [boons]),
        Reminder("Rolling", [Passage("Roll", "the dice")], essential=True),
    ]
    return [Stack(in_play), Stack([notes(sheet)])]


def test_as_a_character_grows_the_spare_rows_go_first_and_then_the_rules():
    seen = set()
    for boons in range(22, 47, 3):
        pdf = rendered(with_a_list_and_rules, boons, one_page=True)
        (page,) = page_texts(pdf)
        has_every_rule, has_spare = "rule9x" in page, any(spare_rows(pdf))
        assert f"Boon{boons - 1}x" in page
        assert "the dice" in page
        assert has_every_rule or not has_spare
        seen.add((has_every_rule, has_spare))
    assert {(True, True), (False, False)} <= seen


def test_a_rule_gives_page_one_to_the_character_and_its_list_has_spare_rows_on_the_last():
    pdf = rendered(with_a_list_and_rules, 45)
    first, second = page_texts(pdf)
    assert "Boon44x" in first
    assert "rule9x" in second
    assert "Boons, continued" in second
    assert spare_rows(pdf)[0] == 0 < spare_rows(pdf)[1]


def test_the_figures_of_a_row_share_their_type_and_their_baselines():
    def pages(sheet):
        row = [
            Pool("Vigour", sheet.fixed(11), sheet.fixed(12), "A hint"),
            Figure("Luck", sheet.fixed(13), strong=True),
            Figure("Perseverance", sheet.fixed(14), "A hint of\ntwo lines"),
        ]
        return [Stack([masthead(sheet), Columns(row)])]

    runs = {run.text: (run.size, run.baseline) for run in text_runs(rendered(pages))}
    assert runs["Vigour"] == runs["Luck"] == runs["Perseverance"]
    assert runs["11"] == runs["12"] == runs["13"] == runs["14"]
