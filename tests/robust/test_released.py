"""A sample of everything that players store, in every released format. Never rewrite one.

Those of packs, parties and settings are also opened beside those features' other tests.
"""

import json
import shutil
import typing

import pytest
from pydantic import BaseModel

import herofolio
from herofolio_desktop import storage
from herofolio_desktop.library.recovery import find_drafts
from herofolio_desktop.library.replaced import all_replaced
from herofolio_desktop.library.versions import Versions
from herofolio_rules.documents import files
from herofolio_rules.documents.ancestry import digest
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.merging import merge
from herofolio_rules.documents.packs import pack_bytes, pack_from
from herofolio_rules.documents.party import party_model
from herofolio_rules.games.arium.play.combat import COMBAT
from herofolio_rules.play.encounter.scene import Scene
from support.characters import FIXTURES, make
from support.games import GAMES, RULES, evaluate

FIRST, SECOND = FIXTURES / "format-1", FIXTURES / "format-2"
FERRY = (SECOND / "ferry.herofolio-game").read_text("utf-8")


def assert_within(stored, read):
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_within(value, read[key])
    elif isinstance(stored, list):
        for one, other in zip(stored, read, strict=True):
            assert_within(one, other)
    else:
        assert stored == read


def absent_keys(kind, nodes, place=""):
    """The keys of a model, at any depth, that none of `nodes` has."""
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        for key, field in kind.model_fields.items():
            if values := [node[key] for node in nodes if node and key in node]:
                yield from absent_keys(field.annotation, values, f"{place}.{key}")
            elif key != "starter":
                yield f"{place}.{key}"
    elif typing.get_origin(kind) is tuple:
        yield from absent_keys(typing.get_args(kind)[0], [x for n in nodes for x in n], place)
    elif typing.get_origin(kind) is dict:
        rows = [x for node in nodes for x in node.values()]
        yield from absent_keys(typing.get_args(kind)[1], rows, place)
    else:
        for inner in typing.get_args(kind):
            yield from absent_keys(inner, nodes, place)


@pytest.mark.parametrize(
    "sample",
    sorted(FIXTURES.glob("format-*/*.herofolio")),
    ids=lambda p: f"{p.parent.name}-{p.stem}",
)
def test_a_file_opens_whole_and_is_saved_whole(sample):
    thing, data = storage.load_document(sample, GAMES)
    assert_within(json.loads(data), json.loads(files.to_bytes(thing)))


@pytest.mark.parametrize("game", RULES)
def test_the_samples_have_every_key(game):
    # What format 2 adds to every game is in one game's sample. The rest is in GAME.*.herofolio.
    samples = (FIRST / f"{game}.herofolio", SECOND / "from-a-sheet.herofolio")
    stored, later = (json.loads(sample.read_bytes()) for sample in samples)
    stored["ancestry"] = later["ancestry"]
    journal = json.loads((SECOND / "journal.herofolio").read_bytes())["play"]["journal"]
    stored["play"]["journal"] += journal
    own = [json.loads(sample.read_bytes()) for sample in SECOND.glob(f"{game}.*.herofolio")]
    own.append(
        {"house_rules": json.loads((SECOND / "arium.awards.herofolio").read_bytes())["house_rules"]}
    )
    own.append({"play": json.loads((SECOND / "waiting.herofolio").read_bytes())["play"]})
    assert list(absent_keys(RULES[game]().character, [stored, *own])) == []


def stored_samples(kind, game=None):
    paths = [*FIXTURES.glob("format-*/*.herofolio"), *FIXTURES.glob("format-*/*.herofolio-pack")]
    trees = (json.loads(path.read_bytes()) for path in paths)
    return [tree for tree in trees if tree.get("kind") == kind and game in (None, tree["game"])]


@pytest.mark.parametrize("game", RULES)
def test_the_samples_of_other_kinds_have_every_key_of_their_own(game):
    rules, packs = RULES[game](), stored_samples("pack", game)
    absent = [
        *absent_keys(party_model(rules), stored_samples("party", game)),
        *absent_keys(Encounter, stored_samples("encounter")),
    ]
    if rules.opponent:
        absent += absent_keys(rules.opponent().model, stored_samples(rules.opponent().key, game))
    assert [place for place in absent if place.split(".")[1] not in Character.model_fields] == []
    for category in rules.categories:
        entries = [entry for pack in packs for entry in pack["entries"].get(category.key, [])]
        absent = absent_keys(category.model, entries)
        assert [place for place in absent if place.split(".")[1] not in category.personal] == []


@pytest.mark.parametrize(
    "sample",
    sorted(FIXTURES.glob("format-*/*.herofolio-pack")),
    ids=lambda p: f"{p.parent.name}-{p.stem}",
)
def test_a_pack_opens_whole_and_is_saved_whole_in_its_own_format(sample):
    stored, carried = json.loads(sample.read_bytes()), GAMES.from_text(FERRY).rules()
    pack = pack_from(stored, RULES, carried if stored["game"] == "ferry" else None)
    assert_within(stored, json.loads(pack_bytes(pack)))
    assert f"format-{stored['format']}" == sample.parent.name


