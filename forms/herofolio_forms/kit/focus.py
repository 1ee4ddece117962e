"""Where the keyboard goes. Tab follows the layout, and F6 jumps from region to region.

Qt's own order is that of creation, which is wrong for whatever comes and goes. So the next stop is
looked up when the key is pressed, and nothing has to be kept in order.
"""

from collections.abc import Iterator
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QScrollArea, QSplitter, QStackedLayout, QWidget
from shiboken6 import isValid

from herofolio_forms.look.lengths import em

W = TypeVar("W", bound=QWidget)

_REASONS = {True: Qt.FocusReason.TabFocusReason, False: Qt.FocusReason.BacktabFocusReason}


def region(widget: W, name: str) -> W:
    """A part of the screen that F6 stops at, and that a screen reader names on the way in."""
    widget.setProperty("region", True)
    widget.setAccessibleName(name)
    return widget


def stops(widget: QWidget, forward: bool = True) -> Iterator[QWidget]:
    """What Tab stops at, in `widget` and within it."""
    if widget.isHidden() or not widget.isEnabled():
        return
    if forward and _is_stop(widget):
        yield widget
    for child in _children(widget, forward):
        yield from stops(child, forward)
    if not forward and _is_stop(widget):
        yield widget


def step_focus(window: QWidget, forward: bool) -> bool:
    """For a window's `focusNextPrevChild`."""
    following = _stops_after(window.focusWidget() or window, forward)
    return _go(next(filter(QWidget.isVisible, following), None), forward)


def jump_focus(window: QWidget, forward: bool) -> None:
    """To the next region: to the chosen one of its tabs or sections, or else to its first stop."""
    start = window.focusWidget() or window
    here = _region_of(start)
    regions = map(_region_of, _stops_after(start, forward))
    if there := next((other for other in regions if other and other is not here), None):
        own = [stop for stop in stops(there) if _region_of(stop) is there]
        chosen = (s for s in own if s.property("place") == "nav" and s.property("checked"))
        _go(next(chosen, own[0]), forward)


def turn_to(stack: QStackedLayout, page: QWidget) -> QWidget:
    """Show `page`, and give where the keyboard last was in it, or else the page itself.

    Left to Qt, the focus would hop through other controls, and a screen reader would name each.
    """
    leaving, focused = stack.currentWidget(), QApplication.focusWidget()
    if focused and leaving and leaving is not page and focused is leaving.focusWidget():
        vars(leaving)["_resume"] = focused
        focused.clearFocus()
    stack.setCurrentWidget(page)
    resume: QWidget = vars(page).pop("_resume", page)
    return resume if isValid(resume) and resume.isVisible() else page


def lead_to(widget: QWidget, *, focus: bool = True) -> None:
    """Scroll to `widget`, and put the cursor in its first field."""
    fields = (stop for stop in stops(widget) if not stop.property("unfolds"))
    stop = next(fields, None) or next(stops(widget), widget)
    if focus:
        stop.setFocus()

    def scroll() -> None:
        if area := _area_of(widget):
            # Each pass settles one level of the nested layouts that a new row sits in.
            for _ in range(12):
                QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            fits = widget.height() < area.viewport().height() // 2
            _reveal(widget if fits else stop, area, em(5))

    QTimer.singleShot(0, widget, scroll)


def _go(stop: QWidget | None, forward: bool) -> bool:
    if stop:
        stop.setFocus(_REASONS[forward])
        if area := _area_of(stop):
            _reveal(stop, area, em(2))
    return stop is not None


def _reveal(widget: QWidget, area: QScrollArea, margin: int) -> None:
    """Qt's `ensureWidgetVisible` would show only a field's cursor."""
    middle, half = widget.mapTo(area, widget.rect().center()), widget.height() // 2
    room = area.viewport().height() // 2
    down = middle.y() + area.verticalScrollBar().value()
    area.ensureVisible(0, down, 0, min(half + margin, room))


def _stops_after(widget: QWidget, forward: bool) -> Iterator[QWidget]:
    """Round the window, and on from its other end."""
    if forward:
        yield from (stop for stop in stops(widget) if stop is not widget)
    inner, *holders = _outwards(widget)
    for holder in holders:
        if inner in (siblings := _children(holder, forward)):
            for sibling in siblings[siblings.index(inner) + 1 :]:
                yield from stops(sibling, forward)
        elif isinstance(holder.parentWidget(), QScrollArea):
            continue  # A viewport, between an area and its content.
        if not forward and _is_stop(holder):
            yield holder
        inner = holder
    yield from stops(widget.window(), forward)


def _is_stop(widget: QWidget) -> bool:
    return bool(widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value)


def _children(widget: QWidget, forward: bool) -> list[QWidget]:
    inside: list[QWidget | None] = []
    if isinstance(widget, QScrollArea):
        inside = [widget.widget()]
    elif isinstance(widget, QSplitter):
        inside = [widget.widget(index) for index in range(widget.count())]
    elif layout := widget.layout():
        inside = [item.widget() for i in range(layout.count()) if (item := layout.itemAt(i))]
    return list(filter(None, inside if forward else reversed(inside)))


def _outwards(widget: QWidget | None) -> Iterator[QWidget]:
    """`widget`, and all that holds it, up to its window."""
    while widget:
        yield widget
        widget = None if widget.isWindow() else widget.parentWidget()


def _region_of(widget: QWidget) -> QWidget | None:
    return next((each for each in _outwards(widget) if each.property("region")), None)


def _area_of(widget: QWidget) -> QScrollArea | None:
    holders = _outwards(widget.parentWidget())
    return next((each for each in holders if isinstance(each, QScrollArea)), None)
