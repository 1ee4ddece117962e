"""Where two features meet on a game night. Each of Ann's attributes is 3, so her Health is 6."""

import pytest
from PySide6.QtWidgets import QSpinBox

from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_rules.documents import edits
from herofolio_rules.games.adventurers.play.pools import set_used
from support import acting
from support.acting import result_words, standing
from support.characters import all_threes, example, make
from support.party import member_words, start_party
from support.pdf import text_of
from support.table import pool, sit_down

ANN = all_threes(id="ann", name="Ann", boons=[{"name": "Lucky", "effects": ["+2D"]}])


@pytest.mark.parametrize("button", ["Roll: Against death", "End the fight"])
def test_a_boon_that_is_ticked_counts_whichever_button_rolls_against_death(player, button):
    fallen = edits.put(edits.put(ANN, "play.damage", 7), "play.death_rule", True)
    start_party(player, "arium", fallen)
    player.click("Start an encounter")
    player.click("Start the fight")
    if not player.all("Roll: Against death"):
        player.click("Next turn")
    acting.use_real_dice(player)
    acting.answer(player, {"Lucky": True}, None)
    player.click(button)
    # Stamina is 3, and the Boon adds two dice.
    assert "Roll 5d6" in result_words(player)


def test_advancing_does_not_heal_a_stabilized_hero(player, tmp_path):
    sit_down(player, edits.put(edits.put(ANN, "play.damage", 5), "play.stabilized", True), "Fight")
    player.click("Build")
    player.click("Advancement")
    player.click("One more Body")
    assert (player.evaluation["health"], player.character.play.damage) == (8, 7)
    player.expect(tmp_path / "ann.pdf")
    player.shortcut("Ctrl+E")
    assert "Stabilized: 1 until treated" in text_of((tmp_path / "ann.pdf").read_bytes())
    player.shortcut("Ctrl+Z")
    player.click("Play")
    assert (player.evaluation["health"], pool(player, "Health")) == (6, 1)


def test_an_ars_memoria_hero_at_no_health_is_called_down_and_shows_her_mana(player):
    start_party(player, "ars-memoria", make("ars-memoria", id="lio", name="Lio"))
    player.click("Start an encounter")
    assert standing(player, "Lio").states == ()
    assert player.sees("Mana")
    player.type(player.find("Amount", kind=QSpinBox), "6\n")
    player.click("Damage")
    assert standing(player, "Lio").states == ("Down",)


def test_the_party_shows_a_followers_wounds(player):
    tansy = set_used(example("adventurers"), "minion_endurance:Postscript", 4)
    start_party(player, "adventurers", tansy)
    # The goat has Strength 2 and Agility 2, and so Endurance 7.
    assert "Postscript (3 of 7)" in " ".join(member_words(player, tansy.name).split())


def test_export_pdf_in_a_party_leads_to_the_print_screen(player, monkeypatch):
    start_party(player, "arium", ANN)
    jobs = []
    monkeypatch.setattr(PrintDialog, "run", lambda dialog: jobs.append(dialog.job))
    player.shortcut("Ctrl+E")
    assert [job.subjects[0].name for job in jobs] == ["Ann"]
