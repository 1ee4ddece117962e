"""Two files with one id, as a sync tool leaves them."""

import gc
import json
import os
import shutil

import pytest
from PySide6.QtWidgets import QLineEdit

from access.test_screens import SCALED, SMALL, Inspector
from herofolio_desktop import storage
from herofolio_desktop.library.versions import Versions
from herofolio_rules.documents import ancestry, edits, files, kinds
from support.characters import make
from support.games import GAMES, RULES
from support.merges import merging
from support.player import wait_until

CONFLICTED = "Ann (conflicted copy).herofolio"
NOTICE = "is in 2 files. Parties and encounters use only"


def slow(*values):
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def blank(kind, game="arium", **keys):
    stated = {} if kind == "character" else {"kind": kind}
    model = type(kinds.read_any(json.dumps({"game": game, **stated}).encode(), RULES))
    return model.model_validate({"game": game, **keys})


def names_in(folder):
    return sorted(path.name for path in folder.glob("*.herofolio"))


@pytest.fixture
def diverge(home, library):
    """Ann, with a player typed on this computer, and notes on another."""

    def diverge(kind="character"):
        library.mkdir(parents=True, exist_ok=True)
        storage.save(common := blank(kind, id="ann", name="Ann"), ours := library / "Ann.herofolio")
        Versions(home, "ann", ours).keep(ours.read_bytes(), shared=True)
        for path, key in ((ours, "player"), (library / CONFLICTED, "notes")):
            storage.save(ancestry.mark_as_child(edits.put(common, key, f"New {key}"), common), path)
        return ours, library / CONFLICTED

    return diverge


@pytest.mark.parametrize("kind", ["character", *slow("party", "fodder", "encounter")])
def test_twins_are_one_card_and_merge_into_one_file(player, diverge, library, kind):
    ours, _ = diverge(kind)
    assert player.cards() == ["Ann"]
    player.expect("Merge")
    player.card("Ann")
    merged = storage.load_document(ours, GAMES)[0]
    assert (merged.id, merged.player, merged.notes) == ("ann", "New player", "New notes")
    assert (names_in(library), names_in(library / "Bin")) == (["Ann.herofolio"], [CONFLICTED])


@pytest.mark.slow
def test_twins_that_are_both_open_merge_with_what_was_just_typed(player, diverge, library):
    ours, theirs = diverge()
    player.open(theirs)
    player.type("concept.who", "A pilot")
    player.open(ours)
    player.cards()
    player.open(ours)
    player.expect("Merge")
    player.click("Merge or separate…")
    assert [tab.path for tab in player.window.open_tabs] == [ours]
    assert (player.character.concept.who, player.character.notes) == ("A pilot", "New notes")
    assert not player.sees(NOTICE)


def test_separated_twins_keep_their_words_and_only_one_keeps_the_id(player, diverge, library):
    ours, _ = diverge()
    player.expect("Separate")
    player.card("Ann", "Merge or separate…")
    assert sorted(player.cards()) == ["Ann", "Ann (copy)"]
    ann, copy = storage.load(ours, GAMES), storage.load(library / "Ann (copy).herofolio", GAMES)
    assert (ann.id, ann.player, ann.notes) == ("ann", "New player", "")
    assert (copy.player, copy.notes) == ("", "New notes")
    assert copy.id not in (None, "ann")


@pytest.mark.slow
def test_the_player_says_which_twin_keeps_the_seat(player, shelve, library):
    shelve("Annabel", id="one"), shelve("Bob", id="one")
    assert player.cards() == ["Bob"]
    player.keys("annabel", player.window.start.library.search)
    assert player.cards() == ["Bob"]

    def separate(dialog):
        player.click("Annabel.herofolio", dialog)
        player.click("Separate", dialog)

    player.expect(separate)
    player.card("Bob")
    assert storage.load(library / "Annabel.herofolio", GAMES).id == "one"
    assert storage.load(library / "Bob.herofolio", GAMES).id != "one"


@pytest.mark.slow
def test_cancelling_changes_neither_file(player, diverge):
    paths = diverge()
    before = [path.read_bytes() for path in paths]
    player.expect("Cancel")
    player.card("Ann")
    assert [path.read_bytes() for path in paths] == before


