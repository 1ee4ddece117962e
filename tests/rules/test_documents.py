"""The kinds of document, and what is said of them without reading any English."""

import json
import pickle

import pytest

from herofolio_desktop import storage
from herofolio_rules import limits
from herofolio_rules.documents import edits, files, kinds
from herofolio_rules.documents.character import Character, is_player_character
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.merging import merge
from herofolio_rules.errors import FileError, RefusedEdit, cause_of
from herofolio_rules.printed.printed_sheet import PrintedSheet
from herofolio_rules.printed.reading_back import read_back
from support.characters import FIXTURES, make
from support.games import GAMES, RULES, evaluate


@pytest.mark.parametrize(
    ("name", "has_a_sheet", "is_a_players"),
    [
        ("arium", True, True),
        ("fodder", True, False),
        ("party", False, False),
        ("encounter", False, False),
    ],
)
def test_only_what_has_a_sheet_is_a_character(name, has_a_sheet, is_a_players):
    document, _ = storage.load_document(FIXTURES / "format-1" / f"{name}.herofolio", GAMES)
    assert isinstance(document, Character) == has_a_sheet
    assert is_player_character(document) == is_a_players


@pytest.mark.parametrize("kind", ["party", "encounter"])
def test_a_party_or_an_encounter_keeps_the_keys_that_were_released(kind):
    rule = {"target": "health", "amount": 2, "label": "Troll blood"}
    stored = {"player": "Sam", "house_rules": {"adjustments": [rule], "allowed": []}}
    document = kinds.read_any(json.dumps({"game": "arium", "kind": kind} | stored).encode(), RULES)
    assert json.loads(files.to_bytes(document)).items() >= (stored | {"format": 1}).items()


def test_a_refused_edit_has_its_cause():
    with pytest.raises(RefusedEdit) as caught:
        edits.put(make("arium"), "name", "x" * (limits.NAME_CHARACTERS + 1))
    cause = "the text is over the limit of 1,000 characters."
    assert cause_of(caught.value) == cause
    # As it arrives from another process.
    assert str(pickle.loads(pickle.dumps(caught.value))) == f"That can't be kept: {cause}"


def test_an_error_about_a_file_has_its_path_and_its_cause(tmp_path):
    (path := tmp_path / "Ann.herofolio").touch()
    with pytest.raises(FileError) as caught:
        storage.load(path, GAMES)
    assert (caught.value.path, cause_of(caught.value)) == (path, "the file is empty.")
    assert str(caught.value) == f"{path}: the file is empty."


def with_house_rule(target):
    rule = {"target": target, "amount": 2}
    character = make("arium", house_rules={"adjustments": [rule]})
    (problem,) = [each for each in evaluate(character).problems if each.rule == "no_target"]
    return character, problem


def test_a_house_rule_that_just_misses_its_number_can_be_aimed_at_it():
    character, problem = with_house_rule("helth")
    assert [fix.label for fix in problem.fixes] == ["Remove it", "Apply it to “Health”"]
    fixed = evaluate(problem.fixes[1].apply(character))
    assert fixed["health"] == evaluate(character)["health"] + 2


@pytest.mark.parametrize("target", ["", "luck"])
def test_no_number_is_guessed_for_a_house_rule_that_is_like_none(target):
    _, problem = with_house_rule(target)
    assert [fix.label for fix in problem.fixes] == ["Remove it"]


def test_a_choice_with_two_new_ticks_is_named_for_what_it_decides():
    boxes = {
        mode: {"way": "choice", "path": "mode", "option": mode, "label": f"Plays as {mode}"}
        for mode in ("heroic", "hardcore")
    }
    sheet, hero = PrintedSheet(fields=boxes), make("arium")
    returned = read_back(RULES["arium"](), hero, sheet, dict.fromkeys(boxes, "x"))
    assert returned.character == hero
    assert [remark.message for remark in returned.remarks] == [
        "The ticks for Mode can't be taken: exactly one of its boxes needs a tick."
    ]


def test_a_journal_line_is_one_line_with_or_without_its_gain():
    line = {"date": "2026-03-14", "text": "Boon: Quick"}
    here = make("arium", play={"journal": [line | {"gain": "boon:quick"}]})
    there = make("arium", play={"journal": [line]})
    assert (here.lowest_format(), there.lowest_format()) == (2, 1)
    merged = merge(make("arium"), here, there)
    assert (merged.conflicts, merged.document) == ((), here)


def test_a_conflict_over_a_combatant_shows_no_id():
    common = Encounter(game="arium", combatants=[{"name": "Ann", "character": "id-of-ann"}])
    here, there = edits.put(common, "combatants.0.score", 7), edits.remove(common, "combatants.0")
    (conflict,) = merge(common, here, there).conflicts
    assert (conflict.here, conflict.there) == ("Ann; Initiative: 7", "(removed)")
