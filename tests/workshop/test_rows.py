"""A choice's options and a list's entries: pasted, and edited as a table."""

from dataclasses import replace
from decimal import Decimal

import pytest
from PySide6.QtWidgets import QApplication

from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.game_editing.row_changes import with_table
from herofolio_rules.game_editing.row_columns import Rows
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.tables import row_edits
from herofolio_rules.tables.pasting import Paste
from support import tables
from support.author import Author
from support.games import GAMES
from support.workshop_games import BY_HAND, SALTMARSH, SHIPPED

GEAR, CALLING = ("lists", "gear"), ("choices", "calling")


def rows_at(text, place):
    draft = Draft(text)
    return Rows(draft, BaseGame(), draft.part_at(place))


def pasted(text, place, cells):
    rows = rows_at(text, place)
    draft = with_table(rows, Paste(cells, rows.table(), None, rows.new_column).result())
    GAMES.from_text(draft.text)
    return draft


@pytest.mark.parametrize(
    "cells",
    [
        "Name\tWeight\nOar\t2.5\nNet\t3\n",
        "Oar\t2,5\r\nNet\t3",
        "My gear\t\n\t\nItem\tWeight (kg)\nOar\t2,5\n\t\nNet\t3\n\t\n",
        "Weight;Name\n2,5;Oar\n3;Net",
    ],
    ids=["headings", "none, and a comma", "a title and gaps", "a file's text"],
)
def test_entries_as_people_copy_them(cells):
    draft = pasted(SALTMARSH, GEAR, cells)
    new = [{"name": "Oar", "weight": Decimal("2.5")}, {"name": "Net", "weight": 3}]
    assert draft.items((*GEAR, "entries"))[2:] == new
    assert draft.get((*GEAR, "numbers", "weight")) == {"min": 0, "decimals": 1}


def test_a_new_column_becomes_a_part_of_each_row():
    cells = "Name\tCost in GP\tMagic\tDamage\tStealth\nOar\t4\tno\t1d6\t-1\nWand\t90\tyes\t\t0"
    draft = pasted(SALTMARSH, GEAR, cells)
    assert draft.items((*GEAR, "entries"))[2:] == [
        {"name": "Oar", "cost_in_gp": 4, "damage": "1d6", "adds": {"stealth": -1}},
        {"name": "Wand", "cost_in_gp": 90, "magic": True},
    ]
    row = GAMES.from_text(draft.text).rules().definition.game.top.lists[0].row
    labels = [[each.label for each in some] for some in (row.numbers, row.ticks, row.texts)]
    assert labels == [["Weight", "Cost in GP"], ["Carried", "Magic"], ["Damage"]]


def test_an_options_columns_are_its_numbers_its_additions_and_its_words():
    cells = "Calling\tGrit\tSpeed\tHealth\tNotes\nDiver\t2\t7\tlevel + 1\tHolds a breath"
    draft = pasted(SALTMARSH, CALLING, cells)
    game = GAMES.from_text(draft.put(("values", "pace"), "calling.speed").text)
    diver = game.rules().evaluate(game.rules().new(fields={"calling": "Diver"}))
    # Half of 1 + 1, times 3; 2 for its grit; and level 1 + 1.
    assert (diver["health"], diver["pace"]) == (7, 7)
    assert draft.get((*CALLING, "options", 3, "about")) == "Holds a breath"


@pytest.mark.parametrize("text", [BY_HAND, *SHIPPED.values()], ids=["by hand", *SHIPPED])
def test_a_table_that_is_left_alone_changes_no_byte(text):
    draft = Draft(text)
    for part in draft.every_part:
        if part.kind.table in ("choices", "lists"):
            rows = Rows(draft, BaseGame(), part)
            assert with_table(rows, rows.table()).text == text


def test_a_cell_changes_only_its_own_words():
    rows = rows_at(BY_HAND, ("choices", "path"))
    table = rows.table()
    speed = next(each for each in table.columns if each.key == "speed")
    for index, old, new in (
        (0, '"Walker",  #', '{ name = "Walker", speed = 9 },  #'),
        (2, "speed = 3, when = 'level", "speed = 9, when = 'level"),
    ):
        changed = row_edits.with_cell(table, index, speed, 9)
        assert with_table(rows, changed).text == BY_HAND.replace(old, new)


