"""Where the keyboard goes. Tab follows the layout, and F6 jumps from region to region.

Qt's own order is that of creation, which is wrong for whatever comes and goes. So the next stop is
looked up when the key is pressed, and nothing has to be kept in order.
"""

from collections.abc import Iterator
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QScrollArea, QSplitter, QStackedLayout, QWidget
from shiboken6 import isValid

from herofolio_forms.kit.steady import area_of
from herofolio_forms.look.lengths import GAP, em

W = TypeVar("W", bound=QWidget)


def region(widget: W, name: str) -> W:
    """Mark `widget` as a part of the screen that F6 stops at, and that a screen reader names."""
    widget.setProperty("region", True)
    widget.setAccessibleName(name)
    return widget


def stops(widget: QWidget, forward: bool = True) -> Iterator[QWidget]:
    """Yield what Tab stops at, in `widget` and within it."""
    if widget.isHidden() or not widget.isEnabled():
        return
    if forward and _is_stop(widget):
        yield widget
    for child in _children(widget, forward):
        yield from stops(child, forward)
    if not forward and _is_stop(widget):
        yield widget


def step_focus(window: QWidget, forward: bool) -> bool:
    """Move the focus to the next stop. A window's `focusNextPrevChild` calls this."""
    following = _stops_after(window.focusWidget() or window, forward)
    return _focus_on(next(filter(QWidget.isVisible, following), None), forward)


def jump_focus(window: QWidget, forward: bool) -> None:
    """Move the focus to the next region."""
    start = window.focusWidget() or window
    here = _region_of(start)
    for stop in _stops_after(start, forward):
        there = _region_of(stop)
        if there and there is not here:
            _focus_on(_entrance_of(there), forward)
            return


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


def lead_to(widget: QWidget, *, focus: bool = True, if_hidden: bool = False) -> None:
    """Scroll to `widget`, and put the cursor in its first field.

    With `if_hidden`, nothing scrolls while that field is in view, and otherwise as little as can.
    """
    stop = _first_field(widget)
    if focus:
        stop.setFocus()

    def scroll() -> None:
        if area := area_of(widget):
            area.release()
            if not if_hidden:
                fits = widget.height() < area.viewport().height() // 2
                _reveal(widget if fits else stop, area, em(5))
            elif not stop.visibleRegion().contains(stop.rect().center()):
                _reveal(stop, area, GAP)

    QTimer.singleShot(0, widget, scroll)


def focus_if_in_view(widget: QWidget) -> None:
    """Put the cursor in the first field of `widget`, if that can be seen without scrolling."""

    def focus() -> None:
        if area := area_of(widget):
            area.settle()
        if not (stop := _first_field(widget)).visibleRegion().isEmpty():
            stop.setFocus()

    QTimer.singleShot(0, widget, focus)


def _first_field(widget: QWidget) -> QWidget:
    fields = (stop for stop in stops(widget) if not stop.property("unfolds"))
    return next(fields, None) or next(stops(widget), widget)


def _entrance_of(region: QWidget) -> QWidget:
    """Return the chosen one of a region's tabs or sections, or else its first stop."""
    own = [stop for stop in stops(region) if _region_of(stop) is region]
    for stop in own:
        if stop.property("place") == "nav" and stop.property("checked"):
            return stop
    return own[0]


def _focus_on(stop: QWidget | None, forward: bool) -> bool:
    if stop:
        reasons = Qt.FocusReason
        stop.setFocus(reasons.TabFocusReason if forward else reasons.BacktabFocusReason)
        if area := area_of(stop):
            _reveal(stop, area, em(2))
    return stop is not None


def _reveal(widget: QWidget, area: QScrollArea, margin: int) -> None:
    """Qt's `ensureWidgetVisible` would show only a field's cursor."""
    middle, half = widget.mapTo(area, widget.rect().center()), widget.height() // 2
    room = area.viewport().height() // 2
    down = middle.y() + area.verticalScrollBar().value()
    area.ensureVisible(0, down, 0, min(half + margin, room))


def _stops_after(widget: QWidget, forward: bool) -> Iterator[QWidget]:
    """Yield the stops from `widget` to the end of its window, and then on from the start."""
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
    """List what `widget` holds, in the order of its layout, or in reverse."""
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
