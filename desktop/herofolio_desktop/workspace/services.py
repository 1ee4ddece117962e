"""What all the screens of one window share. The costly parts are made when first needed."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from PySide6.QtCore import QLocale, QObject
from PySide6.QtWidgets import QWidget

from herofolio_desktop.games import GAMES
from herofolio_desktop.home import data_folder
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.recovery import Draft, drafts
from herofolio_desktop.library.settings import Settings
from herofolio_desktop.workspace.catalogue import Catalogue
from herofolio_desktop.workspace.locks import held_by_another, lock_at
from herofolio_forms.look.theme import Theme
from herofolio_sheets.paper import Paper

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor
    from subprocess import Popen

    from herofolio_desktop.library.pack_store import PackStore
    from herofolio_desktop.print_centre.renderer import Renderer

# Where offices use letter paper. A locale without a country says nothing, and gets letter too.
_LETTER_LANDS = (
    "",
    "US",
    "CA",
    "MX",
    "PR",
    "BZ",
    "CL",
    "CO",
    "CR",
    "GT",
    "NI",
    "PA",
    "PH",
    "SV",
    "VE",
)


class Services(QObject):
    def __init__(self, parent: QWidget, theme: Theme, tell: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._window, self.theme, self.tell = parent, theme, tell
        self.home = data_folder()
        self.settings = Settings(self.home)
        self.library = Library(self.home)
        self.catalogue = Catalogue(self, self.home, self.library, self.settings)
        # Where the last file dialog was.
        self.folder: Path = platformdirs.user_documents_path()
        # The preview's process, if it was started early.
        self.previews: Popen[bytes] | None = None
        self._packs: dict[str, PackStore] = {}
        self._session, self._drafts = os.urandom(6).hex(), count(1)
        self._lock = lock_at(self.home / "recovery" / f"{self._session}.lock")

    @cached_property
    def renderer(self) -> Renderer:
        from herofolio_desktop.print_centre.renderer import Renderer

        return Renderer(self, self.previews)

    @cached_property
    def worker(self) -> ThreadPoolExecutor:
        """One thread for all saving, so that two saves never race."""
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1)

    @property
    def paper(self) -> Paper:
        """The last one chosen, or else the locale's."""
        land = QLocale().name().partition("_")[2]
        usual = "letter" if land in _LETTER_LANDS else "a4"
        return next(
            (Paper(p) for p in (self.settings["paper"], usual) if p in list(Paper)), Paper.LETTER
        )

    def packs(self, game: str) -> PackStore:
        from herofolio_desktop.dialogs.pack_questions import ask_about_namesakes
        from herofolio_desktop.library.pack_store import PackStore

        if game in self._packs:
            self._packs[game].reload()
        else:
            ask = partial(ask_about_namesakes, self._window)
            self._packs[game] = PackStore(GAMES[game], self.home, ask)
        return self._packs[game]

    def opened(self, path: Path) -> None:
        if not self.library.holds(path):
            self.folder = path.parent
            self.settings.remember(path)

    def new_draft(self) -> Path:
        """A place for one document's unsaved edits, locked for as long as this program runs."""
        if not self._lock.isLocked():
            with suppress(OSError):
                (self.home / "recovery").mkdir(parents=True, exist_ok=True)
            self._lock.tryLock(0)
        return self.home / "recovery" / f"{self._session}-{next(self._drafts)}.draft"

    def abandoned_drafts(self) -> list[Draft]:
        """Those of a Herofolio that is no longer running."""
        folder = self.home / "recovery"
        # Taking a dead program's lock also clears it away.
        locks = {file.stem: lock_at(file) for file in folder.glob("*.lock")}
        running = {session for session, lock in locks.items() if held_by_another(lock)}
        return [draft for draft in drafts(folder) if draft.session not in running]

    def close(self) -> None:
        self.catalogue.stop()
        if renderer := vars(self).pop("renderer", None):
            renderer.close()
        if worker := vars(self).pop("worker", None):
            worker.shutdown()
        self._lock.unlock()
