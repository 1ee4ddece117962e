"""`herofolio export`: a sheet's nodes, written as Markdown and as plain text."""

from pathlib import Path

import pytest
from hypothesis import example as also
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import herofolio
from herofolio_desktop.jobs import with_design
from herofolio_rules.text.chat import TextFormat
from herofolio_sheets.text.export import as_text
from support.characters import FIXTURES, example, make, veteran
from support.games import GAMES
from support.words import missing, solid, with_unique_words


def exported(run, character, name):
    herofolio.save(character, "hero.herofolio")
    result = run("export", "hero.herofolio", "-o", name)
    assert (result.status, result.err) == (0, "")
    return Path(name).read_text("utf-8")


@pytest.mark.parametrize("name", ["hero.md", "hero.txt"])
@pytest.mark.parametrize("game", GAMES)
def test_every_word_of_the_player_s_that_a_sheet_has_is_there(run, game, name):
    character, written = with_unique_words(veteran(game))
    assert missing(written, exported(run, character, name)) == []


def test_numbers_ticks_and_rules_are_said_in_words(run):
    hero = make(
        "arium",
        name="Odile",
        attributes={"mind": 4, "body": 3, "heart": 2},
        boons=[{"name": "Never Lost", "effects": ["+2D", "R1"]}],
        play={"damage": 2},
    )
    lines = exported(run, hero, "odile.md").splitlines()
    assert lines[0] == "# Odile"
    # Stamina is half of 3 + 2, rounded up, and Health is twice that.
    assert "- **Health**: 4 left of 6 – Unconscious at 0" in lines
    assert "- **Defense**: 4 – ½ (Mind + Body); Warding off blows, for anyone" in lines
    assert any("Never Lost" in line and "two more dice and reroll ones" in line for line in lines)
    assert "## Tests" in lines
    assert "## Goody" not in lines, "room to write in is for paper"


def test_the_journal_and_a_lost_goody_stay_private(run):
    hero = make(
        "arium",
        goodies=[{"name": "Stolen Crown", "lost": True}],
        play={"journal": [{"date": "2026-01-02", "text": "Betrayed the duke"}]},
    )
    text = exported(run, hero, "hero.txt")
    assert "Health" in text and "Crown" not in text and "duke" not in text


def test_a_party_s_pdf_and_fodder_are_exported_too(run):
    Path("party.pdf").write_bytes(herofolio.render(example("arium"), example("arrgs")))
    assert run("export", "party.pdf", "-o", "party.MD").status == 0
    titles = [line for line in Path("party.MD").read_text("utf-8").splitlines() if line[:2] == "# "]
    assert titles == [f"# {example(game).name}" for game in ("arium", "arrgs")]
    assert run("export", FIXTURES / "format-1" / "fodder.herofolio", "-o", "foe.txt").status == 0
    assert "- Resistance: " in Path("foe.txt").read_text("utf-8")


def test_another_ending_is_refused_by_name(run):
    herofolio.save(example("arium"), "hero.herofolio")
    result = run("export", "hero.herofolio", "-o", "hero.docx")
    assert result.status == 2 and ".md" in result.err and ".txt" in result.err
    assert not Path("hero.docx").exists()


MARKUP = [*"*_`#<>[]()!|\\&~-+=.:@ \n1a", "\n\n", "    ", "<b>", "&amp;", "1. ", "---", "[a](b)"]


def shape_and_text(character):
    """The kinds of token that a Markdown reader finds, and the text that it shows."""
    text = as_text([with_design(character, GAMES)], TextFormat.MARKDOWN)
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    inline = [token for block in blocks for token in block.children or ()]
    shape = [token.type for token in (*blocks, *inline) if token.type not in ("text", "hardbreak")]
    return shape, "".join(token.content for token in inline)


@given(st.lists(st.sampled_from(MARKUP), max_size=8).map("".join))
@also("<img src=x> **bold**\n# Heading\n1. one\n\n    code")
def test_the_player_s_text_never_becomes_markup(typed):
    def hero(text):
        boons = [{"name": text, "effects": ["+2D"]}]
        return make("arium", name=text, notes=text, concept={"who": text}, boons=boons)

    typed = f"{typed}a{typed}"
    shape, shown = shape_and_text(hero(typed))
    assert shape == shape_and_text(hero("plain"))[0]
    assert solid(shown).count(solid(typed)) >= 4
