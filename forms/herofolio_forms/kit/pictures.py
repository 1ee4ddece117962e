"""Emblems and portraits."""

from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from herofolio_forms.kit.basics import styled
from herofolio_rules.errors import HerofolioError


class Picture(QWidget):
    """A square SVG, whose `currentColor` is the accent."""

    def __init__(self, file: Path, size: int) -> None:
        super().__init__()
        self._file = file
        styled(self, "emblem").setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_emblem(
                painter, QRectF(self.rect()), self._file, self.palette().windowText().color().name()
            )


class Portrait(QWidget):
    """A portrait, 4 wide to 5 high, with rounded corners."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.image: QImage | None = None
        # Why there is no image, if the file has one that can't be read.
        self.damage = ""
        self.setFixedSize(width, round(width * 1.25))
        self.setAccessibleName("Portrait")

    def display(self, portrait: str) -> None:
        self.image, self.damage = None, ""
        if portrait:
            from herofolio_rules import portraits

            try:
                small = portraits.as_jpeg(portraits.read_portrait(portrait), (400, 500))
                self.image = QImage.fromData(QByteArray(small))
            except HerofolioError as error:
                self.damage = f"The portrait can't be shown: {error}"
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_portrait(painter, QRectF(self.rect()), self.image, "transparent")


def paint_emblem(painter: QPainter, area: QRectF, file: Path, colour: str) -> None:
    square = QRectF(0, 0, area.width(), area.width())
    square.moveCenter(area.center())
    QSvgRenderer(_svg(file).replace(b"currentColor", colour.encode())).render(painter, square)


def paint_portrait(painter: QPainter, area: QRectF, image: QImage | None, ground: str) -> None:
    outline = QPainterPath()
    outline.addRoundedRect(area, 8, 8)
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.fillPath(outline, QColor(ground))
    if image:
        fitted = QRectF(
            area.topLeft(),
            QSizeF(image.size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio),
        )
        fitted.moveCenter(area.center())
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.drawImage(fitted, image)
    painter.restore()


@lru_cache(maxsize=48)
def thumbnail(file: Path) -> QImage | None:
    image = QImage(str(file))
    return None if image.isNull() else image


@cache
def _svg(file: Path) -> bytes:
    return file.read_bytes()
