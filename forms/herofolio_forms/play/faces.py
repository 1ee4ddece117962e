"""Dice as they fell: a d6 with its pips, and any other as its outline around a numeral."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Property, QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from herofolio_forms.kit.basics import styled
from herofolio_forms.look.lengths import em
from herofolio_rules.documents.play_state import Mark, RolledDie
from herofolio_rules.text.wording import numeral

# A die is drawn in a square of this size, about its centre.
_SIDE = 100
# A triangle is drawn lower than its centre, to fill that square.
_TRIANGLE_DROP = 14
_PIP_PAIRS = ((-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0))
# How many corners a die's outline has, by its sides. Any other die is a rounded square or a disc.
_CORNERS = {4: 3, 8: 4, 10: 4, 12: 5, 20: 6}
# The names of a die's fill, edge and ink, among the colours that the style sheet sets.
_PLAIN_COLOURS = ("paper", "edge", "ink")
_MARKED_COLOURS = {Mark.GOOD: ("good", "good", "onGood"), Mark.BAD: ("paper", "bad", "bad")}
_MEANINGS = {Mark.GOOD: " (good)", Mark.BAD: " (bad)", Mark.DROPPED: " (not counted)"}
_TUMBLE_MS = 320


def _colour(name: str) -> Property:
    """Declare a colour that the style sheet sets."""
    return Property(
        QColor,
        lambda faces: faces.colours.get(name, QColor()),
        lambda faces, colour: faces.colours.update({name: colour}),
    )


class Faces(QWidget):
    """A good die is filled, a bad one has a heavy edge, and a dropped one is struck out."""

    ink = _colour("ink")
    paper = _colour("paper")
    edge = _colour("edge")
    good = _colour("good")
    onGood = _colour("onGood")
    bad = _colour("bad")
    centred = True

    def __init__(self) -> None:
        super().__init__()
        self.colours: dict[str, QColor] = {}
        self.dice: tuple[RolledDie, ...] = ()
        self._tumble = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_TUMBLE_MS)
        self._tumble.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._tumble.valueChanged.connect(lambda: self.update())
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        styled(self, "dice").setSizePolicy(policy)

    def display(self, dice: Sequence[RolledDie], *, thrown: bool = False) -> None:
        self.dice = tuple(dice)
        faces = (numeral(die.face) + _MEANINGS.get(die.mark, "") for die in dice)
        self.setAccessibleName(f"Dice: {', '.join(faces)}")
        self._tumble.stop()
        if thrown:
            self._tumble.start()
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(10), self.heightForWidth(em(10)))

    def heightForWidth(self, width: int) -> int:
        pitch, across = self._grid(width)
        return pitch * math.ceil(len(self.dice) / across)

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, across = self._grid(self.width())
        moving = self._tumble.state() == QVariantAnimation.State.Running
        spin = self._tumble.currentValue() if moving else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, die in enumerate(self.dice):
                line, place = divmod(index, across)
                in_this_line = min(across, len(self.dice) - line * across)
                indent = (self.width() - pitch * in_this_line) / 2 if self.centred else 0
                scale = 0.84 * pitch / _SIDE * (1 - 0.4 * spin)
                painter.save()
                painter.translate(indent + (place + 0.5) * pitch, (line + 0.5) * pitch)
                painter.rotate(spin * (140 if index % 2 else -110))
                painter.scale(scale, scale)
                self._paint(painter, die)
                painter.restore()

    def _grid(self, width: int) -> tuple[int, int]:
        """Return the room for each die in pixels, and how many go in each of a few even rows."""
        count = max(1, len(self.dice))
        pitch = min(em(_largest_pitch(count)), max(em(1.5), width // min(count, 4)))
        rows = math.ceil(count / max(1, width // pitch))
        return pitch, math.ceil(count / rows)

    def _paint(self, painter: QPainter, die: RolledDie) -> None:
        names = _MARKED_COLOURS.get(die.mark, _PLAIN_COLOURS)
        fill, edge, ink = (self.colours.get(name, QColor()) for name in names)
        painter.setOpacity(0.45 if die.mark is Mark.DROPPED else 1)
        painter.setBrush(fill)
        pen = QPen(edge, 7 if die.mark is Mark.BAD else 3.5)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPath(_outline(die.sides))
        if die.sides == 6 and 1 <= die.face <= 6:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink)
            for x, y in _pips(die.face):
                painter.drawEllipse(QPointF(x * 24, y * 24), 9, 9)
        else:
            font, digits = QFont(self.font()), numeral(die.face)
            font.setPixelSize(min(42, 100 // len(digits)))
            font.setWeight(QFont.Weight.DemiBold)
            painter.setFont(font)
            painter.setPen(ink)
            drop = _TRIANGLE_DROP if die.sides == 4 else 0
            area = QRectF(-50, -50 + drop, _SIDE, _SIDE)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, digits)
        if die.mark is Mark.DROPPED:
            painter.setPen(QPen(ink, 5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            painter.drawLine(-50, 30, 50, -30)


class SmallFaces(Faces):
    """Dice the size of a line or two of text, from the left."""

    centred = False

    def __init__(self, dice: Sequence[RolledDie] = ()) -> None:
        super().__init__()
        self.display(dice)

    def _grid(self, width: int) -> tuple[int, int]:
        pitch = em(2.2)
        return pitch, max(1, width // pitch)


def _largest_pitch(count: int) -> float:
    """Return the most room that each of `count` dice may take, in ems."""
    if count <= 2:
        return 5.2
    if count <= 10:
        return 3.9
    return 3 if count <= 18 else 1.9


def _pips(face: int) -> list[tuple[int, int]]:
    pairs, odd = divmod(face, 2)
    pips = list(_PIP_PAIRS[: 2 * pairs])
    if odd:
        pips.append((0, 0))
    return pips


def _outline(sides: int) -> QPainterPath:
    path = QPainterPath()
    if corners := _CORNERS.get(sides):
        turns = (math.tau * corner / corners for corner in range(corners))
        reach, drop = (62, _TRIANGLE_DROP) if corners == 3 else (55, 0)
        points = [QPointF(reach * math.sin(turn), drop - reach * math.cos(turn)) for turn in turns]
        path.addPolygon(QPolygonF(points))
        path.closeSubpath()
    else:
        radius = 20 if sides <= 6 else 48
        path.addRoundedRect(QRectF(-48, -48, 96, 96), radius, radius)
    return path
