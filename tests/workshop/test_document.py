"""A game is a document like the others: undo, autosave, versions, sending and reloading."""

import subprocess
import sys

import pytest

from herofolio_desktop import storage
from herofolio_rules.documents import edits
from herofolio_rules.game_files.versions import played_by
from support.author import Author
from support.characters import example
from support.games import GAMES
from support.pdf import text_of
from support.player import wait_until
from support.workshop_games import BY_HAND, SALTMARSH

pytestmark = pytest.mark.slow


@pytest.fixture
def author(player):
    return Author(player)


def test_opening_saving_and_closing_change_no_byte(player, author):
    data = BY_HAND.replace("\n", "\r\n").encode("utf-8-sig")
    path = author.edit(data)
    for line in author.tab.view.outline.lines:
        if line.page:
            author.turn_to(line.title)
    player.shortcut("Ctrl+S")
    assert not author.tab.history.count()
    player.shortcut("Ctrl+W")
    assert path.read_bytes() == data


def test_an_edit_saves_itself_and_changes_only_its_line(player, author):
    data = BY_HAND.replace("\n", "\r\n").encode()
    path = author.edit(data)
    author.turn_to("Might")
    author.fill("Highest", 7)
    wait_until(lambda: path.read_bytes() != data)
    assert path.read_bytes() == data.replace(b"Min = 1, max = 5", b"Min = 1, max = 7")


def test_undo_takes_back_a_whole_word_and_turns_to_its_page(player, author):
    author.edit(SALTMARSH)
    author.turn_to("Brawn")
    author.fill("Name", "Sea legs")
    renamed = author.text
    author.turn_to("Luck")
    player.shortcut("Ctrl+Z")
    assert (author.text, author.box("Name").text()) == (SALTMARSH, "Brawn")
    player.shortcut("Ctrl+Y")
    assert (author.text, author.box("Name").text()) == (renamed, "Sea legs")


def test_undo_leaves_what_is_half_typed_in_its_box(player, author):
    author.edit(SALTMARSH)
    author.turn_to("Luck")
    author.fill("Size", 9)
    author.turn_to("Calling")
    author.fill("New option", "Div")
    player.window.do("undo")
    assert (author.text, author.box("New option").text()) == (SALTMARSH, "Div")
    player.window.do("redo")
    assert author.text == SALTMARSH.replace("formula = 3,", "formula = 9,")


def test_a_game_that_is_left_with_a_mistake_is_found_again(player, author):
    author.new_game("Tides")
    author.add("a track", "Salt", Size="2 +")
    text = author.text
    player.shortcut("Ctrl+W")
    player.restart()
    player.expect("Edit")
    player.window.do("games")
    player.settle()
    assert author.text == text
    player.click(
        next(x.accessibleName() for x in player.all() if "the mistake" in x.accessibleName())
    )
    author.fill("Size", 5)
    player.click("New character")
    assert player.evaluation["salt"] == 5


def test_the_tab_comes_back_at_the_next_start(player, author):
    player.window.reopen_tabs(behind=False)
    wait_until(lambda: not player.window.remembered.starting)
    path = author.edit(SALTMARSH)
    author.add("a tick", "Hunted")
    player.restart()
    player.window.reopen_tabs(behind=False)
    wait_until(lambda: player.window.tab)
    assert (author.tab.path, "hunted" in author.text) == (path, True)


def test_an_earlier_version_is_brought_back_and_that_is_undone(player, author):
    author.edit(SALTMARSH)
    author.add("a tick", "Hunted")
    edited = author.text
    player.expect("Restore")
    player.window.do("versions")
    player.settle()
    assert "Hunted" in player.dialogs[-1]
    assert author.text == SALTMARSH
    player.shortcut("Ctrl+Z")
    assert author.text == edited


def test_a_sent_copy_has_no_comments_and_none_is_sent_with_a_mistake(player, author, tmp_path):
    author.edit(f"# The harbour master did it.\n{SALTMARSH}")
    author.add("a track", "Dread", Size="nerv")
    player.expect("OK")
    player.click("Send a copy…")
    assert "has a mistake" in player.dialogs[-1]
    author.fill("Size", "nerve + 1")
    player.expect(sent := tmp_path / "sent.herofolio-game")
    player.click("Send a copy…")
    assert "harbour" not in sent.read_text("utf-8")
    assert "harbour" in author.tab.path.read_text("utf-8")
    rules = storage.load_game(sent, GAMES).rules()
    assert rules.evaluate(rules.new())["dread"] == 2


