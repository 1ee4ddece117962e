"""What all the screens of one window share. The costly parts are made when first needed."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
from PySide6.QtCore import QObject

from herofolio_desktop.games import GAMES
from herofolio_desktop.home import data_folder
from herofolio_forms.theme import Theme

if TYPE_CHECKING:
    from herofolio_desktop.pack_store import PackStore
    from herofolio_desktop.renderer import Renderer


class Services(QObject):
    def __init__(self, parent: QObject, theme: Theme, tell: Callable[[str], None]) -> None:
        super().__init__(parent)
        self.theme, self.tell = theme, tell
        # Where the last file dialog was.
        self.folder: Path = platformdirs.user_documents_path()
        self._renderer: Renderer | None = None
        self._packs: dict[str, PackStore] = {}

    @property
    def renderer(self) -> Renderer:
        from herofolio_desktop.renderer import Renderer

        self._renderer = self._renderer or Renderer(self)
        return self._renderer

    def packs(self, game: str) -> PackStore:
        from herofolio_desktop.pack_store import PackStore

        if game not in self._packs:
            self._packs[game] = PackStore(GAMES[game], data_folder())
        return self._packs[game]

    def close(self) -> None:
        if self._renderer:
            self._renderer.close()
            self._renderer = None
