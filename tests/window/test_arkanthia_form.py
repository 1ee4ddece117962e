import re

from PySide6.QtWidgets import QSpinBox

from support.characters import make


def value_of(player, name):
    return player.find(name, kind=QSpinBox)


def spent(player):
    return player.budget("ability_points")


def test_a_whole_character_is_built_saved_reopened_and_exported(player):
    player.new("arkanthia")
    player.keys("Berrin Ashgrove")
    player.click("Next: Attributes")
    player.type("attributes.constitution", 8)
    player.click("Lower Charisma", times=2)
    player.click("Lower Strength")
    # (4 / 2 + 8 / 4) × 1 + 10, and 10 + 4 / 2 − 8 / 2.
    assert (player.shown("hit_points"), player.shown("initiative")) == (14, 8)

    player.click("Next: Abilities")
    # 50 + 30 + 30 + 15 AP, then 14 for a free one at 10, and 11 for a value of 8.
    for name, value in (("shoot", 20), ("hunt", 15), ("tracks", 15), ("magic cap", 10)):
        player.pick("Search the book's abilities", name)
        player.keys(str(value))
    player.type(value_of(player, "Climbing"), 10)
    player.click("Add your own", nth=2)
    player.keys("Bird Calls")
    player.type("abilities.5.value", 8)
    assert spent(player) == (150, 150)
    # Action has 20 + 15 + 10 and three free 1s; Social has 8 and two.
    assert [player.shown(key) for key in ("action", "knowledge", "social")] == [4, 2, 1]
    assert (player.shown("ability:Shooting"), player.shown("ability:Riding")) == (22, 5)

    player.click("Next: Traits")
    player.click("Add a trait")
    player.keys("Open water")
    player.click("Fear")
    player.click("Next: Equipment")
    player.click("Add an item")
    player.keys("Yew longbow")
    player.type("equipment.0.damage", "2d6")
    assert player.sees("Ready to play")
    assert player.evaluation.problems == ()

    text = player.save_reopen_and_export()
    for words in ("Berrin Ashgrove", "Open water", "Yew longbow", "2d6"):
        assert words in text
    printed = {
        "Constitution": "8",
        "Hit Points": "14",
        "Mana Points": "22",
        "Mental Resilience": "51",
        "Initiative": "8",
        "Shooting": r"20\s+22",
        "Bird Calls": r"8\s+8",
        "Riding": r"1\s+5",
    }
    for label, numbers in printed.items():
        assert re.search(rf"{label}\s+{numbers}\b", text, re.IGNORECASE), label


def test_the_free_abilities_show_unlisted_and_keep_their_place_while_typed(player):
    player.new("arkanthia")
    player.click("Abilities")
    for name in ("Climbing", "Swimming", "Throwing", "Riding", "Talking", "Lying"):
        assert value_of(player, name).value() == 1
        assert not player.find(f"Lower {name}").isEnabled()
    assert player.character.abilities == ()
    box = value_of(player, "Lying")
    player.type(box, 21)
    assert value_of(player, "Lying") is box
    assert spent(player) == (54, 150)
    player.shortcut("Ctrl+Z")
    assert player.character.abilities == ()


def test_the_price_of_the_next_point_shows_before_it_is_bought(player):
    player.open(make("arkanthia", abilities=[{"name": "Cooking", "value": 9}]))
    player.click("Abilities")
    assert (spent(player), player.sees("Next: 2 AP")) == ((13, 150), True)
    player.click("Raise Cooking")
    assert (spent(player), player.sees("Next: 3 AP")) == ((15, 150), True)
    player.click("Remove this ability")
    assert spent(player) == (0, 150)


def test_a_name_can_be_typed_through_a_free_one_and_moved_to_another_talent(player):
    player.new("arkanthia")
    player.click("Abilities")
    player.click("Add your own")
    for letter in "Riding camels":
        player.keys(letter)
    player.select("abilities.0.talent", "Knowledge")
    ((name, talent),) = [(a.name, a.talent) for a in player.character.abilities]
    assert (name, talent) == ("Riding camels", "knowledge")
    assert player.field("abilities.0.name").text() == "Riding camels"


def test_an_ability_from_a_pack_is_never_listed_twice(player):
    player.open(make("arkanthia", abilities=[{"name": "Punting", "value": 4}]))
    player.click("Abilities")
    player.click("Keep in my pack")
    player.pick("From a pack", "punt", nth=2)
    player.keys("6")
    assert [(a.name, a.value) for a in player.character.abilities] == [("Punting", 6)]


def test_a_level_and_a_grant_reach_the_abilities(player):
    player.new("arkanthia")
    player.click("Advancement")
    player.click("Raise Your level", times=2)
    player.click("Add a grant")
    player.select("grants.0.kind", "to one ability")
    player.select("grants.0.ability", "Magic Capability")
    player.type("grants.0.points", 4)
    # 5 × 3 / 2 + 4 + 10, rounded down.
    assert player.shown("mana_points") == 21
    player.click("Abilities")
    assert player.sees("+4 from the story")
    player.click("Raise Magic Capability")
    assert player.shown("ability:Magic Capability") == 6
    assert spent(player) == (1, 166)


def test_ten_clicks_spend_a_newcomers_points(player):
    player.new("arkanthia")
    player.keys("Pim")
    player.click("Next: Attributes")
    assert player.sees("Strength 5 → 6: a test 50% → 60%")
    player.click("Next: Abilities")
    player.click("Flirting", times=2)
    for name in ("Shooting", "Sneaking", "Hunting", "Fishing", "Medicine"):
        player.click(name)
    for name in ("Animals", "Plants", "Cooking", "Calming", "Humour"):
        player.click(name)
    assert player.evaluation.problems == ()
    assert player.editor.builder.page.verticalScrollBar().value() == 0
    # 10 + Constitution 5 / 4.
    assert player.sees("Next: 3 AP\n55% → 60%")
