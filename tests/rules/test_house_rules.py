from herofolio_rules.documents import edits
from herofolio_rules.evaluation.allowing import allow
from herofolio_rules.evaluation.results import Level
from support.characters import make
from support.games import evaluate


def errors(character):
    return [p for p in evaluate(character).problems if p.level is Level.ERROR]


def test_allowing_a_body_of_seven_does_not_allow_eight():
    character = make("arium", attributes={"body": 7})
    allowed = allow(character, errors(character)[0])
    assert errors(allowed) == []
    assert [p.field for p in errors(edits.put(allowed, "attributes.body", 8))] == [
        "attributes.body"
    ]


def test_what_is_allowed_stays_with_its_row():
    odd = {"name": "Odd", "effects": ["++"]}
    character = make("arium", banes=[{"effects": ["--"]}, odd, odd])
    allowed = allow(character, errors(character)[0])
    assert [p.field for p in errors(allowed)] == ["banes.2.effects"]
    assert [p.field for p in errors(edits.remove(allowed, "banes.0"))] == ["banes.1.effects"]
    assert [p.field for p in errors(edits.swap(allowed, "banes", 1, 2))] == ["banes.1.effects"]
    without_it = edits.remove(allowed, "banes.1")
    assert [p.field for p in errors(without_it)] == ["banes.1.effects"]
    assert without_it.house_rules.allowed == ()


def test_an_adjustment_to_nothing_is_reported():
    character = make("arium", house_rules={"adjustments": [{"target": "helth", "amount": 2}]})
    (problem,) = [p for p in evaluate(character).problems if p.rule == "no_target"]
    assert (problem.level, "helth" in problem.message) == (Level.TODO, True)