@pytest.mark.slow
def test_the_player_decides_only_what_both_twins_changed(player, diverge, library):
    ours, theirs = diverge()
    copy = storage.load(theirs, GAMES)
    storage.save(ancestry.mark_as_child(edits.put(copy, "player", "Sam"), copy), theirs)
    player.expect("Merge", "Cancel")
    player.card("Ann")
    assert theirs.exists()
    player.expect("Merge", merging(player, "Theirs: Player"))
    player.card("Ann")
    assert (storage.load(ours, GAMES).player, storage.load(ours, GAMES).notes) == (
        "Sam",
        "New notes",
    )
    assert not theirs.exists()


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALL, SCALED])
def test_twins_filters_and_sending_are_named_reachable_and_whole(player, shelve, library, size):
    inspector, long = Inspector(player), "W" * 200

    def examine(dialog):
        inspector.examine(dialog.windowTitle(), size)
        dialog.reject()

    player.window.resize(*size)
    for stem in ("Ann", "W" * 100):
        shelve(stem, id="ann", notes=long)
    party = blank("party", id="p", name=long, members=["ann", "gone"])
    storage.save(party, library / "Party.herofolio")
    player.expect(examine, examine, examine)
    player.card("Ann")
    player.card("Ann", "Send a copy…")
    inspector.examine("Library", size)
    player.card(long)
    inspector.examine("Party", size)
    player.window.do("send")
    assert inspector.report() == ""


@pytest.mark.parametrize("newer", [1, *slow(0)])
def test_party_and_encounter_use_the_same_twin_and_say_so(player, diverge, library, newer):
    ours, theirs = paths = diverge()
    os.utime(paths[1 - newer], (0, 1_700_000_000))
    untouched = theirs.read_bytes()
    party = blank("party", id="p", name="Tuesday", members=["ann"])
    storage.save(party, library / "Tuesday.herofolio")
    player.card("Tuesday")
    assert player.window.tab.members()["ann"][1] == ours
    assert player.sees(NOTICE)
    player.click("Start an encounter")
    assert player.sees(NOTICE)
    player.click("1 damage to Ann")
    assert (storage.load(ours, GAMES).play.damage, theirs.read_bytes()) == (1, untouched)
    player.expect("Cancel")
    player.card("Ann", "Send a copy…")
    assert "Changes in “Ann (conflicted copy)” are left out" in player.dialogs[-1]


@pytest.mark.slow
def test_a_twin_that_arrives_while_the_character_is_open_gets_a_notice(player, shelve, library):
    path = shelve("Ann")
    player.card("Ann")
    (library / CONFLICTED).write_bytes(path.read_bytes())
    wait_until(lambda: player.sees(NOTICE))


def test_one_id_in_two_games_is_two_characters(player, shelve):
    shelve("Ann", id="1"), shelve("Bo", "arrgs", id="1")
    assert sorted(player.cards()) == ["Ann", "Bo"]
    assert player.window.lookup.find("1", "arrgs").load(GAMES).name == "Bo"


@pytest.mark.slow
def test_the_bin_takes_all_the_files_of_a_card(player, diverge, library):
    diverge()
    player.card("Ann", "Move to the bin")
    assert (player.cards(), len(names_in(library / "Bin"))) == ([], 2)


def test_a_copy_that_is_sent_into_the_library_gets_a_new_id(player, shelve, library):
    shelve("Ann")
    player.expect("Save the copy…", library / "For Sam.herofolio")
    player.card("Ann", "Send a copy…")
    assert player.cards() == ["Ann", "Ann"]
    assert storage.load(library / "For Sam.herofolio", GAMES).id not in (None, "Ann")


@pytest.mark.slow
def test_an_encounter_follows_a_file_that_was_just_renamed(player, shelve, library):
    path = shelve("Ann")
    fight = blank("encounter", id="e", name="Ford", combatants=[{"character": "Ann"}])
    storage.save(fight, library / "Ford.herofolio")
    player.card("Ford")
    renamed = path.rename(library / "Renamed.herofolio")
    player.click("1 damage to Ann")
    assert storage.load(renamed, GAMES).play.damage == 1
    assert names_in(library) == ["Ford.herofolio", "Renamed.herofolio"]


def rename(player, title, name):
    def answer(dialog):
        dialog.findChild(QLineEdit).setText(name)
        dialog.accept()

    player.expect(answer)
    player.card(title, "Rename…")


def fighters(player):
    return [each.name for each in player.window.tab.stage.scene.standings]


@pytest.mark.slow
def test_fodder_in_an_encounter_shows_its_present_name(player, library):
    library.mkdir(parents=True)
    storage.save(blank("fodder", id="wolf", name="Wolf"), library / "Wolf.herofolio")
    player.cards()
    player.window.new_encounter(GAMES["arium"])
    player.keys("Ford")
    for _ in range(3):
        player.pick("Add an opponent", "Wolf")
    player.window.tab.stage.pick(2)
    player.click("More")
    player.type("combatants.2.name", "Old Grey")
    for old, new in (("Wolf", "Hound"), ("Hound", "Mark 2")):
        rename(player, old, new)
        player.card("Ford")
        assert fighters(player) == [f"{new} 1", f"{new} 2", "Old Grey"]
        player.click(f"1 damage to {new} 1")
    printed = [card.name for card in player.window.tab.scene().printable]
    assert printed == ["Mark 2 1", "Mark 2 2", "Old Grey"]


