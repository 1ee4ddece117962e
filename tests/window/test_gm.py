"""Fodder and encounters, through the real window."""

import pytest
from PySide6.QtWidgets import QLineEdit

from herofolio_desktop import storage
from herofolio_rules.documents import edits
from herofolio_rules.documents.encounter import Encounter
from support import acting
from support.characters import all_threes, example, make
from support.games import GAMES, evaluate
from support.pdf import text_of

# The first dice of an attack that hits.
ATTACK_DICE = {
    "arium": [5, 5, 5],
    "adventurers": [6, 5, 2, 1, 2],
    "arkanthia": [2],
    "ars-memoria": [18, 4],
    "arrgs": [15],
}


def order(player):
    return [(each.name, each.health.now) for each in player.window.tab.stage.scene.standings]


def seat(player, tmp_path, game, *characters):
    """A party of `characters`, and then an encounter for it."""
    player.click("New party")
    player.menu(GAMES[game].title)
    player.keys("Tuesday")
    for character in characters:
        storage.save(character, path := tmp_path / "member.herofolio")
        player.drop(path)
    player.click("Start an encounter")


def test_fodder_is_made_kept_printed_and_promoted(player, tmp_path):
    player.click("New Fodder")
    player.keys("Bog Hound")
    player.click("Tough")
    player.expect("Export PDF", cards := tmp_path / "cards.pdf")
    player.click("Raise Copies", times=2)
    player.click("Print cards")
    assert text_of(cards.read_bytes()).count("Bog Hound") == 3
    fodder = player.window.tab.document.character
    player.click("Promote to a character")
    assert player.evaluation["health"] >= evaluate(fodder)["health"]
    player.restart()
    assert player.cards() == ["Bog Hound"] * 2
    kinds = {card.kind: card for card in player.window.start.library.cards.cards}
    assert kinds.keys() == {"character", "fodder"}
    player.open(kinds["fodder"].path)
    assert player.window.tab.document.character == fodder


def test_an_arium_fight_survives_a_restart_and_the_wounds_are_the_characters(player, tmp_path):
    # Awareness is 1, Stamina 3 and Health 6.
    seat(player, tmp_path, "arium", make("arium", id="a", name="Ann", attributes={"body": 5}))
    player.type("name", "The ford")
    player.click("Quick opponent")
    player.type(player.find("The opponent's name", kind=QLineEdit), "Wolf\n")
    # Ann's one die misses, and both of the wolf's hit.
    player.window.tab.tray.dice.fixed.extend([2, 5, 5])
    player.click("Start the fight")
    player.click("1 damage to Ann", times=2)
    player.click("Next turn", times=3)
    player.restart()

    player.card("The ford")
    encounter = player.window.tab.encounter
    assert order(player) == [("Wolf", 3), ("Ann", 4)]
    assert (encounter.round, encounter.acting) == (2, 1)
    player.click("1 damage to Ann")
    player.shortcut("Ctrl+Z")
    player.card("Ann")
    assert player.character.play.damage == 2


@pytest.mark.parametrize("game", GAMES)
def test_one_blow_to_several_is_undone_in_one_step(player, tmp_path, game):
    heroes = [edits.revised(example(game), id=name, name=name) for name in ("Ann", "Bram")]
    seat(player, tmp_path, game, *heroes)
    player.click("Start the fight")
    before = order(player)
    player.click("Include Ann")
    player.click("Include Bram")
    player.click("Damage")
    assert order(player) == [(name, now - (name in ("Ann", "Bram"))) for name, now in before]
    player.shortcut("Ctrl+Z")
    assert order(player) == before


@pytest.mark.slow
def test_fodder_show_a_dash_for_what_they_lack(player):
    player.click("New Fodder")
    player.keys("Ooze")
    player.window.tab.document.edit(lambda it: edits.put(it, "lacks", ("heart",)), "lacks")
    player.shortcut("Ctrl+S")
    player.window.new_encounter(GAMES["arium"])
    player.settle()
    player.pick("Add an opponent", "Ooze")
    player.click("More")
    assert player.sees("Heart\n–")


@pytest.mark.slow
def test_a_complication_bars_the_healing_of_fodder_until_the_fight_ends(player, tmp_path):
    seat(player, tmp_path, "arium", all_threes(id="a", name="Ann"))
    player.pick("Add an opponent", "tough")
    player.click("Start the fight")
    player.click("1 damage to Tough Fodder", times=2)
    acting.act(player, "Heal", actor="Ann", target="Tough Fodder", dice=["111"])
    assert player.sees("Tough Fodder's damage can't be healed until the fight ends.")
    player.click("1 damage to Tough Fodder")
    player.click("1 healing to Tough Fodder", times=2)
    assert dict(order(player))["Tough Fodder"] == 3
    player.click("End the fight")
    player.click("1 healing to Tough Fodder")
    assert dict(order(player))["Tough Fodder"] == 4


@pytest.mark.slow
def test_the_order_and_the_actions_are_in_view_after_a_quick_opponent(player):
    combatants = [{"name": f"Rat {number}"} for number in range(9)]
    player.open(Encounter(game="adventurers", id="e", combatants=combatants))
    acting.add_quick(player, "Wolf")
    for each in map(player.find, ("Rat 0", "Wolf", "Attack", "Damage")):
        assert each.visibleRegion().boundingRect() == each.rect()
    assert player.window.focusWidget() is player.find("Quick opponent")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_an_attack_out_of_turn_takes_four_clicks_at_most(player, tmp_path, game):
    hero = edits.revised(example(game), id="a", name="Ann")
    seat(player, tmp_path, game, edits.revised(hero, id="b", name="Bram"), hero)
    acting.add_quick(player, "Wolf", {player.window.tab.stage.scene.combat.health_label: 99})
    player.window.tab.tray.dice.fixed.extend(ATTACK_DICE[game])
    clicks = player.clicks
    player.click("Act with Ann")
    player.click("Wolf")
    player.press(
        next(
            each
            for each in player.all()
            if each.accessibleName().startswith("Roll ") and each.property("look") == "roll"
        )
    )
    player.click({"ars-memoria": "Keep it", "arrgs": "It hits"}.get(game, "Apply"))
    assert (player.clicks - clicks, list(acting.tray(player).waiting())) == (4, [])
    assert dict(order(player))["Wolf"] < 99


@pytest.mark.slow
def test_a_partys_encounters_are_numbered(player, tmp_path):
    seat(player, tmp_path, "arium", make("arium", id="a", name="Ann"))
    player.shortcut("Ctrl+W")
    player.click("Start an encounter")
    assert player.window.tab.title == "Encounter 2 of Tuesday"
