"""An edit in a long list reuses what it can, and gives what working it all out anew would."""

import random

import pytest

from herofolio_rules import limits
from herofolio_rules.documents import edits, files
from herofolio_rules.errors import RefusedEdit
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.reuse import for_each_row, reusing
from support.characters import example, leaves, make, veteran, with_rows
from support.games import GAMES, RULES


def all_that_is_said(character):
    evaluation = GAMES.evaluate(character)
    problems = [
        (each.level, each.rule, each.field, each.message, [fix.label for fix in each.fixes])
        for each in evaluation.problems
    ]
    values = [(key, value.minor, value.explanation) for key, value in evaluation.values.items()]
    return values, list(evaluation.budgets.items()), problems, evaluation.details


def edited(character, chance):
    """Change one number, text, switch or choice, or remove or swap rows, or add a house rule."""
    lists = [key for key, rows in character if isinstance(rows, tuple) and len(rows) > 1]
    kind = chance.random()
    if kind < 0.15:
        return edits.remove(character, f"{chance.choice(lists)}.{chance.randrange(2)}")
    if kind < 0.25:
        return edits.swap(character, chance.choice(lists), 0, -1)
    if kind < 0.3:
        evaluation = GAMES.evaluate(character)
        rule = {"target": chance.choice([*evaluation.values, *evaluation.budgets]), "amount": 2}
        return edits.append(character, "house_rules.adjustments", rule)
    places = [place for place in leaves(character) if "." in place[0] or place[1] in (True, False)]
    path, value = chance.choice(places)
    others = [other for _, other in places if type(other) is type(value)]
    return edits.put(character, path, chance.choice(others))


def test_after_any_edit_the_numbers_are_those_of_a_fresh_copy(game):
    chance, character = random.Random(1), with_rows(game, 30)
    for _ in range(25):
        GAMES.evaluate(character)
        try:
            character = edited(character, chance)
        except RefusedEdit:
            continue
        reused = all_that_is_said(character)
        assert reused == all_that_is_said(files.read_character(files.to_bytes(character), RULES))


def test_only_the_rows_near_an_edit_are_checked_again():
    checked = []

    def check(ledger, place, boon):
        checked.append(place)
        ledger.note("seen", place, boon.name)

    def messages(character):
        ledger = Ledger(character, if_unnamed=None)
        for_each_row(ledger, "boons", character.boons, check)
        return [problem.message for problem in ledger.evaluation(None).problems]

    character = make("arium", boons=[{"name": str(number)} for number in range(100)])
    messages(character)
    checked.clear()
    said = messages(edits.put(character, "boons.60.name", "New"))
    assert said == [*map(str, range(60)), "New", *map(str, range(61, 100))]
    assert checked == [f"boons.{index}" for index in range(50, 75)]


def test_a_part_that_is_reused_can_read_no_number():
    with pytest.raises(AttributeError):
        reusing(Ledger(example("arium")), "", lambda part: part["body"])


def test_the_size_guard_refuses_just_what_saving_would(game, monkeypatch):
    character, guard, chance = veteran(game), files.SizeGuard(), random.Random(2)
    monkeypatch.setattr(limits, "FILE_BYTES", len(files.to_bytes(character)) + 600)
    texts = [path for path, _ in leaves(character) if path.endswith(("name", "notes"))]
    outcomes = set()
    for _ in range(150):
        after = edits.put(character, chance.choice(texts), "é" * chance.randrange(120))
        fits = len(after.model_dump_json(indent=2).encode()) < limits.FILE_BYTES
        outcomes.add(fits)
        if fits:
            guard.check(after)
            character = after
        else:
            with pytest.raises(RefusedEdit):
                guard.check(after)
    assert outcomes == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("view", ["Build", "Play"])
def test_every_page_shows_a_character_whose_lists_are_all_full(player, game, view):
    character = with_rows(game, limits.LIST_ITEMS)
    player.open(character)
    player.editor.show_play(view == "Play")
    shown = player.editor.view
    for index in range(len(shown.sections)):
        shown.show_section(index)
        player.settle()
        assert shown.page.isVisible()
    assert player.character == character
