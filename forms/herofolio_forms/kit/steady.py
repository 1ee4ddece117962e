"""A scrolling area in which a button stays under the pointer, whatever its click changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtWidgets import QScrollArea, QWidget
from shiboken6 import isValid

from herofolio_forms.look.theme import restyle

# A new row can lie this many layouts deep.
_DEEPEST_NESTING = 20


class SteadyArea(QScrollArea):
    """When a click adds or removes something above its button, this scrolls by as much.

    It may have to scroll past either end for that. The blank goes as the player scrolls back.
    """

    def __init__(self) -> None:
        super().__init__()
        # The pressed button and all that holds it, each with its distance from the window's top.
        self._held: list[tuple[QWidget, int]] = []
        # Where a click has left the scroll bar, until something else scrolls.
        self._kept: int | None = None
        self._bar = self.verticalScrollBar()
        self._bar.rangeChanged.connect(self._range_changed)
        self._bar.valueChanged.connect(self._scrolled)
        self._bar.sliderReleased.connect(self._fit_range)
        restyle(self._bar, idle=True)

    def hold(self, widget: QWidget) -> None:
        """Note where `widget` is, so that `settle` can bring it back there."""
        self._held = []
        each: QWidget | None = widget
        while each and each is not self.viewport():
            self._held.append((each, self._top_of(each)))
            each = each.parentWidget()
        self._kept = self._bar.value()

    @property
    def held(self) -> QWidget | None:
        """The button whose click is being answered."""
        return self._held[0][0] if self._held else None

    def hold_instead(self, widget: QWidget) -> None:
        """Have `widget` end up where the clicked button was."""
        if self._held:
            self._held.insert(0, (widget, self._held[0][1]))

    def settle(self) -> None:
        """Lay out what has changed, and bring back what is held, or else what it was in."""
        lay_out_now()
        for widget, top in self._held:
            if isValid(widget) and widget.isVisible():
                self._scroll_to(self._bar.value() + self._top_of(widget) - top)
                return

    def release(self) -> None:
        """Settle, and hold nothing from then on."""
        self.settle()
        self._held = []

    def scroll_to_top(self) -> None:
        self._held, self._kept = [], None
        self._bar.setValue(0)
        self._fit_range()

    def _scroll_to(self, value: int) -> None:
        bar = self._bar
        self._kept = value
        bar.setRange(min(bar.minimum(), value), max(bar.maximum(), value))
        bar.setValue(value)
        self._fit_range()

    def _top_of(self, widget: QWidget) -> int:
        return widget.mapTo(self.window(), QPoint()).y()

    def _range_changed(self, least: int, most: int) -> None:
        """Qt sets the range from the content's height, and would then pull the page into it."""
        if self._kept is not None and not least <= self._kept <= most:
            self._bar.setRange(min(least, self._kept), max(most, self._kept))
        else:
            restyle(self._bar, idle=least == most)

    def _scrolled(self, value: int) -> None:
        if self._kept is not None and value != self._kept:
            self._kept = None if 0 <= value <= self._furthest() else value
            if not self._bar.isSliderDown():
                self._fit_range()

    def _furthest(self) -> int:
        content = self.widget()
        return max(0, content.height() - self.viewport().height()) if content else 0

    def _fit_range(self) -> None:
        kept = self._kept or 0
        self._bar.setRange(min(0, kept), max(self._furthest(), kept))


def lay_out_now() -> None:
    """Give every widget its place, which Qt would do only at its next turns."""
    # Each pass settles one level of nested layouts.
    for _ in range(_DEEPEST_NESTING):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def area_of(widget: QWidget) -> SteadyArea | None:
    """Return the nearest area that `widget` scrolls in."""
    each = widget
    while not each.isWindow() and (holder := each.parentWidget()):
        if isinstance(holder, SteadyArea):
            return holder
        each = holder
    return None


@contextmanager
def holding_still(button: QWidget) -> Iterator[None]:
    """Keep `button` where it is on the screen, through whatever is done inside."""
    area = area_of(button)
    if area:
        area.hold(button)
    yield
    if area:
        # Qt shows a new widget through a queued call, and gives it no room before that.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
    if area and isValid(area):
        area.release()
