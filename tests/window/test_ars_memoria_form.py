import re

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from support.characters import example, make
from support.player import settle

GAME = "ars-memoria"


def tree(player):
    return [(row.depth, row.path.name) for row in player.evaluation.details.paths]


def test_a_whole_character_is_built_saved_reopened_and_exported(player):
    player.new(GAME)
    player.keys("Oriel Vane")
    player.click("Enter my own")
    player.keys("The Heron")
    for attribute, pair in {"mind": (3, 1), "body": (0, 2), "soul": (2, 2)}.items():
        for place, score in enumerate(pair):
            player.type(f"constellation.{attribute}.{place}", score)

    player.click("Next: Stats")
    player.click("Swap Intelligence and Dexterity")
    assert player.sees("the higher of Intelligence 1 and Dexterity 3")
    player.click("Next: Talent points")
    for kind, points in {"body": 2, "mind": 5, "soul": 4}.items():
        player.type(f"talent_points.{kind}", points)

    player.click("Next: Paths")
    player.pick("Add a path", "Archetype")
    player.keys("Wayfarer")
    player.click("Details of this path")
    player.select("paths.0.pays", "Soul points")
    player.click("Add a grant")
    player.keys("Long Stride")
    player.click("Raise Rank")
    # Not a starting path, since points have been spent: one of each kind.
    player.pick("Add a path under this one", "Class")
    player.keys("Cartographer")
    assert player.sees("Class · paid 1 Body + 1 Mind + 1 Soul · next rank 2 Soul")

    player.click("Talent points")
    player.click("Raise Dexterity ranks bought")
    player.click("Talents")
    player.click("Add a talent")
    player.keys("True North")
    player.click("Technique")
    player.select("talents.0.pays", "Soul points")
    player.click("Raise Bonds: amount", times=2)
    player.click("Skills")
    player.click("Add a skill")
    player.keys("Sailing")
    player.select("skills.0.stat", "Wisdom")
    player.select("skills.0.degree", "Adept")
    player.click("Raise Training cost")
    player.click("Defenses")
    player.click("Raise Other ranks that raise Health")
    player.type("evasion", 13)
    player.click("Bonds")
    player.pick("Bond a trait or technique", "True North")
    assert player.shown("available:focus") == 1 + 4 - 2
    # Body 1 + 1 for Sailing; Mind 1 + 4 for Dexterity; Soul 2 + 1 + 1 for the talent.
    for kind, spent in {"body": 2, "mind": 5, "soul": 4}.items():
        assert player.budget(f"{kind}_points") == (spent, spent)
    assert player.evaluation.problems == ()

    text = player.save_reopen_and_export()
    for words in ("Oriel Vane", "The Heron", "Cartographer", "Long Stride", "True North"):
        assert words in text
    numbers = {
        "Dexterity": 4,
        "Mind": 4,
        "Body": 2,
        "Stamina": 2,
        "Mana": 4,
        "Health": 8,
        "Evasion": 13,
    }
    for label, number in numbers.items():
        assert re.search(rf"{label}\s+(total )?{number}\b", text, re.IGNORECASE), label
    assert re.search(r"Focus\s+free 3\s+Of 5;", text)


def test_a_newcomer_is_ready_after_a_few_choices_from_the_starter_pack(player):
    player.new(GAME)
    player.keys("Pim")
    player.pick("Choose a constellation", "The Lantern")
    assert player.find("† Herofolio's own, not the book's")
    player.click("Paths")
    player.pick("Choose a class", "Remembrancer")
    assert tree(player) == [(0, "Mystic"), (1, "Remembrancer")]
    assert {problem.field for problem in player.evaluation.problems} == {"evasion", "skills"}
    player.click("Skills")
    player.click("Fill in from the packs")
    assert len(player.character.skills) == 12
    player.click("Defenses")
    player.type("evasion", 12)
    assert player.evaluation.problems == ()


def test_a_name_typed_through_other_names_takes_nothing_and_loses_nothing(player):
    # "Mage" is another path's name, and "Magel" that of a path which the character lacks.
    paths = [
        {"name": "Mage", "kind": "archetype"},
        {"name": "Seer", "kind": "class", "parent": "Mage"},
        {"name": "Fighter", "kind": "archetype"},
        *({"name": f"Style {n}", "kind": "class", "parent": "Fighter"} for n in range(9)),
        {"name": "Stray", "kind": "class", "parent": "Magel"},
    ]
    talents = [{"name": "Parry", "path": "Fighter"}, {"name": "Spark", "path": "Mage"}]
    start = make(GAME, paths=paths, talents=talents)
    player.open(start)
    player.click("Paths")
    field = player.field("paths.2.name")
    player.type(field, "")
    QTest.keyClick(field, Qt.Key.Key_Backspace)
    for letter in "Magelord":
        player.keys(letter)
        assert QApplication.focusWidget() is field
    parents = [path.parent for path in player.character.paths]
    assert parents == [None, "Mage", None, *["Magelord"] * 9, "Magel"]
    assert [talent.path for talent in player.character.talents] == ["Magelord", "Mage"]
    player.shortcut("Ctrl+Z")
    assert player.character == start


def test_a_path_moves_with_all_that_is_under_it(player):
    player.open(example(GAME))
    player.click("Paths")
    player.click("Move this path up", within="paths.3")
    assert tree(player)[:3] == [(0, "Hearthfolk"), (0, "Mystic"), (1, "Remembrancer")]
    player.click("Details of this path", within="paths.4")
    player.select("paths.4.parent", "Remembrancer")
    assert tree(player)[2:] == [(1, "Remembrancer"), (2, "Herb Lore"), (1, "Sigilcraft")]
    settle()
    assert player.sees("General path · paid 1 Body + 1 Mind + 1 Soul")
    heights = [player.field(f"paths.{index}").y() for index in (0, 3, 1, 4, 2)]
    assert heights == sorted(heights)


def test_three_ranks_bought_and_undone_give_the_points_back(player):
    player.open(make(GAME, paths=[{"name": "Smith"}], talent_points={"body": 10}))
    player.click("Paths")
    player.click("Raise Rank", times=3)
    assert player.budget("body_points") == (10, 10)
    for _ in range(3):
        player.shortcut("Ctrl+Z")
    assert player.budget("body_points") == (1, 10)


def test_the_builder_shows_what_the_next_point_would_do(player):
    player.open(example(GAME))
    player.click("Talent points")
    # Intelligence 3 has DC 10 for a rank 3 task, and 4 has DC 5.
    assert player.sees("Rank 3 → 4: a rank 3 task 55% → 80%")
    player.click("Defenses")
    assert player.sees("Evasion 12 → 13: a plain attack hits you 45% → 40%")
    player.type("evasion", "0\n")  # No d20 shows less than 1.
    assert player.sees("Evasion 0 → 1: a plain attack hits you 100% either way")
