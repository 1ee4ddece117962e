"""The six stats as a constellation: the higher the stat, the farther out its star."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.basics import styled
from herofolio_forms.look.lengths import em, sized
from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, Stat
from herofolio_rules.text.wording import numeral


class StarChart(QWidget):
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
        bearings = [120 - 60 * place for place in range(len(Stat))]
        stars = [
            _towards(bearing, rings[max(0, min(score, HIGHEST_RANK))])
            for bearing, score in zip(bearings, self._scores, strict=True)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.setPen(faint)
            for radius in rings:
                painter.drawEllipse(QPointF(), radius, radius)
            for bearing in bearings:
                painter.drawLine(_towards(bearing, rings[0]), _towards(bearing, sky))
            painter.setPen(accent)
            for radius in (sky, rim):
                painter.drawEllipse(QPointF(), radius, radius)
            for bearing in bearings[::2]:
                painter.drawLine(_towards(bearing + 30, sky), _towards(bearing + 30, rim))
            for stat, bearing in zip(Stat, bearings, strict=True):
                _engrave(painter, stat.label.upper(), bearing, (sky + rim) / 2)
            if any(self._scores):
                painter.setPen(QPen(accent, 1.4))
                painter.setBrush(faint)
                painter.drawPolygon(QPolygonF(stars))
                painter.setBrush(accent)
                for star in stars:
                    points = [_towards(45 * i, em(0.14 if i % 2 else 0.5)) for i in range(8)]
                    painter.drawPolygon(QPolygonF(points).translated(star))


def _towards(bearing: float, distance: float) -> QPointF:
    return QLineF.fromPolar(distance, bearing).p2()


def _engrave(painter: QPainter, word: str, bearing: float, radius: float) -> None:
    """Letter by letter along the rim, and the right way up in its lower half."""
    font = painter.font()
    font.setPixelSize(em(0.72))
    painter.setFont(font)
    way = 1 if bearing >= 0 else -1
    arcs = [57.3 * (painter.fontMetrics().horizontalAdvance(c) + 0.6) / radius for c in word]
    bearing += way * sum(arcs) / 2
    for letter, arc in zip(word, arcs, strict=True):
        middle, bearing = bearing - way * arc / 2, bearing - way * arc
        painter.save()
        painter.translate(_towards(middle, radius))
        painter.rotate(90 * way - middle)
        painter.drawText(QRectF(-em(1), -em(1), em(2), em(2)), Qt.AlignmentFlag.AlignCenter, letter)
        painter.restore()
