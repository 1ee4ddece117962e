"""Making, naming and editing a content pack in the real window."""

from random import Random
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from herofolio_desktop import inventing
from herofolio_desktop.library.pack_store import PackStore
from support import tables
from support.characters import make
from support.game_files import HARBOUR
from support.games import GAMES, evaluate
from support.party import start_party
from support.tables import cells, grid_of, in_pack_editor, names, paste, press, type_cell

# A list of each game, rows as somebody might copy them, and what the first must then hold.
PASTED = {
    "arium": (
        "Boons",
        "Boon\tEffect\tNotes\nSea legs\tR1, +2D\tOn a deck\n\nKeen\tAdvantage\t",
        {"name": "Sea legs", "effects": ("R1", "+2D"), "description": "On a deck"},
    ),
    "adventurers": (
        "Weapons",
        "Our arms\t\t\t\n\t\t\t\nName\tCost\tRange (yards)\tAttacks with\n"
        "Harpoon\t12,00\t15\tagility\nHook\t3\t-\t",
        {"name": "Harpoon", "cost": 12, "range": 15, "stat": "agility", "ammo": 20},
    ),
    "arkanthia": (
        "Spells",
        "Name;Mana;Damage\r\nSpark;4;d6\r\nGale;9;2d8\r\n",
        {"name": "Spark", "mana": 4, "damage": "d6"},
    ),
    "ars-memoria": (
        "Weapons",
        "Sabre\t3\tCurved\nCudgel\t1\tBlunt\n",
        {"name": "Sabre", "damage": 3, "description": "Curved"},
    ),
    "arrgs": (
        "Armour",
        "| Armour | Item bonus | Check penalty |\n|---|---|---|\n"
        "| Oilskin | 1 | −1 |\n| Fur | 2 | 0 |",
        {"name": "Oilskin", "item_bonus": 1, "check_penalty": -1},
    ),
}
ARIUM = GAMES["arium"].title


def saved(home, game="arium"):
    """The player's packs, as the next start would find them."""
    game = GAMES[game] if isinstance(game, str) else game
    return PackStore(game, home, games=GAMES).own_and_imported


def saved_names(home, key="boons"):
    return [entry.name for pack in saved(home) for entry in pack.entries.get(key, ())]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_pack_is_named_and_pasted_into(player, home, game):
    category, text, expected = PASTED[game]

    def work(editor):
        player.keys("Tuesday night\n")
        player.click(category, editor)
        paste(player, text, within=editor)
        assert len(names(grid_of(player))) == 2

    in_pack_editor(player, "New pack", work, GAMES[game].title)
    (pack,) = saved(home, game)
    ((first, _),) = pack.entries.values()
    assert pack.name == "Tuesday night"
    assert {key: getattr(first, key) for key in expected} == expected


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_list_takes_a_typed_entry_and_a_copy_loses_none(player, home, game):
    store, categories = player.window.services.packs(game), GAMES[game].rules().categories

    def work(editor):
        for category in categories:
            player.click(category.label, editor)
            player.press(next(b for b in player.all() if b.accessibleName().startswith("Add a")))
            player.keys("Made up\n")

    in_pack_editor(player, "Make a copy", work, GAMES[game].title, store.starter.name)
    (pack,) = saved(home, game)
    for each in categories:
        assert pack.on(each) == (*store.starter.on(each), each.model(name="Made up"))


@pytest.mark.slow
def test_a_game_files_pack_reaches_a_character(player, home):
    (path := player.folder / "harbour.herofolio-game").write_text(HARBOUR, "utf-8")
    player.drop(path)
    game = player.window.services.games["harbour"]

    def settle_doubts(preview):
        assert player.sees("Which number is “1,250”?")
        assert not player.find("Paste", preview).isEnabled()
        tables.answer(player, "Which number", "1.25 (decimals)")
        assert player.sees("Row 3, Plating: “lots” isn't a number.")
        type_cell(player, grid_of(player), 1, "“Plating”", "2")

    def work(editor):
        text = "Thing\tWeight\tPlating\tMake\nOilskin\t1,250\t1\tfine\nShield\t4\tlots\t"
        paste(player, text, settle_doubts, editor)

    in_pack_editor(player, "New pack", work, game.title)
    rows = [entry.as_row() for entry in saved(home, game)[0].entries["gear"]]
    assert [(row["weight"], row["plating"], row["make"], row["carried"]) for row in rows] == [
        (1.25, 1, "Fine", True),
        (4, 2, "", True),
    ]
    player.open(game.rules().new(name="Wren"))
    player.click("Gear")
    player.pick("From a pack", "oilskin")
    assert [(row["name"], row["weight"]) for row in player.character.fields["gear"]] == [
        ("Oilskin", 1.25)
    ]


@pytest.mark.slow
def test_my_pack_is_offered_at_once_to_an_open_character(player):
    player.open(make("arium"))
    player.click("Qualities")

    def work(editor):
        player.click("Add a Boon", editor)
        player.keys("Fog-born\n")
        tables.pick_in_cell(player, grid_of(player), 0, "Effects", "Reroll ones")

    in_pack_editor(player, "Edit", work, pack="My pack")
    player.pick("From a pack", "fog-born", within="boons")
    assert evaluate(player.character).budgets["boons"].spent == 2


