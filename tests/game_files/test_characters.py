"""Characters that carry a game file: in files, on the command line, in PDFs and in merges."""

import json

import pytest

import herofolio
from herofolio_desktop import cli, storage
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.differences import differences
from herofolio_rules.documents.merging.documents import merge, replay
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_files.versions import changes, played_by
from support.characters import make
from support.field_scripts import ScriptedSheet
from support.forms import filled_in
from support.game_files import HARBOUR, HEAD, character_of
from support.games import GAMES, RULES, evaluate
from support.pdf import text_of

FIELDS = {"brawn": 2, "wits": 4, "nerve": 3, "calling": "Pilot", "debt": "The miller"}
WREN = character_of(HARBOUR, FIELDS | {"gear": [{"name": "Line", "weight": 2.5}]}, id="wren")


def version(*pairs):
    text = HARBOUR
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return GAMES.from_text(text).rules().definition


def test_the_file_has_the_game_without_its_comments_and_the_choices_by_key():
    stored = json.loads(files.to_bytes(WREN))
    assert (stored["format"], stored["game"]) == (2, "harbour")
    assert 'id = "harbour"' in stored["definition"] and "#1f5f7a" in stored["definition"]
    assert "abbot" not in stored["definition"] and "Only for" not in stored["definition"]
    assert (stored["fields"]["calling"], stored["fields"]["knacks"]) == ("Pilot", [])
    assert stored["fields"]["gear"][0].items() >= {"name": "Line", "weight": 2.5}.items()
    assert "adds" not in stored["fields"]["gear"][0]


def test_a_definition_has_the_limit_of_a_game_file_and_not_of_a_text():
    text = HEAD + "[reminders]\n" + "".join(f'r{n} = "{"word " * 900}"\n' for n in range(200))
    assert len(text) > 900_000
    character = character_of(text)
    assert files.read_character(files.to_bytes(character), RULES) == character


def test_fields_as_people_type_them_read_as_clean_ones():
    typed = {"Brawn": "2", "wits": 4.0, "nerve": 3, "calling": [" pilot "], "debt": "The miller"}
    typed |= {"sober": "yes", "knacks": None, "gear": [{"Name": "Line", "weight": "2.50"}]}
    assert character_of(HARBOUR, typed, id="wren") == WREN


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"brawn": "lots"}, "at fields.brawn: expected a whole number, but found “lots”."),
        ({"brawn": 2.5}, "at fields.brawn: expected a whole number, but found 2.5."),
        ({"brawn": True}, "at fields.brawn: expected a whole number, but found true."),
        ({"brawn": 100_001}, "at fields.brawn: the number is beyond the limit of ±100,000."),
        ({"gear": [{"weight": float("nan")}]}, "at fields.gear[0].weight: expected a number"),
        ({"gear": [{"name": "x" * 1001}]}, "at fields.gear[0].name: the text is over the limit"),
        ({"gear": {"name": "Oar"}}, "at fields.gear: expected a list in [ ]"),
        ({"debt": "\ud800"}, "at fields.debt: the text holds half of a character"),
        ({"gone": [[[[[[1]]]]]]}, "nested too deeply"),
    ],
)
def test_a_field_of_the_wrong_type_is_refused_in_a_file_and_in_an_edit(fields, message):
    with pytest.raises(HerofolioError) as refusal:
        character_of(HARBOUR, fields)
    assert message in str(refusal.value)
    with pytest.raises(HerofolioError):
        edits.put(WREN, "fields", WREN.fields | fields)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"definition": HEAD + '[values]\nx = "y"'}, "under “definition”, at line 4"),
        ({"definition": HARBOUR}, "isn't the game under “definition”"),
        ({"definition": 3}, "at definition: expected a game file's text"),
        ({"fields": {}}, "It needs its game file"),
    ],
)
def test_a_character_whose_game_is_wrong_or_missing_says_so(keys, words):
    with pytest.raises(HerofolioError, match=words):
        make("trial", **keys)


def test_two_versions_of_one_game_work_side_by_side():
    newer = played_by(version("/ 2) * 3", "/ 2) * 5"), WREN)
    assert (evaluate(WREN)["health"], evaluate(newer)["health"]) == (10, 16)
    assert changes(evaluate(WREN), evaluate(newer)) == [("Health", "10 → 16")]
    assert {"10", "16"} <= set(text_of(herofolio.render(WREN, newer)).split())


def test_a_field_that_has_gone_keeps_what_it_held_until_it_comes_back():
    without = played_by(version("debt = {", "creed = {", "required = true, ", ""), WREN)
    reopened = files.read_character(files.to_bytes(without), RULES)
    (note,) = [each for each in evaluate(reopened).problems if each.level == "note"]
    assert "“debt”" in note.message and "The miller" in note.message
    assert played_by(WREN.definition, reopened).fields["debt"] == "The miller"


