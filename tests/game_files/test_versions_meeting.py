"""A game changes while copies, sheets, parties and encounters of its older version are out."""

import pytest

from herofolio_desktop import storage
from herofolio_desktop.jobs import Job
from herofolio_desktop.workspace.sent_copies.contents import list_contents
from herofolio_rules.documents import edits
from herofolio_rules.documents.awards import give_points
from herofolio_rules.documents.merging import Pick, merge, replay
from herofolio_rules.documents.merging.restoring import completed_from
from herofolio_rules.documents.party import party_model
from herofolio_rules.game_files.versions import played_by
from herofolio_rules.printed.withholding import withhold_unshown
from support import acting, pdf_programs
from support.forms import filled_in
from support.game_files import HEAD, character_of, hack_of
from support.games import GAMES, evaluate
from support.party import start_party
from support.pocket import page_of, played

OLD = f"""{HEAD}
numbers.arms = {{ min = 0, max = 4 }}
texts.story = {{ long = true }}
texts.motto = {{}}
choices.boat = {{ options = ["Skiff", "Barge"] }}
lists.cargo = {{ numbers.bulk = {{}}, texts.history = {{ long = true }} }}
values.stamina = {{ formula = "6 + arms", pool = true }}
budgets.points = {{ total = 4, spent = "arms" }}
rolls.strike = {{ dice = "d6 + arms", damage = true }}
values.hide = "arms"
encounter = {{ armor = "hide", initiative = "arms" }}
"""
NEW = f"""{HEAD}
numbers.might = {{ min = 0, max = 4, formerly = "arms" }}
texts.tale = {{ long = true, formerly = "story" }}
texts.motto = {{}}
choices.ship.formerly = "boat"
choices.ship.options = [
  {{ name = "Punt", formerly = "Skiff" }},
  {{ name = "Hulk", formerly = "Barge" }},
]
lists.load.formerly = "cargo"
lists.load.numbers.weight = {{ formerly = "bulk" }}
lists.load.texts.history = {{ long = true }}
values.vigour = {{ formula = "6 + might", pool = true, formerly = "stamina" }}
budgets.coin = {{ total = 4, spent = "might", formerly = "points" }}
rolls.smite = {{ dice = "d6 + 2 * might", damage = true }}
values.shell = {{ formula = "might", formerly = "hide" }}
encounter = {{ armor = "shell", initiative = "might" }}
"""
EELS = {"name": "Eels", "bulk": 1, "history": "Caught.\n\nSmoked.\n\nSold.", "adds": {"arms": 0}}
WREN = character_of(
    OLD,
    {"arms": 2, "story": "Born.\n\nRaised.\n\nLost.", "boat": "Skiff", "cargo": [EELS]},
    id="wren",
    play={"tracks": {"stamina": 1}},
)


def under(text, character):
    return played_by(GAMES.from_text(text).rules().definition, character)


def changed(character, changes):
    for path, value in changes.items():
        character = edits.put(character, path, value)
    return character


def drop_game(player, text, *answers):
    (path := player.folder / "game.herofolio-game").write_text(text)
    player.expect(*answers)
    player.drop(path)


PLAYED_ON = give_points(
    changed(
        WREN,
        {"fields.arms": 3, "fields.boat": "Barge", "fields.cargo.0.bulk": 5}
        | {"play.tracks.stamina": 4},
    ),
    "points",
    2,
)


@pytest.mark.parametrize("order", [1, -1], ids=["renamed here", "renamed there"])
def test_what_was_changed_under_the_old_names_merges_into_the_new(order):
    merged = merge(WREN, *[under(NEW, WREN), PLAYED_ON][::order])
    result, evaluation = merged.document, evaluate(merged.document)
    assert merged.conflicts == ()
    assert result.fields.keys() == {"might", "tale", "motto", "ship", "load"}
    assert (result.fields["ship"], result.fields["load"][0]["weight"]) == ("Hulk", 5)
    assert (evaluation["vigour"], result.play.tracks) == (6 + 3, {"vigour": 4})
    assert evaluation.budgets["coin"].total == 4 + 2


