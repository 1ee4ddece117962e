"""Notices about the library that come and go by themselves: a denied folder, and twins."""

import os
import sys
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from herofolio_desktop.dialogs.banners import Answers, Banners
from herofolio_desktop.library.index import Card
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
        settle_twins: Callable[[Card], object],
    ) -> None:
        super().__init__(parent)
        self._library, self._catalogue = services.library, services.catalogue
        self._banners = banners
        self._settle_twins = settle_twins
        # What the tab in front uses: each one's id, and the game.
        self._used: tuple[list[str], str] = ([], "")
        self._timer = QTimer(self, interval=_LOOK_AGAIN_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self._catalogue.changed.connect(self._warn_of_twins)
        self._catalogue.scanned.connect(self._warn_of_folder)

    def follow(self, ids: Iterable[str], game: str) -> None:
        """Say which ids the tab in front shows or refers to."""
        if (used := (list(ids), game)) != self._used:
            self._used = used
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
            answers: Answers = {"Try again": self._catalogue.refresh_now}
            self._banners.post("folder", trouble, answers)
        else:
            self._banners.clear("folder")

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
        index, (ids, game) = self._catalogue.index, self._used
        doubled = []
        for id in dict.fromkeys(ids):
            of_game = [card for card in index.with_id(id) if card.game == game]
            if of_game and (twins := index.twins(of_game[0])):
                doubled.append(twins)
        if not doubled:
            self._banners.clear("twins")
            return
        main = doubled[0][0]
        words = (
            f"{quoted(main.title)} is in {len(doubled[0])} files. "
            f"Parties and encounters use only {quoted(main.path.name)}."
        )
        if len(doubled) > 1:
            words += f" {len(doubled) - 1} more will follow."
        self._banners.post("twins", words, {"Merge or separate…": partial(self._settle, main)})

    def _settle(self, card: Card) -> None:
        try:
            self._settle_twins(card)
        finally:
            self._warn_of_twins()
