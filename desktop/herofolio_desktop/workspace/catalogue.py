"""Keeps the library's cards up to date, a few milliseconds at a time."""

import time
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.index import LibraryIndex
from herofolio_desktop.library.settings import Settings

# How long a scan works before it lets the window answer.
_SLICE_SECONDS = 0.008
# How often a long scan shows the cards that it has so far.
_ANNOUNCE_SECONDS = 0.5
_HOLD_SECONDS = 1.0


class Catalogue(QObject):
    """The library's index, and the scan that brings it up to date."""

    changed = Signal()
    # A scan has ended, whether or not it changed a card.
    scanned = Signal()

    def __init__(
        self, parent: QObject, home: Path, library: Library, settings: Settings, games: GameRegistry
    ) -> None:
        super().__init__(parent)
        self.index = LibraryIndex(home, library, games)
        self._settings = settings
        self._steps: Iterator[bool] | None = None
        # Whether a card has changed since `changed` was last emitted, and when that was.
        self._unannounced, self._announced_at = False, 0.0
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._take_a_slice)
        self._held_until = 0.0

    def refresh(self) -> None:
        """Start a scan in the background, unless one is under way."""
        if self._steps is None:
            self._steps = self.index.scan(self._settings["recent"])
            self._timer.start()

    def refresh_now(self) -> None:
        """Scan the whole library before returning."""
        self._steps = self.index.scan(self._settings["recent"])
        self._advance(float("inf"))

    def hold(self) -> None:
        """Pause the scan while the player searches or scrolls. A game's first card is slow."""
        self._held_until = time.monotonic() + _HOLD_SECONDS

    def stop(self) -> None:
        self._steps = None
        self._timer.stop()

    def _take_a_slice(self) -> None:
        if (now := time.monotonic()) > self._held_until:
            self._advance(now + _SLICE_SECONDS)

    def _advance(self, deadline: float) -> None:
        for changed in self._steps or ():
            self._unannounced |= changed
            if time.monotonic() > deadline:
                break
        else:
            self.stop()
        finished = self._steps is None
        overdue = time.monotonic() > self._announced_at + _ANNOUNCE_SECONDS
        if self._unannounced and (finished or overdue):
            self._unannounced, self._announced_at = False, time.monotonic()
            self.changed.emit()
        if self._steps is None:
            self.scanned.emit()
