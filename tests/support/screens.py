"""Looking over what the window shows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget

from herofolio_forms.kit.basics import Elided, Pressable
from support.player import settle


def each_section(player, unfold=False):
    """Show each section of Build or Play in turn, and yield its page."""
    view = player.editor.view
    for index in range(len(view.sections)):
        view.show_section(index)
        settle()
        if unfold:
            folds = [b for b in view.page.findChildren(QAbstractButton) if b.property("unfolds")]
            for fold in folds[:2] + folds[2:][-2:]:
                fold.click()
        for _ in range(4):
            settle()
        yield view.page


def clipped(window):
    """What scrolls sideways, sticks out of its parent, or is too small for its words."""
    faults = []
    for widget in window.findChildren(QWidget):
        if not widget.isVisible() or widget.isWindow():
            continue
        name = f"{type(widget).__name__} {widget.accessibleName() or widget.objectName()}"
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            faults.append(f"{name} scrolls sideways by {widget.horizontalScrollBar().maximum()}")
        if isinstance(widget, QLabel | QAbstractButton):
            name += f" {widget.text()[:40]!r}"
            if not widget.parentWidget().rect().adjusted(-1, -1, 1, 1).contains(widget.geometry()):
                faults.append(f"{name} sticks out")
        if isinstance(widget, QLabel) and widget.wordWrap():
            if widget.text() and widget.heightForWidth(widget.width()) > widget.height() + 1:
                faults.append(f"{name} is cut off")
            wrapped = widget.fontMetrics().boundingRect(
                widget.contentsRect(), Qt.TextFlag.TextWordWrap, widget.text()
            )
            if wrapped.width() > widget.contentsRect().width() + 1:
                faults.append(f"{name} has a word that is too long for it")
        elif isinstance(widget, QLabel | QAbstractButton) and widget.text():
            squeezed = widget.sizeHint().width() > widget.width() + 1
            if squeezed and not isinstance(widget, Elided | Pressable):
                faults.append(f"{name} is squeezed")
    return faults
