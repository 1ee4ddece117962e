"""Conflicts and lists of changes use the players' words, and none of our bookkeeping."""

import re

import pytest

from herofolio_rules.documents import edits
from herofolio_rules.documents.differences import differences
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.merging import merge
from herofolio_rules.documents.party import party_model
from support.characters import make, veteran
from support.games import GAMES

LIKE_A_KEY = re.compile(r"[a-z]_[a-z]|[a-z]\.[a-z]|\b(Hp|Mp|Mr|Cp|Starter|Format|Id)\b|[{}]")


def asked(common, here, there):
    return [(each.where, each.here, each.there) for each in merge(common, here, there).conflicts]


@pytest.mark.parametrize(
    ("game", "key", "label"),
    [
        ("arkanthia", "hp_lost", "Hit Points lost"),
        ("arkanthia", "mr_lost", "Mental Resilience lost"),
        ("arium", "tokens_spent", "Discovery Tokens spent"),
        ("adventurers", "damage", "Endurance lost"),
        ("arrgs", "action_points_spent", "Action Points spent"),
        ("ars-memoria", "damage", "Health lost"),
    ],
)
def test_a_pool_has_the_name_that_its_game_gives_it(game, key, label):
    common, here, there = (make(game, play={key: lost}) for lost in (0, 4, 10))
    assert asked(common, here, there) == [(f"Play › {label}", "4", "10")]
    assert differences(here, there) == [(f"Play › {label}", "4 → 10")]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_of_a_veteran_is_shown_as_a_key(game):
    rows = asked(None, make(game), veteran(game)) + differences(make(game), veteran(game))
    assert len(rows) > 10
    assert [words for row in rows for words in row if LIKE_A_KEY.search(words)] == []


def test_an_entry_is_shown_without_the_mark_of_the_starter_pack():
    rope = make("adventurers", items=[{"name": "Rope", "cost": 2, "starter": True}])
    assert asked(None, make("adventurers"), rope) == [
        ("Items › “Rope”", "(not there)", "Rope; Cost in Coins: 2")
    ]
    assert differences(rope, edits.put(rope, "items.0.starter", False)) == [
        ("Items › “Rope” › Herofolio's own, not the book's", "yes → no")
    ]


def test_what_is_kept_for_a_reroll_and_for_the_journal_is_not_listed():
    line = {"date": "2026-01-02", "text": "Won a boat", "gain": "items:boat"}
    after = make("adventurers", play={"last_roll": {"dice": [3, 4]}, "journal": [line]})
    assert differences(make("adventurers"), after) == [
        ("Play › Journal", "added 2026-01-02: Won a boat")
    ]


def test_a_figure_is_named_and_not_given_by_its_key():
    after = make(
        "adventurers",
        house_rules={"adjustments": [{"target": "stat_points", "amount": 1, "label": "Gift"}]},
        play={"tallies": [{"of": "attack#2:Bow", "used": 3}]},
    )
    assert [change.what for change in differences(make("adventurers"), after)] == [
        "added Gift: Stat points +1",
        "added Attack (Bow): 3 used up",
    ]


def test_an_encounter_shows_neither_ids_nor_positions():
    fighters = [{"name": "Ann"}, {"name": "Rat", "opponent": "r1"}]
    before = Encounter(game="arium", round=1, combatants=fighters)
    after = edits.put(edits.put(before, "turn", 1), "combatants.1.opponent", "r2")
    assert differences(before, after) == [
        ("Combatants › “Rat” › Opponent", "changed"),
        ("Whose turn it is", "“Ann” → “Rat”"),
    ]


def test_a_partys_pack_is_shown_without_our_bookkeeping():
    party = party_model(GAMES["arium"].rules())(game="arium")
    entries = {"boons": [{"name": "Lucky", "starter": True}]}
    pack = {"format": 1, "kind": "pack", "game": "arium", "name": "Ours", "entries": entries}
    [(_, _, shown)] = asked(None, party, edits.put(party, "packs", [pack]))
    assert shown == "Ours; Entries: Boons: (Lucky)"
