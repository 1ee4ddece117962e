import re

from herofolio_rules.games.arium.book import Mode
from support.characters import example, make


def test_a_whole_character_is_built_saved_reopened_and_exported(player):
    player.new("arium")
    player.keys("Tamsin Reed")
    player.type("concept.who", "A ferry pilot")
    player.click("Next: Mode")
    player.click("Hardcore")
    player.click("Next: Attributes")
    player.type("attributes.mind", 2)
    player.click("Raise Body", times=3)
    player.click("Raise Heart")
    assert player.sees("half of Mind 2 + Spirit 1, rounded up")
    # Stamina is half of 4 + 2, and Defense half of 2 + 4.
    assert (player.shown("stamina"), player.shown("health"), player.shown("resistance")) == (
        3,
        6,
        2,
    )
    assert player.budget("cp") == (9, 11)

    player.click("Qualities")
    player.click("Add a Boon")
    player.keys("Knows Every Sandbar")
    player.click("Reroll ones")
    player.click("Buy a Boon for 2 CP")
    player.click("Add a Bane")
    player.keys("Seasick on Land")
    player.click("Disadvantage")
    player.click("Add a 1")

    player.click("Goodies")
    player.click("Add a Goody")
    player.keys("The Heron")
    player.type("goodies.0.features.0.name", "Shallow Draught")
    player.click("Advantage")
    player.click("Add a Flaw")
    player.keys("Leaks")
    player.click("Two fewer dice")
    assert player.sees("Ready to play")
    assert player.evaluation.problems == ()

    text = player.save_reopen_and_export()
    for words in ("Tamsin Reed", "ferry pilot", "Knows Every Sandbar", "The Heron", "Leaks"):
        assert words in text
    for label, number in dict(
        Mind=2, Body=4, Awareness=2, Offense=3, Health=6, Resistance=2
    ).items():
        assert re.search(rf"{label}\s+(total )?{number}\b", text, re.IGNORECASE), label


def test_a_template_follows_the_mode_and_is_undone_in_one_step(player):
    player.new("arium")
    player.click("Mode")
    player.click("Heroic")
    player.click("Attributes")
    player.click("Sage / Scholar")
    assert [score for _, score in player.character.attributes] == [6, 1, 3, 3]
    player.shortcut("Ctrl+Z")
    assert [score for _, score in player.character.attributes] == [1, 1, 1, 1]
    player.shortcut("Ctrl+Z")
    assert player.character.mode is Mode.NORMAL
    assert player.find("Normal").isChecked()


def test_changing_mode_deletes_nothing(player):
    start = example("arium")
    player.open(start)
    player.click("Mode")
    for mode in ("Hardcore", "Heroic", "Normal"):
        player.click(mode)
    assert player.character == start


def test_create_and_its_goodies(player):
    player.new("arium")
    player.click("Mode")
    player.click("We built our world with Arium: Create")
    player.click("Raise Creation Tokens left", times=3)
    player.click("Add a Goody from Create")
    player.click("Raise Tokens paid for Goody 1", times=2)
    # 11 + 3 CP; a Feature on each of two Goodies, and two for the extra tokens.
    assert player.budget("cp") == (4, 14)
    assert player.budget("features") == (0, 4)
    player.click("We built our world with Arium: Create")
    assert player.character.create is None


def test_an_effect_on_the_wrong_side_is_shown_and_can_be_taken_off(player):
    player.open(make("arium", boons=[{"name": "Odd", "effects": ["++", "R6"]}]))
    player.click("Qualities")
    player.click("Reroll sixes", within="boons.0")
    assert player.character.boons[0].effects == ("++",)


def test_three_purchases_undone_or_removed_give_the_points_back(player):
    player.new("arium")
    player.click("Purchases")
    player.click("Raise Extra Boons", times=3)
    assert player.budget("cp") == (10, 13)
    for _ in range(3):
        player.shortcut("Ctrl+Z")
    assert player.budget("cp") == (4, 13)
    assert not player.editor.modified
    for _ in range(3):
        player.shortcut("Ctrl+Y")
    player.click("Lower Extra Boons", times=3)
    assert player.evaluation.budgets["boons"].total == 1
    assert player.evaluation.budgets["cp"].spent == 4


def test_house_rules_more_health_more_cp_and_a_body_of_seven(player):
    player.open(make("arium", name="Grum", attributes=dict(mind=2, body=7, spirit=3, heart=3)))
    player.click("House rules")
    for index, (target, reason) in enumerate([("Health", "troll blood"), ("CP to spend", "epic")]):
        player.click("Add an adjustment")
        player.select(f"house_rules.adjustments.{index}.target", target)
        player.type(f"house_rules.adjustments.{index}.amount", 2)
        player.type(f"house_rules.adjustments.{index}.label", reason)
    assert player.sees("Health 12: Stamina 5 × 2 + 2 for troll blood")
    assert player.budget("cp") == (15, 15)
    assert player.sees("1 broken rule")
    player.fix("Allow as a house rule")
    assert not player.sees("broken rule")
    assert "Allowed by the GM: Body at creation is 7" in player.problems()
    assert "troll blood" in player.save_reopen_and_export()
    player.fix("Withdraw")
    assert player.sees("1 broken rule")
