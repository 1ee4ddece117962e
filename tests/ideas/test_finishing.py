import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from herofolio_desktop.inventing import random_character
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.model import Model
from herofolio_rules.documents.packs import read_pack
from herofolio_rules.evaluation.results import Level
from support.characters import EXTREME, SMALL, characters, example, make, veteran
from support.finishing import finished
from support.games import GAMES, RULES, evaluate

every_game = pytest.mark.parametrize("game", GAMES)
SEEDS = range(6)


def problems(character, level):
    return {(p.rule, p.field) for p in evaluate(character).problems if p.level is level}


def assert_kept(before, after, path=""):
    """Only what is blank or at its default is replaced, and a number may only rise."""
    if before == after or before is None:
        return
    if isinstance(before, Model):
        default = type(before)()
        for key, value in before:
            if value != getattr(default, key):
                assert_kept(value, getattr(after, key), f"{path}.{key}")
    elif isinstance(before, dict):
        for key, value in before.items():
            assert_kept(value, after[key], f"{path}.{key}")
    elif isinstance(before, tuple):
        if not all(isinstance(item, str) and not item.strip() for item in before):
            assert len(after) >= len(before), path
            for index, item in enumerate(before):
                assert_kept(item, after[index], f"{path}.{index}")
    elif type(before) is int:
        assert after > before, path
    else:
        assert isinstance(before, str) and not before.strip(), path


@every_game
@settings(max_examples=25)
@given(data=st.data(), seed=st.integers(0, 99), numbers=st.sampled_from([SMALL, EXTREME]))
def test_finishing_keeps_every_choice_and_adds_no_error(game, data, seed, numbers):
    before = data.draw(characters(game, numbers))
    after = finished(before, seed)
    assert_kept(before, after)
    assert (after.house_rules, after.play, after.id) == (before.house_rules, before.play, before.id)
    assert problems(after, Level.ERROR) <= problems(before, Level.ERROR)
    assert after.name.strip()
    assert files.read_character(files.to_bytes(after), RULES) == after


@every_game
def test_a_finished_character_is_left_alone_and_a_nameless_one_keeps_its_numbers(game):
    assert finished(example(game), 1) == example(game)
    after = finished(edits.put(veteran(game), "name", ""), 1)
    assert_kept(edits.put(veteran(game), "name", ""), after)
    assert after.name and not problems(after, Level.ERROR)


HALF_MADE = [
    ("arium", dict(mode="hardcore", attributes={"body": 5}, boons=[{"name": "Tall"}, {}])),
    ("arium", dict(mode="heroic", options={"heroic_goodies": 2, "heroic_features": 2})),
    ("arium", dict(attributes={"mind": 6, "body": 3, "spirit": 3}, boons=[{}, {}])),
    ("arium", dict(create={"tokens_left": 1, "goodies": [3]}, banes=[{"effects": ["A1"]}])),
    ("arium", dict(goodies=[{"features": [{}]}, {"reward": True, "features": [{}]}])),
    ("arium", dict(advancements=[{"kind": kind} for kind in ("goody", "feature", "mind") * 3])),
    ("adventurers", dict(method="point_buy", race="elf", wealth="rich")),
    ("adventurers", dict(kit=True, race="small_folk", skills=[{"name": "Power"}, {}])),
    ("adventurers", dict(wealth="poor", race="custom", weapons=[{}], items=[{"cost": 1}])),
    ("adventurers", dict(skills=[{"name": "Minion/Relic"}], minions=[{"name": "Rex"}])),
    ("adventurers", dict(skills=[{"name": "Minion/Relic"}], relics=[{}])),
    ("adventurers", dict(exp_earned=9, advancements=[{"kind": "skill"}, {"kind": "definition"}])),
    ("adventurers", dict(exp_earned=4, advancements=[{"kind": "advanced_skill"}])),
    ("arkanthia", dict(attributes={"strength": 2}, abilities=[{"name": "Juggling", "value": 9}])),
    ("arkanthia", dict(level=9, abilities=[{"talent": "social"}], traits=[{}], equipment=[{}])),
    ("ars-memoria", dict(stats={"wisdom": 3}, talent_points={"body": 9, "mind": 9, "soul": 9})),
    ("ars-memoria", dict(paths=[{"kind": "archetype", "starting": True}], skills=[{}])),
    ("ars-memoria", dict(constellation={"mind": [4, 1]}, talents=[{}], skills=[{"name": "Darts"}])),
    ("arrgs", dict(abilities={"agility": 17}, race={"vitality": 4}, spells=[{}], options=[{}])),
    ("arrgs", dict(improvements=[{"skill": "Craft", "role": r} for r in ("expert", "race")])),
]