@pytest.mark.parametrize("common", [WREN, None], ids=["a third version", "unrelated"])
def test_the_answers_count_whichever_version_of_the_game_is_picked(common):
    here = edits.put(under(OLD + "ticks.wet = {}", WREN), "fields.arms", 1)
    there = under(NEW, PLAYED_ON)
    conflicts = merge(common, here, there).conflicts
    result = merge(common, here, there, {each.key: Pick.THERE for each in conflicts}).document
    assert conflicts[0].where == "The game file"
    assert (result.definition, result.fields["might"]) == (there.definition, 3)
    assert result.play.tracks == {"vigour": 4}


def test_going_back_to_the_older_version_follows_the_names_too():
    ruled = edits.append(PLAYED_ON, "house_rules.adjustments", {"target": "stamina", "amount": 2})
    assert under(OLD, under(NEW, ruled)) == ruled


def test_what_the_gm_allowed_stays_allowed_under_a_new_name():
    strong = edits.put(WREN, "fields.arms", 5)
    allowances = [each.allowance for each in evaluate(strong).problems]
    renamed = under(NEW, edits.append(strong, edits.ALLOWED, *allowances))
    assert [each.allowed for each in evaluate(renamed).problems] == [True, True]


def test_a_step_is_made_again_or_undone_across_a_renaming():
    renamed, hit = under(NEW, WREN), edits.put(WREN, "play.tracks.stamina", 3)
    assert replay(WREN, hit, renamed).play.tracks == {"vigour": 3}
    assert replay(renamed, WREN, under(NEW, hit)) == hit


def test_a_text_that_a_sheet_left_out_is_kept_and_guarded_under_its_new_name():
    sent = withhold_unshown(WREN, evaluate(WREN), {"wren", "eels"}, portrait=False)
    returned = under(NEW, sent)
    assert merge(WREN, WREN, returned).document == under(NEW, WREN)
    (conflict,) = merge(WREN, WREN, edits.put(returned, "fields.tale", "Found.")).conflicts
    assert (conflict.here, conflict.there) == (WREN.fields["story"], "Found.")


def test_restoring_a_part_from_before_a_renaming_keeps_what_it_left_out():
    sent = withhold_unshown(WREN, evaluate(WREN), {"wren", "eels"}, portrait=False)
    assert completed_from(under(NEW, WREN), sent) == WREN


def test_a_party_lists_the_entries_of_a_list_that_its_game_no_longer_has():
    rules = GAMES.from_text(OLD).rules()
    pack = {"kind": "pack", "game": "trial", "entries": {"curses": [{"name": "The mark"}]}}
    party = party_model(rules)(game="trial", definition=rules.definition, packs=[pack])
    assert "Curses: The mark" in list_contents(party, GAMES)[-1].words


@pytest.mark.parametrize("path", ["fields.story", "fields.cargo.0.history"])
def test_a_long_text_merges_as_notes_do(path):
    text = edits.get(WREN, path)
    merged = merge(WREN, edits.put(WREN, path, f"So. {text}"), edits.put(WREN, path, f"{text} Ha."))
    assert (edits.get(merged.document, path), merged.conflicts) == (f"So. {text} Ha.", ())
    (conflict,) = merge(WREN, edits.put(WREN, path, "Aa"), edits.put(WREN, path, "Bb")).conflicts
    assert conflict.can_keep_both


def test_a_short_text_is_one_thing():
    sides = (edits.put(WREN, "fields.motto", each) for each in ("Row on", "Row off"))
    (conflict,) = merge(WREN, *sides).conflicts
    assert not conflict.can_keep_both


def take_the_new_version(player):
    drop_game(player, NEW, "Replace")
    player.expect("Play by it")
    player.click("Change to my version…")


@pytest.mark.slow
def test_a_pocket_sheet_of_the_older_version_comes_back_week_after_week(player):
    drop_game(player, OLD)
    player.open(WREN)
    player.window.do("add")
    page, path = page_of(player.editor.autosave.for_sending()), player.folder / "wren.html"
    take_the_new_version(player)
    for left, saves in ((3, ["first"]), (5, ["first", "second"])):
        path.write_bytes(played(page, {"Stamina now": str(left)}, *saves, time=left))
        player.drop(path)
        assert player.character.play.tracks == {"vigour": 8 - left}


