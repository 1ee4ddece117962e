"""Emblems and portraits."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QRadialGradient,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.kit.basics import styled
from herofolio_forms.look.lengths import sized
from herofolio_rules.errors import HerofolioError

# In pixels.
_TALL_ENOUGH_FOR_RINGS = 150


class Picture(QWidget):
    """A square SVG, whose `currentColor` is the accent."""

    def __init__(self, file: Path, ems: float) -> None:
        super().__init__()
        self._file = file
        sized(styled(self, "emblem"), width=ems, height=ems)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_emblem(
                painter, QRectF(self.rect()), self._file, self.palette().windowText().color().name()
            )


class Portrait(QWidget):
    """A portrait, 4 wide to 5 high, with rounded corners."""

    def __init__(self, ems: float) -> None:
        super().__init__()
        self.image: QImage | None = None
        # Why there is no image, if the file has one that can't be read.
        self.damage = ""
        sized(self, width=ems, height=ems * 1.25)
        self.setAccessibleName("Portrait")

    def display(self, portrait: str) -> None:
        self.image, self.damage = None, ""
        if portrait:
            from herofolio_rules.pictures import portraits  # Pillow is slow to load.

            try:
                picture = portraits.read_portrait(portrait)
                picture.thumbnail(portraits.SIZE)
                pixels, kind = picture.tobytes("raw", "RGBX"), QImage.Format.Format_RGBX8888
                self.image = QImage(pixels, picture.width, picture.height, kind).copy()
            except HerofolioError as error:
                self.damage = f"The portrait can't be shown: {error}"
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 8, 8)
        with QPainter(self) as painter:
            paint_portrait(painter, outline, self.image)


def paint_emblem(painter: QPainter, area: QRectF, file: Path, colour: str) -> None:
    """Paint the square SVG in `file` across the middle of `area`, in `colour`."""
    square = QRectF(0, 0, area.width(), area.width())
    square.moveCenter(area.center())
    _svg(file, colour).render(painter, square)


def paint_cover(painter: QPainter, shape: QPainterPath, game: Identity) -> None:
    """Paint a ground in the game's colour, lit from the middle, for a white emblem to stand on."""
    area, colour = shape.boundingRect(), QColor(game.accent)
    centre = QPointF(area.center().x(), area.top() + area.height() * 0.39)
    reach = max(area.width(), area.height())
    light = QRadialGradient(centre, reach * 0.8)
    light.setColorAt(0, colour.lighter(112))
    light.setColorAt(1, colour.darker(165))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(shape, light)
    if area.height() > _TALL_ENOUGH_FOR_RINGS:
        painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
        for ring in range(4):
            painter.setPen(QPen(QColor(255, 255, 255, 34 - 7 * ring), 1))
            radius = area.height() * (0.31 + 0.13 * ring)
            painter.drawEllipse(centre, radius, radius)
    painter.restore()


def paint_portrait(painter: QPainter, shape: QPainterPath, image: QImage | None) -> None:
    """Paint the whole of `image`, as large as fits in `shape`."""
    if not image:
        return
    area = shape.boundingRect()
    scale = min(area.width() / image.width(), area.height() / image.height())
    fitted = QRectF(0, 0, image.width() * scale, image.height() * scale)
    fitted.moveCenter(area.center())
    # Painted as a brush, since a clip would leave the rounded corners jagged.
    sharpness = painter.device().devicePixelRatio()
    size = (fitted.size() * sharpness).toSize().expandedTo(QSize(1, 1))
    brush = QBrush(image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
    place = QTransform.fromTranslate(fitted.left(), fitted.top())
    brush.setTransform(place.scale(fitted.width() / size.width(), fitted.height() / size.height()))
    if fitted.width() < area.width() - 1 or fitted.height() < area.height() - 1:
        box = QPainterPath()
        box.addRect(fitted)
        shape = shape.intersected(box)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(shape, brush)
    painter.restore()


@cache
def _svg(file: Path, colour: str) -> QSvgRenderer:
    return QSvgRenderer(file.read_bytes().replace(b"currentColor", colour.encode()))
