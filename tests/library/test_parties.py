"""A GM with five newcomers and one evening."""

import json

import pytest

from herofolio_desktop import storage
from herofolio_desktop.tabs.party.view import PartyView
from herofolio_rules.documents import edits, kinds
from support.characters import FIXTURES, example, make
from support.games import GAMES, RULES
from support.pdf import text_of
from support.player import settle
from support.screens import clipped

NAMES = ("Ann", "Bram", "Cora", "Dov", "Elke")


def start_party(player, game="arium"):
    player.click("New party")
    player.menu(GAMES[game].title)
    player.keys("Tuesday")


def members(player):
    return [character.name for character, _ in player.window.tab.members().values()]


@pytest.fixture
def move_to(player, monkeypatch, tmp_path):
    """Go to somebody else's computer."""

    def move_to(person):
        monkeypatch.setenv("HEROFOLIO_HOME", str(tmp_path / person))
        player.restart()

    return move_to


def test_from_set_up_through_five_files_and_one_sent_again_to_one_pdf(player, move_to, tmp_path):
    boons = GAMES["arium"].rules().categories[0]
    player.window.services.packs("arium").keep(boons, boons.model(name="Fog-born"))
    start_party(player)
    player.click("Hardcore")
    player.click("Add an adjustment")
    player.select("house_rules.adjustments.0.target", "Health")
    player.type("house_rules.adjustments.0.label", "Sea air")
    player.click("My pack")
    player.expect("Save the copy…", invitation := tmp_path / "Tuesday.herofolio")
    player.click("Send to the players…")

    returned = [tmp_path / f"{name}.herofolio" for name in NAMES]
    for name, file in zip(NAMES, returned, strict=True):
        move_to(name)
        player.drop(invitation)
        player.click("New character for this party")
        player.keys(name)
        # Stamina is half of 1 + 1; Health is twice that, and 1 for the sea air.
        assert (player.character.mode, player.evaluation["health"]) == ("hardcore", 3)
        offers = player.window.services.packs("arium").offers(boons)
        assert [(pack, boon.name) for pack, boon in offers if not boon.starter] == [
            ("Tuesday", "Fog-born")
        ]
        if name == "Elke":
            player.click("Mode")
            player.click("Heroic")
            assert "differs_from_party" in [problem.rule for problem in player.evaluation.problems]
        player.expect("Save the copy…", file)
        player.window.do("send")

    move_to("home")
    player.card("Tuesday")
    player.drop(*returned)
    assert members(player) == list(NAMES)
    assert player.sees("Mode: Heroic here, but Hardcore in “Tuesday”.")
    assert player.sees("CP left to spend")

    again = edits.revised(storage.load(returned[-1], GAMES), name="Elke the Bold", mode="hardcore")
    storage.save(again, returned[-1])
    player.drop(*returned)
    assert player.sees("Merged the changes to “Elke the Bold”")
    assert members(player) == [*NAMES[:4], "Elke the Bold"]
    assert not player.sees("Heroic here")

    def export(dialog):
        player.click("Export PDF", dialog)
        dialog.reject()

    player.expect(export, pdf := tmp_path / "Tuesday.pdf")
    player.click("Print all")
    text = text_of(pdf.read_bytes())
    places = [text.index(name) for name in members(player)]
    assert places == sorted(places)


@pytest.mark.slow
def test_a_party_sent_again_keeps_the_players_own_member_and_pack(player, move_to, tmp_path):
    boons, sent = GAMES["arium"].rules().categories[0], tmp_path / "Sent.herofolio"

    def send():
        player.expect("Save the copy…", sent)
        player.click("Send to the players…")

    player.window.services.packs("arium").keep(boons, boons.model(name="Fog-born"))
    start_party(player)
    player.click("My pack")
    send()
    move_to("Ann")
    player.window.services.packs("arium").keep(boons, boons.model(name="Ann's secret"))
    player.drop(sent)
    player.click("New character for this party")
    player.keys("Ann")

    move_to("home")
    player.card("Tuesday")
    player.click("The table's choices")
    player.click("Hardcore")
    send()
    move_to("Ann")
    player.drop(sent)
    assert (player.window.tab.party.mode, members(player)) == ("hardcore", ["Ann"])

    send()
    assert "Fog-born" in sent.read_text()
    assert "secret" not in sent.read_text()