def test_a_field_that_has_become_another_kind_of_thing_is_set_aside_and_comes_back():
    other = version("\ndebt = {", "\ncreed = {", "[ticks]", "[lists.debt]\n[ticks]")
    changed = files.read_character(files.to_bytes(played_by(other, WREN)), RULES)
    assert (changed.fields["debt"], changed.fields["debt (earlier)"]) == ((), "The miller")
    assert played_by(WREN.definition, changed).fields["debt"] == "The miller"


def test_a_rename_is_followed_by_fields_options_wounds_and_house_rules():
    old = character_of(
        HEAD + 'numbers.hp = { pool = true }\nchoices.job.options = ["Cook"]\nlists.bag = {}',
        {"hp": 9, "job": "Cook", "bag": [{"name": "Ring", "adds": {"hp": 1}}]},
        play={"tracks": {"hp": 4}},
        house_rules={"adjustments": [{"target": "hp", "amount": 2}]},
    )
    text = HEAD + 'numbers.life = { pool = true, formerly = "hp" }\nlists.bag = {}\n'
    text += 'choices.job.options = [{ name = "Chef", formerly = "Cook" }]'
    new = played_by(GAMES.from_text(text).rules().definition, old)
    assert (evaluate(new)["life"], evaluate(new).problems) == (12, ())
    assert (new.fields["job"], new.play.tracks) == ("Chef", {"life": 4})


def test_a_renamed_budget_keeps_its_house_rules_and_awards():
    house_rules = {
        "adjustments": [{"target": "points", "amount": 2}],
        "awards": [{"budget": "points", "amount": 3}],
    }
    old = character_of(HEAD + "budgets.points = { total = 5, spent = 0 }", house_rules=house_rules)
    text = HEAD + 'budgets.coin = { total = 5, spent = 0, formerly = "points" }\n'
    for further in ("", "numbers.coin = {}"):
        new = played_by(GAMES.from_text(text + further).rules().definition, old)
        assert evaluate(new).budgets["coin"].total == 10


def test_copies_merge_field_by_field_and_take_a_new_version():
    here = edits.append(edits.put(WREN, "fields.wits", 3), "fields.gear", {"name": "Oar"})
    here = edits.put(here, "play.tracks.health", 2)
    there = played_by(version("/ 2) * 3", "/ 2) * 5"), edits.put(WREN, "fields.gear.0.weight", 4))
    merged = merge(WREN, here, edits.put(there, "play.tracks.luck", 1))
    assert merged.conflicts == ()
    result = merged.document
    assert [(row["name"], row["weight"]) for row in result.fields["gear"]] == [
        ("Line", 4),
        ("Oar", 0),
    ]
    assert (result.fields["wits"], evaluate(result)["health"]) == (3, 16)
    assert result.play.tracks == {"health": 2, "luck": 1}
    (conflict,) = merge(WREN, here, edits.put(WREN, "fields.wits", 5)).conflicts
    assert "wits" in conflict.key


def test_wounds_add_up_when_a_step_is_made_again():
    hit, hurt = (edits.put(WREN, "play.tracks.health", lost) for lost in (3, 2))
    assert replay(WREN, hit, hurt).play.tracks == {"health": 5}


def test_a_change_of_game_is_listed_in_a_few_words():
    newer = played_by(version('version = "2"', 'version = "3"'), WREN)
    assert differences(WREN, newer) == [("The game file", "Harbour 2 → Harbour 3")]


def test_a_pdf_carries_the_game_and_no_words_that_it_does_not_show(tmp_path):
    secret = edits.append(WREN, "play.journal", {"text": "I sank the ferry"})
    (pdf := tmp_path / "wren.pdf").write_bytes(herofolio.render(secret))
    carried = herofolio.load(pdf)
    assert (carried.definition, carried.fields) == (WREN.definition, WREN.fields)
    assert b"ferry" not in files.to_bytes(carried) and b"abbot" not in files.to_bytes(carried)