def test_an_encounter_that_does_not_say_what_its_fodder_was_called_follows_too(player, library):
    library.mkdir(parents=True)
    storage.save(blank("fodder", id="wolf", name="Wolf"), library / "Wolf.herofolio")
    wolves = [{"name": name, "opponent": "wolf"} for name in ("Wolf 1", "Scout 2")]
    fight = blank("encounter", id="e", name="Ford", combatants=wolves)
    storage.save(fight, library / "Ford.herofolio")
    rename(player, "Wolf", "Hound")
    player.card("Ford")
    assert fighters(player) == ["Hound 1", "Scout 2"]


def words_under(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("id", ["ann", *slow(None)])
def test_deleting_for_good_leaves_none_of_the_words(player, shelve, home, id):
    shelve("Ann", id=id, notes="The butler did it"), shelve("Bo", notes="Bo's own")
    for name in ("Bo", "Ann"):
        player.card(name)
        player.type("player", "Sam")
    player.card("Ann", "Move to the bin")
    assert words_under(home).count(b"The butler") > 1
    player.click("Bin")
    player.expect("Delete")
    player.card("Ann", "Delete for good…")
    assert b"The butler" not in words_under(home)
    assert Versions(home, "Bo", None).all()


@pytest.mark.parametrize("folder", slow(".", "Bin"))
def test_versions_stay_while_another_file_has_the_id(player, shelve, home, library, folder):
    shelve("Ann")
    player.card("Ann")
    player.card("Ann", "Move to the bin")
    storage.save(make("arium", id="Ann", name="Other"), library / folder / "Other.herofolio")
    player.click("Bin")
    player.expect("Delete")
    player.card("Ann", "Delete for good…")
    assert "The earlier versions stay" in player.dialogs[-1]
    assert not (library / "Bin" / "Ann.herofolio").exists()
    assert Versions(home, "Ann", None).all()


def test_undoing_a_merge_of_twins_brings_the_twin_back(player, diverge, library):
    ours, theirs = diverge()
    twin = theirs.read_bytes()
    player.expect("Merge")
    player.card("Ann")
    player.click("Undo the merge")
    assert (storage.load(ours, GAMES).notes, theirs.read_bytes()) == ("", twin)
    assert names_in(library / "Bin") == []
    player.expect("Merge")
    player.card("Ann")
    assert storage.load(ours, GAMES).notes == "New notes"


@pytest.mark.slow
def test_the_edit_menu_brings_the_twin_back_and_takes_it_away_again(player, diverge, library):
    ours, theirs = diverge()
    player.open(ours)
    wait_until(lambda: player.sees(NOTICE))
    player.expect("Merge")
    player.click("Merge or separate…")
    player.click("OK")
    gc.collect()
    player.window.do("undo")
    assert (player.character.notes, storage.load(theirs, GAMES).notes) == ("", "New notes")
    player.window.do("redo")
    assert (player.character.notes, names_in(library)) == ("New notes", ["Ann.herofolio"])
    player.window.do("undo")
    storage.save(edits.put(storage.load(theirs, GAMES), "notes", "Newer still"), theirs)
    player.window.do("redo")
    assert storage.load(theirs, GAMES).notes == "Newer still"


@pytest.mark.slow
def test_undo_brings_back_every_twin_even_from_an_emptied_bin(player, diverge, library):
    ours, theirs = diverge()
    shutil.copy(ours, library / "Ann (2).herofolio")
    before = names_in(library)
    player.expect("Merge")
    player.card("Ann")
    (library / "Bin" / CONFLICTED).unlink()
    player.click("Undo the merge")
    assert names_in(library) == before
    assert [storage.load(path, GAMES).notes for path in (ours, theirs)] == ["", "New notes"]


@pytest.mark.slow
def test_a_twin_of_which_nothing_was_taken_can_be_brought_back(player, shelve, library):
    shelve("Ann", notes="Mine").with_name(CONFLICTED).write_bytes(
        files.to_bytes(make("arium", id="Ann", name="Ann", notes="Theirs"))
    )
    player.expect("Merge", merging(player, "Mine: Notes"))
    player.card("Ann")
    assert player.sees(f"stays as you had it, with nothing taken from {CONFLICTED}")
    player.click("Undo the merge")
    assert storage.load(library / CONFLICTED, GAMES).notes == "Theirs"
