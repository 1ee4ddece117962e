import hashlib
import os
import subprocess
import sys
import tomllib
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from herofolio_assets import ROOT
from herofolio_desktop.inventing import random_character
from herofolio_desktop.library.pack_store import load_pack
from herofolio_rules.documents import edits, files
from support.games import GAMES, RULES, evaluate

every_game = pytest.mark.parametrize("game", GAMES)


@cache
def hundred(game):
    return [random_character(GAMES[game], seed) for seed in range(100)]


def words(name):
    return tomllib.loads((ROOT / "ideas" / f"{name}.toml").read_text("utf-8"))


@every_game
@settings(max_examples=8)
@given(seed=st.none() | st.integers())
@example(seed=-(10**40))
def test_any_seed_gives_a_finished_character_that_can_be_saved(game, seed):
    character = random_character(GAMES[game], seed)
    assert evaluate(character).problems == ()
    assert files.read_character(files.to_bytes(character), RULES) == character


@pytest.mark.slow
@every_game
def test_a_hundred_seeds_spend_every_budget_and_break_no_rule(game):
    for character in hundred(game):
        evaluation = evaluate(character)
        assert evaluation.problems == ()
        # Coins may be kept.
        assert {key for key, budget in evaluation.budgets.items() if budget.left} <= {"coins"}


@every_game
def test_a_hundred_seeds_differ_in_more_than_their_names(game):
    bare = {files.to_bytes(edits.revised(c, id=None, name="")) for c in hundred(game)}
    assert len(bare) >= 95
    assert len({character.id for character in hundred(game)}) == 100


def test_a_seeds_sign_matters_and_no_seed_gives_a_new_character():
    game = GAMES["arium"]
    assert random_character(game, -5).name != random_character(game, 5).name
    assert random_character(game, None).id != random_character(game, None).id
    assert random_character(game, 10**5000).name


def test_another_process_writes_the_same_bytes_without_qt():
    script = """if True:
        import hashlib, sys
        from herofolio_desktop.games.built_in import built_in_games
        from herofolio_desktop.inventing import random_character
        from herofolio_rules.documents.files import to_bytes
        games = built_in_games().values()
        made = [random_character(game, seed) for game in games for seed in range(12)]
        print(hashlib.sha256(b"".join(map(to_bytes, made))).hexdigest(), "PySide6" in sys.modules)
    """
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    here = b"".join(files.to_bytes(c) for game in GAMES for c in hundred(game)[:12])
    assert printed.split() == [hashlib.sha256(here).hexdigest(), "False"]


@every_game
def test_the_story_fits_the_best_stat(game):
    for character in hundred(game):
        told, evaluation = files.to_bytes(character).decode(), evaluate(character)
        [calling] = [c for c in words(game)["callings"] if any(s in told for s in c["stories"])]
        assert evaluation[calling["best"][0]] == max(evaluation[key] for key in calling["best"])


def test_an_adventurer_trained_with_a_weapon_carries_one():
    trained = [(c, s) for c in hundred("adventurers") for s in c.skills if s.name == "Weaponcraft"]
    assert trained
    for hero, skill in trained:
        assert skill.focus in [weapon.group for weapon in hero.weapons]


@pytest.mark.parametrize("game", ["adventurers", "arkanthia", "arrgs", "ars-memoria"])
def test_every_calling_names_only_what_the_starter_pack_has(game):
    for key, entries in load_pack(GAMES[game].starter_pack, GAMES).entries.items():
        if (game, key) not in (
            ("arkanthia", "abilities"),
            ("adventurers", "skills"),
        ):  # The book's.
            named = {name for calling in words(game)["callings"] for name in calling.get(key, ())}
            assert named <= {entry.name for entry in entries}
