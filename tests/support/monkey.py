"""Random clicks, keys and typing in the open tab."""

import os

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from support.player import settle

# HEROFOLIO_MONKEY=20 runs each monkey with 20 seeds, for ten times as long; 21-40 runs the next 20.
_FIRST, _, _LAST = os.environ.get("HEROFOLIO_MONKEY", "").rpartition("-")
SEEDS = range(int(_FIRST or 1), int(_LAST) + 1) if _LAST else [0]
LENGTH = 10 if _LAST else 1

_KINDS = (QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox)
_TEXTS = ("Ada", "Łucja Źdźbło", "<b>&</b>", "x", " ", "Climbing", "a.b", "3 4\n", "6\n", "Wolf\n")
_NUMBERS = (-3, 0, 1, 2, 4, 7, 12, "5\n", 100000)
_KEYS = ("Tab", "Backtab", "Up", "Down", "Escape", "PageDown")
# These lead to a dialog or to another tab.
_AWAY = (
    *("Print", "Export", "Choose a portrait", "Open ", "Send ", "Add their files", "Promote"),
    *("New character for", "Start an encounter", "Award…", "Rest…", "Start a game night…"),
    *("Group Test…", "Group test…", "Group roll…", "Group check…"),
    *("Paste from a spreadsheet…", "Edit as a table…", "Follow the tutorial"),
    *("Choose another colour", "Hack this game", "Edit this game"),
)


def poke(player, chance, *parts):
    """Use one of the controls in `parts`, or else undo, or press a key."""
    controls = [widget for part in parts for widget in part.findChildren(QWidget) if _fit(widget)]
    whim = chance.random()
    if whim < 0.06:
        player.window.do(chance.choice(("undo", "undo", "redo")))
    elif whim < 0.12 or not controls:
        key = getattr(Qt.Key, f"Key_{chance.choice(_KEYS)}")
        QTest.keyClick(player.window.windowHandle(), key)
    else:
        _use(player, chance, chance.choice(controls))
    _answer_popup(chance)


def poke_dialog(player, chance, dialog):
    """Use the controls of `dialog` until it closes, or for a while. A file is given a new name."""
    if isinstance(dialog, QFileDialog):
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = player.folder / f"saved {len(player.dialogs)}"
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()
    else:
        for _ in range(6):
            if controls := [widget for widget in dialog.findChildren(QWidget) if _fit(widget)]:
                _use(player, chance, chance.choice(controls))
                _answer_popup(chance)
    if dialog.isVisible():
        dialog.reject()


def _answer_popup(chance):
    if popup := QApplication.activePopupWidget():
        for _ in range(chance.randrange(6)):
            QTest.keyClick(popup, Qt.Key.Key_Down)
        QTest.keyClick(popup, Qt.Key.Key_Return)
        if popup := QApplication.activePopupWidget():
            popup.close()
    settle()


def _fit(widget):
    return (
        isinstance(widget, _KINDS)
        and widget.isVisible()
        and widget.isEnabled()
        and not isinstance(widget.parentWidget(), QSpinBox)
        and not widget.accessibleName().startswith(_AWAY)
    )


def _use(player, chance, widget):
    if isinstance(widget, QAbstractButton):
        player.press(widget)
    elif isinstance(widget, QComboBox):
        player.select(widget, widget.itemText(chance.randrange(widget.count())))
    else:
        player.type(widget, chance.choice(_NUMBERS if isinstance(widget, QSpinBox) else _TEXTS))
