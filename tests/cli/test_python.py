"""The public functions, called as a script would call them, slips included."""

import json
from pathlib import Path

import pytest
from PIL import Image

import herofolio
from herofolio import HerofolioError
from support.characters import example, make
from support.games import GAMES
from support.pdf import page_sizes, text_of

ANN = make("arium", name="Ann", id="ann", boons=[{"name": "Quick"}])


def test_an_edit_takes_keys_and_paths_and_leaves_the_original_alone():
    changes = {"attributes.mind": "4", "boons.0.effects": ["++"], "create.tokens_left": 2}
    edited = herofolio.edit(ANN, changes, player="Sam", mode="Heroic")
    assert edited == make(
        "arium",
        name="Ann",
        id="ann",
        player="Sam",
        mode="heroic",
        attributes={"mind": 4},
        boons=[{"name": "Quick", "effects": ["++"]}],
        create={"tokens_left": 2},
    )
    assert ANN.player == ""
    longer = herofolio.edit(ANN, boons=[*ANN.boons, {"name": "Lucky"}])
    assert [boon.name for boon in longer.boons] == ["Quick", "Lucky"]


@pytest.mark.parametrize("game", GAMES)
def test_an_edit_of_nothing_changes_nothing(game):
    assert herofolio.edit(example(game)) == example(game)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"attributes.mind": "five"}, "at attributes.mind: expected a whole number"),
        ({"attributes.mind": 10**6}, "100,000"),
        ({"attributes.mnid": 2}, "Did you mean “mind”"),
        ({"atributes.mind": 2}, "Did you mean “attributes”"),
        ({"boons.1.name": "Lucky"}, "at boons: the list has 1 item"),
        ({"name.first": "Ann"}, "at name: this is one value"),
        ({"game": "arrgs"}, "another game"),
        ("name", "as a dict"),
    ],
)
def test_a_bad_edit_gets_the_place_and_the_cause(changes, words):
    with pytest.raises(HerofolioError, match=words):
        herofolio.edit(ANN, changes)


def test_render_takes_lists_and_loose_names():
    both = herofolio.render(ANN, "ars-memoria", paper="a4")
    assert herofolio.render([ANN, "Ars Memoria"], paper="A4") == both
    assert herofolio.render((each for each in [ANN]), "ars-memoria", paper="a4") == both


def test_both_sides_gives_each_character_whole_leaves():
    # A blank sheet's two pages and the guide leave a back spare.
    assert len(page_sizes(herofolio.render("arium", "arkanthia", guide=True))) == 6
    assert len(page_sizes(herofolio.render("arium", "arkanthia", guide=True, both_sides=True))) >= 7


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: herofolio.save("ann.herofolio", ANN), "the character first"),
        (lambda: herofolio.save(Path("ann.herofolio"), ANN), "the character first"),
        (lambda: herofolio.save([ANN], "ann.herofolio"), "needs a character.*list"),
        (lambda: herofolio.save({"game": "arium"}, "ann.herofolio"), "needs a character.*dict"),
        (lambda: herofolio.save(ANN, None), "name of a file.*None"),
        (lambda: herofolio.save(ANN, "ann.pdf"), r"use render\(\)"),
        (lambda: herofolio.load(ANN), "name of a file.*a character"),
        (lambda: herofolio.load('{"game": "arium"}'), "name of a file"),
        (lambda: herofolio.load_all(["ann.herofolio"]), "name of a file.*list"),
        (lambda: herofolio.evaluate("ann.herofolio"), r"with load\(\) first"),
        (lambda: herofolio.edit(None, name="Ann"), "needs a character"),
        (lambda: herofolio.render([]), "nothing to render"),
        (lambda: herofolio.render(Path("ann.herofolio")), r"with load\(\) first"),
        (lambda: herofolio.render(ANN, "ann.pdf"), "needs a character"),
        (lambda: herofolio.render([[ANN]]), "needs a character"),
        (lambda: herofolio.render("arrium"), "Did you mean “arium”"),
        (lambda: herofolio.render(ANN, paper=None), "as the paper, but found None"),
    ],
)
def test_a_slip_in_a_call_is_named_and_writes_nothing(call, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(HerofolioError, match=words):
        call()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("kind", ["character", " Character", "", None])
def test_a_character_may_say_that_it_is_one(tmp_path, kind):
    file = tmp_path / "ann.herofolio"
    file.write_text(json.dumps({"kind": kind, "game": "arium", "name": "Ann"}))
    assert herofolio.load(file) == make("arium", name="Ann")


@pytest.mark.parametrize(
    ("tree", "typed", "meant"),
    [
        ({"Game": "arium"}, "Game", "game"),
        ({"game ": "chess"}, "game ", "game"),
        ({"system": "Arium"}, "system", "game"),
        ({"game": "arium", "members": [], "Kind": "party"}, "Kind", "kind"),
        ({"game": "arium", "wings": 2, "FORMAT": 9}, "FORMAT", "format"),
    ],
)
def test_a_slip_in_a_key_that_decides_the_rest_is_named(tmp_path, tree, typed, meant):
    file = tmp_path / "ann.herofolio"
    file.write_text(json.dumps(tree))
    with pytest.raises(HerofolioError, match=f"“{typed.strip()}” .* Did you mean “{meant}”"):
        herofolio.load(file)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('```json\n{"game": "arium"}\n```', "a line of ```"),
        ('{\n\xa0\xa0"game": "arium"}', "line 2, column 1.*special kind of space"),
        ("game: arium", "starts with {"),
    ],
)
def test_a_file_that_was_pasted_from_elsewhere_gets_the_cause(tmp_path, text, cause):
    (file := tmp_path / "ann.herofolio").write_text(text, encoding="utf-8")
    with pytest.raises(HerofolioError, match=cause):
        herofolio.load(file)


def test_a_picture_is_called_one(tmp_path):
    Image.new("RGB", (4, 4)).save(file := tmp_path / "face.jfif")
    with pytest.raises(HerofolioError, match=r"a picture \(JPEG\)"):
        herofolio.load(file)


def test_a_blank_of_a_game_file_that_comes_with_herofolio():
    assert "tallow" in text_of(herofolio.render("Tallow")).lower()
