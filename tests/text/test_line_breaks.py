"""Where a line of a sheet may end."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from herofolio_desktop.jobs import Job
from herofolio_sheets.cleaning import clean
from herofolio_sheets.drawing.styles import PLAYER
from herofolio_sheets.drawing.text import width_of, wrap
from support.characters import make
from support.games import GAMES
from support.pdf import text_of

FLAG, FAMILY, WAVE = "🇫🇷", "👨‍👩‍👧", "👋🏽"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def lines(text, as_wide_as):
    return wrap(text, PLAYER, width_of(as_wide_as, PLAYER) + 0.1)


def test_a_word_too_long_for_a_line_breaks_after_its_hyphens_and_slashes():
    found = lines("half-elf/ranger-of-the-northern-wastes", "half-elf/rang")
    assert found == ["half-elf/", "ranger-of-", "the-", "northern-", "wastes"]


def test_a_word_that_a_line_can_hold_stays_whole():
    assert lines("a tall half-elf", "a tall half-") == ["a tall ", "half-elf"]


def test_no_line_starts_with_closing_punctuation():
    assert lines("Mais quoi !", "Mais quoi") == ["Mais ", "quoi !"]
    assert lines("一二三。四五", "一二三") == ["一二", "三。四", "五"]


@pytest.mark.parametrize("one", [FLAG, FAMILY, WAVE, WALES, "q\u0323\u0301", "क्षि"])
def test_a_character_is_never_split(one):
    assert wrap(one * 3, PLAYER, 1) == [one] * 3


@given(st.lists(st.sampled_from([*"ab -/.(!\n一é", "  ", FLAG, FAMILY])), st.integers(40, 90))
def test_the_lines_are_the_text_and_each_fits(parts, width):
    text = "".join(parts)
    found = wrap(text, PLAYER, width)
    assert "".join(found) == text
    assert all(width_of(line.rstrip(), PLAYER) <= width + 0.01 for line in found)


def test_only_the_first_of_thousands_of_accents_are_set():
    piled = "q" + "\u0301" * 20_000
    assert clean(f"{piled} and on") == "q" + "\u0301" * 31 + " and on"
    printed = text_of(Job((make("arium", notes=f"Before {piled} after"),)).render(GAMES).pdf)
    assert "Before" in printed and "after" in printed
    assert printed.count("\u0301") == 31
