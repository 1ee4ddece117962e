"""Exact odds on screen: a chance in words, a small bar chart, and a live line for builders."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QSizePolicy, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import set_tip, styled
from herofolio_forms.kit.figures import live_label
from herofolio_forms.look.lengths import em
from herofolio_rules.text.chances import Chance, percent, shift
from herofolio_rules.text.wording import numeral

__all__ = ["Bar", "Chart", "OddsChart", "chart", "next_point", "percent", "shift"]


@dataclass(frozen=True)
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
        accent = self.palette().color(QPalette.ColorRole.WindowText)
        ink = QApplication.palette().color(QPalette.ColorRole.WindowText)
        font, line = QFont(self.font()), em(1.35)
        font.setPixelSize(em(0.88))
        step, floor = self.width() / len(self.bars), self.height() - line
        width, room = min(step - 6, em(2.6)), floor - line
        any_chosen = any(bar.chosen for bar in self.bars)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRectF(0, floor, self.width(), 1), _thinned(ink, 0.2))
            for index, bar in enumerate(self.bars):
                strong = bar.chosen or not any_chosen
                left, tall = index * step, max(2, room * float(bar.chance)) * (bar.chance > 0)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(_thinned(accent, 1 if strong else 0.38))
                painter.setClipRect(QRectF(0, 0, self.width(), floor))
                shape = QRectF(left + (step - width) / 2, floor - tall, width, tall + 4)
                painter.drawRoundedRect(shape, 4, 4)
                painter.setClipping(False)
                font.setWeight(QFont.Weight.DemiBold if bar.chosen else QFont.Weight.Normal)
                painter.setFont(font)
                painter.setPen(_thinned(ink, 1 if strong else 0.78))
                for top, words in ((floor - tall - line, percent(bar.chance)), (floor, bar.label)):
                    area = QRectF(left, top, step, line)
                    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, words)


def _thinned(colour: QColor, share: float) -> QColor:
    thin = QColor(colour)
    thin.setAlphaF(share)
    return thin


def chart(
    form: Form[Any], name: str, bars: Callable[[], Sequence[Bar]], height: float = 6.5
) -> OddsChart:
    """A chart that follows the character."""
    widget = OddsChart(name, height)
    form.follow(bars, widget.display)
    return widget


def next_point(
    form: Form[Any],
    key: str | Callable[[], str],
    roll: str,
    chance: Callable[[int], Chance],
    look: str = "small",
) -> QLabel:
    """What one more point of the value `key` would do: "Body 5 → 6: an average Test 54% → 65%".

    `chance` is the game's own function of that number, and must take any number.
    """

    def words() -> str:
        value = form.evaluation.values.get(key() if callable(key) else key)
        if value is None:
            return ""
        now, then = value.number, value.number + 1
        step = f"{value.label} {numeral(now)} → {numeral(then)}"
        return f"{step}: {roll} {shift(chance(now), chance(then))}"

    return live_label(form, words, look)


# FORMER NAMES
Chart = OddsChart
