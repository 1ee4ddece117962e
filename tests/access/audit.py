"""What a screen reader is told about a screen, and where Tab goes on it."""

import re

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QScrollArea,
    QSpinBox,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from herofolio_forms.kit.inputs import Stepper

Role, Text = QAccessible.Role, QAccessible.Text

_ICON = re.compile("[\ue000-\uf8ff]")
_CONTROLS = (
    *(Role.Button, Role.CheckBox, Role.RadioButton, Role.ComboBox, Role.SpinBox, Role.Slider),
    *(Role.EditableText, Role.List, Role.ListItem, Role.PageTab, Role.MenuItem),
)


def tree(node):
    """The visible nodes of the accessibility tree."""
    if isinstance(node, QWidget):
        node = QAccessible.queryAccessibleInterface(node)
    if node.state().invisible:
        return
    yield node
    for index in range(node.childCount()):
        child = node.child(index)
        if child and not (isinstance(child.object(), QWidget) and child.object().isWindow()):
            yield from tree(child)


def unspeakable(screen):
    """Controls without a name, and icons that would be read out as letters."""
    faults, controls = [], 0
    for node in tree(screen):
        name, description, role = node.text(Text.Name), node.text(Text.Description), node.role()
        widget = node.object()
        # A dropdown's own name is what was chosen, on Linux.
        called = description if role == Role.ComboBox else name
        if role in _CONTROLS or (isinstance(widget, QWidget) and _takes_tab(widget)):
            controls += 1
            if not called.strip():
                faults.append(f"{role.name} {type(widget).__name__} has no name")
        if _ICON.search(name + description):
            faults.append(f"{role.name} {name!r} {description!r} has an icon in its words")
    assert controls, "the tree is empty"
    return faults


def tab_faults(screen):
    """Press Tab once round `screen`, and say what it misses, or reaches unseen or out of order."""
    visited, start = [], screen.focusWidget()
    while True:
        focused = _press(screen, Qt.Key.Key_Tab)
        if any(focused is each for each, _ in visited):
            break
        visited.append((focused, _in_view(focused)))
    order = [widget for widget, _ in visited]
    faults = [f"{_called(w)} is out of view" for w, in_view in visited if not in_view]
    if focused is not order[0]:
        faults.append(f"Tab is trapped at {_called(focused)}")
    wanted = {w for w in screen.findChildren(QWidget) if w.window() is screen and _needs_keys(w)}
    faults += [f"Tab misses {_called(widget)}" for widget in wanted - set(order)]
    backwards = [b for a, b in zip(order, order[1:] + order[:1], strict=True) if _precedes(b, a)]
    # One step back is the way round from the end to the start.
    if len(backwards) > 1:
        faults.append(f"Tab goes backwards to {[_called(widget) for widget in backwards]}")
    for expected in order[:-4:-1]:
        if _press(screen, Qt.Key.Key_Backtab) is not expected:
            faults.append(f"Shift+Tab misses {_called(expected)}")
    (start or screen).setFocus()
    return faults


def _press(screen, key):
    """A page of the manual keeps the focus until each of its links has had a turn."""
    before = screen.focusWidget() or screen
    for _ in range(100 if isinstance(before, QTextBrowser) else 1):
        if (screen.focusWidget() or screen) is before:
            QTest.keyClick(before, key)
    return screen.focusWidget()


def _takes_tab(widget):
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not widget.focusProxy()


def _needs_keys(widget):
    """The arrow keys do for a stepper's buttons, and Ctrl+W for a tab's."""
    if not (_takes_tab(widget) or isinstance(widget, QAbstractButton)) or not widget.isVisible():
        return False
    by_other_keys = isinstance(widget.parentWidget(), Stepper | QTabBar)
    return widget.isEnabled() and (isinstance(widget, QSpinBox) or not by_other_keys)


def _in_view(widget):
    middle, holder = widget.rect().center(), widget
    while holder and not isinstance(holder.parentWidget(), QScrollArea):
        holder = None if holder.isWindow() else holder.parentWidget()
    holder = holder or widget.window()
    return holder.rect().contains(widget.mapTo(holder, middle))


def _precedes(widget, other):
    """Whether it is read first: the part that holds it is above the other's, or to its left."""
    if widget.isAncestorOf(other) or other.isAncestorOf(widget):
        return widget.isAncestorOf(other) and widget is not other
    while not widget.parentWidget().isAncestorOf(other):
        widget = widget.parentWidget()
    while other.parentWidget() is not widget.parentWidget():
        other = other.parentWidget()
    first, second = (QRect(each.mapToParent(QPoint()), each.size()) for each in (widget, other))
    if first.bottom() < second.top() or second.bottom() < first.top():
        return first.top() < second.top()
    return first.left() < second.left()


def _called(widget):
    return f"{type(widget).__name__} {widget.accessibleName()[:40]!r}"
