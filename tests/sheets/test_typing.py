"""Typing into fillable sheets with PDFium, and what the page then shows."""

import io

import pypdf
import pytest

from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules.documents import edits
from herofolio_sheets.paper import Paper
from support.characters import make
from support.forms import fields_of, named
from support.games import GAMES
from support.pdfium_typing import not_shown, picture_of, places, typed_in_pdfium

COAT = "Studded Coat of the Marsh Wardens"


def fillable(subject, **options):
    return Job((subject,), fillable=True, **options).render(GAMES).pdf


def test_a_long_name_in_a_narrow_box_shows_whole_and_comes_back():
    pdf = fillable("arrgs")
    name = next(n for n, f in fields_of(pdf).items() if f.get("path", "").startswith("armour."))
    saved = typed_in_pdfium(pdf, {name: COAT})
    assert not_shown(saved, {name: COAT}) == []
    assert [armour.name for armour in read_pdf(saved, GAMES)[0].character.armour] == [COAT]


@pytest.mark.slow
def test_text_that_is_cut_off_or_invisible_is_noticed():
    """The check that the other tests rest on, against a field as the first release wrote it."""
    pdf = fillable("arium")
    name, player = named(pdf, "Name"), named(pdf, "Player")
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    first = writer.pages[0].annotations[0].get_object()
    first[pypdf.generic.NameObject("/DA")] = pypdf.generic.TextStringObject("/Helv 24 Tf 0 g")
    writer.write(file := io.BytesIO())
    typed = {name: COAT * 3, player: "\U0010fff0"}
    assert not_shown(typed_in_pdfium(file.getvalue(), typed), typed) == [name, player]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("paper", [Paper.LETTER, Paper.A5])
def test_every_kind_of_field_shrinks_or_wraps_what_is_too_long_for_it(game, paper):
    pdf = fillable(game, paper=paper)
    boxes, typed, kinds = places(pdf), {}, set()
    for name, field in fields_of(pdf).items():
        left, bottom, right, top = boxes[name][1]
        kind = (field["way"], round(right - left), round(top - bottom))
        if field["way"] in ("switch", "member", "choice", "tally") or kind in kinds:
            continue
        kinds.add(kind)
        # Half as much again as one line of 9 pt holds.
        letters = int((right - left) / 4.7 * 1.5)
        is_text = field["way"] in ("text", "note")
        typed[name] = (f"{COAT} " * 9)[:letters].strip() if is_text else "100000"[: letters - 1]
    assert len(typed) > 10
    assert not_shown(typed_in_pdfium(pdf, typed), typed) == []


def test_other_alphabets_show_and_come_back():
    hero, text = make("arium", name="Ann"), "Ярослава Ґудзь, Ξένη Ψαρρά, Łucja Źdźbło"
    pdf = fillable(hero)
    typed = {named(pdf, "Name"): text, named(pdf, "Notes"): f"{text}\nand more"}
    saved = typed_in_pdfium(pdf, typed)
    assert not_shown(saved, typed) == []
    assert read_pdf(saved, GAMES)[0].character == edits.revised(
        hero, name=text, notes=f"{text}\nand more"
    )


@pytest.mark.slow
def test_a_click_ticks_a_box_and_enter_does_not_break_a_name():
    hero = make("arium")
    pdf = fillable(hero)
    box = named(pdf, "Inventory")
    saved = typed_in_pdfium(pdf, {box: True, named(pdf, "Player"): "Sam\nLee\n"})
    assert read_pdf(saved, GAMES)[0].character == make(
        "arium", player="Sam Lee", play={"inventory": 1}
    )
    assert picture_of(saved, box).tobytes() != picture_of(pdf, box).tobytes()
