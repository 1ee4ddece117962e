"""The shared actions, through the real window. Each of Ann's and Bram's attributes is 3."""

import json

import pytest
from PySide6.QtWidgets import QApplication

from herofolio_desktop.pdf_files.reading import read_pdf
from herofolio_rules.documents import edits
from herofolio_rules.documents.encounter import Encounter
from support import acting
from support.acting import act, add_quick, result_words, standing
from support.characters import all_threes
from support.games import GAMES
from support.party import award, everyone, flip_rule, group_roll, member, member_words, start_party
from support.pdf import text_of
from support.table import pool, sit_down

# Health is 6 and Resistance 2. There are 2 tokens.
ANN = all_threes(id="ann", name="Ann", boons=[{"name": "Lucky", "effects": ["++"]}])
BRAM = edits.revised(ANN, id="bram", name="Bram")
OTHER = "Someone else"


def health(player, *names):
    return [standing(player, name).health.now for name in names]


def against_a_wolf(player):
    start_party(player, "arium", ANN)
    player.click("Start an encounter")
    add_quick(player, "Wolf", {"Health": 5})


def test_a_hit_waits_through_other_rolls_and_pages_until_it_is_taken_or_dismissed(player):
    sit_down(player, ANN, "Fight")
    acting.roll(player, "Attack", actor=OTHER, dice=["555"])
    acting.roll(player, "Attack", dice=["552"])
    player.click("Tests")
    player.click("Roll Mind")
    acting.enter_dice(player, "555")
    assert player.character.play.damage == 0
    assert "Attack, Someone else → Ann" in result_words(player)
    player.click("Dismiss")
    acting.apply(player)
    assert (player.character.play.damage, acting.tray(player).waiting()) == (2, [])
    player.shortcut("Ctrl+Z")
    assert (player.character.play.damage, len(player.character.play.log)) == (0, 1)


def test_an_attack_is_one_step_for_both_sides_and_outlasts_a_rename(player):
    against_a_wolf(player)
    acting.roll(player, "Attack", target="Wolf", choices={"Lucky": True}, dice=["422"])
    acting.follow_up(player, "Ann adds a die: 1 token", "4")
    assert (health(player, "Wolf"), standing(player, "Ann").source) == ([5], ANN)
    assert player.window.tab.encounter.play.log == ()
    player.click("More")
    player.click("One more")
    assert "Wolf 1 is at 4 of 5." in result_words(player)
    acting.apply(player)
    assert health(player, "Ann", "Wolf 1", "Wolf 2") == [6, 4, 5]
    assert standing(player, "Ann").source.play.tokens_spent == 1
    player.shortcut("Ctrl+Z")
    assert (health(player, "Wolf 1"), standing(player, "Ann").source) == ([5], ANN)


def test_the_whole_of_the_latest_action_is_copied_for_a_chat(player):
    sit_down(player, ANN, "Fight")
    act(player, "Attack", dice=["222"])
    act(player, "Attack", dice=["565"])
    player.click("Copy")
    player.menu("Plain text")
    who, offense, attack = QApplication.clipboard().text().splitlines()
    assert (who.strip(), offense.strip()) == ("Ann", "Ann's Offense: 3 Hits – Dice: 5 6 5")
    assert attack.startswith("Attack, Ann → Someone else: 2 damage")


def test_taking_out_whoever_is_acting_passes_over_the_fallen(player):
    combatants = [{"name": name, "health": 3} for name in ("Rat", "Bat", "Cat")]
    combatants[1]["damage"] = 3
    player.open(Encounter(game="arium", id="e", round=1, combatants=combatants))
    player.click("Take out of the encounter")
    assert player.window.tab.standing()[1].startswith("Acting now: Cat")


@pytest.mark.slow
def test_an_encounters_notes_are_in_nothing_that_leaves_it(player, tmp_path):
    against_a_wolf(player)
    player.pick("Add an opponent", "tough")
    player.type("notes", "SECRET")
    act(player, "Attack", actor="Wolf", target="Ann", dice=["555"])
    player.expect("Save the copy…", sent := tmp_path / "sent.herofolio")
    player.window.do("send")
    player.expect("Export PDF", cards := tmp_path / "cards.pdf")
    player.click("Print the opponents")
    assert player.window.tab.encounter.notes == "SECRET"
    assert len(json.loads(sent.read_bytes())["combatants"]) == 3
    printed = text_of(cards.read_bytes()) + repr(read_pdf(cards.read_bytes(), GAMES))
    assert "Tough Fodder" in printed
    assert (
        "SECRET"
        not in sent.read_text() + printed + standing(player, "Ann").source.model_dump_json()
    )


