"""A pointer that stays where it is, and clicks whatever is under it."""

from collections import Counter

import shiboken6
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from herofolio_forms.kit.steady import area_of

_LEFT = Qt.MouseButton.LeftButton


class Pointer:
    def __init__(self, player):
        self._player = player
        self.spot = QPoint()

    def point_at(self, button):
        if area := area_of(button):
            area.settle()
            area.ensureWidgetVisible(button, 0, 0)
        self._player.settle()
        self.spot = place_of(button).center()

    @property
    def button(self):
        """The button that a click would reach, if any."""
        widget = self._player.window.childAt(self.spot)
        while widget and not isinstance(widget, QAbstractButton):
            widget = widget.parentWidget()
        return widget

    def click(self, times=1):
        """Click through the window, as the system does, with a pause between the clicks."""
        for _ in range(times):
            QTest.mouseClick(self._player.window.windowHandle(), _LEFT, pos=self.spot)
            self._player.settle()

    def double_click(self):
        QTest.mouseDClick(self._player.window.windowHandle(), _LEFT, pos=self.spot)
        self._player.settle()


def place_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def buttons_that_move(player, page, leave_out=()):
    """Click every button of `page`, also those that a click reveals, and undo each edit.

    Returns how many were clicked, and words on each one that left the pointer or changed place.
    """
    pointer, history = Pointer(player), player.editor.document.history
    view, faults, clicked, waiting = player.editor.view, [], set(), []
    section = view.current
    while True:
        buttons = _buttons_by_key(page)
        waiting += [key for key in reversed(buttons) if key not in clicked and key not in waiting]
        key = next((key for key in reversed(waiting) if key in buttons), None)
        if key is None:
            return len(clicked), faults
        waiting.remove(key)
        clicked.add(key)
        if key[0] in leave_out:
            continue
        button, steps = buttons[key], history.index()
        pointer.point_at(button)
        before = place_of(button)
        pointer.click()
        if popup := QApplication.activePopupWidget():
            popup.close()
        elif view.current == section and (fault := _move_of(button, key[0], before, pointer)):
            faults.append(f"{view.sections[section].title}: {key[0]!r} {fault}")
        history.setIndex(steps)
        if view.current != section:
            view.show_section(section)
        player.settle()


def _buttons_by_key(page):
    """Each button that can be clicked, by its name and by how many namesakes come before it."""
    buttons = [b for b in page.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled()]
    seen, found = Counter(), {}
    for button in sorted(buttons, key=lambda each: place_of(each).topLeft().toTuple()[::-1]):
        name = button.accessibleName()
        found[name, seen[name]] = button
        seen[name] += 1
    return found


def _move_of(button, name, before, pointer):
    if pointer.button and pointer.button.accessibleName() == name:
        button = pointer.button  # It may have been made anew, or have moved with its row.
    elif not (shiboken6.isValid(button) and button.isVisible()):
        return ""  # Its work is done, as with Remove.
    after = place_of(button)
    keeps_an_edge = after.left() == before.left() or after.right() == before.right()
    if pointer.button is button and keeps_an_edge and after.top() == before.top():
        return ""
    return f"went from {before.getRect()} to {after.getRect()}"
