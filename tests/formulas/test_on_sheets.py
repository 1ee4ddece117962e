"""The scripts of each game's fillable sheet give the numbers that the rules give."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import herofolio
from herofolio_rules.documents import edits
from herofolio_rules.printed.printed_sheet import PrintedSheet
from herofolio_rules.printed.reading_back import read_back
from support.characters import characters, make, veteran
from support.field_scripts import ScriptedSheet
from support.games import GAMES

pytestmark = pytest.mark.usefixtures("qapp")


def scripted(subject):
    return ScriptedSheet(herofolio.render(subject, fillable=True))


def returned(character, sheet, values):
    ways = PrintedSheet.model_validate(sheet.sheet)
    return read_back(GAMES[character.game].rules(), character, ways, values)


def disagreements(character, sheet, typed):
    """Each scripted value that isn't what the rules make of the sheet, once it is read back."""
    values = sheet.after(typed)
    rules = herofolio.evaluate(returned(character, sheet, values).character).values
    keys = {name: sheet.fields[name].get("key") for name in sheet.scripts}
    return {
        key: (values[name], rules[key].explanation)
        for name, key in keys.items()
        if key in rules and values[name] != str(rules[key].number)
    }


@st.composite
def typing(draw, sheet):
    """New numbers in some of the boxes that scripts read, and some ticks changed."""
    read = [name for name in sheet.fields if any(f'"{name}"' in s for s in sheet.scripts.values())]
    typed, chosen = {}, set()
    for name in draw(st.lists(st.sampled_from(read), max_size=8, unique=True)):
        field = sheet.fields[name]
        if field["way"] in ("total", "number"):
            typed[name] = str(draw(st.integers(-2, 30)))
        elif field["way"] == "switch":
            typed[name] = "" if field["printed"] else "x"
        elif field["way"] == "choice" and field["path"] not in chosen:
            typed[name] = "x"
            chosen.add(field["path"])
    return typed


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_on_a_veteran_s_sheet_whatever_is_typed(game):
    character = veteran(game)
    sheet = scripted(character)

    @settings(max_examples=8)
    @given(typing(sheet))
    def check(typed):
        assert disagreements(character, sheet, typed) == {}

    check()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15)
@given(data=st.data())
def test_on_any_character_s_sheet(game, data):
    character = data.draw(characters(game))
    sheet = scripted(character)
    assert disagreements(character, sheet, data.draw(typing(sheet))) == {}


def test_a_script_takes_the_branch_that_the_printed_character_did_not():
    hero = make("adventurers", stats={"agility": 3}, armor=[{"defense": 2, "worn": False}])
    sheet = scripted(hero)
    ticks = {sheet.name_of(path=path): "x" for path in ("encumbered", "armor.0.worn")}
    values = sheet.after(ticks | {sheet.name_of(path="race", option="dwarf"): "x"})
    # Half of 10 + 3, rounded down; 3 + 2 for the armor; and 0 + 3 + 3, with 1 for a Dwarf.
    keys = ("move", "defense", "endurance")
    assert [values[sheet.name_of(key=key, way="derived")] for key in keys] == ["6", "5", "7"]


def test_on_a_blank_a_number_waits_for_all_that_it_needs():
    sheet = scripted("arium")
    body, heart, health = (sheet.name_of(key=key) for key in ("body", "heart", "health"))
    assert sheet.after({body: "4"})[health] == ""
    assert sheet.after({body: "4", heart: "1 2"})[health] == ""
    assert sheet.after({body: "4", heart: "1"})[health] == "6"


def test_a_new_row_is_worked_out_once_it_is_written_in():
    sheet = scripted(edits.put(make("arkanthia"), "attributes.constitution", 8))
    spare = [path for path, start in sheet.sheet["rows"].items() if start == {"talent": "action"}]
    trained, roll = sheet.name_of(path=f"{spare[0]}.value"), sheet.name_of(path=spare[0])
    assert sheet.after({})[roll] == ""
    values = sheet.after({trained: "16"})
    # 16 + 8 ÷ 4; and a tenth of those 16 and the four free points.
    assert (values[roll], values[sheet.name_of(key="action")]) == ("18", "2")
