"""A picture for a character who has no portrait: initials, on a colour and a pattern of their own.

It is painted from a few words, so the start screen needs no model for it.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QApplication, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.kit.pictures import paint_emblem, paint_portrait
from herofolio_forms.look.lengths import sized

# Everything is drawn on a card of this size, and scaled.
_CARD = QRectF(0, 0, 80, 100)
_MIDDLE = QPointF(40, 42)
_PATTERN = QColor(255, 255, 255, 30)
# How far a character's hue may be from the game's, as a share of the colour wheel.
_HUE_SPREAD = 0.09
_WHITE = "#ffffff"


class Monogram(QWidget):
    """A character's monogram, 4 wide to 5 high. `identity`, such as an id, decides its look."""

    def __init__(self, game: Identity, name: str, identity: str, ems: float) -> None:
        super().__init__()
        self._game, self._name, self._identity = game, name, identity
        sized(self, width=ems, height=ems * 1.25)

    def paintEvent(self, event: QPaintEvent) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 8, 8)
        with QPainter(self) as painter:
            paint_monogram(painter, outline, self._game, self._name, self._identity)


def paint_monogram(
    painter: QPainter, shape: QPainterPath, game: Identity, name: str, identity: str
) -> None:
    """Fill `shape` with the monogram of `name`. The same `identity` always has the same look."""
    height = round(shape.boundingRect().height() * painter.device().devicePixelRatio())
    image = _monogram(game.accent, game.emblem, initials(name), identity, height)
    paint_portrait(painter, shape, image)


def initials(name: str) -> str:
    """Return the first letters of a name's first and last words: "OM" for Odile Marrow."""
    words = [[letter for letter in word if letter.isalnum()] for word in name.split()]
    firsts = [letters[0].upper()[0] for letters in words if letters]
    return firsts[0] + firsts[-1] if len(firsts) > 1 else "".join(firsts)


@lru_cache(maxsize=64)
def _monogram(accent: str, emblem: Path, letters: str, identity: str, height: int) -> QImage:
    chance, scale = Random(identity), height / _CARD.height()
    image = QImage(QSize(round(_CARD.width() * scale), height), QImage.Format.Format_RGB32)
    colour = _colour_near(QColor(accent), chance)
    ground = QLinearGradient(_CARD.topLeft(), _CARD.bottomRight())
    ground.setColorAt(0, colour.lighter(125))
    ground.setColorAt(1, colour.darker(135))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.fillRect(_CARD.adjusted(0, 0, 1, 1), ground)
        painter.save()
        painter.translate(_MIDDLE)
        painter.rotate(chance.choice((0, 30, 45, 90, 135, 150)))
        chance.choice(_PATTERNS)(painter, chance.uniform(9, 15))
        painter.restore()
        _badge(painter, chance.choice((0, 4, 6, 8)), colour.darker(170))
        if letters:
            _write(painter, letters)
            paint_emblem(painter, QRectF(31, 76, 18, 18), emblem, _WHITE)
        else:
            paint_emblem(painter, QRectF(22, 24, 36, 36), emblem, _WHITE)
    return image


def _colour_near(accent: QColor, chance: Random) -> QColor:
    hue = (max(0, accent.hslHueF()) + chance.uniform(-_HUE_SPREAD, _HUE_SPREAD)) % 1
    return QColor.fromHslF(hue, chance.uniform(0.35, 0.62), chance.uniform(0.24, 0.34))


def _badge(painter: QPainter, corners: int, colour: QColor) -> None:
    """Paint what the letters stand on: a shape with so many `corners`, or with none a circle."""
    painter.setPen(QPen(QColor(255, 255, 255, 150), 1))
    painter.setBrush(colour)
    if not corners:
        painter.drawEllipse(_MIDDLE, 26, 26)
        return
    reach = min(31, 24 / math.cos(math.pi / corners))
    angles = (2 * math.pi * corner / corners for corner in range(corners))
    painter.drawPolygon([_MIDDLE + QPointF(math.sin(a), -math.cos(a)) * reach for a in angles])


def _write(painter: QPainter, letters: str) -> None:
    font = QApplication.font()
    font.setPixelSize(22 if len(letters) > 1 else 28)
    font.setWeight(QFont.Weight.DemiBold)
    painter.setFont(font)
    painter.setPen(QColor(_WHITE))
    area = QRectF(_CARD)
    area.moveCenter(_MIDDLE + QPointF(0, 1))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, letters)


def _steps(apart: float) -> list[float]:
    """Distances from the middle that cover the card, however it is turned."""
    count = math.ceil(75 / apart)
    return [apart * step for step in range(-count, count + 1)]


def _stripes(painter: QPainter, apart: float) -> None:
    for x in _steps(apart):
        painter.fillRect(QRectF(x, -75, apart / 2, 150), _PATTERN)


def _lattice(painter: QPainter, apart: float) -> None:
    for step in _steps(apart):
        painter.fillRect(QRectF(step, -75, 1.5, 150), _PATTERN)
        painter.fillRect(QRectF(-75, step, 150, 1.5), _PATTERN)


def _rings(painter: QPainter, apart: float) -> None:
    painter.setPen(QPen(_PATTERN, apart / 3))
    for radius in _steps(apart * 0.7):
        if radius > 0:
            painter.drawEllipse(QPointF(), radius, radius)


def _rays(painter: QPainter, apart: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_PATTERN)
    count = round(apart)
    for _ in range(count):
        painter.drawPie(QRectF(-80, -80, 160, 160), 0, 16 * 180 // count)
        painter.rotate(360 / count)


def _chevrons(painter: QPainter, apart: float) -> None:
    painter.setPen(QPen(_PATTERN, apart / 3))
    for y in _steps(apart * 1.2):
        painter.drawPolyline([QPointF(-75, y + 25), QPointF(0, y - 25), QPointF(75, y + 25)])


_PATTERNS: tuple[Callable[[QPainter, float], None], ...] = (
    _stripes,
    _lattice,
    _rings,
    _rays,
    _chevrons,
)
