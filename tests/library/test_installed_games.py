"""Game files in the library: adding, changing and removing them, and characters that carry one."""

import subprocess
import sys
import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox

from herofolio_desktop import storage
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.library.backup import write_backup
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.identities import identity_to_list
from herofolio_desktop.library.installed_games import InstalledGames
from support.characters import make
from support.games import GAMES

MOTHS = """# The author's own remark.
id = "moths"
title = "Moths & Lamps"
accent = "#503080"
[numbers]
wing = { min = 1, max = 6, default = 2 }
dust = { min = 0, max = 6 }
[values]
flight = { formula = "wing * 3", pool = true }
[lists.things]
"""
FASTER = MOTHS.replace("wing * 3", "wing * 5").replace("dust = { min = 0, max = 6 }\n", "")
GRIM = """id = "arium-grim"
title = "Grim Arium"
extends = "arium"
[numbers]
scars = { min = 0, max = 3, default = 1 }
[values]
health = { formula = "stamina * 2 - scars" }
"""


def drop_game(player, text, *answers):
    (path := player.folder / "game.herofolio-game").write_text(text)
    player.expect(*answers)
    player.drop(path)


def moth(**keys):
    return GAMES.from_text(MOTHS).rules().new(id="m", name="Mira", **keys)


def in_games_dialog(player, title, *steps):
    def answer(dialog):
        titles = [dialog.list.item(row).text() for row in range(dialog.list.count())]
        dialog.list.setCurrentRow(titles.index(title))
        for step in steps:
            player.click(step, dialog)

    return answer


def test_a_dropped_game_joins_the_library_as_written_and_the_start_screen(player):
    drop_game(player, MOTHS)
    (stored,) = (player.window.services.library.folder / "Games").iterdir()
    assert stored.read_text() == MOTHS
    player.restart()
    player.click("New Moths & Lamps character")
    player.type("name", "Mira")
    assert player.evaluation["flight"] == 6


def test_a_changed_game_shows_what_it_does_and_keeps_what_has_gone(player):
    drop_game(player, MOTHS)
    player.open(moth(fields={"wing": 4, "dust": 5}))
    drop_game(player, FASTER, "Replace")
    assert player.evaluation["flight"] == 12
    player.expect("Play by it")
    player.click("Change to my version…")
    assert "12 → 20" in player.dialogs[-1]
    assert (player.evaluation["flight"], player.character.fields["dust"]) == (20, 5)
    assert player.editor.builder.go_to("fields.wing")
    assert not player.all("Dust", kind=QSpinBox)
    player.shortcut("Ctrl+Z")
    assert player.evaluation["flight"] == 12
    assert player.editor.builder.go_to("fields.dust").value() == 5


@pytest.mark.slow
def test_a_game_is_sent_without_its_authors_comments(player):
    drop_game(player, MOTHS)
    sent = player.folder / "sent.herofolio-game"
    player.expect(in_games_dialog(player, "Moths & Lamps", "Send a copy…", "Close"), sent)
    player.click("More games…")
    assert sent.read_text() == MOTHS.removeprefix("# The author's own remark.\n")


def test_a_hack_is_put_on_a_character_and_taken_off(player):
    drop_game(player, GRIM)
    # Body 3 and Heart 3 give Stamina 3, and so Health 6.
    player.open(before := make("arium", name="Ann", attributes={"body": 3, "heart": 3}))
    player.click("Play")
    player.click("Build")
    player.click("House rules")
    player.expect("Cancel", "Play by it")
    player.click("Grim Arium")
    assert (player.character, player.find("By the book").isChecked()) == (before, True)
    player.click("Grim Arium")
    assert "6 → 5" in player.dialogs[-1]
    assert player.find("Grim Arium", player.editor.builder.page).isChecked()
    player.click("Play")
    assert player.sees("Health 5 of 5")
    player.click("Build")
    player.expect("Play by it")
    player.click("By the book")
    assert (player.character.definition, player.evaluation["health"]) == ("", 6)


@pytest.mark.slow
def test_a_party_takes_a_hack_to_its_members_and_undo_takes_it_back(player):
    def health():
        (member,) = party.members().values()
        return GAMES.evaluate(member.character)["health"]

    drop_game(player, GRIM)
    player.window.new_party(GAMES["arium"])
    party = player.window.tab
    ann = make("arium", id="a", name="Ann", attributes={"body": 3, "heart": 3})
    storage.save(ann, path := player.folder / "ann.herofolio")
    player.drop(path)
    player.click("The table's choices")
    player.expect("Play by it")
    player.click("Grim Arium")
    assert (party.party.definition.id, health()) == ("arium-grim", 5)
    player.click("Members")
    assert player.sees("Ann")
    player.click("Start an encounter")
    assert player.sees("Ann")
    player.window.bring_forward(party)
    player.shortcut("Ctrl+Z")
    assert (party.party.definition, health()) == ("", 6)


