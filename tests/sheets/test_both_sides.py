"""Both sides of the paper, the PDF that goes to a printer, and a PDF's properties."""

import io

import pypdf
import pypdfium2
import pytest
from PIL import ImageChops

from herofolio_desktop.jobs import Job
from herofolio_sheets.paper import Paper
from support.characters import example, make
from support.games import GAMES

PARTY = tuple(make("arium", id=name, name=name) for name in ("Ann", "Bram"))


def halves(pdf):
    """The text of the left and the right half of each page."""
    for page in pypdfium2.PdfDocument(pdf):
        width, height = page.get_size()
        text = page.get_textpage()
        yield [text.get_text_bounded(x, 0, x + width / 2, height) for x in (0, width / 2)]


def test_each_character_starts_a_leaf_and_the_gms_screen_has_rules_on_its_back():
    pdf = Job(PARTY, summary=True, title="Tuesday", both_sides=True).render(GAMES).pdf
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    assert [reader.get_destination_page_number(entry) for entry in reader.outline] == [0, 2, 4]
    assert len(reader.pages) == 6
    back = reader.pages[1].extract_text()
    assert "Fodder" in back
    assert "Tuesday" in back
    assert "Ann" not in back
    assert reader.viewer_preferences.duplex == "/DuplexFlipLongEdge"


def test_two_to_a_page_is_cut_into_leaves_with_each_back_behind_its_front():
    job = Job(PARTY, Paper.A5, two_up=True, summary=True, title="Tuesday", both_sides=True)
    front, back, second_front, second_back = halves(job.render(GAMES).pdf)
    for name, face, behind in [
        ("Tuesday", front[0], back[1]),
        ("Ann", front[1], back[0]),
        ("Bram", second_front[0], second_back[1]),
    ]:
        assert name in face
        assert "Page 1 of 2" in face
        assert name in behind
        assert "Page 2 of 2" in behind
    assert second_front[1] == second_back[0] == ""


@pytest.mark.parametrize("game", GAMES)
def test_a_printer_gets_what_a_viewer_shows_of_a_fillable_sheet_and_nothing_else(game):
    job = Job((example(game),), fillable=True, whole_character=True)
    for_printer = job.render(GAMES, for_printer=True).pdf
    reader = pypdf.PdfReader(io.BytesIO(for_printer))
    assert not reader.attachments
    assert not reader.get_fields()
    assert example(game).name in reader.pages[0].extract_text()

    in_viewer = pypdfium2.PdfDocument(job.render(GAMES).pdf)
    in_viewer.init_forms()
    pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(in_viewer.formenv, 0)
    for printed, shown in zip(pypdfium2.PdfDocument(for_printer), in_viewer, strict=True):
        pictures = [page.render(1.5).to_pil().convert("L") for page in (printed, shown)]
        assert sum(ImageChops.difference(*pictures).histogram()[128:]) < 50


@pytest.mark.parametrize("subject", ["arium", PARTY[0]], ids=["blank", "filled"])
def test_a_pdf_has_no_date_and_is_the_same_each_time(subject):
    pdf = Job((subject,)).render(GAMES).pdf
    properties = pypdf.PdfReader(io.BytesIO(pdf)).metadata
    assert set(properties) == {"/Title", "/Subject", "/Creator", "/Producer"}
    assert properties.title.endswith("– Arium: Discover")
    assert Job((subject,)).render(GAMES).pdf == pdf


@pytest.mark.parametrize(("summary", "title"), [(True, "Tuesday"), (False, "Ann, Bram")])
def test_the_properties_name_the_party_only_if_a_page_does(summary, title):
    pdf = Job(PARTY, summary=summary, title="Tuesday").render(GAMES).pdf
    assert pypdf.PdfReader(io.BytesIO(pdf)).metadata.title == f"{title} – Arium: Discover"
