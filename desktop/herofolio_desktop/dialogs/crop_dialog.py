"""Choosing the part of a picture that becomes the portrait."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QColorSpace,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSlider, QWidget

from herofolio_desktop import disk
from herofolio_desktop.dialogs import messages
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_forms.kit.basics import button, icon, label, tool
from herofolio_forms.kit.layout import row
from herofolio_forms.look.lengths import GAP
from herofolio_rules import limits
from herofolio_rules.pictures import portraits

_ARROWS = {
    Qt.Key.Key_Left.value: QPointF(-1, 0),
    Qt.Key.Key_Right.value: QPointF(1, 0),
    Qt.Key.Key_Up.value: QPointF(0, -1),
    Qt.Key.Key_Down.value: QPointF(0, 1),
}


def frame_portrait(parent: QWidget, source: Path | QImage) -> str | None:
    """Have the player frame a file, or a pasted picture. Returns the portrait, unless cancelled."""
    with messages.busy():
        if isinstance(source, Path):
            picture = disk.read(source, portraits.read_picture, limits.PICTURE_BYTES)
        else:
            picture = portraits.read_picture(_as_png(source))
    dialog = CropDialog(parent, picture)
    return dialog.framing.portrait if dialog.run() else None


def _as_png(image: QImage) -> bytes:
    """In sRGB, since a PNG can't hold every colour space that a pasted picture may have."""
    if image.colorSpace().isValid():
        screen = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
        image = image.convertedToColorSpace(screen, QImage.Format.Format_ARGB32)
    buffer = QBuffer()
    image.save(buffer, "PNG", 90)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


class CropDialog(Dialog):
    """A picture with a frame to drag, zoom and turn."""

    def __init__(self, parent: QWidget, picture: Image.Image) -> None:
        super().__init__(parent, "Frame the portrait")
        self.framing = _FrameOnPicture(picture)
        self.framing.setMinimumHeight(self.room_for(27) - 2 * GAP)
        self.zoom = QSlider(Qt.Orientation.Horizontal)
        self.zoom.setRange(100, 400)
        self.zoom.setSingleStep(5)
        self.zoom.setAccessibleName("Zoom")
        self.zoom.valueChanged.connect(lambda percent: self.framing.zoom_to(percent / 100))
        turn = tool("arrow-clockwise", "Turn a quarter", self.framing.turn)
        self.compose(
            [
                label("Drag the frame, or move it with the arrow keys.", "muted"),
                (self.framing, 1),
                row(icon("magnifying-glass-plus"), (self.zoom, 1), turn),
            ],
            [
                None,
                button("Cancel", self.reject),
                main_button(button("Use it", self.accept)),
            ],
        )


class _FrameOnPicture(QWidget):
    def __init__(self, picture: Image.Image) -> None:
        super().__init__()
        self.setAccessibleName("The frame on the picture")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self._zoom, self._grip = 1.0, QPointF()
        self._load(picture)

    @property
    def portrait(self) -> str:
        frame = self._frame
        left, top = round(frame.left()), round(frame.top())
        box = (left, top, max(left + 1, round(frame.right())), max(top + 1, round(frame.bottom())))
        return portraits.as_portrait(self._picture.crop(box))

    def turn(self) -> None:
        self._load(self._picture.transpose(Image.Transpose.ROTATE_270))

    def zoom_to(self, zoom: float) -> None:
        self._zoom = zoom
        self._centre_on(self._frame.center())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = self._frame.center() - event.position() / self._scale

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._centre_on(event.position() / self._scale + self._grip)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._centre_on(self._frame.center() + _ARROWS[event.key()] * (10 / self._scale))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self._image.rect())
        shade = QPainterPath()
        shade.addRect(whole)
        shade.addRect(self._frame)
        edge = QPen(Qt.GlobalColor.white, 3 if self.hasFocus() else 1.5)
        edge.setCosmetic(True)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(self._scale, self._scale)
            painter.translate(-whole.center())
            painter.setClipRect(whole)
            painter.drawImage(whole, self._image)
            painter.fillPath(shade, QColor(0, 0, 0, 150))
            painter.setPen(edge)
            painter.drawRect(self._frame)

    @property
    def _scale(self) -> float:
        return min(self.width() / self._picture.width, self.height() / self._picture.height)

    def _load(self, picture: Image.Image) -> None:
        self._picture, (width, height) = picture, picture.size
        pixels = picture.tobytes()
        self._image = QImage(pixels, width, height, 3 * width, QImage.Format.Format_RGB888).copy()
        # In a tall picture, the face is usually at the top.
        self._centre_on(QPointF(width / 2, 0))

    def _centre_on(self, centre: QPointF) -> None:
        width, height = self._picture.size
        size = QSizeF(*portraits.SIZE).scaled(width, height, Qt.AspectRatioMode.KeepAspectRatio)
        size /= self._zoom
        left = max(0, min(centre.x() - size.width() / 2, width - size.width()))
        top = max(0, min(centre.y() - size.height() / 2, height - size.height()))
        self._frame = QRectF(QPointF(left, top), size)
        self.update()
