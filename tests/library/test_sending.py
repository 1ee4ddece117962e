"""What is sent is listed first, and nothing else goes."""

import json

import pytest

from herofolio_desktop import storage
from herofolio_desktop.workspace.sent_copies.excerpts import pack_tree
from herofolio_rules.documents import edits
from herofolio_rules.documents.packs import Pack
from herofolio_rules.evaluation.parties import party_rules
from support.games import GAMES, RULES

slow = pytest.mark.slow
SAVE = "Save the copy…"
JOURNAL = {"journal": [{"date": "2026-01-02", "text": "SECRET journal"}]}


@pytest.fixture
def shelve_party(player, library):
    """A party with a secret in every place that its players aren't shown."""

    def shelve_party(game="arium"):
        category = RULES[game]().categories[0]
        store = player.window.services.packs(game)
        store.keep(category, category.model(name="Fog-born"))
        removed = Pack(game, "Villains").keeping(category, category.model(name="SECRET entry"))
        tree = {
            "game": game,
            "id": "p",
            "name": "Tuesday",
            "player": "SECRET player",
            "notes": "SECRET notes",
            "portrait": "SECRETAA",
            "members": ["SECRET member"],
            "play": JOURNAL | {"log": [{"text": "SECRET log"}]},
            "house_rules": {
                "adjustments": [{"target": "luck", "amount": 2, "label": "Sea air"}],
                "allowed": [{"rule": "SECRET rule"}],
            },
            "packs": [pack_tree(removed), pack_tree(store.own_and_imported[0])],
        }
        party = party_rules(RULES[game]()).character.model_validate(tree)
        library.mkdir(parents=True, exist_ok=True)
        storage.save(party, library / "Tuesday.herofolio")
        return party

    return shelve_party


@pytest.mark.parametrize(
    "game", [pytest.param(g, marks=() if g == "arium" else slow) for g in GAMES]
)
def test_a_party_goes_with_what_is_listed_and_no_more(player, shelve_party, tmp_path, game):
    party = shelve_party(game)
    player.expect(SAVE, sent := tmp_path / "Sent.herofolio")
    player.card("Tuesday", "Send a copy…")
    listed, text = player.dialogs[0], sent.read_text()
    assert "SECRET" not in text + listed
    assert "Villains" not in text
    assert "no longer among your packs: “Villains”" in listed
    for words in ("Tuesday", "Sea air", "My pack", "Fog-born"):
        assert words in text
        assert words in listed
    copy = storage.load_document(sent, GAMES)[0]
    for choice in RULES[game]().table_choices:
        assert choice.label in listed
        assert edits.get(copy, choice.field) == edits.get(party, choice.field)


@pytest.mark.parametrize("gm_has_moved_on", [True, pytest.param(False, marks=slow)])
def test_a_party_that_comes_back_deletes_nothing(player, shelve_party, tmp_path, gm_has_moved_on):
    party = shelve_party()
    player.card("Tuesday")
    player.expect(SAVE, sent := tmp_path / "Sent.herofolio")
    player.click("Send to the players…")
    if gm_has_moved_on:
        player.type("name", "Wednesday")
    sent.write_text(json.dumps(json.loads(sent.read_text()) | {"members": ["theirs"]}))
    player.open(sent)
    now = player.window.tab.party
    assert now.members == ("SECRET member", "theirs")
    assert edits.revised(now, name="Tuesday", members=party.members) == party


@pytest.mark.slow
def test_a_removed_pack_can_be_taken_off_the_partys_list(player, shelve_party):
    shelve_party()
    player.card("Tuesday")
    player.click("The table's choices")
    assert player.sees("“Villains” is no longer among your packs")
    player.click("Take it off the list")
    assert [tree["name"] for tree in player.window.tab.party.packs] == ["My pack"]


def test_a_characters_copy_names_its_notes_and_journal(player, shelve, tmp_path):
    path = shelve("Ann", notes="SECRET notes", play=JOURNAL | {"damage": 1})
    player.expect("Cancel", SAVE, sent := tmp_path / "Sent.herofolio")
    player.card("Ann", "Send a copy…")
    assert not sent.exists()
    player.card("Ann", "Send a copy…")
    for words in ("SECRET notes", "SECRET journal", "State of play"):
        assert words in player.dialogs[0]
    assert storage.load(sent, GAMES) == storage.load(path, GAMES)


@pytest.mark.slow
def test_writings_that_were_left_out_stay_when_the_copy_comes_back(player, shelve, tmp_path):
    def leave_out(dialog):
        player.click("Leave out the notes, the journal and the log", dialog)
        assert not player.sees("SECRET")
        player.click(SAVE, dialog)

    before = storage.load(shelve("Ann", notes="SECRET notes", play=JOURNAL), GAMES)
    player.card("Ann")
    player.expect(leave_out, sent := tmp_path / "Sent.herofolio")
    player.window.do("send")
    assert "SECRET" not in sent.read_text()
    sent.write_text(json.dumps(json.loads(sent.read_text()) | {"player": "Sam"}))
    player.open(sent)
    assert player.character == edits.put(before, "player", "Sam")
