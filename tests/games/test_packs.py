"""Content packs, in every game."""

import json
import shutil

import pytest

from herofolio_desktop import storage
from herofolio_desktop.library.pack_store import PackStore, load_pack
from herofolio_rules.documents.packs import Pack, pack_bytes, read_pack
from herofolio_rules.errors import HerofolioError
from support.characters import FIXTURES, leaves, make, veteran
from support.games import GAMES, RULES, evaluate
from support.player import wait_until
from support.screens import each_section


@pytest.mark.slow
def test_every_category_can_be_filled_from_the_form_and_is_offered_next_time(player, game, home):
    player.open(veteran(game))
    for page in each_section(player, unfold=True):
        for button in player.all("Keep in my pack", page):
            if button.isEnabled():
                player.press(button)
    store = PackStore(GAMES[game], home, games=GAMES)
    own = store.own
    categories = GAMES[game].rules().categories
    assert [category.key for category in categories if not own.on(category)] == []
    for category in categories:
        assert ("My pack", own.on(category)[0]) in store.offers(category)


def test_what_we_ship_is_labelled_as_ours_and_says_what_it_does(game):
    pack = load_pack(GAMES[game].starter_pack, GAMES)
    for category in GAMES[game].rules().categories:
        entries = pack.on(category)
        assert all(entry.starter and entry.name for entry in entries)
        # Every list has something to browse, and each entry says something that others don't.
        assert len(entries) >= 5, category.key
        assert len({category.summary(entry) for entry in entries}) == len(entries), category.key


def test_packs_of_every_released_format_open_and_save_again(game):
    samples = list(FIXTURES.glob(f"format-*/{game}.herofolio-pack"))
    assert samples
    for sample in samples:
        pack = load_pack(sample, GAMES)
        stored = json.loads(sample.read_bytes())["entries"]
        assert {k: len(v) for k, v in pack.entries.items()} == {
            k: len(v) for k, v in stored.items()
        }
        assert read_pack(pack_bytes(pack), RULES) == pack


def test_a_pack_goes_to_a_friend_and_the_character_does_not_need_it(player, tmp_path, home):
    player.open(make("arium", boons=[{"name": "Lucky", "effects": ["R1"]}]))
    player.click("Qualities")
    player.click("Keep in my pack", within="boons.0")
    sent = tmp_path / "Tuesday group.herofolio-pack"

    def export(dialog):
        player.click("Export…", dialog)
        player.click("Remove entry", dialog)
        dialog.accept()

    player.expect(export, sent, "Remove")
    player.window.do("packs")
    store = player.window.services.packs("arium")
    assert all(entry.starter for _, entry in store.offers(GAMES["arium"].rules().categories[0]))

    player.open(sent)
    assert player.sees("“Tuesday group” is among your Arium: Discover packs")
    path = player.open(make("arium"), "friend.herofolio")
    player.click("Qualities")
    player.pick("From a pack", "lucky", within="boons")
    player.shortcut("Ctrl+S")
    shutil.rmtree(home / "library" / "Content packs")
    assert evaluate(storage.load(path, GAMES)).budgets["boons"].spent == 2
    assert "Lucky" in dict(leaves(storage.load(path, GAMES))).values()


def test_a_changed_pack_is_replaced_or_kept_as_the_player_says(player, tmp_path):
    boons = GAMES["arium"].rules().categories[0]
    file = tmp_path / "p.herofolio-pack"
    for name, answers in (("A", []), ("A", []), ("B", ["Replace"]), ("C", ["Keep both"])):
        file.write_bytes(pack_bytes(Pack("arium", "Theirs").keeping(boons, boons.model(name=name))))
        player.expect(*answers)
        player.open(file)
    store = player.window.services.packs("arium")
    assert sorted(entry.name for _, entry in store.offers(boons) if not entry.starter) == ["B", "C"]
    assert not store.own.entries


def test_a_damaged_pack_is_named_and_never_overwritten(player, home):
    own = home / "library" / "Content packs" / "arium" / "My pack.herofolio-pack"
    own.parent.mkdir(parents=True)
    own.write_text("{oops")
    player.restart()
    player.open(make("arium", boons=[{"name": "Lucky"}]))
    player.click("Qualities")
    player.click("Keep in my pack", within="boons.0")
    assert player.sees("“Lucky” is in your pack")
    wait_until(lambda: player.sees("My pack.herofolio-pack: at line 1"))
    assert own.read_text() == "{oops"


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('"entries": {"boon": []}', "Did you mean “boons”"),
        ('"entries": {"boons": [{"efects": []}]}', r"entries.boons\[0\].*“effects”"),
        ('"entries": {"boons": [{"effects": ["+3D"]}]}', r"entries.boons\[0\].effects\[0\]"),
        ('"entries": {"boons": [], "boons": []}', "twice"),
        ('"entries": []', "at entries"),
        ('"format": 99', "Upgrade"),
    ],
)
def test_a_bad_pack_gets_the_place_and_the_cause(keys, words):
    with pytest.raises(HerofolioError, match=words):
        read_pack(('{"kind": " Pack", "game": "arium", ' + keys + "}").encode("utf-16"), RULES)
