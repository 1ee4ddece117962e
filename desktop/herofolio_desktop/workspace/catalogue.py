"""Keeps the library's cards up to date, a few milliseconds at a time."""

import time
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.index import Index
from herofolio_desktop.library.settings import Settings

_SLICE_SECONDS, _ANNOUNCE_SECONDS, _HOLD_SECONDS = 0.008, 0.5, 1.0


class Catalogue(QObject):
    changed = Signal()
    # A scan has ended, whether or not it changed a card.
    scanned = Signal()

    def __init__(self, parent: QObject, home: Path, library: Library, settings: Settings) -> None:
        super().__init__(parent)
        self.index = Index(home, library)
        self._settings = settings
        self._steps: Iterator[bool] | None = None
        self._news, self._announced = False, 0.0
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._take_a_slice)
        self._held_until = 0.0

    def refresh(self) -> None:
        if self._steps is None:
            self._steps = self.index.scan(self._settings["recent"])
            self._timer.start()

    def refresh_now(self) -> None:
        self._steps = self.index.scan(self._settings["recent"])
        self._advance(float("inf"))

    def hold(self) -> None:
        """The player is searching or scrolling, and a game's first card takes long to make."""
        self._held_until = time.monotonic() + _HOLD_SECONDS

    def stop(self) -> None:
        self._steps = None
        self._timer.stop()

    def _take_a_slice(self) -> None:
        if (now := time.monotonic()) > self._held_until:
            self._advance(now + _SLICE_SECONDS)

    def _advance(self, deadline: float) -> None:
        for changed in self._steps or ():
            self._news |= changed
            if time.monotonic() > deadline:
                break
        else:
            self.stop()
        if self._news and (
            not self._steps or time.monotonic() > self._announced + _ANNOUNCE_SECONDS
        ):
            self._news, self._announced = False, time.monotonic()
            self.changed.emit()
        if self._steps is None:
            self.scanned.emit()
