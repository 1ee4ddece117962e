"""Setting the size of the text."""

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtWidgets import QApplication, QWidget

from access.keyboard import Keyboard
from herofolio_forms.look.text_size import in_pixels
from support.characters import example
from support.player import settle


def size():
    return QApplication.font().pixelSize()


def test_keys_step_through_the_sizes_as_far_as_they_go(player):
    keys, sizes = Keyboard(player), []
    for key in ("Ctrl++", "Ctrl+=", *["Ctrl++"] * 4, "Ctrl+-", "Ctrl+0", "Ctrl+-"):
        keys.press(key)
        sizes.append(size())
    assert sizes == [16, 18, 21, 24, 28, 28, 24, 14, 14]
    assert player.sees("as small as it can be")


def test_the_size_is_remembered(player, theme):
    player.shortcut("Ctrl++")
    theme.set_text_size(14)
    player.restart()
    assert size() == 16


def test_a_large_system_font_is_the_usual_size(player, theme, monkeypatch):
    monkeypatch.setattr(theme, "system_text", 20)
    player.shortcut("Ctrl+0")
    assert size() == 20
    player.shortcut("Ctrl+-")
    assert size() == 17


@pytest.mark.parametrize(
    ("choice", "system", "room", "pixels"),
    [
        ("largest", 12, (683, 364), 14),
        ("normal", 40, (1366, 728), 28),
        ("largest", 20, (3840, 2100), 40),
        ("from a later version", 12, (1366, 728), 14),
    ],
)
def test_text_is_no_larger_than_the_screen_has_room_for(choice, system, room, pixels):
    assert in_pixels(choice, system, QSize(*room)) == pixels


def test_an_open_character_looks_as_if_it_had_been_opened_at_that_size(player):
    def places():
        for _ in range(4):
            settle()
        shown = (each for each in player.editor.findChildren(QWidget) if each.isVisible())
        return sorted(
            (*w.mapTo(player.editor, QPoint()).toTuple(), *w.size().toTuple()) for w in shown
        )

    player.open(example("arium"))
    player.window.text_size.choose("very large")
    changed = places()
    player.shortcut("Ctrl+W")
    player.open(example("arium"))
    assert places() == changed
