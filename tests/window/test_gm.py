"""Fodder and encounters, through the real window."""

import pytest
from PySide6.QtWidgets import QLineEdit

from herofolio_desktop import storage
from herofolio_rules.documents import edits
from support.characters import example, make
from support.games import GAMES, evaluate
from support.pdf import text_of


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
