"""The cards' portraits, read a few to a paint, so that a screen of new ones never stalls."""

import time
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap, QPixmapCache

_SECONDS_A_PAINT = 0.006


class Thumbnails:
    def __init__(self, folder: Path) -> None:
        self._folder, self._spent = folder, 0.0

    def begin_paint(self) -> None:
        """Allow the next few milliseconds of reading."""
        self._spent = 0.0

    def fitted(self, name: str, size: QSize) -> QImage | None:
        """Return a thumbnail at this size, or None if it must wait for another paint.

        The image is null if its file can't be read.
        """
        key, kept = f"{name} {size.toTuple()}", QPixmap()
        if QPixmapCache.find(key, kept):
            return kept.toImage()
        if self._spent > _SECONDS_A_PAINT:
            return None
        began = time.perf_counter()
        if image := QImage(str(self._folder / name)):
            smoothly = Qt.TransformationMode.SmoothTransformation
            image = image.scaled(size, Qt.AspectRatioMode.KeepAspectRatio, smoothly)
            QPixmapCache.insert(key, QPixmap.fromImage(image))
        self._spent += time.perf_counter() - began
        return image