@pytest.mark.parametrize(
    ("answer", "players"), [("Merge", ["Old"]), ("Keep them apart", ["Old", "New"])]
)
def test_a_member_that_we_have_is_kept_as_the_gm_says(player, shelve, tmp_path, answer, players):
    ours = shelve("Ann", player="Old")
    storage.save(make("arium", id="Ann", name="Ann", player="New"), tmp_path / "Ann.herofolio")
    start_party(player)
    player.drop(ours)
    player.expect(answer)
    player.drop(tmp_path / "Ann.herofolio")
    assert [member.player for member, _ in player.window.tab.members().values()] == players


def test_what_cannot_join_is_named_and_the_rest_still_do(player, tmp_path):
    dropped = [tmp_path / f"{name}.herofolio" for name in ("broken", "stranger", "Ann")]
    dropped[0].write_text("{oops")
    storage.save(make("arrgs"), dropped[1])
    storage.save(make("arium", name="Ann"), dropped[2])
    start_party(player)
    player.expect("OK")
    player.drop(*dropped, FIXTURES / "format-1" / "arium.herofolio-pack")
    assert "broken.herofolio: at line 1" in player.dialogs[0]
    assert "stranger.herofolio: this character is for ARRGS" in player.dialogs[0]
    assert members(player) == ["Ann"]
    assert player.window.services.packs("arium").own_and_imported

    player.card("Ann", "Move to the bin")
    player.card("Tuesday")
    assert player.sees("This member is in the bin")
    player.click("Take out of the party")
    assert player.sees("Nobody yet")


def test_a_party_sent_from_its_card_goes_without_its_members(player, tmp_path):
    start_party(player)
    player.click("New character for this party")
    player.expect("Save the copy…", sent := tmp_path / "Sent.herofolio")
    player.card("Tuesday", "Send a copy…")
    assert storage.load_document(sent, GAMES)[0].members == ()
    player.open(sent)
    assert len(player.window.tab.party.members) == 1
    assert player.cards().count("Tuesday") == 1


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_party_that_fits_a_small_window(player, tmp_path, game):
    player.window.resize(683, 384)
    start_party(player, game)
    for _ in range(3):
        settle()
    assert clipped(player.window) == []
    storage.save(example(game), tmp_path / "member.herofolio")
    player.drop(tmp_path / "member.herofolio")
    for _ in range(3):
        settle()
    assert player.sees(example(game).name)
    assert clipped(player.window) == []
    assert player.window.size().toTuple() == (683, 384)


@pytest.mark.parametrize("sample", sorted(FIXTURES.glob("format-*/party.herofolio")))
def test_parties_of_every_released_format_open_whole(player, sample):
    player.open(sample)
    assert isinstance(player.window.tab, PartyView)
    stored, party = json.loads(sample.read_bytes()), player.window.tab.party
    kept = party.model_dump(mode="json")
    assert {key: kept[key] for key in stored} == stored
    assert kinds.packs_of(party, RULES) == player.window.services.packs("arium").own_and_imported


@pytest.mark.slow
def test_a_rule_of_play_that_is_sent_later_reaches_the_players_character(player, move_to, tmp_path):
    def send():
        player.expect("Save the copy…", tmp_path / "Sent.herofolio")
        player.click("Send to the players…")
        move_to("Ann")
        player.drop(tmp_path / "Sent.herofolio")

    start_party(player)
    player.click("The Star rule")
    send()
    player.click("New character for this party")
    player.keys("Ann")
    assert (player.character.play.star_rule, player.character.play.death_rule) == (True, False)

    move_to("home")
    player.card("Tuesday")
    player.click("Random member")
    player.click("Rest")
    player.click("The table's choices")
    player.click("The death rule")
    send()
    assert (members(player), player.window.tab.party.play.log) == (["Ann"], ())
    player.click("Follow the party")
    player.click("Open Ann")
    assert player.character.play.death_rule