def test_a_change_by_hand_is_reloaded(player, author):
    path = author.edit(SALTMARSH)
    author.turn_to("Luck")
    path.write_text(by_hand := SALTMARSH.replace("formula = 3,", "formula = 11,"), "utf-8")
    wait_until(lambda: author.text == by_hand)
    assert author.box("Size").text() == "11"
    assert author.sees("has been reloaded")
    assert GAMES.evaluate(author.game.character)["luck"] == 11


def test_work_on_both_sides_outlasts_a_slip_in_the_file(player, author):
    path = author.edit(SALTMARSH)
    path.write_text(broken := f"# Mine.\n{SALTMARSH}[values", "utf-8")
    author.add("a tick", "Hunted")
    author.save()
    assert author.sees("isn't being saved")
    assert path.read_text("utf-8") == broken
    path.write_text(f"# Mine.\n{SALTMARSH}[reminders]\ntide = 'It turns.'\n", "utf-8")
    author.save()
    assert not author.sees("isn't being saved")
    for words in ("# Mine.", "hunted = {}", "It turns."):
        assert words in path.read_text("utf-8")


def test_each_name_that_a_character_could_hold_is_remembered(player, author):
    """The page stays open, and the name is typed on, while characters are made."""
    author.new_game("Tides")
    workshop, heroes = author.tab, []
    author.add("a score", "Arm", Highest=9)
    for name, key in (("Arms", "arm"), ("Oars", "arms")):
        player.click("New character")
        heroes.append(edits.put(player.character, f"fields.{key}", 4))
        player.window.bring_forward(workshop)
        player.settle()
        author.fill("Name", name)
    game = GAMES.from_text(author.text).rules()
    assert [played_by(game.definition, hero).fields["oars"] for hero in heroes] == [4, 4]
    assert author.game.draft.get(("numbers", "oars", "formerly")) == ["arm", "arms"]


def test_a_shipped_game_is_copied_and_stays_as_it_is(player, author):
    author.new_game("Our Tallow", start="Tallow")
    author.add("a track", "Dread")
    author.save()
    games = player.window.services.games
    own, ours = (games[id].rules() for id in (author.game.draft.words(("id",)), "tallow"))
    values = [set(each.evaluate(each.new()).values) for each in (own, ours)]
    assert values[0] == values[1] | {"dread"} != values[1]


def test_a_blank_has_what_was_added_a_moment_ago(player, author):
    def look(dialog):
        assert "dread" in text_of(dialog.job.render(player.window.services.games).pdf).lower()
        dialog.reject()

    author.edit(SALTMARSH)
    author.add("a track", "Dread")
    player.expect(look)
    player.click("Print a blank…")


def test_each_game_has_versions_of_its_own(player, author):
    author.edit(BY_HAND)
    author.add("a tick", "Hunted")
    player.shortcut("Ctrl+W")
    author.edit(SALTMARSH)
    author.save()
    kept = author.tab.autosave.file.versions.all()
    assert {each.path.read_text("utf-8") for each in kept} == {SALTMARSH}


def test_a_hack_that_was_left_empty_is_taken_up_again(player, author):
    player.open(example("arium"))
    player.click("House rules")
    for _ in range(2):
        player.click("Hack this game")
        path = author.tab.path
        player.shortcut("Ctrl+W")
    assert list(path.parent.iterdir()) == [path]


def test_nothing_of_the_workshop_is_loaded_for_a_player():
    script = (
        "import sys; from herofolio_desktop.app import start; app, window = start(); "
        "window.open_example(window.services.games['arium']); window.grab(); "
        "window.new_party(window.services.games['tallow']); window.grab(); "
        "words = ('workshop', 'game_editing', 'making_games', 'tomlkit'); "
        "print([name for name in sys.modules if any(word in name for word in words)]); "
        "window.services.close()"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout == "[]\n", run.stderr
