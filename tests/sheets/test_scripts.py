"""Names in any script: shaped, in order, and found again."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from herofolio_desktop.jobs import Job
from herofolio_sheets.drawing.direction import in_visual_order
from herofolio_sheets.drawing.shaping import shape
from herofolio_sheets.drawing.styles import REGULAR
from support.characters import make
from support.games import GAMES
from support.pdf import faults, text_of

DROID = Path("/usr/share/fonts-droid-fallback/truetype/DroidSansFallback.ttf")


@pytest.mark.parametrize("name", ["ليلى بنت عبد الله", "שרה כהן", "क्षत्रिय अर्जुन सिंह", "สมชาย น้ำใจ"])
@pytest.mark.parametrize("fillable", [False, True])
def test_a_name_prints_and_can_be_found(name, fillable):
    sheets = Job((make("arium", name=name, notes=f"{name}\n" * 3),), fillable=fillable).render(
        GAMES
    )
    assert text_of(sheets.pdf).count(name) >= 4
    assert (sheets.warnings, faults(sheets.pdf)) == ((), [])


@pytest.mark.parametrize(
    ("typed", "seen"),
    [("ab אבג 12 cd", "ab 12 גבא cd"), ("אב (cd) 12", "12 )cd( בא"), ("ab (אב) cd", "ab (בא) cd")],
)
def test_right_to_left_is_put_in_order(typed, seen):
    """A bracket in a backward run is mirrored later, by shaping."""
    assert "".join(cluster for cluster, _ in in_visual_order(list(typed))) == seen


def test_arabic_letters_join():
    def drawn(text):
        return [glyph.parts for run in shape(text, REGULAR) for glyph in run.glyphs]

    # Final, medial and initial forms, none of which is the letter on its own.
    assert len({*drawn("ععع"), *drawn("ع")}) == 4


def test_what_no_font_has_is_named_and_leaves_a_box():
    sheets = Job((make("arium", name="Bo \U0010fff0\x07"),)).render(GAMES)
    (warning,) = sheets.warnings
    assert "U+10FFF0" in warning and "U+0007" in warning
    assert "Bo \U0010fff0" in text_of(sheets.pdf)


@pytest.mark.skipif(
    not DROID.exists() and not os.environ.get("CI"), reason="no fonts-droid-fallback"
)
@pytest.mark.parametrize("installed", [True, False])
def test_chinese_japanese_and_korean_come_from_the_system_s_fonts(tmp_path, installed):
    name, folder = "李小龙 さくら 김민준", DROID.parent if installed else tmp_path / "none"
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><dir>{folder}</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    (tmp_path / "a.json").write_text(f'{{"game": "arium", "name": "{name}"}}', "utf-8")
    result = subprocess.run(
        [sys.executable, "-m", "herofolio_desktop", "sheet", "a.json", "-o", "a.pdf"],
        cwd=tmp_path,
        env=os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")},
        capture_output=True,
        check=True,
    )
    assert [code in result.stderr for code in (b"U+674E", b"U+3055", b"U+AE40")] == [
        not installed
    ] * 3
    assert name in text_of((tmp_path / "a.pdf").read_bytes())