@pytest.mark.slow
def test_a_random_member_draws_on_a_ticked_pack_as_it_is_now(player, monkeypatch):
    def add(name):
        return lambda editor: paste(player, name, within=editor)

    in_pack_editor(player, "New pack", add("Early"), ARIUM)
    start_party(player, "arium")
    player.click("New pack")
    in_pack_editor(player, "Edit", add("Late"), pack="New pack")
    player.click("Members")
    monkeypatch.setattr(inventing, "random_member", spy := Mock(wraps=inventing.random_member))
    player.click("Random member")
    (pack,) = spy.call_args.args[2]
    assert [boon.name for boon in pack.entries["boons"]] == ["Early", "Late"]


def test_rows_are_moved_deleted_copied_and_undone(player, home):
    def work(editor):
        paste(player, "A\nB\nC", within=editor)
        grid = grid_of(player)
        press(player, "Alt+Down")
        assert saved_names(home) == ["B", "A", "C"]
        tables.click_cell(player, grid, 2, "Name", Qt.KeyboardModifier.ShiftModifier)
        press(player, "Ctrl+C")
        assert QApplication.clipboard().text() == "Name\tEffects\tWhen it applies\nA\t\t\nC\t\t\n"
        press(player, "Del")
        assert saved_names(home) == ["B"]
        player.click("Banes", editor)
        press(player, "Ctrl+Z")
        assert names(grid) == saved_names(home) == ["B", "A", "C"]
        player.click("Redo", editor)

    in_pack_editor(player, "New pack", work, ARIUM)
    assert saved_names(home) == ["B"]


def test_a_table_inside_a_cell(player, home):
    def inside(dialog):
        paste(player, "Sharp\t+2D", within=dialog)
        player.click("Done", dialog)

    def work(editor):
        player.click("Goodies", editor)
        paste(player, "Name\tFlaws\nKnife\tRusty: A1", within=editor)
        tables.click_cell(player, grid_of(player), 0, "Features")
        player.expect(inside)
        press(player, "Return")

    in_pack_editor(player, "New pack", work, ARIUM)
    (knife,) = saved(home)[0].entries["goodies"]
    assert [(each.name, each.effects) for each in (*knife.features, *knife.flaws)] == [
        ("Sharp", ("+2D",)),
        ("Rusty", ("A1",)),
    ]


def test_a_refused_number_stays_in_its_box(player, home):
    def work(editor):
        player.click("Items", editor)
        paste(player, "Name\tCost\nRope\t3", within=editor)
        type_cell(player, grid_of(player), 0, "Cost in Coins", "2.5")
        player.click("Done", editor)
        assert editor.isVisible()
        assert player.sees("whole number")
        press(player, "Escape")
        assert cells(grid_of(player))[0]["Cost in Coins"] == "3"

    in_pack_editor(player, "New pack", work, GAMES["adventurers"].title)
    assert saved(home, "adventurers")[0].entries["items"][0].cost == 3


@pytest.mark.parametrize("leave", ["accept", "close"])
def test_what_is_typed_without_enter_counts_on_leaving(player, home, leave):
    def work(editor):
        player.keys("Ours")
        player.click("Add a Boon", editor)
        player.keys("Half typed")
        getattr(editor, leave)()

    in_pack_editor(player, "New pack", work, ARIUM)
    assert (saved(home)[0].name, saved_names(home)) == ("Ours", ["Half typed"])


def test_a_name_that_is_taken_is_refused_and_an_untouched_pack_is_not_kept(player, home):
    def work(editor):
        player.keys("my PACK")
        player.click("Done", editor)
        assert player.sees("You have a pack called “my PACK” already.")
        editor.reject()

    in_pack_editor(player, "New pack", work, ARIUM)
    assert saved(home) == []


def test_a_cancelled_or_empty_paste_changes_nothing(player, home):
    def work(editor):
        paste(player, "A\nB", lambda preview: player.click("Cancel", preview), editor)
        QApplication.clipboard().clear()
        player.click("Paste…", editor)
        assert player.sees("There is nothing to paste.")

    in_pack_editor(player, "New pack", work, ARIUM)
    assert saved(home) == []


KEYS = ["Up", "Down", "Left", "Right", "Right", "Return", "Return", "Del", "Alt+Up", "Alt+Down"]
KEYS += ["Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+C", "Ctrl+V", "Shift+Down", "F2", "7", "x", "-", "End"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_after_any_keys_undo_brings_the_whole_pack_back(player, home, game):
    chance, starter = Random(game), player.window.services.packs(game).starter
    categories = GAMES[game].rules().categories

    def work(editor):
        for _ in range(40):
            if player.screen is editor and chance.random() < 0.1:
                player.click(chance.choice(categories).label, editor)
                editor.editor.take_focus()
            with tables.dismissing_dialogs(player):
                press(player, chance.choice(KEYS))
        while player.screen is not editor or editor.editor.is_typing:
            press(player, "Escape")
        while player.find("Undo", editor).isEnabled():
            player.click("Undo", editor)

    in_pack_editor(player, "Make a copy", work, GAMES[game].title, starter.name)
    assert saved(home, game)[0].entries == starter.entries