@pytest.mark.parametrize("number", [1, 2])
def test_a_party_has_the_format_of_its_packs(number):
    pack = json.loads((FIXTURES / f"format-{number}" / "arium.herofolio-pack").read_bytes())
    party = party_model(RULES["arium"]())(game="arium", packs=(pack,))
    assert json.loads(files.to_bytes(party))["format"] == number


def test_a_game_files_character_has_its_figures():
    figures = herofolio.evaluate(herofolio.load(SECOND / "ferry.herofolio"))
    # Stamina is 6 + Arms 3, and twice Arms for the charm. A barge holds 9, and the eels take 1.5.
    assert (figures["stamina"], figures["room"]) == (15, 7.5)
    assert figures.values["room"].number == 7.5


def test_a_pocket_sheet_gives_what_was_changed_on_it():
    # Body 3 and Heart 3 give Health 6, of which the page says that 4 is left.
    played = make("arium", **PRINTED, notes="Limps.", play={"damage": 2})
    assert herofolio.load(SECOND / "pocket.html") == played


@pytest.mark.slow
def test_a_backup_brings_back_each_store(player, home):
    player.expect(SECOND / "backup.zip", "OK")
    player.window.do("restore")
    services = player.window.services
    assert sorted(player.cards()) == ["Ada", "Łucja", "Łucja"]
    assert [entry.name for entry in services.packs("arium").own.entries["boons"]] == ["Lucky"]
    assert [pack.name for pack in services.packs("ferry").imported.values()] == ["Our cargo"]
    assert [each.title for each in all_replaced(services.library)] == ["Tall"]
    assert next(Versions(home, "sample-ada", None).documents(GAMES)).name == "Ada"
    # The page was kept apart from the character that it was made of, and still goes its own way.
    player.open(SECOND / "pocket.html")
    assert player.character.id != PRINTED["id"]
    assert (player.character.play.damage, len(player.cards())) == (2, 3)


@pytest.mark.parametrize("name", ["arium", "party", "fodder", "encounter"])
def test_the_digests_in_a_released_file_still_name_its_ancestors(name):
    first, second = (
        storage.load_document(folder / f"{name}.herofolio", GAMES)[0] for folder in (FIRST, SECOND)
    )
    assert second.ancestry.versions == f"{digest(first)}* {digest(second)}"


def test_what_a_released_sheet_withheld_is_put_back():
    whole, part = (
        storage.load(SECOND / f"{name}.herofolio", GAMES) for name in ("arium", "from-a-sheet")
    )
    assert part.play.journal == () != whole.play.journal
    assert merge(whole, whole, part).document == whole


def test_an_encounter_finds_its_character_and_its_fodder():
    hero, fodder, encounter = (
        storage.load_document(FIRST / f"{name}.herofolio", GAMES)[0]
        for name in ("arium", "fodder", "encounter")
    )
    scene = Scene(RULES["arium"](), COMBAT, encounter, {hero.id: hero, fodder.id: fodder})
    standings = {standing.name: standing for standing in scene.standings}
    assert standings[hero.name].source == hero
    # Incredible Fodder have Health 8, and this one has 2 more and has taken 3.
    assert evaluate(fodder)["health"] == 10
    assert standings[fodder.name].summary == "The Toll Keeper is at 7 of 10."
    assert standings[fodder.name].afflictions == ["Surprised (2 turns)"]


def test_a_draft_is_restored(player, home):
    (home / "recovery").mkdir(parents=True)
    shutil.copy(FIRST / "recovery.draft", home / "recovery")
    (draft,) = find_drafts(home / "recovery")
    assert (draft.name, draft.original.name) == ("Ann", "Ann.herofolio")
    player.restart()
    player.click("Restore")
    restored = player.character
    assert (restored.id, restored.player, restored.attributes.body) == ("sample-draft", "Sam", 4)


PRINTED = {
    "id": "sample-pdf",
    "name": "Łucja",
    "attributes": {"mind": 2, "body": 3, "spirit": 2, "heart": 3},
    "boons": [{"name": "Quick", "effects": ["++"]}],
}


def test_a_plain_pdf_gives_its_character():
    assert storage.load_all(FIRST / "plain.pdf", GAMES) == ([make("arium", **PRINTED)], [])


def test_a_filled_in_pdf_gives_what_was_typed_and_ticked():
    (returned,) = storage.load_pdf(FIRST / "filled-in.pdf", GAMES)
    written = {
        "player": "Sam",
        "mode": "heroic",
        "attributes": PRINTED["attributes"] | {"body": 5},
        "boons": [*PRINTED["boons"], {"name": "Lucky", "effects": ["R1"]}],
        # Body 5 and Heart 3 give Health 8, of which the sheet says that 3 is left.
        "play": {"damage": 5},
    }
    assert returned.printed == make("arium", **PRINTED)
    assert returned.character == make("arium", **PRINTED | written)
    (remark,) = returned.remarks
    assert remark.message == "Resistance is 9 on the sheet, but the rules make it 2."
