"""`--one-page` and `--large-print`."""

from herofolio_rules.documents import files
from support.characters import example, make
from support.pdf import faults, page_sizes


def saved(tmp_path, character):
    (path := tmp_path / "hero.herofolio").write_bytes(files.to_bytes(character))
    return path


def test_one_page_says_nothing_when_it_fits_and_warns_when_it_does_not(run, tmp_path):
    fits = run("sheet", saved(tmp_path, example("arium")), "--one-page", "-o", "a.pdf")
    assert (fits.status, fits.err) == (0, "")
    assert len(page_sizes((tmp_path / "a.pdf").read_bytes())) == 1
    wordy = saved(tmp_path, make("arium", notes="word " * 1200))
    too_long = run("sheet", wordy, "--one-page", "-o", "b.pdf")
    assert too_long.status == 0
    assert "doesn't fit on one page, and goes on to a second" in too_long.err


def test_a_blank_comes_in_large_print(run, tmp_path):
    assert run("blank", "arium", "--large-print", "-o", "a.pdf").status == 0
    assert faults((tmp_path / "a.pdf").read_bytes(), smallest=14) == []


def test_the_two_are_refused_together(run, tmp_path):
    path = saved(tmp_path, make("arium"))
    refused = run("sheet", path, "--one-page", "--large-print", "-o", "a.pdf")
    assert refused.status == 2
    assert "choose one" in refused.err
    assert not (tmp_path / "a.pdf").exists()
