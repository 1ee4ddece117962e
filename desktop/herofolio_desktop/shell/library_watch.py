"""Notices about the library that come and go by themselves: a denied folder, and twins.

Twins are two files with one id, as a sync tool leaves them after a conflict.
"""

import os
import sys
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from herofolio_desktop.dialogs.banners import Answer, Banners, Topic
from herofolio_desktop.library.cards import LibraryCard
from herofolio_desktop.workspace.services import Services
from herofolio_rules.text.wording import quoted

_LOOK_AGAIN_MS = 3000
_CURES = {
    "darwin": "Allow it in System Settings, under Privacy & Security, Files and Folders.",
    "win32": (
        "Check the folder's Properties, under Security, and allow Herofolio in Windows Security, "
        "under Controlled folder access."
    ),
}
_USUAL_CURE = "Give your account the right to read and write it, in the folder's Properties."


class LibraryWatch(QObject):
    """Looks at the library's folder while a tab hides the start screen, which has its own timer."""

    def __init__(
        self,
        parent: QObject,
        services: Services,
        banners: Banners,
        resolve_twins: Callable[[LibraryCard], object],
    ) -> None:
        super().__init__(parent)
        self._library, self._catalogue = services.library, services.catalogue
        self._banners = banners
        self._resolve_twins = resolve_twins
        # The ids that the tab in front uses, and its game.
        self._ids: list[str] = []
        self._game = ""
        self._timer = QTimer(self, interval=_LOOK_AGAIN_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self._catalogue.changed.connect(self._warn_of_twins)
        self._catalogue.scanned.connect(self._warn_of_folder)

    def follow(self, ids: Iterable[str], game: str) -> None:
        """Say which ids the tab in front shows or refers to."""
        ids = list(ids)
        if ids != self._ids or game != self._game:
            self._ids, self._game = ids, game
            self._warn_of_twins()

    def stop(self) -> None:
        self._timer.stop()

    def _look(self) -> None:
        # A whole scan would read the open character again after each save, while the player types.
        if self._catalogue.index.may_be_behind():
            self._catalogue.refresh()
        else:
            self._warn_of_folder()

    def _warn_of_folder(self) -> None:
        if trouble := self._trouble_with_folder():
            try_again = Answer("Try again", self._catalogue.refresh_now)
            self._banners.post(Topic.DENIED_LIBRARY, trouble, try_again)
        else:
            self._banners.clear(Topic.DENIED_LIBRARY)

    def _trouble_with_folder(self) -> str:
        folder, refusal = self._library.folder, self._catalogue.index.refusal
        cure = _CURES.get(sys.platform, _USUAL_CURE)
        if isinstance(refusal, PermissionError):
            return (
                f"Herofolio isn't allowed to open your library's folder, {folder}. "
                f"Nothing in it is lost. {cure}"
            )
        if isinstance(refusal, NotADirectoryError):
            return (
                f"A file is in the place of your library's folder, {folder}. "
                "Rename that file, or move it away."
            )
        if refusal:
            why = (refusal.strerror or str(refusal)).lower()
            return (
                f"Your library's folder, {folder}, can't be opened ({why}). "
                "Check that its drive or network is connected."
            )
        writable = os.access(folder, os.W_OK, effective_ids=os.access in os.supports_effective_ids)
        if os.path.isdir(folder) and not writable:  # noqa: PTH112 (Path.is_dir can raise)
            return f"Herofolio isn't allowed to save in your library's folder, {folder}. {cure}"
        return ""

    def _warn_of_twins(self) -> None:
        index = self._catalogue.index
        doubled = []
        for id in dict.fromkeys(self._ids):
            of_game = [card for card in index.with_id(id) if card.game == self._game]
            if of_game and (twins := index.twins(of_game[0])):
                doubled.append(twins)
        if not doubled:
            self._banners.clear(Topic.TWINS)
            return
        main = doubled[0][0]
        words = (
            f"{quoted(main.title)} is in {len(doubled[0])} files. "
            f"Parties and encounters use only {quoted(main.path.name)}."
        )
        if len(doubled) > 1:
            words += f" {len(doubled) - 1} more will follow."
        resolve = Answer("Merge or separate…", partial(self._resolve, main))
        self._banners.post(Topic.TWINS, words, resolve)

    def _resolve(self, card: LibraryCard) -> None:
        try:
            self._resolve_twins(card)
        finally:
            self._warn_of_twins()
