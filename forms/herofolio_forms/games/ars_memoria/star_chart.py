"""The six stats as a constellation: the higher the stat, the farther out its star."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.basics import styled
from herofolio_forms.look.lengths import em, sized
from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, Stat
from herofolio_rules.text.wording import numeral

# The direction of each stat's spoke, in degrees anticlockwise from the right.
_BEARINGS = dict(zip(Stat, (120, 60, 0, -60, -120, -180), strict=True))
_BETWEEN_ATTRIBUTES = (150, 30, -90)
_LETTER_SPACING = 0.6


class StarChart(QWidget):
    """A round chart with a ring for each rank, and the stats' names around its rim."""

    def __init__(self, form: ArsForm) -> None:
        super().__init__()
        sized(styled(self, "emblem"), width=17, height=17)
        self._scores: list[int] = []
        form.follow(lambda: [form.evaluation[stat] for stat in Stat], self._show)

    def _show(self, scores: list[int]) -> None:
        self._scores = scores
        named = (f"{stat.label} {numeral(n)}" for stat, n in zip(Stat, scores, strict=True))
        self.setAccessibleName(", ".join(named))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        accent = self.palette().windowText().color()
        faint = QColor(accent)
        faint.setAlphaF(0.22)
        rim = self.width() / 2 - 1
        sky = rim - em(1.5)
        rings = [sky * (rank + 2) / (HIGHEST_RANK + 2) for rank in range(HIGHEST_RANK + 1)]
        stars = [
            _towards(bearing, rings[max(0, min(score, HIGHEST_RANK))])
            for bearing, score in zip(_BEARINGS.values(), self._scores, strict=True)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.setPen(faint)
            _paint_grid(painter, rings)
            painter.setPen(accent)
            _paint_rim(painter, sky, rim)
            if any(self._scores):
                _paint_stars(painter, stars, accent, faint)


def _paint_grid(painter: QPainter, rings: list[float]) -> None:
    for radius in rings:
        painter.drawEllipse(QPointF(), radius, radius)
    for bearing in _BEARINGS.values():
        painter.drawLine(_towards(bearing, rings[0]), _towards(bearing, rings[-1]))


def _paint_rim(painter: QPainter, inner: float, outer: float) -> None:
    for radius in (inner, outer):
        painter.drawEllipse(QPointF(), radius, radius)
    for bearing in _BETWEEN_ATTRIBUTES:
        painter.drawLine(_towards(bearing, inner), _towards(bearing, outer))
    for stat, bearing in _BEARINGS.items():
        _engrave(painter, stat.label.upper(), bearing, (inner + outer) / 2)


def _paint_stars(painter: QPainter, stars: list[QPointF], accent: QColor, faint: QColor) -> None:
    painter.setPen(QPen(accent, 1.4))
    painter.setBrush(faint)
    painter.drawPolygon(QPolygonF(stars))
    outline = []
    for bearing in (0, 90, 180, 270):
        outline += [_towards(bearing, em(0.5)), _towards(bearing + 45, em(0.14))]
    painter.setBrush(accent)
    for star in stars:
        painter.drawPolygon(QPolygonF(outline).translated(star))


def _towards(bearing: float, distance: float) -> QPointF:
    return QLineF.fromPolar(distance, bearing).p2()


def _engrave(painter: QPainter, word: str, bearing: float, radius: float) -> None:
    """Write a word along the rim, letter by letter, with its middle at `bearing`."""
    font = painter.font()
    font.setPixelSize(em(0.72))
    painter.setFont(font)
    # Words run clockwise in the upper half, and anticlockwise in the lower.
    way = 1 if bearing >= 0 else -1
    widths = [painter.fontMetrics().horizontalAdvance(letter) + _LETTER_SPACING for letter in word]
    arcs = [math.degrees(width / radius) for width in widths]
    bearing += way * sum(arcs) / 2
    for letter, arc in zip(word, arcs, strict=True):
        middle, bearing = bearing - way * arc / 2, bearing - way * arc
        painter.save()
        painter.translate(_towards(middle, radius))
        painter.rotate(90 * way - middle)
        painter.drawText(QRectF(-em(1), -em(1), em(2), em(2)), Qt.AlignmentFlag.AlignCenter, letter)
        painter.restore()
