"""What a screen reader is told. Qt can't be made to believe in one here, so a list stands in."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from access.audit import Role, Text
from access.keyboard import Keyboard
from herofolio_desktop.library.copies import MergeOutcome
from herofolio_desktop.workspace.autosave import CatchUp
from herofolio_forms.builder import narrator
from herofolio_forms.kit import announcing, picker
from herofolio_rules.documents import edits
from support.characters import example, make
from support.games import GAMES
from support.player import wait_until
from support.table import fix_dice, sit_down

NEVER = 600_000


class Ear:
    def __init__(self, player):
        self.player, self.on, self._heard = player, True, []

    def hear(self, event):
        if event.type() == QAccessible.Event.Announcement:
            self._heard.append(event.message())
            return
        # Orca speaks the name of a notification that is shown, and of nothing else that is.
        source = event.accessibleInterface()
        if (event.type(), source.role()) == (QAccessible.Event.ObjectShow, Role.Notification):
            self._heard.append(source.text(Text.Name))

    def __call__(self):
        """All that has been said since the last time, once the pauses are over."""
        kinds = (narrator.Narrator, picker.Picker)
        for speaker in (each for kind in kinds for each in self.player.window.findChildren(kind)):
            for pause in speaker.findChildren(QTimer):
                if pause.isActive() and pause.parent() is speaker:
                    pause.start(0)
                    wait_until(lambda pause=pause: not pause.isActive())
                    pause.setInterval(NEVER)
        heard, self._heard = self._heard, []
        return heard


@pytest.fixture
def heard(player, monkeypatch):
    ear = Ear(player)
    monkeypatch.setattr(QAccessible, "isActive", lambda: ear.on)
    monkeypatch.setattr(QAccessible, "updateAccessibility", ear.hear)
    # So that a slow machine doesn't take the time between two clicks for a pause.
    for speaker in (narrator, picker):
        monkeypatch.setattr(speaker, "_PAUSE_MS", NEVER)
    return ear


@pytest.mark.parametrize(("platform", "kind"), [("linux", "ObjectShow"), ("win32", "Announcement")])
def test_linux_is_sent_a_notification_and_the_others_an_announcement(
    player, heard, monkeypatch, platform, kind
):
    kinds = []
    monkeypatch.setattr(announcing, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda e: (kinds.append(e.type().name), heard.hear(e))
    )
    announcing.announce(player.window, "Saved.")
    assert (kinds, heard()) == ([kind], ["Saved."])


def test_a_notification_is_unseen_and_goes_away(player, heard, monkeypatch):
    def left():
        return [w for w in player.window.findChildren(QWidget) if w.accessibleName() == "Saved."]

    monkeypatch.setattr(announcing, "_KEPT_MS", 0)
    for _ in range(2):
        announcing.announce(player.window, "Saved.")
        assert [widget.isVisible() for widget in left()] == [False]
        wait_until(lambda: not left(), seconds=10)


def test_a_run_of_edits_is_told_once_with_its_new_problems(player, heard):
    player.open(example("arium"))
    player.click("Attributes")
    player.click("Raise Body", times=2)
    (said,) = heard()
    assert said.startswith("CP: 2 over. Body 4. ")
    assert "Health 8." in said
    assert said.endswith(f"Broken rule: {player.evaluation.problems[0].message}")
    player.click("Lower Body", times=2)
    (said,) = heard()
    assert said.startswith("CP: 0 left. Body 2. ")
    assert said.endswith("Ready to play.")


@pytest.mark.parametrize("game", GAMES)
def test_typing_a_name_is_silent_and_a_changed_number_is_not(player, heard, game):
    player.open(example(game))
    player.type("name", "Somebody else")
    assert heard() == []
    value = next(iter(player.evaluation.values.values()))
    rule = {"target": value.key, "amount": 1}
    player.editor.document.edit(lambda c: edits.append(c, "house_rules.adjustments", rule))
    (said,) = heard()
    assert f"{value.label} {value.number + 1}." in said


def test_nothing_is_done_or_saved_up_while_nobody_listens(player, heard):
    heard.on = False
    player.open(example("arium"))
    player.click("Attributes")
    player.click("Raise Body")
    player.window.services.tell("Unheard")
    assert not player.editor.findChild(narrator.Narrator).findChild(QTimer).isActive()
    heard.on = True
    player.editor.builder.go_to("name")
    player.keys("x")
    assert heard() == []


def test_rolls_wounds_and_their_undoing(player, heard):
    sit_down(player, make("arium", attributes={"body": 3}))
    assert "Health 4 of 4." in heard()[0]
    fix_dice(player, 5, 5, 2)
    player.click("Roll Body")
    (said,) = heard()
    assert said.startswith("Body Test: Success. 2 Hits")
    assert said.endswith("Dice: 5, 5, 2.")
    player.shortcut("Ctrl+Z")
    assert heard() == ["Taken back."]
    player.click("Fight")
    player.click("Take damage")
    assert "Health 3 of 4." in heard()[0]


def test_whose_turn_it_is(player, heard):
    player.window.new_encounter(GAMES["arium"])
    player.click("Quick opponent")
    player.keys("Wolf\n")
    player.click("Start the fight")
    assert heard()[0].endswith("Round 1. Acting now: Wolf is at 3 of 3.")


def test_toasts_notices_and_the_choice_in_a_picker(player, heard):
    player.open(make("arrgs"))
    player.window.do("paste")
    assert heard() == [player.window.toast.words.text()]
    player.editor.autosave.caught_up.emit(CatchUp(MergeOutcome.MERGED, make("arrgs", name="Ann")))
    assert heard()[0].endswith(
        "reloaded. F6 reaches the answers: See what changed, Go back to mine, OK."
    )
    player.click("Race")
    player.click("Choose a race")
    Keyboard(player).press("Down", "Down")
    (said,) = heard()
    assert said.startswith("3 of 6: Elf. Herofolio's own, not the book's. Vitality 8")
    Keyboard(player).press("Esc")