@pytest.mark.parametrize(("game", "keys"), HALF_MADE)
def test_a_half_made_character_is_finished(game, keys):
    before = make(game, **keys)
    for seed in SEEDS:
        after = finished(before, seed)
        assert_kept(before, after)
        assert problems(after, Level.TODO) | problems(after, Level.ERROR) == set()


def test_points_go_to_what_the_player_has_not_touched():
    for seed in SEEDS:
        assert finished(make("arium", attributes={"body": 4}), seed).attributes.body == 4
        # Of 6 points, 3 − 1 are placed, which leaves 4 for Mind.
        hero = finished(make("adventurers", stats={"strength": 3, "agility": -1}), seed)
        assert dict(hero.stats) == {"strength": 3, "agility": -1, "mind": 4}


def test_the_rest_suits_what_was_chosen():
    for seed in SEEDS:
        ranger = finished(make("adventurers", concept={"archetype": "ranger"}), seed)
        assert [weapon.name for weapon in ranger.weapons] == ["Short Bow"]


def test_what_was_earned_in_play_stays_unspent():
    assert evaluate(finished(make("adventurers", exp_earned=7), 1)).budgets["exp"].left == 7
    # 20 costs 50, so three of them take level 1's 150 points, and level 2's 8 are saved.
    abilities = [{"name": name, "value": 20} for name in ("Cooking", "Fishing", "Humour")]
    after = finished(make("arkanthia", level=2, abilities=abilities), 1)
    assert evaluate(after).budgets["ability_points"].left == 8


@every_game
def test_endless_budgets_are_no_trouble(game):
    targets = [*evaluate(make(game)).budgets, "level:warrior"]
    rules = {"adjustments": [{"target": key, "amount": 100_000} for key in targets]}
    after = finished(make(game, house_rules=rules), 1)
    assert after.name and not problems(after, Level.ERROR)


def test_a_full_list_is_left_full():
    after = finished(make("arium", banes=[{}] * 2000), 1)
    assert len(after.banes) == 2000 and after.boons


def pack(game, **entries):
    tree = {"kind": "pack", "game": game, "name": "Ours", "entries": entries}
    return read_pack(json.dumps(tree).encode(), RULES)


@pytest.mark.parametrize(
    ("game", "category", "entry"),
    [
        ("arium", "boons", {"effects": ["++"]}),
        ("arium", "goodies", {"features": [{"name": "Sharp", "effects": ["A6"]}]}),
        ("adventurers", "weapons", {"cost": 3}),
        ("arkanthia", "abilities", {"talent": "social"}),
        ("ars-memoria", "paths", {"kind": "creature_type"}),
        ("arrgs", "races", {"vitality": 9}),
    ],
)
def test_a_pack_that_is_chosen_is_drawn_on(game, category, entry):
    packs = [pack(game, **{category: [{"name": "Zorblat", **entry}]})]
    made = [random_character(GAMES[game], seed, packs) for seed in SEEDS]
    assert any(b"Zorblat" in files.to_bytes(character) for character in made)
    assert not any(problems(c, Level.TODO) | problems(c, Level.ERROR) for c in made)


def test_an_entry_that_breaks_the_rules_is_passed_over():
    packs = [pack("arrgs", races=[{"name": "Zorblat", "size_modifier": -1}])]
    for seed in SEEDS:
        assert evaluate(random_character(GAMES["arrgs"], seed, packs)).problems == ()
