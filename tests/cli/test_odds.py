import json

import pytest

from herofolio_desktop.commands import odds as odds_command
from herofolio_rules.errors import HerofolioError


@pytest.fixture
def odds(capsys):
    def odds(*words):
        assert odds_command.run(["arium", *words]) == 0
        return capsys.readouterr().out

    return odds


def test_json_has_the_four_keys_and_a_target_of_two(odds):
    assert json.loads(odds("--pool", "2", "--json")) == {
        "success": 1 / 9,
        "control": 1 / 36,
        "complication": 1 / 36,
        "hits": [4 / 9, 4 / 9, 1 / 9],
    }


@pytest.mark.parametrize(
    "words", [["--effect=--", "--effect=-2D"], ["--effect", "--", "--effect", "-2d"]]
)
def test_effects_that_look_like_options_work(odds, words):
    answer = json.loads(odds("--pool", "3", *words, "--target", "1", "--json"))
    assert (answer["success"], answer["hits"]) == (1 / 6, [5 / 6, 1 / 6])


def test_without_json_it_is_for_reading(odds):
    lines = [" ".join(line.split()) for line in odds("--pool", "5").splitlines()]
    assert lines[:2] == ["5 dice against Target 2", "Success 54%"]
    assert lines[-2:] == ["5 Nearly impossible <1%", "6 Beyond that 0%"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--pool", "-1"], "the least is 0"),
        (["--pool", "101"], "the most is 100"),
        (["--pool", "3", "--effect=X9"], "“X9” isn't an Effect"),
        (["--pool", "3", "--effect"], "needs an Effect"),
    ],
)
def test_nonsense_gets_a_message(odds, words, message):
    with pytest.raises(HerofolioError, match=message):
        odds(*words)
