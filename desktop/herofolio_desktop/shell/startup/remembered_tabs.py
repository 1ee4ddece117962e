"""Remembering which files are open, and opening them again at the next start."""

import json
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from herofolio_desktop import disk
from herofolio_desktop.dialogs.banners import OK, Answer, Banners, Topic
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import listed, quoted

# The start screen is painted first, and the window answers between one tab and the next.
_BETWEEN_TABS_MS = 100
# A tab that can stop the program has done so by then, in opening or in its first paint.
_PROVEN_AFTER_MS = 2000
_MOST_NAMED = 6


class RememberedFile(NamedTuple):
    """One tab's file. Its id and game find it again if it is renamed meanwhile."""

    file: str
    id: str
    game: str
    in_front: bool


class _TabList(NamedTuple):
    """What the file holds."""

    files: list[RememberedFile]
    # The program was still starting when this was written.
    starting: bool


def _is_sound(remembered: RememberedFile) -> bool:
    """Whether a line that was read from the file has the right types, and a usable path."""
    file, id, game, in_front = remembered
    all_text = all(isinstance(each, str) for each in (file, id, game))
    return all_text and isinstance(in_front, bool) and "\0" not in file


class RememberedTabs(QObject):
    """The list is written whenever it changes, so it also outlives a crash.

    It is marked as "starting" until the start has gone well. A list that still has that mark
    isn't opened unasked, because one of its files may stop the program again.
    """

    def __init__(
        self,
        window: QWidget,
        banners: Banners,
        home: Path,
        open_now: Callable[[], Sequence[RememberedFile]],
        reopen: Callable[[RememberedFile], None],
    ) -> None:
        super().__init__(window)
        self._window, self._banners = window, banners
        self._open_now, self._reopen = open_now, reopen
        self._file = home / "open-tabs.json"
        self._waiting: deque[RememberedFile] = deque()
        # None until `begin` and after `finish`, when nothing is recorded.
        self._written: _TabList | None = None
        self._starting = False
        self._next = QTimer(self, interval=_BETWEEN_TABS_MS)
        self._next.timeout.connect(self._reopen_next)
        self._proven = QTimer(self, singleShot=True, interval=_PROVEN_AFTER_MS)
        self._proven.timeout.connect(self._end_starting)

    @property
    def starting(self) -> bool:
        """Whether tabs are still being opened, or have only just been."""
        return self._starting

    def begin(self, *, behind: bool) -> None:
        """Start to reopen the tabs. With `behind`, none of them comes to the front."""
        self._written = self._read()
        files, failed = self._written
        if behind:
            files = [each._replace(in_front=False) for each in files]
        self._queue([] if failed else files)
        if failed and files:
            self._offer(files)

    def record(self) -> None:
        """Write the list down, if it has changed in more than which tab is in front."""
        if self._written is None:
            return
        files, starting = self._written
        now = self._files()
        if _paths(now) != _paths(files) or (now and starting != self._starting):
            self._write(now)

    def finish(self) -> None:
        """Write the list for the last time, because the window is closing."""
        self._next.stop()
        self._proven.stop()
        self._starting = False
        if self._written and self._written != _TabList(self._files(), starting=False):
            self._write(self._files())
        self._written = None

    def _files(self) -> list[RememberedFile]:
        files = list(self._open_now())
        return files + [each for each in self._waiting if each.file not in _paths(files)]

    def _queue(self, files: Sequence[RememberedFile]) -> None:
        self._waiting.extend(files)
        self._starting = True
        self._proven.stop()
        self._next.start()

    def _reopen_next(self) -> None:
        busy = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if busy or QApplication.mouseButtons() or not self._window.windowHandle().isExposed():
            return
        self.record()
        if self._waiting:
            self._reopen(self._waiting.popleft())
        else:
            self._next.stop()
            self._proven.start()

    def _end_starting(self) -> None:
        self._starting = False
        self.record()

    def _offer(self, files: Sequence[RememberedFile]) -> None:
        names = [quoted(Path(each.file).stem) for each in files[:_MOST_NAMED]]
        if len(files) > _MOST_NAMED:
            names.append(f"{len(files) - _MOST_NAMED} more")
        words = (
            "Herofolio stopped during its last start, so your tabs were left closed: "
            f"{listed(names)}."
        )
        again = Answer("Open them again", lambda: self._queue(files))
        self._banners.post(Topic.CLOSED_TABS, words, again, OK)

    def _read(self) -> _TabList:
        with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
            stored = json.loads(self._file.read_bytes())
            files = [RememberedFile(**each) for each in stored["tabs"]]
            return _TabList(list(filter(_is_sound, files)), bool(stored["starting"]))
        return _TabList([], starting=False)

    def _write(self, files: list[RememberedFile]) -> None:
        self._written = _TabList(files, self._starting)
        stored = {"starting": self._starting, "tabs": [each._asdict() for each in files]}
        # A list that can't be stored isn't worth an interruption.
        with suppress(HerofolioError):
            disk.make_folder(self._file.parent)
            disk.write(self._file, json.dumps(stored, indent=2).encode())


def _paths(files: Sequence[RememberedFile]) -> list[str]:
    return [each.file for each in files]