@pytest.mark.parametrize("place", [("choices", "gift"), ("lists", "pack"), ("choices", "many")])
def test_rows_are_moved_renamed_and_deleted_however_they_are_written(place):
    text = BY_HAND + '[choices.many]\noptions = [\n  "A",\n  "B",  # b\n  "C",\n  "D"\n]\n'
    rows = rows_at(text, place)
    table = rows.table()
    for changed in (
        row_edits.with_rows_moved(table, [1], -1),
        row_edits.with_cell(table, 1, table.columns[0], "Other"),
        row_edits.with_cell(table, 1, table.columns[-1], "1"),
        row_edits.without_rows(table, range(1, len(table.rows))),
        row_edits.with_new_row(table),
    ):
        after = replace(rows, draft=with_table(rows, changed))
        GAMES.from_text(after.draft.text)
        shown = [
            [list(map(x.of, each.rows)) for x in table.columns] for each in (changed, after.table())
        ]
        assert shown[0] == shown[1]


def test_an_option_that_a_formula_names_is_followed_and_not_deleted_unawares():
    rows = rows_at(BY_HAND, ("choices", "path"))
    table = rows.table()
    renamed = with_table(rows, row_edits.with_cell(table, 1, table.columns[0], "Knight"))
    assert renamed.get(("choices", "gift", "pick")) == '1 + (path = "Knight")'
    assert renamed.get(("choices", "path", "options", 1, "formerly")) == ["Rider"]
    with pytest.raises(HerofolioError, match="“Rider” is used by “Gift”"):
        with_table(rows, row_edits.without_rows(table, [1]))


@pytest.mark.slow
def test_two_thousand_entries_are_pasted_changed_and_deleted():
    cells = "\n".join(f"Crate {number}\t{number}" for number in range(1998))
    rows = rows_at(pasted(SALTMARSH, GEAR, cells).text, GEAR)
    table = rows.table()
    lighter = replace(table, rows=tuple({**row, "weight": 1} for row in table.rows))
    assert {each["weight"] for each in with_table(rows, lighter).items((*GEAR, "entries"))} == {1}
    left = with_table(rows, row_edits.without_rows(table, range(1, 1999)))
    assert [each["name"] for each in left.items((*GEAR, "entries"))] == [
        "Sounding line",
        "Crate 1997",
    ]


@pytest.mark.slow
def test_what_is_ambiguous_is_asked_and_a_paste_is_one_step(player):
    def answer(dialog):
        assert player.sees("Which number is “1,500”?")
        assert not player.find("Paste", dialog).isEnabled()
        tables.answer(player, "Which number", "1.5 (decimals)")

    author = Author(player)
    author.edit(SALTMARSH)
    author.turn_to("Gear")
    author.paste("Anchor\t1,500\nOar\t2", answer)
    assert author.sees("Weight 1.5")
    player.shortcut("Ctrl+Z")
    assert author.text == SALTMARSH

    QApplication.clipboard().setText("Oar\nNet")
    author.box("New entry").setFocus()
    player.expect("Paste 2 rows")
    player.shortcut("Ctrl+V")
    assert author.game.draft.items((*GEAR, "entries"))[2:] == [{"name": "Oar"}, {"name": "Net"}]


@pytest.mark.slow
def test_the_table_edits_the_game_and_undoes_only_its_own_steps(player):
    def work(dialog):
        grid = tables.grid_of(player)
        assert tables.names(grid) == ["Pilot", "Fence", "Wrecker"]
        tables.type_cell(player, grid, 0, "Grit", "8")
        for _ in range(3):
            tables.press(player, "Ctrl+Z")
        tables.type_cell(player, grid, 1, "Grit", "2")
        player.click("Add an option", dialog)
        player.keys("Diver\n")
        player.click("Done", dialog)

    author = Author(player)
    author.edit(SALTMARSH)
    author.turn_to("Calling")
    author.fill("What it means", "A trade")
    player.expect(work)
    author.click("Edit as a table…")
    assert author.game.draft.get(CALLING) == {
        "options": [
            {"name": "Pilot", "grit": 1},
            {"name": "Fence", "grit": 2},
            {"name": "Wrecker", "grit": 3},
            {"name": "Diver"},
        ],
        "about": "A trade",
    }
