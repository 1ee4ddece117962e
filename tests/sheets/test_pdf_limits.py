"""How much one PDF may hold, on its way out and on its way back."""

import base64
import json
import zlib

import pytest

from herofolio_desktop.jobs import Job
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules import limits
from herofolio_rules.documents import kinds
from herofolio_rules.errors import HerofolioError
from herofolio_sheets.pdf import render
from robust import pdfs
from support.characters import make
from support.games import GAMES


def holding(character, count):
    packed = zlib.compress(json.dumps(character).encode())
    names = [f"character-{number:04}.herofolio" for number in range(1, count + 1)]
    return pdfs.holding(dict.fromkeys(names, packed), deflated=True)


@pytest.mark.parametrize(
    "keys", [{"goodies": [{"flaws": [{}] * 80}] * 2000}, {"notes": "w " * 100_000}]
)
def test_400_large_characters_are_refused_before_one_is_parsed(keys, monkeypatch):
    monkeypatch.setattr(kinds, "printable_from", pytest.fail)
    with pytest.raises(HerofolioError, match="20 MB for its characters"):
        read_pdf(holding({"game": "arium", **keys}, 400), GAMES)


def test_portraits_do_not_count_toward_that_limit():
    portrait = base64.b64encode(bytes(limits.PORTRAIT_BYTES)).decode()
    assert len(read_pdf(holding({"game": "arium", "portrait": portrait}, 9), GAMES)) == 9


def test_a_pdf_that_could_not_be_opened_again_comes_with_a_warning(monkeypatch):
    party = (make("arium", notes="w " * 300), make("arium", notes="v " * 300))
    assert Job(party).render(GAMES).warnings == ()
    monkeypatch.setattr(limits, "FILE_BYTES", 1500)
    (warning,) = Job(party).render(GAMES).warnings
    assert "export fewer at a time" in warning


def test_too_many_fillable_blanks_are_refused_before_one_is_laid_out(monkeypatch):
    monkeypatch.setattr(render, "sections", pytest.fail)
    with pytest.raises(HerofolioError, match="up to 50 fillable sheets"):
        Job(("arium",) * 51, fillable=True).render(GAMES)
