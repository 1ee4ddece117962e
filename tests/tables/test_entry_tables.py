"""A pack's entries become a table's rows, and come back with nothing lost."""

import json

import pytest

from herofolio_desktop.dialogs.pack_editor import entry_table
from herofolio_desktop.library.pack_store import load_pack
from herofolio_rules.documents.packs import pack_bytes, pack_from
from herofolio_rules.errors import HerofolioError
from herofolio_rules.tables.columns import RowsColumn
from herofolio_rules.tables.entry_tables import starter_column
from herofolio_rules.tables.pasting import Paste
from herofolio_rules.tables.row_edits import copied, with_cell
from support.characters import FIXTURES
from support.game_files import HARBOUR
from support.games import GAMES


def each_list(game):
    """Each category's table and entries, from the starter pack and from what 0.1.0 stored."""
    for path in (GAMES[game].starter_pack, FIXTURES / "format-1" / f"{game}.herofolio-pack"):
        pack = load_pack(path, GAMES)
        for category in GAMES[game].rules().categories:
            yield entry_table(category), pack.on(category)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_name_changes_nothing_else(game):
    for tables, entries in each_list(game):
        table = tables.table_of(entries)
        for place, entry in enumerate(entries):
            row = with_cell(table, place, table.columns[0], "Renamed").rows[place]
            assert tables.entry_of(row).model_dump() == entry.model_dump() | {"name": "Renamed"}


@pytest.mark.parametrize("game", GAMES)
def test_entries_go_through_a_spreadsheet(game):
    """But for the tables inside cells, of which a line has only a name and one detail."""
    for tables, entries in each_list(game):
        table = tables.table_of(entries)
        if not entries:
            continue
        paste = Paste(copied(table, range(len(entries))), tables.table_of(()), None, starter_column)
        assert paste.is_ready, (table.name, paste.problems, paste.open_questions)
        back = tables.table_of([tables.entry_of(row) for row in paste.result().rows])
        for column in table.columns:
            shown = column.write if isinstance(column, RowsColumn) else lambda cell: cell
            cells = [[shown(column.of(row)) for row in each.rows] for each in (table, back)]
            assert cells[0] == cells[1], (table.name, column.label)


def harbour_gear(*entries):
    rules = GAMES.from_text(HARBOUR).rules()
    tree = {"kind": "pack", "game": "harbour", "entries": {"gear": list(entries)}}
    pack = pack_from(tree, GAMES.rules, rules)
    return entry_table(rules.categories[0]), pack


def test_a_row_keeps_what_this_version_of_its_game_does_not_know():
    stored = {"name": "Rope", "colour": "red", "knots": [1, 2], "weight": "a lot"}
    tables, pack = harbour_gear(stored | {"adds": {"luck": 2}})
    table = tables.table_of(pack.entries["gear"])
    pack.entries["gear"] = (tables.entry_of(with_cell(table, 0, table.columns[2], 3).rows[0]),)
    (written,) = json.loads(pack_bytes(pack))["entries"]["gear"]
    kept = {"colour": "red", "knots": [1, 2], "weight (earlier)": "a lot", "adds": {"luck": 2}}
    assert written | kept | {"plating": 3} == written


def test_a_pack_follows_a_list_that_was_renamed():
    renamed = HARBOUR.replace("[lists.gear]", '[lists.gear]\nformerly = "kit"')
    tree = {"kind": "pack", "game": "harbour", "entries": {"kit": [{"name": "Rope"}]}}
    pack = pack_from(tree, GAMES.rules, GAMES.from_text(renamed).rules())
    assert [entry.name for entry in pack.entries["gear"]] == ["Rope"]


def test_an_addition_with_a_mistake_is_refused():
    tables, _ = harbour_gear()
    with pytest.raises(HerofolioError, match="brawn"):
        tables.entry_of({"name": "Ring", "adds": ({"to": "brawn", "amount": "brwan"},)})