@pytest.mark.slow
def test_a_buff_is_ticked_in_the_partys_group_test_too(player):
    buffed = [edits.put(hero, "play.buff", "advantage") for hero in (ANN, BRAM)]
    start_party(player, "arium", *buffed)
    dice, ticked = {"Ann": "4 4 2", "Bram": "4 4 2"}, {"Ann": ["Buff · Advantage"]}
    group_roll(player, {"Roll": "Body"}, dice, ticked)
    verdicts = [member(player, name).play.log[-1].verdict for name in ("Ann", "Bram")]
    assert verdicts == ["Success", "Failure"]


def printed_sheet(player, path):
    player.expect(path)
    player.shortcut("Ctrl+E")
    return read_pdf(path.read_bytes(), GAMES)[0].character, text_of(path.read_bytes())


def test_a_whole_evening_of_arium(player, tmp_path):
    party = start_party(player, "arium", ANN, BRAM)
    flip_rule(player, "The death rule")
    everyone(player, "Start a game night")

    # Tough Fodder have Health 5, Resistance 3, Offense 5, and 3 in all else.
    player.click("Start an encounter")
    fight = player.window.tab
    player.pick("Add an opponent", "tough")
    ogre = "Tough Fodder"
    acting.use_real_dice(player)
    player.click("Start the fight")
    assert "Roll 3d6 for Awareness (Ann)." in result_words(player)
    acting.enter_dice(player, "555", "222", "552")
    assert [each.name for each in fight.stage.scene.standings] == ["Ann", ogre, "Bram"]

    # Three Hits do 2 damage. The clicks are for the target, the Boon, the roll and Apply.
    clicks = player.clicks
    act(player, "Attack", target=ogre, choices={"Lucky": True}, dice=["445"])
    assert (player.clicks - clicks, health(player, ogre)) == (4, [3])
    player.click("Next turn")
    act(player, "Attack", target="Ann", dice=["55566"])
    player.click("Next turn")
    # A miss with a Boon earns Bram a token.
    act(player, "Attack", target=ogre, choices={"Lucky": True}, dice=["422"])
    assert player.sees("Resistance 2 · 3 tokens")

    # On her own screen, Ann takes 4 from seven Hits, and falls from 3 to −1.
    player.window.tab.open("ann")
    player.settle()
    player.click("Play")
    player.click("Fight")
    assert pool(player, "Health") == 3
    act(player, "Attack", actor=OTHER, choices={"Hits, if known": 7})
    assert player.editor.play_view.standing[::3] == ["Health −1 of 6", "Unconscious"]

    # In the next round she needs 2 Hits, with Advantage. One die for a token saves her.
    player.window.bring_forward(fight)
    player.settle()
    player.click("Next turn")
    player.click("Roll: Against death")
    acting.enter_dice(player, "432")
    assert "Ann is at −1 of 6, dead." in result_words(player)
    acting.follow_up(player, "Ann adds a die: 1 token", "4")
    player.click("Next turn")
    assert "Against death, Ann" in result_words(player)
    assert standing(player, "Ann").states == ("Unconscious",)
    act(player, "Attack", target="Bram", dice=["55522"])
    player.click("Next turn")
    act(player, "Stabilize", target="Ann", dice=["442"])
    # After the fight, Bram regains half of a 1. The stabilized regain nothing.
    player.click("End the fight")
    acting.enter_dice(player, "1")
    assert health(player, "Ann", "Bram") == [1, 5]
    act(player, "Heal", "Give medical care", actor="Bram", target="Ann")

    player.window.bring_forward(party)
    player.settle()
    assert "1 of 6" in member_words(player, "Ann").replace("\n", " ")
    everyone(player, "Rest")
    assert [member(player, name).play.damage for name in ("Ann", "Bram")] == [0, 0]
    award(player)

    # One more Body makes Stamina 4, and so Health 8.
    player.click("Open Ann")
    assert [p for p in player.evaluation.problems if p.rule == "award_waits"]
    player.click("Game night")
    player.click("One more Body")
    assert not [p for p in player.evaluation.problems if p.rule == "award_waits"]
    assert player.editor.play_view.standing[:2] == ["Health 8 of 8", "1 token"]
    carried, text = printed_sheet(player, tmp_path / "Ann.pdf")
    assert ("Ann" in text, GAMES["arium"].rules().evaluate(carried)["health"]) == (True, 8)
