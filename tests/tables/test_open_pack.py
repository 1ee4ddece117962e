"""A pack that is being edited loses nothing: to a slip, a full disk or another computer."""

import json
import shutil
from random import Random

import pytest

from herofolio_desktop import disk
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.open_pack import OpenPack
from herofolio_desktop.library.pack_store import PackStore, load_pack
from herofolio_desktop.library.replaced import all_replaced
from herofolio_desktop.workspace.sent_copies.excerpts import pack_behind, pack_tree
from herofolio_rules.documents.packs import Pack
from herofolio_rules.errors import FileError, HerofolioError
from support.characters import FIXTURES
from support.game_files import HARBOUR
from support.games import GAMES

BOONS = GAMES["arium"].rules().categories[0]


def boons(*names):
    return tuple(BOONS.model(name=name) for name in names)


def store_in(home):
    return PackStore(GAMES["arium"], home, games=GAMES)


def opened(home, is_own):
    """The one pack that `home` has, or else a new one."""
    store = store_in(home)
    if is_own:
        return OpenPack(store, store.own)
    file, pack = next(iter(store.imported.items()), (None, Pack("arium", "Ours")))
    return OpenPack(store, pack, file)


def on_disk(home):
    return sorted(boon.name for pack in store_in(home).own_and_imported for boon in pack.on(BOONS))


def kept(home):
    packs = [load_pack(each.path, GAMES) for each in all_replaced(Library(home))]
    return {boon.name for pack in packs for boon in pack.on(BOONS)}


@pytest.fixture(params=[True, False], ids=["own", "named"])
def is_own(request):
    return request.param


def test_what_is_deleted_or_written_over_can_be_had_back(home, is_own):
    opened(home, is_own).change(BOONS, boons("A", "B"), "Add")
    pack = opened(home, is_own)
    for names in (["A1", "B"], ["A2", "B"], ["A3", "B"], ["A3"]):
        pack.change(BOONS, boons(*names), "Change")
    assert on_disk(home) == ["A3"]
    assert {"A", "B"} <= kept(home)
    assert not {"A1", "A2"} & kept(home)


def test_two_windows_keep_each_others_changes_through_undo(home, is_own):
    opened(home, is_own).change(BOONS, boons("A"), "Add")
    here, there = opened(home, is_own), opened(home, is_own)
    here.change(BOONS, boons("A", "Mine"), "Add")
    there.change(BOONS, boons("A", "Theirs"), "Add")
    assert on_disk(home) == ["A", "Mine", "Theirs"]
    here.undo()
    assert on_disk(home) == ["A", "Theirs"]


def test_any_steps_are_on_disk_and_can_all_be_undone(home, is_own):
    chance, pack, states = Random(1), opened(home, is_own), [[]]
    for step in range(12):
        names = [*chance.sample(states[-1], chance.randint(0, len(states[-1]))), f"N{step}"]
        pack.change(BOONS, boons(*names), "Change")
        states.append(sorted(names))
        assert on_disk(home) == states[-1]
    for state in reversed(states[:-1]):
        pack.undo()
        assert on_disk(home) == state


def test_a_full_disk_leaves_the_pack_as_it_was(home, is_own, monkeypatch):
    pack = opened(home, is_own)
    pack.change(BOONS, boons("A"), "Add")

    def refuse(path, *_, **__):
        raise FileError(path, "the disk is full.")

    monkeypatch.setattr(disk, "write", refuse)
    with pytest.raises(HerofolioError, match="full"):
        pack.change(BOONS, boons("B"), "Change")
    assert on_disk(home) == ["A"]
    assert pack.pack.on(BOONS) == boons("A")


def test_my_pack_as_it_was_first_released_keeps_its_other_entries(home):
    (folder := home / "library" / "Content packs" / "arium").mkdir(parents=True)
    shutil.copy(FIXTURES / "format-1" / "arium.herofolio-pack", folder / "My pack.herofolio-pack")
    pack = opened(home, True)
    before = pack.pack
    pack.change(BOONS, boons("New"), "Change")
    assert store_in(home).own.entries == before.entries | {"boons": boons("New")}


def test_a_list_that_this_version_of_a_game_lacks_is_kept(home, is_own):
    game, ships = GAMES.from_text(HARBOUR), [{"name": "Gull", "masts": 2, "crew": ["Ann"]}]
    (folder := home / "library" / "Content packs" / "harbour").mkdir(parents=True)
    name = "My pack" if is_own else "Ours"
    tree = {"kind": "pack", "game": "harbour", "name": name}
    tree["entries"] = {"ships": ships, "gear": [{"name": "Rope"}]}
    (folder / f"{name}.herofolio-pack").write_text(json.dumps(tree))
    store, (gear,) = PackStore(game, home, games=GAMES), game.rules().categories
    pack = OpenPack(store, store.own_and_imported[0], next(iter(store.imported), None))
    pack.change(gear, [gear.model(name="Net")], "Change")
    (after,) = PackStore(game, home, games=GAMES).own_and_imported
    assert [entry.name for entry in after.on(gear)] == ["Net"]
    assert pack_tree(after)["entries"]["ships"] == ships


def test_a_party_follows_its_pack_and_not_a_copy_of_it():
    ticked = Pack("arium", "Ours", {"boons": boons("A")})
    edited, copy = Pack("arium", "Ours", {"boons": boons("B")}), Pack("arium", "X", ticked.entries)
    assert pack_behind(pack_tree(ticked), [copy, edited]) == edited
    assert pack_behind(pack_tree(ticked), [copy]) == copy


def test_a_party_follows_a_pack_that_is_renamed_and_edited(home):
    pack = opened(home, False)
    pack.change(BOONS, boons("A"), "Change")
    ticked = pack_tree(pack.pack)
    pack.rename("SECRET plans")
    pack.change(BOONS, boons("B"), "Change")
    pack.rename("Theirs")
    now = pack_behind(ticked, store_in(home).own_and_imported)
    assert (now.name, now.on(BOONS)) == ("Theirs", boons("B"))
    assert "SECRET" not in json.dumps(pack_tree(now))


def test_a_name_that_was_used_again_no_longer_leads_to_the_pack_that_had_it(home):
    pack, second = opened(home, False), Pack("arium", "Ours", {"boons": boons("B")})
    pack.change(BOONS, boons("A"), "Change")
    pack.rename("Villains")
    store = store_in(home)
    store.remove(store.put(second))
    assert pack_behind(pack_tree(second), store.own_and_imported) is None
