"""All that a tab, the start screen or a shared job knows of the window and of its tabs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs.banners import Banners
from herofolio_desktop.library.lookup import DocumentLookup
from herofolio_desktop.workspace.services import Services

if TYPE_CHECKING:
    from herofolio_desktop.games.game import Game
    from herofolio_desktop.workspace.autosave import Autosave
    from herofolio_forms.binding.document import OpenDocument
    from herofolio_rules.documents.document import Document


class OpenTab(Protocol):
    """A tab of any kind, as the others see it."""

    # Its type differs from tab to tab.
    document: OpenDocument[Any]
    autosave: Autosave
    banners: Banners

    @property
    def path(self) -> Path | None:
        """Its file, once it has one."""

    def save(self) -> bool:
        """Save it, in the library if it has no file yet. Returns whether it is saved."""

    def add_to_library(self) -> None:
        """Save it as a new file of the library, and go on in that file."""

    def send(self) -> None:
        """Let the player write a copy for somebody else."""


class Recipient(NamedTuple):
    """The party or the character for whom a game is being changed, and how it takes the result."""

    name: str
    tab: OpenTab
    take: Callable[[Game], object]


class Workspace(Protocol):
    """The window, as the things inside it see it."""

    services: Services
    # Those above every screen. Each tab also has banners of its own.
    banners: Banners
    lookup: DocumentLookup[OpenTab]
    # The widget that holds the start screen and every tab.
    screens: QWidget

    @property
    def open_tabs(self) -> Sequence[OpenTab]: ...

    @property
    def tab(self) -> OpenTab | None:
        """The tab in front, or None while the start screen is."""

    def window(self) -> QWidget:
        """Return the widget that dialogs belong to."""

    def open_files(self, paths: Iterable[Path]) -> None:
        """Open, import or merge each file, and tell the player of any that fails."""

    def open_document(
        self, document: Document, path: Path | None = None, data: bytes = b"", *, new: bool = False
    ) -> OpenTab:
        """Show `document` in a new tab. `data` is what the file at `path` holds.

        A `new` one has no file yet, and gets one in the library at its first edit.
        """

    def open_workshop(self, path: Path, recipient: Recipient | None = None) -> OpenTab:
        """Show one of the library's game files in the workshop."""

    def bring_forward(self, tab: OpenTab | None) -> None:
        """Show this tab, or with None, the start screen."""

    def close_tab(self, tab: OpenTab) -> bool:
        """Close the tab, unless the player decides against it. Returns whether it is closed."""

    def do(self, command: str) -> None:
        """Run the menus' command of this name, such as "print"."""


def save_open_tabs(workspace: Workspace) -> None:
    """Have every tab write its edits now, so that the library's files are up to date."""
    for tab in workspace.open_tabs:
        tab.autosave.flush()
