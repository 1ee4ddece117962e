"""Choices in the games' forms that a newcomer used to stumble over."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from herofolio_forms.kit.picker import Picker
from support.characters import make, veteran
from support.games import GAMES
from support.player import settle
from support.screens import each_section


def test_typing_after_buying_a_definition_names_it(player):
    player.open(make("adventurers", exp_earned=5))
    player.click("Advancement")
    player.click("A Definition · 1 Exp")
    player.keys("Ambitious")
    [step] = player.character.advancements
    assert (step.kind, step.name, player.budget("exp")) == ("definition", "Ambitious", (1, 5))


def test_a_summoner_writes_down_a_creature(player):
    player.open(make("adventurers", skills=[{"name": "Power", "focus": "Summoning"}]))
    player.click("Minions")
    player.click("Add a creature")
    player.keys("Moth")
    player.type("creatures.0.stats.agility", 4)
    player.select("creatures.0.attack.stat", "Agility")
    player.click("Add a special ability")
    player.keys("Flies")
    assert (player.shown("creature_endurance:Moth"), player.shown("creature_attack:Moth")) == (7, 4)
    assert not [p for p in player.evaluation.problems if p.field.startswith("creatures")]


def test_a_bane_is_named_explained_and_given_its_effect(player):
    player.new("arium")
    player.click("Purchases")
    assert player.sees("A Feature is a Goody's Boon")
    player.click("Qualities")
    player.click("Add a Bane")
    player.keys("Coward")
    assert "Bane to choose" not in player.problems()
    player.click("Add a line: when it applies")
    player.keys("Under fire")
    player.click("Disadvantage")
    [bane] = player.character.banes
    assert (bane.name, bane.description, bane.effects) == ("Coward", "Under fire", ("--",))


def test_an_attribute_that_does_not_apply_to_fodder_is_a_dash(player):
    player.click("New Fodder")
    tile = player.field("value:personality")
    player.click("Attributes that don't apply")
    player.click("No Personality")
    assert (player.window.tab.document.character.lacks, tile.number.text()) == (
        ("personality",),
        "–",
    )
    player.shortcut("Ctrl+Z")
    assert tile.number.text() == "2"  # Average Fodder have 2 in all but their best.


def test_a_renamed_ability_keeps_its_weapon_and_its_grant(player):
    abilities = [{"name": "Flail", "value": 5}, {"name": "Whip", "value": 5}]
    equipment = [{"name": name, "ability": name} for name in ("Flail", "Whip")]
    grants = [{"kind": "ability", "ability": "Flail"}]
    player.open(make("arkanthia", abilities=abilities, equipment=equipment, grants=grants))
    player.editor.builder.go_to("abilities.0.name")
    settle()
    player.type("abilities.0.name", "Whipping")
    assert [thing.ability for thing in player.character.equipment] == ["Whipping", "Whip"]
    assert player.character.grants[0].ability == "Whipping"


def test_our_lifepath_is_offered_to_a_character_made_by_hand(player):
    player.open(make("arrgs", name="Ode", roll=9, abilities={"intellect": 9}))
    before = player.character
    player.click("Lifepath")
    player.click("Roll all three")
    hero = player.character
    assert [event.starter for event in hero.lifepath] == [True] * 3
    assert (len(hero.options), sum(each.granted for each in hero.skills.values())) == (2, 5)
    assert (hero.name, hero.abilities, hero.race) == (before.name, before.abilities, before.race)
    player.shortcut("Ctrl+Z")
    assert player.character == before

    player.pick("Choose a birth", "barge")
    player.pick("Choose a training", "Wizard")
    hero = player.character
    assert [event.name for event in hero.lifepath] == [
        "Born on a barge",
        "Seven years in the tower",
    ]
    assert (player.evaluation["rank:Arcana"], len(hero.spells)) == (2, 2)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("start", [make, veteran])
def test_every_list_from_a_pack_has_entries_that_say_what_they_do(player, game, start):
    player.open(start(game))
    opened = 0
    for page in each_section(player, unfold=True):
        for button in player.all(None, page, QAbstractButton):
            name = button.accessibleName()
            if name.startswith(("From a pack", "Choose a")) and "portrait" not in name:
                player.press(button)
                picker = QApplication.activePopupWidget()
                assert isinstance(picker, Picker)
                assert picker._offers, name
                assert [offer.title for offer in picker._offers if not offer.summary] == []
                picker.close()
                opened += 1
    assert opened >= 3
