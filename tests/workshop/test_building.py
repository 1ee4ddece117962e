"""Whole games and hacks, made through the real window."""

import random

import pytest
from PySide6.QtWidgets import QLineEdit

from herofolio_desktop import storage
from herofolio_desktop.jobs import Job
from herofolio_rules.documents import edits
from herofolio_rules.game_files.versions import played_by
from support.author import Author
from support.characters import example, make
from support.games import GAMES
from support.party import start_party
from support.pdf import text_of
from support.workshop_games import SALTMARSH


def build_saltmarsh(author):
    player = author.player
    author.new_game("Saltmarsh")
    for name in ("Brawn", "Wits", "Nerve"):
        author.add("a score", name, Lowest=1, Highest=5, Group="Attributes")
    author.add("a score", "Level", Lowest=1, Highest=10)
    author.add("a text", "Debt")
    author.add("a track", "Luck", Size=3)
    author.add("a tick", "Wanted")
    author.adds_to("Luck", -2)

    author.add("a choice", "Calling", New_option="Pilot\nFence\nWrecker\n")
    author.click("Pilot")
    author.fill("Name of a new number", "Grit\n")
    author.click("Back to Calling")
    author.click("Wrecker")
    author.fill("Amount of Grit", 3)

    author.add("a list", "Gear")
    for what, name, boxes in (
        ("a score", "Weight", {"Lowest": 0}),
        ("a tick", "Carried", {}),
        ("a worked-out number", "Load", {"Formula": "weight * carried"}),
    ):
        author.add_inside(what, name, **boxes)
        author.click("Back to Gear")
    author.fill("New entry", "Sounding line\nDark lantern\n")
    for name, weight in (("Sounding line", 5), ("Dark lantern", 1)):
        author.click(name)
        author.fill("Weight", weight)
        author.click("Back to Gear")

    author.add("a table", "Edge", Result_of_row_1=-1)
    for start in (2, 4, 5):
        author.click("Add a row")
        player.keys(str(start))
    author.add("a track", "Health", Size="round_up((brawn + nerve) / 2) * 3 + calling.grit")
    author.add("a worked-out number", "Burden", Formula="sum(gear.load)")
    author.add("a worked-out number", "Stealth", Formula="edge(wits) - (burden > brawn * 2)")

    author.add("a choice", "Knacks", New_option="Soft Oars\nStrong Back\nOld Salt\n")
    author.fill("How many are picked", "1 + (level >= 4)")
    for name, target in (("Soft Oars", "Stealth"), ("Strong Back", "Brawn")):
        author.click(name)
        author.adds_to(target, 1)
        author.click("Back to Knacks")
    author.click("Old Salt")
    author.adds_to("Health", "level")
    author.fill("Only when", "level >= 4")

    author.add(
        "a budget", "Points", Points_to_spend="8 + level", Points_spent="brawn + wits + nerve"
    )
    author.add("a rule", "That is too much to carry.", Shown_when="burden > brawn * 4")


def standing(game, character):
    evaluation = game.rules().evaluate(played_by(game.rules().definition, character))
    return (
        {key: value.amount for key, value in evaluation.values.items()},
        {key: (each.spent, each.total) for key, each in evaluation.budgets.items()},
        sorted(problem.message for problem in evaluation.problems),
    )


@pytest.mark.slow
def test_saltmarsh_from_nothing_has_the_figures_of_its_file(player):
    author = Author(player)
    build_saltmarsh(author)
    assert author.sees("No mistakes")
    assert player.clicks <= 100
    path = author.tab.path
    player.restart()
    built, written = storage.load_game(path, GAMES), GAMES.from_text(SALTMARSH)
    chance, healths = random.Random(17), set()
    for _ in range(60):
        fields = {key: chance.randint(0, 6) for key in ("brawn", "wits", "nerve", "level")}
        fields["wanted"] = chance.random() < 0.5
        fields["calling"] = chance.choice(["", "Pilot", "Fence", "Wrecker"])
        fields["knacks"] = chance.sample(["Soft Oars", "Strong Back", "Old Salt"], 2)
        fields["gear"] = [
            {"name": "Crate", "weight": chance.randint(0, 12), "carried": chance.random() < 0.7}
            for _ in range(chance.randrange(4))
        ]
        ours, theirs = (
            standing(game, game.rules().new(fields=fields)) for game in (built, written)
        )
        assert ours == theirs
        healths.add(ours[0]["health"])
    assert len(healths) > 10
    entries = [game.rules().definition.game.top.lists[0].entries for game in (built, written)]
    assert [each.row for each in entries[0]] == [each.row for each in entries[1]]


@pytest.mark.slow
def test_dread_is_on_every_members_sheet_within_ten_clicks(player):
    author = Author(player)
    heroes = [edits.put(example("arium"), "name", "Ann"), make("arium", name="Bram")]
    start_party(player, "arium", *heroes)
    party, player.clicks = player.window.tab, 0
    player.click("The table's choices")
    player.click("Hack this game")
    author.add("a track", "Dread")
    author.click("It starts empty")
    player.expect("Play by it")
    player.click("Give it to the party")
    assert player.clicks + len(player.dialogs) == 6
    assert player.window.tab is party
    members = [member.character for member in party.members().values()]
    assert [member.name for member in members] == ["Ann", "Bram"]
    for member in members:
        assert GAMES.evaluate(member)["dread"] == 6
        assert "dread" in text_of(Job((member,)).render(GAMES).pdf).lower()


@pytest.mark.slow
def test_a_character_keeps_what_it_held_through_a_rename(player):
    author = Author(player)
    author.edit(SALTMARSH)
    workshop = author.tab
    player.click("New character")
    hero = player.editor
    fields = {**player.character.fields, "brawn": 4, "calling": "Wrecker"}
    hero.document.edit(lambda character: edits.put(character, "fields", fields))
    player.window.bring_forward(workshop)
    author.turn_to("Brawn")
    author.fill("Name", "Sea legs")
    author.turn_to("Calling")
    author.click("Wrecker")
    author.fill("Name", "Salvager")
    assert (
        'sea_legs = { group = "Attributes", min = 1, max = 5, formerly = ["brawn"] }' in author.text
    )
    player.window.bring_forward(hero)
    player.settle()
    player.expect("Play by it")
    player.click("Change to my version…")
    # Half of 4 + 1, rounded up, times 3, and 3 for the calling.
    assert (player.evaluation["sea_legs"], player.evaluation["health"]) == (4, 12)


@pytest.mark.slow
def test_a_hack_renames_and_replaces_the_books_numbers(player):
    author = Author(player)
    player.open(example("arium"))
    before = player.evaluation
    player.click("House rules")
    player.click("Hack this game")
    author.turn_to("The book's numbers")
    author.fill("New name for Spirit", "Faith")
    author.click("Change its formula: Health")
    assert player.find("Formula", author.page, QLineEdit).text() == "book(health)"
    author.fill("Formula", "book(health) + 2")
    player.expect("Play by it")
    player.press(next(x for x in player.all() if x.accessibleName().startswith("Give it to")))
    assert player.evaluation["health"] == before["health"] + 2
    assert player.evaluation.values["spirit"].label == "Faith"
