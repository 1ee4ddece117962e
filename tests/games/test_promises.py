"""What holds for any character of any game."""

import re

from hypothesis import given
from hypothesis import strategies as st

from herofolio_rules.documents import edits, files
from herofolio_rules.evaluation.allowing import allow, disallow
from herofolio_rules.evaluation.results import Level
from support.characters import (
    ANY_TEXT,
    EXTREME,
    characters,
    example,
    leaves,
    make,
    veteran,
)
from support.games import GAMES, RULES, evaluate
from support.reasons import work_out


@given(data=st.data())
def test_whatever_is_saved_opens_equal_even_with_a_problem_allowed(game, data):
    character = data.draw(characters(game, EXTREME, ANY_TEXT))
    allowed = character
    for problem in evaluate(character).problems[:8]:
        allowed = allow(character, problem)
        marked = [(p.rule, p.field, p.level) for p in evaluate(allowed).problems if p.allowed]
        assert marked == [(problem.rule, problem.field, "note")]
        assert disallow(allowed, problem) == character
    assert files.read_character(files.to_bytes(allowed), RULES) == allowed


@given(data=st.data())
def test_each_explanation_gives_its_number(game, data):
    character = data.draw(characters(game, EXTREME))
    # The reader skips names, and can't tell a comma or a digit in one from the arithmetic's.
    for path, value in leaves(character):
        if type(value) is str and not path.endswith(("target", "portrait")):
            character = edits.put(character, path, re.sub(r"[\d,()+−×÷]| and ", "", value))
    for value in evaluate(character).values.values():
        assert work_out(value.reason) == value.number, value.explanation


@given(data=st.data())
def test_a_fix_removes_its_problem(game, data):
    character = data.draw(characters(game))
    problems = evaluate(character).problems
    for problem in problems:
        for fix in problem.fixes:
            left = evaluate(fix.apply(character)).problems
            if any((p.rule, p.field) == (problem.rule, problem.field) for p in left):
                # A removed row's place was taken by the next, which has the same problem.
                same = [[p for p in each if p.rule == problem.rule] for each in (left, problems)]
                assert len(same[0]) < len(same[1]), (problem.message, fix.label)


def test_every_value_and_budget_takes_a_labelled_adjustment(game):
    character = veteran(game)
    before = evaluate(character)
    assert not set(before.values) & set(before.budgets)
    for key in (*before.values, *before.budgets):
        rule = {"target": key, "amount": 2, "label": "troll blood"}
        after = evaluate(edits.append(character, "house_rules.adjustments", rule))
        if key in before.values:
            assert after[key] == before[key] + 2
            assert "2 for troll blood" in after.values[key].explanation
        else:
            assert after.budgets[key].total == before.budgets[key].total + 2
            assert after.budgets[key].granted[-1].label == "troll blood"


def test_the_example_and_the_veteran_are_finished(game):
    for character in (example(game), veteran(game)):
        assert [p.message for p in evaluate(character).problems if p.level is not Level.NOTE] == []


def test_only_the_game_is_required_and_an_empty_character_has_things_to_do(game):
    character = make(game)
    assert character == GAMES[game].rules().character()
    todos = [p.field for p in evaluate(character).problems if p.level is Level.TODO]
    assert "name" in todos
    assert len(todos) > 1
