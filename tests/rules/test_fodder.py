"""Arium's opponents, against the book's table."""

import json

import pytest

from herofolio_rules.documents import files
from herofolio_rules.documents.kinds import read_any
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Level
from herofolio_rules.games.arium.creation.evaluate import evaluate as evaluate_character
from herofolio_rules.games.arium.fodder.book import Attribute, Threat
from herofolio_rules.games.arium.fodder.evaluate import evaluate_fodder as evaluate
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.fodder.promotion import promote
from support.games import RULES

BOON = {"name": "Quick", "effects": ["++"]}
BANE = {"name": "Vain", "effects": ["A1"]}
GOODY = {"name": "Sabre", "features": [{"name": "Keen", "effects": ["+2D"]}]}


def problems(**choices):
    return {(p.level.value, p.rule) for p in evaluate(Fodder(**choices)).problems}


def read(**tree):
    return read_any(json.dumps({"game": "arium", "kind": "fodder", **tree}).encode(), RULES)


@pytest.mark.parametrize(
    ("threat", "numbers"),
    [
        ("puny", (1, 1, 2, 1)),
        ("weak", (2, 1, 3, 1)),
        ("average", (3, 2, 4, 2)),
        ("tough", (5, 3, 5, 3)),
        ("incredible", (8, 4, 6, 3)),
        ("deadly", (12, 5, 6, 5)),
    ],
)
def test_each_threat_has_the_numbers_of_the_book(threat, numbers):
    values = evaluate(Fodder(threat=threat, best="mind"))
    assert tuple(values[key] for key in ("health", "resistance", "mind", "offense")) == numbers


def test_only_incredible_fodder_have_a_choice_of_other_attributes():
    higher = {"higher": ["defense"]}
    assert evaluate(Fodder(threat="incredible", **higher))["defense"] == 4
    assert evaluate(Fodder(threat="tough", **higher))["defense"] == 3


def test_the_two_lowest_threats_bring_their_own_qualities():
    def qualities(threat):
        fodder = Fodder(threat=threat)
        return [(q.name, *q.effects) for q in (*fodder.all_boons, *fodder.all_banes)]

    assert qualities("puny") == [("Follower", "++"), ("Coward", "--"), ("Fumbler", "A1")]
    assert qualities("weak") == [("Follower", "++"), ("Listener", "+2D"), ("Coward", "--")]


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({"threat": "average"}, set()),
        ({"threat": "average", "boons": [BOON], "banes": [BANE]}, set()),
        ({"threat": "average", "boons": [BOON, BOON]}, {("error", "boons_over")}),
        ({"threat": "average", "goodies": [GOODY]}, {("error", "goodies_over")}),
        ({"threat": "puny", "banes": [BANE]}, {("error", "banes_over")}),
        ({"threat": "tough"}, {("todo", "boons_under")}),
        ({"threat": "deadly", "boons": [BOON] * 2}, {("todo", "goodies_under")}),
        ({"threat": "tough", "boons": [BANE]}, {("error", "wrong_side")}),
        (
            {"named": True},
            {("todo", "unnamed"), ("todo", "boons_under"), ("todo", "banes_under")},
        ),
        ({"named": True, "name": "Nib", "threat": "puny"}, set()),
        (
            {"named": True, "name": "Vey", "boons": [BOON] * 2, "banes": [BANE]},
            {("note", "boons_over")},
        ),
    ],
)
def test_qualities_must_fit_the_threat(choices, expected):
    assert problems(**choices) == expected


def test_a_house_rule_changes_a_number_and_is_named():
    rule = {"target": "health", "amount": 2, "label": "troll blood"}
    health = evaluate(Fodder(house_rules={"adjustments": [rule]})).values["health"]
    assert health.explanation == "Health 5: 3 for average Fodder + 2 for troll blood"


def test_promotion_raises_both_attributes_that_feed_the_best():
    hero = promote(Fodder(name="Vey", threat="tough", best="offense", boons=[BOON]))
    assert dict(hero.attributes) == {"mind": 3, "body": 5, "spirit": 5, "heart": 3}
    # 16 points against 13 CP, and Defense 4 gives Resistance 2 where tough Fodder have 3.
    adjustments = {each.target: each.amount for each in hero.house_rules.adjustments}
    assert adjustments == {"cp": 3, "resistance": 1}
    assert (hero.name, hero.boons[0].name) == ("Vey", "Quick")


@pytest.mark.parametrize("threat", Threat)
def test_promotion_makes_a_legal_character_who_is_worse_at_nothing(threat):
    for best in Attribute:
        fodder = Fodder(
            name="Vey", threat=threat, best=best, boons=[BOON] * 3, goodies=[GOODY, GOODY]
        )
        before, after = evaluate(fodder), evaluate_character(promote(fodder))
        assert after.count(Level.ERROR) == 0
        assert all(after[key] >= before[key] for key in before.values)


def test_a_file_is_read_as_forgivingly_as_a_characters():
    fodder = read(kind=" Fodder ", threat="Deadly", best="Body")
    assert (fodder.threat, fodder.best) == (Threat.DEADLY, Attribute.BODY)
    assert read_any(files.to_bytes(fodder), RULES) == fodder


@pytest.mark.parametrize(
    ("tree", "message"),
    [
        ({"threat": "scary"}, "at threat"),
        ({"game": "arrgs"}, "at kind: expected character, party, pack or encounter"),
        ({"kind": "foder"}, "encounter or fodder"),
    ],
)
def test_a_wrong_file_gets_a_message(tree, message):
    with pytest.raises(HerofolioError, match=message):
        read(**tree)
