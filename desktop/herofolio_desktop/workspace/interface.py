"""What merging needs of the window and its tabs, so that it need not import them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Protocol

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs.banners import Banners
from herofolio_desktop.library.lookup import Lookup
from herofolio_desktop.workspace.autosave import Autosave
from herofolio_desktop.workspace.services import Services
from herofolio_forms.binding.document import OpenDocument


class OpenTab(Protocol):
    document: OpenDocument[Any]
    autosave: Autosave
    banners: Banners

    @property
    def path(self) -> Path | None: ...


class Workspace(Protocol):
    services: Services
    banners: Banners

    @property
    def lookup(self) -> Lookup[Any]: ...

    @property
    def open_tabs(self) -> Sequence[OpenTab]: ...

    def window(self) -> QWidget: ...

    def open_files(self, paths: Iterable[Path]) -> None: ...
