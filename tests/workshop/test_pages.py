"""The workshop's pages: formulas, the trial character, removing, and arranging."""

import random
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from access.keyboard import Keyboard
from herofolio_desktop.jobs import Job
from herofolio_forms.workshop.open_game import Page
from herofolio_rules.game_editing import arranging, kinds, text_edits
from herofolio_rules.game_editing.arranging import Board
from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.game_editing.row_changes import with_table
from herofolio_rules.game_editing.row_columns import Rows
from herofolio_rules.game_editing.trees import tree_of
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.steps import steps_of
from herofolio_rules.game_files.versions import played_by
from herofolio_sheets.generated.pages import usual_rows
from herofolio_sheets.options import Options
from herofolio_sheets.sheet import Sheet
from support.author import Author
from support.games import GAMES
from support.monkey import SEEDS
from support.pdf import text_of
from support.player import wait_until
from support.workshop_games import BY_HAND, SALTMARSH, SHIPPED

pytestmark = pytest.mark.slow


@pytest.fixture
def author(player):
    author = Author(player)
    author.edit(SALTMARSH)
    return author


def try_with(author, **fields):
    author.game.try_out(author.game.playable.rules().new(fields=fields))


def test_a_formula_completes_names_and_says_what_it_comes_to(player, author):
    try_with(author, brawn=4, calling="Wrecker")
    author.add("a worked-out number", "Haul")
    author.box("Formula").setFocus()
    keys = Keyboard(player)
    keys.type("2 * bra")
    assert QApplication.activePopupWidget().model().index(0, 0).data().startswith("brawn")
    keys.press("Tab")
    keys.type(" + calling.g")
    keys.press("Return")
    assert author.box("Formula").text() == "2 * brawn + calling.grit"
    assert author.sees("= 11")
    assert author.sees("2 × Brawn 4 + 3 for Wrecker")


def test_a_formula_says_when_additions_make_its_number_differ(author):
    try_with(author, wanted=True)
    author.turn_to("Luck")
    author.fill("Size", "2 + 3")
    assert author.sees("= 5")
    assert author.sees("it is 3.")


def test_the_trial_keeps_the_last_good_state_while_there_is_a_mistake(player, author):
    author.turn_to("Luck")
    author.fill("Size", "7 + nerv")
    assert author.sees("There is nothing called “nerv”. Did you mean “nerve”?")
    pages = author.tab.preview.pages
    wait_until(lambda: pages.drawn_job and pages.drawn_job.subjects == (author.game.character,))
    luck = GAMES.evaluate(pages.drawn_job.subjects[0]).values["luck"].amount
    assert luck == 7 - 2 * author.game.character.fields["wanted"]
    author.turn_to("Health")
    assert author.sees("once the mistake elsewhere is mended")


def test_the_trials_form_is_live_and_its_numbers_reach_the_formulas(player, author):
    try_with(author, brawn=1, nerve=1)
    author.turn_to("Health")
    player.click("Form")
    trial = author.tab.view.trial
    player.select(player.find("The trial's step", trial, QComboBox), "Attributes")
    player.type("fields.nerve", "5\n")
    assert author.sees("= 9")


def test_the_trial_gets_something_in_whatever_is_added(author):
    author.add("a choice", "Boat", New_option="Skiff\nBarge\n")
    author.add("a score", "Eyes", Lowest=2, Highest=10)
    fields = author.game.character.fields
    assert fields["boat"] == "Skiff"
    assert 2 < fields["eyes"] < 10


def test_a_groups_name_is_followed_only_as_it_ends_up(author):
    author.add("a score", "Sail", Group="Skills")
    author.add("a worked-out number", "Craft", Formula="sum(skills)")
    author.turn_to("Sail")
    author.fill("Group", "")
    author.fill("Group", "Attributes at sea")
    assert author.game.draft.get(("values", "craft", "formula")) == "sum(attributes_at_sea)"
    assert author.sees("No mistakes")


def test_an_entrys_tick_shows_what_its_rows_start_as(player):
    author = Author(player)
    author.edit(BY_HAND)
    author.turn_to("Pack")
    author.click("Rope")
    assert player.find("Worn", author.page).isChecked()
    author.click("Worn")
    assert author.game.draft.get(("lists", "pack", "entries", 0)) == {"name": "Rope", "worn": False}


def test_typing_after_a_click_replaces_a_plain_number(player, author):
    author.turn_to("Luck")
    box = author.box("Size")
    spot = box.mapTo(player.window, box.rect().center())
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    player.settle()
    player.keys("7")
    assert author.game.draft.get(("values", "luck", "formula")) == 7