@pytest.mark.slow
def test_a_character_of_a_game_that_the_player_lacks_has_a_card_and_packs_and_offers_it(player):
    player.open(moth(fields={"things": [{"name": "Wick"}]}))
    player.editor.builder.go_to("fields.things")
    player.click("Keep in my pack")
    player.window.do("add")
    player.restart()
    assert player.cards() == ["Mira"]
    library = player.window.start.library
    assert "Moths & Lamps" in library.cards.model().index(0, 0).data()
    player.select(library.games, "Moths & Lamps")
    assert len(library.cards.cards) == 1
    player.card("Mira")
    player.editor.builder.go_to("fields.things")
    player.pick("From a pack", "Wick")
    assert [row["name"] for row in player.character.fields["things"]] == ["Wick", "Wick"]
    player.click("House rules")
    player.click("Add to my games")
    assert not player.all("Add to my games")
    player.window.show_start()
    player.settle()
    assert player.all("New Moths & Lamps character")


@pytest.mark.slow
@pytest.mark.parametrize("text", [MOTHS, GRIM], ids=["game", "hack"])
def test_a_character_a_pdf_and_a_party_open_for_a_friend_who_has_nothing_else(
    player, monkeypatch, text
):
    game, folder = GAMES.from_text(text), player.folder
    drop_game(player, text)
    player.click(f"New {game.title} character")
    player.type("name", "Mira")
    figures = player.evaluation.values
    for name, command in (("mira.herofolio", "save_as"), ("mira.pdf", "export")):
        player.expect(folder / name)
        player.window.do(command)
    player.window.new_party(player.window.services.games[game.id])
    player.drop(folder / "mira.herofolio")
    player.expect(folder / "party.herofolio")
    player.window.do("save_as")
    for name in ("mira.herofolio", "mira.pdf", "party.herofolio"):
        monkeypatch.setenv("HEROFOLIO_HOME", str(folder / f"home of {name}"))
        player.restart(killed=True)
        assert game.id not in player.window.services.games
        player.drop(folder / name)
        if name.startswith("party"):
            player.click("The table's choices")
            assert player.window.tab.game.rules().definition == game.rules().definition
        else:
            assert (player.character.name, player.evaluation.values) == ("Mira", figures)
        assert player.sees(game.title) or player.all(game.title)


@pytest.mark.slow
def test_a_bad_file_names_its_line_and_stops_no_other(player):
    drop_game(player, MOTHS.replace("wing * 3", "wnig * 3"), "OK")
    assert "line 9" in player.dialogs[-1].lower()
    folder = player.window.services.library.folder / "Games"
    folder.mkdir(parents=True)
    (folder / "Bad.herofolio-game").write_text("id = ")
    (folder / "Grim.herofolio-game").write_text(GRIM)

    def look(dialog):
        words = [
            dialog.list.item(row).data(Qt.ItemDataRole.AccessibleTextRole)
            for row in range(dialog.list.count())
        ]
        assert any(each.startswith("Bad.herofolio-game. Can't be read") for each in words)
        in_games_dialog(player, "Grim Arium", "Surprise me")(dialog)

    player.expect(look)
    player.click("More games…")
    assert player.character.definition.id == "arium-grim"


@pytest.mark.slow
def test_a_removed_game_leaves_its_characters_and_comes_back_from_a_backup(player):
    drop_game(player, MOTHS)
    player.open(moth())
    player.window.do("add")
    player.shortcut("Ctrl+W")
    write_backup(player.window.services.library, backup := player.folder / "all.zip", max)
    assert "Games/Moths & Lamps.herofolio-game" in zipfile.ZipFile(backup).namelist()
    player.expect(in_games_dialog(player, "Moths & Lamps", "Remove…", "Close"), "Remove")
    player.window.do("games")
    player.settle()
    assert not player.all("New Moths & Lamps character")
    player.card("Mira")
    assert player.evaluation["flight"] == 6
    player.expect(backup, "OK")
    player.window.do("restore")
    assert "moths" in player.window.services.games


def test_what_is_shown_of_a_shipped_game_before_it_is_read_is_what_it_says(home):
    files = InstalledGames(Library(home), built_in_games())
    assert len(files.listed) >= 4
    for entry in files.listed:
        read = storage.load_game(entry.path, GAMES)
        assert identity_to_list(entry.identity) == identity_to_list(read)


@pytest.mark.slow
def test_fifty_games_are_offered_at_the_start_without_loading_a_model(home):
    (folder := home / "library" / "Games").mkdir(parents=True)
    for number in range(50):
        text = MOTHS.replace('"moths"', f'"moths-{number}"')
        (folder / f"{number}.herofolio-game").write_text(text)
    InstalledGames(Library(home), built_in_games()).refresh()
    script = """
import sys
from herofolio_desktop.app import start
app, window = start()
window.grab()
window.services.catalogue.refresh_now()
print(sum(id.startswith("moths") for id in window.services.games), *sys.modules)
"""
    count, *loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert count == "50"
    assert not {"pydantic", "herofolio_rules.game_files.parsing"} & set(loaded)
