"""Exact odds on screen: a chance in words, a small bar chart, and a live line for builders."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QSizePolicy, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import set_tip, styled
from herofolio_forms.kit.figures import ValueKey, live_label, value_at
from herofolio_forms.look.lengths import em
from herofolio_rules.documents.document import Doc
from herofolio_rules.records import record
from herofolio_rules.text.chances import Chance, percent, shift
from herofolio_rules.text.wording import numeral

_LINE_EMS = 1.35
_RADIUS = 4


@record
class Bar:
    """`label` is a few letters, under the bar. `name` is read out: "Target 2, average"."""

    label: str
    chance: Chance
    name: str = ""
    # The one that is being rolled for, in full colour and bold.
    chosen: bool = False


class OddsChart(QWidget):
    """A bar for each Target, with its percent above. It is read out as words."""

    def __init__(self, name: str, height: float = 6.5) -> None:
        super().__init__()
        styled(self, "emblem")  # Gives the palette the game's colour.
        self._name, self._height = name, height
        self.bars: tuple[Bar, ...] = ()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def display(self, bars: Sequence[Bar]) -> None:
        self.bars = tuple(bars)
        lines = [f"{bar.name or bar.label}: {percent(bar.chance)}" for bar in bars]
        set_tip(self, "\n".join([self._name, *lines]))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(3.2 * len(self.bars)), em(self._height))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(2.5 * len(self.bars)), em(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRectF(0, self._floor, self.width(), 1), _thinned(_ink(), 0.2))
            any_chosen = any(bar.chosen for bar in self.bars)
            step = self.width() / len(self.bars)
            for index, bar in enumerate(self.bars):
                height = self._height_of(bar)
                area = QRectF(index * step, self._floor - height, step, height)
                faded = any_chosen and not bar.chosen
                self._paint_bar(painter, area, faded)
                self._paint_words(painter, area, bar, faded)

    @property
    def _floor(self) -> int:
        """The level that the bars stand on, above their labels."""
        return self.height() - em(_LINE_EMS)

    def _height_of(self, bar: Bar) -> float:
        if bar.chance <= 0:
            return 0
        room = self._floor - em(_LINE_EMS)
        return max(2, room * float(bar.chance))

    def _paint_bar(self, painter: QPainter, area: QRectF, faded: bool) -> None:
        accent = self.palette().color(QPalette.ColorRole.WindowText)
        width = min(area.width() - 6, em(2.6))
        left = area.left() + (area.width() - width) / 2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_thinned(accent, 0.38 if faded else 1))
        # The bar goes on below the floor and is cut off there, so only its top is rounded.
        painter.setClipRect(QRectF(0, 0, self.width(), self._floor))
        shape = QRectF(left, area.top(), width, area.height() + _RADIUS)
        painter.drawRoundedRect(shape, _RADIUS, _RADIUS)
        painter.setClipping(False)

    def _paint_words(self, painter: QPainter, area: QRectF, bar: Bar, faded: bool) -> None:
        font, line = QFont(self.font()), em(_LINE_EMS)
        font.setPixelSize(em(0.88))
        font.setWeight(QFont.Weight.DemiBold if bar.chosen else QFont.Weight.Normal)
        painter.setFont(font)
        painter.setPen(_thinned(_ink(), 0.78 if faded else 1))
        above = QRectF(area.left(), area.top() - line, area.width(), line)
        below = QRectF(area.left(), self._floor, area.width(), line)
        painter.drawText(above, Qt.AlignmentFlag.AlignCenter, percent(bar.chance))
        painter.drawText(below, Qt.AlignmentFlag.AlignCenter, bar.label)


def _ink() -> QColor:
    return QApplication.palette().color(QPalette.ColorRole.WindowText)


def _thinned(colour: QColor, share: float) -> QColor:
    thin = QColor(colour)
    thin.setAlphaF(share)
    return thin


def chart(
    form: Form[Doc], name: str, bars: Callable[[], Sequence[Bar]], height: float = 6.5
) -> OddsChart:
    """Make a chart that follows the character."""
    widget = OddsChart(name, height)
    form.follow(bars, widget.display)
    return widget


def next_point(
    form: Form[Doc],
    key: ValueKey,
    roll: str,
    chance: Callable[[int], Chance],
    look: str = "small",
) -> QLabel:
    """Make a label that says what one more point of the value `key` would do.

    It reads "Body 5 → 6: an average Test 54% → 65%". `chance` is the game's own function of that
    number, and must take any number.
    """

    def words() -> str:
        value = value_at(form, key)
        if value is None:
            return ""
        now, then = value.number, value.number + 1
        step = f"{value.label} {numeral(now)} → {numeral(then)}"
        return f"{step}: {roll} {shift(chance(now), chance(then))}"

    return live_label(form, words, look)
