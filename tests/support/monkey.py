"""One random click or bit of typing in the open section or its problems."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from support.player import settle

_KINDS = (QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox)
_TEXTS = ("Ada", "Łucja Źdźbło", "<b>&</b>", "x", " ", "Climbing", "a.b")


def poke(player, chance):
    builder = player.editor.builder
    controls = [
        widget
        for part in (builder.page, builder.problems)
        for widget in part.findChildren(QWidget)
        if isinstance(widget, _KINDS)
        and widget.isVisible()
        and widget.isEnabled()
        and not isinstance(widget.parent(), QSpinBox)
        and not widget.accessibleName().startswith(
            ("Next: ", "Back", "Go to", "Print", "Choose a portrait")
        )
    ]
    if not controls:
        return
    widget = chance.choice(controls)
    if isinstance(widget, QAbstractButton):
        player.press(widget)
    elif isinstance(widget, QComboBox):
        player.select(widget, widget.itemText(chance.randrange(widget.count())))
    elif isinstance(widget, QSpinBox):
        player.type(widget, chance.choice((-3, 0, 1, 2, 4, 7, 12, 100000)))
    else:
        player.type(widget, chance.choice(_TEXTS))
    if popup := QApplication.activePopupWidget():
        for _ in range(chance.randrange(4)):
            QTest.keyClick(popup, Qt.Key.Key_Down)
        QTest.keyClick(popup, Qt.Key.Key_Return)
        if popup := QApplication.activePopupWidget():
            popup.close()
    settle()