@pytest.mark.usefixtures("qapp")
def test_a_fillable_sheet_works_the_numbers_out_and_comes_back(tmp_path):
    pdf = herofolio.render(WREN, fillable=True)
    sheet = ScriptedSheet(pdf)
    spare = next(way["path"] for way in sheet.fields.values() if "gear.+" in way.get("path", ""))
    spare = ".".join(spare.split(".")[:3])
    typed = {
        sheet.name_of(key="nerve"): "5",
        sheet.name_of(option="Wrecker"): "x",
        sheet.name_of(option="Soft Oars"): "x",
        sheet.name_of(path="fields.wanted"): "x",
        sheet.name_of(path="fields.gear.0.weight"): "0,75",
        sheet.name_of(path=f"{spare}.name"): "Anchor",
        sheet.name_of(path=f"{spare}.weight"): "4",
        sheet.name_of(path=f"{spare}.carried"): "x",
        sheet.name_of(path="play.tracks.health"): "9",
    }
    values = sheet.after(typed)
    keys = ("health", "luck", "burden", "stealth")
    # 4 × 3 + 3; 3 − 2; 4.75 to one decimal; 1 for Wits, − 1 for the load, + 1 for the knack.
    assert [values[sheet.name_of(key=key, way="derived")] for key in keys] == [
        "15",
        "1",
        "4.7",
        "1",
    ]
    as_ticked = values | {name: bool(values[name]) for name in sheet.ticks}
    (file := tmp_path / "back.pdf").write_bytes(filled_in(pdf, as_ticked))
    (returned,) = storage.load_pdf(file, GAMES)
    assert returned.remarks == ()
    assert [evaluate(returned.character).values[key].shown for key in keys] == [
        "15",
        "1",
        "4.7",
        "+1",
    ]
    assert returned.character.play.tracks == {"health": 6}


@pytest.mark.usefixtures("qapp")
def test_a_choice_that_is_typed_on_a_fillable_sheet_counts_at_once():
    text = f"""{HEAD}values.load = "sum(gear.size.bulk)"
[lists.gear.choices.size]
options = [{{ name = "Small", bulk = 1 }}, {{ name = "Très gros", bulk = 5 }}]
"""
    hero = character_of(text, {"gear": [{"name": "Oar", "size": "Small"}]})
    sheet = ScriptedSheet(herofolio.render(hero, fillable=True))
    size, load = sheet.name_of(path="fields.gear.0.size"), sheet.name_of(key="load")
    loads = [sheet.after({size: typed})[load] for typed in (" TRÈS  gros", "small", "Huge")]
    assert loads == ["5", "1", "0"]


def test_a_games_words_never_reach_a_script():
    evil = '\\"); app.alert(1); //'
    text = HEAD + f'choices.c.options = [{{ name = "{evil}", n = 2 }}]\n'
    text += f'values.x = {{ formula = "c.n + 1", label = "{evil}" }}'
    scripts = ScriptedSheet(herofolio.render(character_of(text), fillable=True)).scripts
    assert scripts and not any("app.alert" in script for script in scripts.values())


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "harbour.herofolio-game").write_text(HARBOUR, "utf-8")
    (tmp_path / "wren.herofolio").write_text(json.dumps({"game": "harbour", "fields": FIELDS}))

    def run(*words):
        return cli.main(words), *capsys.readouterr()

    return run


def test_the_command_line_takes_a_game_file_in_every_place(run, tmp_path):
    game = "harbour.herofolio-game"
    assert run("check", game)[:2] == (0, f"{game}: Harbour (a game file)\n  No mistakes.\n")
    report = json.loads(run("check", "wren.herofolio", "--game", game, "--json")[1])
    assert (report["values"]["health"], report["budgets"]["points"]) == (
        10,
        {"total": 9, "spent": 9},
    )
    assert run("sheet", "wren.herofolio", "--game", game, "-o", "wren.pdf")[0] == 0
    assert json.loads(run("check", "wren.pdf", "--json")[1])["values"] == report["values"]
    assert run("export", "wren.herofolio", "--game", game, "-o", "wren.md")[0] == 0
    assert "The miller" in (tmp_path / "wren.md").read_text("utf-8")
    assert run("blank", game, "-o", "blank.pdf")[0] == 0
    assert "Harbour" in text_of((tmp_path / "blank.pdf").read_bytes())
    assert run("random", game, "--seed", "1", "-o", "ada.herofolio")[0] == 0
    assert run("check", "ada.herofolio")[0] == 0
    assert run("random", game, "-o", game)[0] == 2
    assert run("random", "Tallow", "-o", "shipped.herofolio")[0] == 0


def test_the_given_game_takes_the_place_of_a_characters_own_even_a_broken_one(run, tmp_path):
    for own in (HARBOUR.replace("/ 2) * 3", "/ 2) * 5"), "not TOML"):
        tree = {"game": "harbour", "fields": FIELDS, "definition": own}
        (tmp_path / "own.herofolio").write_text(json.dumps(tree))
        out = run("check", "own.herofolio", "--game", "harbour.herofolio-game", "--json")[1]
        assert json.loads(out)["values"]["health"] == 10


def test_a_bad_game_file_gets_a_line_for_each_mistake_and_stops_no_other(run, tmp_path):
    (tmp_path / "bad.herofolio-game").write_text(HEAD + '[values]\na = "x"\nb = "y"')
    status, out, err = run("check", "bad.herofolio-game", "harbour.herofolio-game")
    assert (status, "No mistakes" in out) == (2, True)
    assert [line.split(",")[0] for line in err.splitlines()] == [
        f"herofolio: bad.herofolio-game: at line {line}" for line in (4, 5)
    ]