@pytest.mark.slow
def test_a_fillable_sheet_of_the_older_version_comes_back(player):
    drop_game(player, OLD)
    player.open(WREN)
    player.window.do("add")
    pdf = Job((player.editor.autosave.for_sending(),), fillable=True).render(GAMES).pdf
    take_the_new_version(player)
    (path := player.folder / "wren.pdf").write_bytes(filled_in(pdf, {"Arms": 3, "Stamina now": 2}))
    player.drop(path)
    assert (player.character.fields["might"], player.character.play.tracks) == (3, {"vigour": 7})


@pytest.mark.slow
def test_a_sheet_that_has_lost_its_game_is_read_by_the_one_that_its_character_carries(player):
    pdf = filled_in(Job((WREN,), fillable=True).render(GAMES).pdf, {"Arms": 3})
    (path := player.folder / "wren.pdf").write_bytes(pdf_programs.qpdf_onto_empty(pdf))
    player.expect("OK")
    player.drop(path)
    assert "“trial”, isn't among your games" in player.dialogs[-1]
    player.open(WREN)
    player.window.do("add")
    player.expect("Take this")
    player.drop(path)
    assert player.character == edits.put(WREN, "fields.arms", 3)
    assert "trial" not in player.window.services.games


@pytest.mark.slow
def test_another_game_with_the_same_id_is_not_called_a_version(player):
    drop_game(player, OLD)
    drop_game(player, 'id = "trial"\ntitle = "Ordeal"', "Cancel")
    assert "“Ordeal” has the same id as your “Trial”" in player.dialogs[-1]


@pytest.mark.slow
@pytest.mark.parametrize("text", [OLD, hack_of("arium")], ids=["game", "hack"])
def test_send_to_the_players_carries_the_partys_game(player, monkeypatch, text):
    game = GAMES.from_text(text)
    drop_game(player, f"# SECRET plot\n{text}")
    player.window.new_party(player.window.services.games[game.id])
    player.keys("Tuesday")
    player.expect("Save the copy…", sent := player.folder / "sent.herofolio")
    player.click("Send to the players…")
    assert game.title in player.dialogs[0]
    assert "SECRET" not in sent.read_text()
    player.drop(sent)
    assert player.window.tab.party.definition == game.rules().definition
    monkeypatch.setenv("HEROFOLIO_HOME", str(player.folder / "a player's home"))
    player.restart(killed=True)
    player.drop(sent)
    player.click("New character for this party")
    assert player.character.definition == game.rules().definition


@pytest.mark.slow
def test_an_encounter_goes_on_by_the_version_that_its_heroes_have_taken(player):
    drop_game(player, OLD)
    player.window.new_party(player.window.services.games["trial"])
    party = player.window.tab
    storage.save(WREN, path := player.folder / "wren.herofolio")
    player.drop(path)
    player.click("Start an encounter")
    encounter = player.window.tab
    acting.add_quick(player, "Wolf", {"Stamina": 20, "Hide": 1})
    player.window.bring_forward(party)
    take_the_new_version(player)
    player.window.bring_forward(encounter)
    player.settle()
    acting.act(player, "Smite", actor="Wren", target="Wolf", dice=["3"])
    assert acting.standing(player, "Wolf").health.now == 20 - (3 + 2 * 2 - 1)
    player.shortcut("Ctrl+Z")
    acting.act(player, "Smite", actor="Wren", target="Wolf", dice=["1"])
    assert acting.standing(player, "Wolf").health.now == 20 - (1 + 2 * 2 - 1)


@pytest.mark.slow
def test_a_hero_of_another_version_keeps_its_armor_and_its_place_in_the_order(player):
    drop_game(player, OLD)
    player.window.new_party(player.window.services.games["trial"])
    for hero in (WREN, edits.revised(under(NEW, PLAYED_ON), id="ada", name="Ada")):
        storage.save(hero, path := player.folder / f"{hero.id}.herofolio")
        player.drop(path)
    player.click("Start an encounter")
    acting.act(player, "Strike", actor="Wren", target="Ada", dice=["3"])
    ada = acting.standing(player, "Ada")
    assert (ada.number, ada.health.now) == (3, 9 - 4 - (3 + 2 - 3))


@pytest.mark.slow
def test_heroes_bring_their_hacks_rolls_to_an_encounter_that_was_begun_by_the_book(player):
    start_party(player, "arium", character_of(hack_of("arium"), id="wren"))
    player.click("Start an encounter")
    assert "Success" in acting.act(player, "Steel", actor="Wren", dice=["6 6"])
