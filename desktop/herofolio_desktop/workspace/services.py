"""What all the screens of one window share. The costly parts are made when first needed."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from PySide6.QtCore import QLocale, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs.toast import Toast
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.home import data_folder
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.installed_games import InstalledGames
from herofolio_desktop.library.recovery import RecoveryDraft, find_drafts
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
    from herofolio_rules.documents.document import Document

# Where offices use letter paper.
_LETTER_COUNTRIES = (
    "US", "CA", "MX", "PR", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "SV", "VE",
)  # fmt: skip


class Services(QObject):
    """The games, the settings, the library, the packs, the preview's process and the drafts."""

    games_changed = Signal()

    def __init__(
        self,
        toast: Toast,
        theme: Theme,
        games: GameRegistry,
        for_sending: Callable[[Document], Document],
    ) -> None:
        """The services belong to the window of `toast`, which shows their short messages."""
        self._window: QWidget = toast.window()
        super().__init__(self._window)
        self.theme, self.games = theme, games
        self.home = data_folder()
        self.settings = Settings(self.home)
        self.library = Library(self.home)
        self.game_files = InstalledGames(self.library, games)
        self.catalogue = Catalogue(self, self.home, self.library, self.settings, games)
        # Where the last file dialog was.
        self.folder: Path = platformdirs.user_documents_path()
        # The preview's process, if it was started early.
        self.previews: Popen[bytes] | None = None
        self._toast, self._for_sending = toast, for_sending
        self._renderer: Renderer | None = None
        self._worker: ThreadPoolExecutor | None = None
        self._packs: dict[tuple[str, str], PackStore] = {}
        self._drafts_folder = self.home / "recovery"
        self._session, self._draft_numbers = os.urandom(6).hex(), count(1)
        self._lock = lock_at(self._drafts_folder / f"{self._session}.lock")
        # Many games may come at once, and are announced together.
        self._announce_games = QTimer(self, singleShot=True, interval=0)
        self._announce_games.timeout.connect(self.games_changed)
        games.watch(self._game_changed)
        self.catalogue.scanned.connect(self.game_files.refresh)

    @property
    def renderer(self) -> Renderer:
        """What draws every preview, in a process of its own."""
        if self._renderer is None:
            from herofolio_desktop.print_centre.renderer import Renderer

            self._renderer = Renderer(self, self.games, self.previews)
        return self._renderer

    @property
    def worker(self) -> ThreadPoolExecutor:
        """One thread for all saving, so that two saves never race."""
        if self._worker is None:
            from concurrent.futures import ThreadPoolExecutor

            self._worker = ThreadPoolExecutor(1)
        return self._worker

    @property
    def paper(self) -> Paper:
        """The last one chosen, or else the locale's."""
        if self.settings["paper"] in list(Paper):
            return Paper(self.settings["paper"])
        _, _, country = QLocale().name().partition("_")
        return Paper.A4 if country and country not in _LETTER_COUNTRIES else Paper.LETTER

    def tell(self, message: str) -> None:
        """Show a short message, which goes by itself."""
        self._toast.tell(message)

    def for_sending(self, document: Document) -> Document:
        """Return `document` with its ancestry, which only its tab knows while it is open."""
        return self._for_sending(document)

    def packs(self, game: Game | str) -> PackStore:
        """Return a game's content packs, as their files now are. A hack shares the book's."""
        from herofolio_desktop.dialogs.pack_questions import ask_about_namesakes
        from herofolio_desktop.library.pack_store import PackStore

        if isinstance(game, str):
            game = self.games[game]
        if game.extends:
            game = self.games[game.extends]
        # Each version of a game file reads its entries in its own way.
        key = game.id, game.rules().definition or ""
        if key in self._packs:
            self._packs[key].reload()
        else:
            ask = partial(ask_about_namesakes, self._window)
            self._packs[key] = PackStore(game, self.home, ask, games=self.games)
        return self._packs[key]

    def remember_file(self, path: Path) -> None:
        """List a file from outside the library among the recent ones."""
        if not self.library.holds(path):
            self.folder = path.parent
            self.settings.remember(path)

    def new_draft(self) -> Path:
        """Return a place for one document's unsaved edits, locked while this program runs."""
        if not self._lock.isLocked():
            with suppress(OSError):
                self._drafts_folder.mkdir(parents=True, exist_ok=True)
            self._lock.tryLock(0)
        return self._drafts_folder / f"{self._session}-{next(self._draft_numbers)}.draft"

    def abandoned_drafts(self) -> list[RecoveryDraft]:
        """Return the drafts of every Herofolio that is no longer running."""
        # Taking a dead program's lock also clears it away.
        locks = {file.stem: lock_at(file) for file in self._drafts_folder.glob("*.lock")}
        running = {session for session, lock in locks.items() if held_by_another(lock)}
        return [draft for draft in find_drafts(self._drafts_folder) if draft.session not in running]

    def close(self) -> None:
        """Stop whatever runs beside the window. It is safe to do so twice."""
        self.catalogue.stop()
        if self._renderer:
            self._renderer.close()
        if self._worker:
            self._worker.shutdown()
        self._renderer = self._worker = None
        self._lock.unlock()

    def _game_changed(self, game: Game) -> None:
        self.catalogue.index.retry_unreadable()  # One may only have lacked this game.
        self._announce_games.start()
