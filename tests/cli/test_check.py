import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from herofolio_desktop import __version__
from support.bad_files import BAD_FILES
from support.games import GAMES

EXAMPLE = GAMES["arium"].example
CLEAN = """{
"game": "arium", "name": "Zoë",
"mode": "heroic", "attributes": {"body": 3},
"boons": [{"effects": ["+2D"]}]
}"""


def write(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def test_figures_budgets_and_problems_as_json(run):
    result = run(
        "check",
        EXAMPLE,
        write("big.json", '{"game": "arium", "attributes": {"mind": 7}}'),
        "--json",
    )
    good, big = map(json.loads, result.out.splitlines())
    assert result.status == 1
    assert (good["file"], good["game"], good["name"]) == (str(EXAMPLE), "arium", "Odile Marrow")
    # Mind 4, Body 2, Spirit 3, Heart 3, and one Feature bought.
    assert (good["values"]["awareness"], good["values"]["health"]) == (4, 6)
    assert good["budgets"]["cp"] == {"total": 13, "spent": 13}
    assert good["problems"] == []
    assert big["problems"][0] == {
        "level": "error",
        "field": "attributes.mind",
        "message": "Mind at creation is 7, and can't be more than 6.",
    }


def test_plain_output_gives_reasons_and_keeps_the_terminal_safe(run):
    result = run("check", write("a.herofolio", '{"game": "arium", "name": "A\\u001b[2J"}'))
    assert result.status == 0
    assert "Health 2: Stamina 1 × 2" in result.out
    assert "todo: 9 CP left to spend." in result.out
    assert "\x1b" not in result.out


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("3", '"3"'),
        CLEAN.replace("3", "3.0"),
        CLEAN.replace("heroic", " Heroic ").replace("arium", "ARIUM").replace("+2D", "+2d"),
        CLEAN.replace("heroic", "ｈｅｒｏｉｃ\u00a0"),
        CLEAN.replace("{", '{"format": "1",', 1),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(run, saved):
    clean = run("check", write("a.json", CLEAN), "--json")
    assert clean.status == 0
    assert run("check", write("a.json", saved), "--json") == clean


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_gets_one_message_and_does_not_stop_the_others(run, case):
    content, *words = BAD_FILES[case]
    result = run("check", write("bad.herofolio", content), EXAMPLE, "--json")
    bad, good = map(json.loads, result.out.splitlines())
    assert result.status == 2
    assert list(bad) == ["file", "unreadable"]
    assert result.err == f"herofolio: {bad['unreadable']}\n"
    for expected in ("bad.herofolio", *words):
        assert expected in result.err
    assert good["name"] == "Odile Marrow"
    assert Path("bad.herofolio").read_bytes() == content


@pytest.mark.parametrize("name", ["missing.herofolio", "."])
def test_what_is_not_a_file_gets_a_message(run, name):
    result = run("check", name)
    assert (result.status, "can't be read" in result.err) == (2, True)


def test_version_and_a_wrong_call(run):
    assert run("--version").out == f"herofolio {__version__}\n"
    assert run("check").status == run("blank", "chess", "-o", "x.pdf").status == 2


def python(*words, **changes):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {k: v for k, v in os.environ.items() if k not in unset} | changes
    return subprocess.run([sys.executable, *words], env=environment, capture_output=True, text=True)


def test_the_command_line_needs_no_qt(tmp_path):
    words = [
        "-X",
        "importtime",
        "-m",
        "herofolio_desktop",
        "sheet",
        EXAMPLE,
        "-o",
        tmp_path / "a.pdf",
    ]
    result = python(*words)
    assert result.returncode == 0
    assert "reportlab" in result.stderr
    assert "PySide6" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_message_is_ours(tmp_path):
    result = python("-m", "herofolio_desktop", XDG_RUNTIME_DIR=str(tmp_path))
    assert result.returncode == 2
    assert "herofolio: the window can't open" in result.stderr
    assert "Qt" not in result.stderr
