"""The steps that are easy to forget when a key is added to a game's character."""

import json

import pytest

from herofolio_rules.documents import files
from herofolio_rules.documents.character import Character
from support.characters import FIXTURES, make, veteran
from support.games import GAMES


def own_keys(game):
    return set(GAMES[game].rules().character.model_fields) - set(Character.model_fields)


def written(character):
    return json.loads(files.to_bytes(character))


def test_each_of_a_game_s_own_keys_belongs_to_a_section(game):
    listed = {key.partition(".")[0] for section in GAMES[game].form() for key in section.keys}
    forgotten = sorted(own_keys(game) - listed)
    assert not forgotten, f"Give {forgotten} a widget, and a place in that Section's keys."


def test_a_key_that_format_1_lacks_is_written_only_when_used_and_raises_the_format(game):
    sample = FIXTURES / "format-1" / f"{game}.herofolio"
    if not sample.exists():
        pytest.skip("This game came after format 1.")
    unused, used = written(make(game)), written(veteran(game))
    assert unused["format"] == 1
    for key in sorted(own_keys(game) - set(json.loads(sample.read_bytes()))):
        assert key not in unused, f"Give {key} an exclude_if: an older Herofolio refuses it."
        assert key in used, f"Use {key} in tests/fixtures/veterans/, so that the suite tries it."
        alone = written(make(game, **{key: used[key]}))
        assert alone["format"] > 1, f"Have lowest_format give the newest format for {key}."
