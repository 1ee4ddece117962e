"""The Play view that every game shares, through the real window."""

import random

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.play.statuses import StatusLine
from herofolio_rules.documents import edits
from herofolio_rules.documents.journal import today
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.games.arium import RULES
from herofolio_rules.games.arium.model import AdvancementKind
from herofolio_rules.games.arium.play import health, nights
from support.characters import example
from support.player import words_in
from support.pointer import place_of
from support.screens import clipped
from support.table import fix_dice, pool, sit_down, tray_words


@pytest.fixture
def seated(player):
    """Odile has Mind 4, Body 2, Health 6 and 2 tokens."""
    sit_down(player, example("arium"))
    return player


def journal(player):
    return [entry.text for entry in player.character.play.journal]


def test_the_play_view_is_built_when_asked_for_and_replaces_the_preview(player):
    player.open(example("arium"))
    assert player.editor.play_view is None
    player.click("Play")
    assert player.editor.play_view.tray.isVisible()
    assert not player.editor.preview.isVisible()
    assert player.character == example("arium")
    player.shortcut("F9")
    assert player.editor.preview.isVisible()
    assert not player.editor.play_view.isVisible()


def test_undoing_a_typo_heals_no_wound_and_undoing_a_wound_keeps_the_typo(player):
    player.open(example("arium"))
    player.type("name", "Odlie")
    player.click("Play")
    assert not player.find("Undo").isEnabled()
    player.click("Fight")
    player.click("Take damage")
    player.click("Build")
    player.shortcut("Ctrl+Z")
    assert (player.character.name, player.character.play.damage) == ("Odile Marrow", 1)
    player.shortcut("Ctrl+Y")
    player.click("Play")
    player.shortcut("Ctrl+Z")
    assert player.character == edits.put(example("arium"), "name", "Odlie")
    player.shortcut("Ctrl+Y")
    assert (player.character.name, pool(player, "Health")) == ("Odlie", 5)


def test_an_advancement_and_its_journal_undo_together_where_it_was_made(seated):
    seated.click("Game night")
    seated.click("One more Body")
    seated.click("Build")
    seated.click("Advancement")
    seated.click("One more Mind")
    assert journal(seated) == [f"Gained one more {key} after an arc" for key in ("Body", "Mind")]
    seated.click("Play")
    seated.shortcut("Ctrl+Z")
    assert (seated.evaluation["body"], seated.evaluation["mind"]) == (2, 5)
    assert journal(seated) == ["Gained one more Mind after an arc"]
    assert seated.character.play.log == ()
    seated.click("Build")
    seated.shortcut("Ctrl+Z")
    assert seated.character == example("arium")


@pytest.mark.parametrize("seed", range(10))
def test_undoing_both_histories_in_any_order_gives_the_starting_character(qapp, seed):
    chance, start = random.Random(seed), example("arium")
    document = OpenDocument(RULES, start)
    steps = (
        lambda: document.play(lambda c: health.take_damage(c, 2)),
        lambda: document.play(lambda c: nights.advance(c, AdvancementKind.FEATURE)),
        lambda: document.edit(lambda c: edits.put(c, "name", c.name + "x"), "name", typing=True),
        lambda: document.edit(lambda c: edits.append(c, "advancements", {}), "advancements"),
        # Each view takes away what the other has added.
        lambda: document.edit(lambda c: edits.put(c, "advancements", ()), "advancements"),
    )
    for _ in range(20):
        chance.choice(steps)()
    end, histories = document.character, (document.build_history, document.play_history)
    while left := [history for history in histories if history.canUndo()]:
        chance.choice(left).undo()
    assert document.character == start
    while left := [history for history in histories if history.canRedo()]:
        chance.choice(left).redo()
    assert document.character == end


@pytest.mark.parametrize(("here", "there"), [("Build", "Play"), ("Play", "Build")])
def test_a_restored_version_is_one_step_and_older_steps_cannot_spoil_it(seated, here, there):
    seated.click("Fight")
    seated.click("Take damage")
    seated.click("Build")
    seated.click("Attributes")
    seated.click("Raise Body")
    seated.click(here)
    before = seated.character
    seated.editor.become(example("arium"))
    seated.click(there)
    seated.shortcut("Ctrl+Z")
    assert seated.character == example("arium")
    seated.click(here)
    seated.shortcut("Ctrl+Z")
    assert seated.character == before


def test_a_number_that_is_being_typed_counts_once_and_in_play(seated):
    seated.click("Fight")
    seated.type("pool:Health", "-12")
    seated.click("Build")
    document = seated.editor.document
    assert seated.character.play.damage == 18
    assert (document.play_history.count(), document.build_history.count()) == (1, 0)


def test_real_dice_are_asked_for_one_throw_at_a_time(seated):
    seated.click("Real dice")
    seated.click("Shows What the Fog Hides")
    seated.click("Roll Mind")
    assert "Roll 4d6 for Mind." in tray_words(seated)
    for nonsense, message in (("1 2 3", "needs 4 dice"), ("1 2 3 7", "never 7"), ("x", "isn't")):
        seated.type(QApplication.focusWidget(), nonsense + "\n")
        assert message in tray_words(seated)
    seated.type(QApplication.focusWidget(), "1 2 3 5\n")
    assert "Roll 1d6 again, for the 1s." in tray_words(seated)
    assert seated.character == example("arium")
    seated.keys("6\n")
    assert "Success\n2 Hits" in tray_words(seated)
    assert seated.editor.history.count() == 1


def test_real_dice_are_not_used_for_a_roll_that_has_changed(seated):
    seated.click("Real dice")
    for interruption in ("Cancel", "Target 3"):
        seated.click("Roll Mind")
        seated.click(interruption)
        assert not seated.all("What the dice show", kind=QLineEdit)
    assert seated.character == example("arium")


def test_undo_takes_a_roll_out_of_the_tray(seated):
    fix_dice(seated, 5, 5, 2, 3)
    seated.click("Roll Body", times=2)
    assert "Body Test: Success" in tray_words(seated)
    seated.shortcut("Ctrl+Z")
    assert seated.editor.play_view.tray.faces.accessibleName() == "Dice: 5 (good), 5 (good)"
    assert "Failure" not in tray_words(seated)


def test_the_journal_is_kept_by_hand_too(seated):
    seated.click("Journal")
    seated.click("Add to the journal")
    assert seated.sees("Say what was earned or bought")
    seated.type(seated.find("What was earned or bought", kind=QLineEdit), "<b>A boat</b>\n")
    assert seated.sees(f"{today()}\n<b>A boat</b>")
    seated.click("Remove this entry")
    assert seated.character == example("arium")


def test_the_page_stays_where_it_is_as_statuses_come(player):
    player.window.resize(1024, 728)
    sit_down(player, example("arium"), "Fight")
    view = player.editor.play_view
    before = place_of(view.page)
    busy = {"round": 12, "damage": 99, "buff": "disadvantage", "defending": "self"}
    view.document.play(lambda hero: update_play(hero, **busy))
    player.settle()
    assert place_of(view.page) == before
    line = view.findChild(StatusLine)
    rest, *shown = words_in(line).splitlines()
    assert any("Unconscious" in words for words in shown)
    assert rest == f"{len(view.standing) - len(shown)} more"
    assert not clipped(line)
