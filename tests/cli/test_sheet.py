import os
import shutil
from pathlib import Path

import pytest

import herofolio
from support.games import GAMES
from support.pdf import page_sizes, text_of

EXAMPLE = GAMES["arium"].example


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ([], [(612, 792)] * 2),
        (["--paper", "half-letter"], [(396, 612)] * 2),
        (["--paper", "half-letter", "--two-up"], [(792, 612)]),
    ],
)
@pytest.mark.parametrize("what", [("sheet", EXAMPLE), ("blank", "arium")])
def test_papers(run, what, options, sizes):
    result = run(*what, "-o", "out.pdf", *options)
    assert (result.status, result.out, result.err) == (0, "", "")
    assert list(page_sizes(Path("out.pdf").read_bytes())) == sizes


def test_several_files_come_in_order_and_a_broken_rule_still_prints(run):
    Path("z.json").write_text('{"game": "arium", "name": "Zed", "attributes": {"body": 99}}')
    assert run("sheet", "z.json", EXAMPLE, "-o", "out.pdf").status == 0
    text = text_of(Path("out.pdf").read_bytes())
    assert 0 <= text.rindex("Zed") < text.index("Odile Marrow")


def test_one_bad_input_writes_nothing(run):
    assert run("sheet", EXAMPLE, "missing.json", "-o", "out.pdf").status == 2
    assert not Path("out.pdf").exists()


def test_an_output_that_is_an_input_or_a_character_is_refused(run):
    for name in ("hero.txt", "other.herofolio"):
        shutil.copy(EXAMPLE, name)
    os.link("hero.txt", "link.pdf")
    for output in ("hero.txt", "./hero.txt", "link.pdf", "other.herofolio"):
        result = run("sheet", "hero.txt", "-o", output)
        assert (result.status, Path(output).name in result.err) == (2, True)
        assert Path(output).read_bytes() == EXAMPLE.read_bytes()


@pytest.mark.parametrize("output", ["no/such/folder.pdf", ".", "n" * 300 + ".pdf"])
def test_an_output_that_cannot_be_written_gets_a_message(run, output):
    result = run("sheet", EXAMPLE, "-o", output)
    assert result.status == 2
    assert result.err.startswith(f"herofolio: {Path(output)}: ")
    assert list(Path().iterdir()) == []


def test_a_character_without_a_font_is_a_warning_and_not_a_failure(run):
    Path("a.json").write_text('{"game": "arium", "name": "\\ud80c\\udc80"}')
    result = run("sheet", "a.json", "-o", "out.pdf")
    assert (result.status, "warning" in result.err) == (0, True)


def test_the_python_functions(tmp_path):
    character = herofolio.load(str(EXAMPLE))
    assert herofolio.evaluate(character).values["health"].number == 6
    herofolio.save(character.model_copy(update={"name": "Copy"}), tmp_path / "copy.herofolio")
    copy = herofolio.load(tmp_path / "copy.herofolio")
    pdf = herofolio.render(copy, "arium", paper="half-letter")
    assert list(page_sizes(pdf)) == [(396, 612)] * 4
    assert "Copy" in text_of(pdf)
    with pytest.raises(herofolio.HerofolioError, match="1,000"):
        herofolio.save(
            character.model_copy(update={"name": "n" * 1001}), tmp_path / "long.herofolio"
        )
    with pytest.raises(herofolio.HerofolioError, match="half-letter"):
        herofolio.render(character, paper="legal")
