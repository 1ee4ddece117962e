"""Results that wait to be applied: they are saved, are applied once, and stay with their owner."""

import pytest

from herofolio_desktop import storage
from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules.documents import edits
from support import acting
from support.acting import add_quick, result_words, standing
from support.characters import all_threes
from support.game_files import HEAD, character_of
from support.games import GAMES
from support.party import start_party
from support.table import sit_down

pytestmark = pytest.mark.slow

# Health is 6 and Resistance 2, so three Hits do 2 damage.
ANN = all_threes(id="ann", name="Ann")
BOONS = {"Lucky": "A6", "Strong": "+2D", "Quick": "A6"}


def crash(player):
    for tab in player.window.open_tabs:
        tab.autosave.flush()
    player.restart(killed=True)


def test_a_hit_on_a_character_outlasts_a_crash_and_undo_does_not_bring_it_back(player):
    start_party(player, "arium", ANN)
    for name in ("Open Ann", "Play", "Fight"):
        player.click(name)
    acting.roll(player, "Attack", actor="Someone else", dice=["555"])
    crash(player)
    player.card("Ann")
    player.click("Play")
    assert "Ann is at 4 of 6" in result_words(player)
    player.click("Apply")
    assert (player.character.play.damage, player.character.play.waiting) == (2, ())
    player.shortcut("Ctrl+Z")
    assert (player.character.play.damage, player.character.play.waiting) == (0, ())


def test_a_hit_in_an_encounter_outlasts_a_crash(player):
    start_party(player, "arium", ANN)
    player.click("Start an encounter")
    player.type("name", "The ford")
    add_quick(player, "Wolf", {"Health": 5, "Offense": 3})
    acting.roll(player, "Attack", actor="Wolf", target="Ann", dice=["555"])
    crash(player)
    player.card("The ford")
    player.click("Apply")
    crash(player)
    player.card("The ford")
    assert (standing(player, "Ann").health.now, player.all("Apply")) == (4, [])


def test_a_waiting_hit_is_in_no_copy_and_no_sheet(player, tmp_path):
    sit_down(player, ANN, "Fight")
    acting.roll(player, "Attack", actor="Someone else", dice=["555"])
    player.expect("Save the copy…", sent := tmp_path / "sent.herofolio")
    player.window.do("send")
    player.expect(pdf := tmp_path / "Ann.pdf")
    player.shortcut("Ctrl+E")
    assert storage.load(sent, GAMES).play.waiting == ()
    assert read_pdf(pdf.read_bytes(), GAMES)[0].character.play.waiting == ()
    assert len(player.character.play.waiting) == 1


def remove_meanwhile(player, id, path):
    encounter = player.window.tab
    encounter.open(id)
    player.editor.document.edit(lambda hero: edits.remove(hero, path), path)
    player.window.bring_forward(encounter)
    player.settle()


def test_a_waiting_hit_stays_that_of_its_weapon_when_rows_move(player):
    text = HEAD + "values.health = { formula = 30, pool = true }\n"
    text += 'lists.arms = { numbers.edge = {}, rolls.hit = { dice = "d6 + edge", damage = true } }'
    arms = [{"name": "Pin"}, {"name": "Axe", "edge": 4}, {"name": "Bomb", "edge": 9}, "Peg"]
    storage.save(character_of(text, {"arms": arms}, id="wren"), path := player.folder / "w.json")
    player.window.new_party(GAMES.from_text(text))
    player.drop(path)
    player.click("Start an encounter")
    add_quick(player, "Wolf", {"Health": 30})
    acting.roll(player, "Hit", "Axe", actor="Wren", target="Wolf", dice=["3"])
    remove_meanwhile(player, "wren", "fields.arms.0")
    assert "Wolf is at 23 of 30" in result_words(player)
    remove_meanwhile(player, "wren", "fields.arms.0")
    assert "“Axe”, which is no longer there" in result_words(player)
    assert not player.all("Apply")


def test_a_waiting_hit_keeps_the_boon_that_was_ticked_when_rows_move(player):
    boons = [{"name": name, "effects": [effect]} for name, effect in BOONS.items()]
    start_party(player, "arium", edits.put(ANN, "boons", boons))
    player.click("Start an encounter")
    add_quick(player, "Wolf", {"Health": 5})
    ticked = {"Strong": True}
    words = acting.roll(
        player, "Attack", actor="Ann", target="Wolf", choices=ticked, dice=["55555"]
    )
    remove_meanwhile(player, "ann", "boons.0")
    assert result_words(player) == words
