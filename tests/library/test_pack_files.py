"""Packs in a synced library, and the way back from replacing or removing."""

import shutil

import pytest

from herofolio_desktop.library.pack_store import PackStore
from herofolio_desktop.library.stores import files_under
from herofolio_rules.documents.packs import Pack, pack_bytes
from support.characters import make
from support.games import GAMES

ARIUM = GAMES["arium"]
BOONS = ARIUM.rules().categories[0]


def boon(name, *effects):
    return BOONS.model(name=name, effects=effects)


def offered(store):
    return [(pack, entry.name) for pack, entry in store.offers(BOONS) if not entry.starter]


def test_two_computers_both_add_to_their_own_pack_before_they_sync(tmp_path):
    homes = [tmp_path / "desktop", tmp_path / "laptop"]
    desktop, laptop = (PackStore(ARIUM, home, games=GAMES) for home in homes)
    for entry in (boon("Tall"), boon("Lucky", "R1"), boon("Brave")):
        desktop.keep(BOONS, entry)
    for entry in (boon("Short"), boon("Lucky", "++"), boon("Brave")):
        laptop.keep(BOONS, entry)
    # The crudest sync: of two files with one name, the later wins.
    shutil.copytree(homes[1] / "library", homes[0] / "library", dirs_exist_ok=True)
    assert [name for _, name in offered(desktop)] == ["Brave", "Lucky", "Lucky", "Short", "Tall"]
    desktop.forget(BOONS, boon("Brave"))
    desktop.forget(BOONS, boon("Lucky", "++"))
    assert desktop.own.on(BOONS) == (boon("Lucky", "R1"), boon("Short"), boon("Tall"))


def test_conflicted_copies_are_read_together(home, library):
    store = PackStore(ARIUM, home, games=GAMES)
    store.add(Pack("arium", "Theirs", {"boons": (boon("Keen"),)}))
    (imported,) = files_under(library)
    shutil.copy(imported, imported.with_stem(f"{imported.stem} (conflicted copy)"))
    for name, other in (("My pack", "Tall"), ("My pack (laptop's conflicted copy)", "Short")):
        pack = Pack("arium", "My pack", {"boons": (boon("Lucky"), boon(other))})
        imported.with_stem(name).write_bytes(pack_bytes(pack))
    own = [("My pack", name) for name in ("Lucky", "Short", "Tall")]
    assert offered(store) == [*own, ("Theirs", "Keen")]
    store.forget(BOONS, boon("Lucky"))
    store.remove(*store.imported)
    assert offered(store) == own[1:]


@pytest.mark.parametrize(
    ("answer", "names"),
    [
        pytest.param("Cancel", {"Lucky"}, marks=pytest.mark.slow),
        pytest.param("Keep both", {"Lucky", "lucky"}, marks=pytest.mark.slow),
        ("Replace", {"lucky"}),
    ],
)
def test_a_second_entry_of_one_name_is_asked_about(player, answer, names):
    boons = [{"name": "Lucky", "effects": ["R1"]}, {"name": "lucky", "effects": ["++"]}]
    player.open(make("arium", boons=boons))
    player.click("Qualities")
    player.click("Keep in my pack", within="boons.0")
    player.click("Keep in my pack", within="boons.0")
    player.expect(answer)
    player.click("Keep in my pack", within="boons.1")
    assert "In your pack: “Lucky”" in player.dialogs[0]
    assert "This one: “lucky”" in player.dialogs[0]
    store = player.window.services.packs("arium")
    assert {name for _, name in offered(store)} == names
    if answer == "Replace":
        player.expect("Restore", "Keep both")
        player.window.do("replaced")
        assert set(store.own.on(BOONS)) == {boon("Lucky", "R1"), boon("lucky", "++")}


@pytest.mark.parametrize("button", ["Remove entry", "Remove pack"])
def test_what_was_removed_can_be_brought_back(player, button):
    store = player.window.services.packs("arium")
    if button == "Remove entry":
        store.keep(BOONS, boon("Lucky", "R1"))
    else:
        store.add(Pack("arium", "Theirs", {"boons": (boon("Keen"),)}))
    before = store.own_and_imported

    def remove(dialog):
        player.click(button, dialog)
        dialog.accept()

    player.expect(remove, "Remove")
    player.window.do("packs")
    assert store.own_and_imported == []
    player.expect("Restore")
    player.window.do("replaced")
    assert store.own_and_imported == before


@pytest.mark.slow
def test_a_replaced_pack_can_be_brought_back(player, tmp_path):
    file = tmp_path / "Theirs.herofolio-pack"
    player.expect("Replace")
    for name in ("Old", "New"):
        file.write_bytes(pack_bytes(Pack("arium", "Theirs", {"boons": (boon(name),)})))
        player.open(file)
    player.expect("Restore", "Replace")
    player.window.do("replaced")
    assert offered(player.window.services.packs("arium")) == [("Theirs", "Old")]