def test_a_game_is_begun_and_given_a_track_by_keys_alone(player):
    def name_it(dialog):
        dialog.activateWindow()
        player.settle()
        keys.type("Tides")
        keys.press("Return")

    keys = Keyboard(player)
    player.expect(name_it)
    keys.use("New game…")
    keys.use("Add a track")
    keys.type("Salt")
    keys.press("Return")
    keys.type("9")
    assert Author(player).game.draft.get(("values", "salt")) == {"formula": 9, "pool": True}


def test_removing_says_what_depends_on_it(player, author):
    author.turn_to("Burden")
    author.click("Remove it")
    assert author.sees("This is used by “Stealth” and “That is too much to carry.”")
    author.click("Keep it")
    assert author.text == SALTMARSH
    author.click("Remove it")
    author.click("Remove it anyway")
    assert author.sees("2 mistakes. Stealth: There is nothing called “burden”.")


def test_steps_are_arranged_by_dragging_and_by_keys(player, author):
    def steps():
        program = GAMES.from_text(author.text).rules().definition.program
        return {step.title: [each.key for each in step.things] for step in steps_of(program)[1:]}

    author.turn_to("Steps")
    author.drag("Knacks", player.find("Calling", author.page), corner=True)
    assert list(steps()) == ["Attributes", "Calling", "Gear"]
    assert steps()["Calling"] == ["knacks", "calling"]
    keys = Keyboard(player)
    keys.reach("Knacks")
    keys.press("Right")
    assert steps()["Calling"] == ["calling", "knacks"]
    keys.press("Down", "Down")
    assert (keys.at, list(steps())) == ("Knacks", ["Attributes", "Calling", "Gear", "Knacks"])
    keys.use("Move 5. Knacks up")
    assert list(steps()) == ["Attributes", "Calling", "Knacks", "Gear"]


def test_the_sheets_boxes_are_arranged_by_a_click(player, author):
    def printed():
        text = text_of(Job((author.game.character,)).render(GAMES).pdf).lower()
        return sorted(("attributes", "gear"), key=text.index)

    assert printed() == ["attributes", "gear"]
    author.turn_to("The sheet")
    author.click("Attributes")
    player.menu("A new row")
    assert printed() == ["gear", "attributes"]


@pytest.mark.parametrize("text", [SALTMARSH, *SHIPPED.values()], ids=["saltmarsh", *SHIPPED])
def test_the_boards_show_what_is_there_and_any_card_can_go_anywhere(text):
    game, draft = GAMES.from_text(text), Draft(text)
    hero, program = (
        game.finish(game.rules().new(), random.Random(3), ()),
        game.rules().definition.program,
    )
    rows = usual_rows(Sheet(game, Options(), hero, GAMES.evaluate(hero), blank=False))
    written = arranging.with_usual_rows(arranging.with_usual_steps(draft, program), rows)
    same = GAMES.from_text(written.text).rules().definition

    def outline(program):
        return [(step.title, {each.key for each in step.things}) for step in steps_of(program)]

    assert outline(same.program) == outline(program)
    before, after = (Job((each,)).render(GAMES).pdf for each in (hero, played_by(same, hero)))
    assert text_of(after) == text_of(before)
    for board in Board:
        shown = arranging.arrangement(written, BaseGame(), board)
        for card in (*shown.unplaced, *(card for lane in shown.lanes for card in lane)):
            GAMES.from_text(arranging.place_card(written, board, card.name, 0, 0).text)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_page_opens_on_a_file_with_anything_anywhere(player, seed):
    """Whatever was written by hand is shown, and can be mended or removed."""

    def places(held, place=()):
        inside = held.items() if isinstance(held, dict) else enumerate(held)
        for step, inner in inside:
            yield (*place, step)
            yield from places(inner, (*place, step)) if isinstance(inner, dict | list) else ()

    chance, author = random.Random(seed), Author(player)
    odd = (3, True, "", "x", Decimal("1.5"), [], [[]], ["x", 2], [{"k": 1}], {}, {"k": [1]})
    author.edit(BY_HAND)
    game = author.game
    for _ in range(15):
        place = chance.choice(list(places(tree_of(BY_HAND))))
        game.edit(Draft(text_edits.put(BY_HAND, place, chance.choice(odd))), ())
        part = game.draft.part_at(place)
        for page in (Page.STEPS, Page.SHEET, game.draft.outer_of(part), part):
            game.show(page)
        player.settle()
        if (outer := game.draft.part_at(place[:2])).kind in (kinds.CHOICE, kinds.LIST):
            rows = Rows(game.draft, game.base, outer)
            assert with_table(rows, rows.table()) == game.draft
        if player.all("Remove it", author.page):
            count = len(game.draft.every_part)
            author.click("Remove it")
            for anyway in player.all("Remove it anyway", author.page):
                player.press(anyway)
            assert len(game.draft.every_part) < count, place
