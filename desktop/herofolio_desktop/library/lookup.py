"""The one way from an id to the file, or the open tab, that holds it now."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.index import Card, Index

if TYPE_CHECKING:
    from herofolio_rules.documents.character import Character


class HasCharacter(Protocol):
    @property
    def character(self) -> Character: ...


class OpenDocument(Protocol):
    """What the lookup needs to know of a tab."""

    @property
    def path(self) -> Path | None: ...

    @property
    def document(self) -> HasCharacter: ...


TabT = TypeVar("TabT", bound=OpenDocument)


@dataclass(frozen=True)
class Location(Generic[TabT]):
    """Where a character, a party, an opponent or an encounter is. It has a path or a tab."""

    path: Path | None
    tab: TabT | None
    in_library: bool
    # The library's other files with the same id, such as a sync tool's conflicted copy.
    twins: tuple[Path, ...] = ()

    def load(self) -> Character:
        """Return the document as it is now, with its tab's edits, or raise a HerofolioError."""
        from herofolio_desktop import storage

        if self.tab:
            return self.tab.document.character
        assert self.path
        return storage.load_document(self.path)[0]


class Lookup(Generic[TabT]):
    """Finds things by their id. The library's copy comes before one opened from elsewhere."""

    def __init__(
        self, library: Library, index: Index, tabs: Sequence[TabT], refresh: Callable[[], None]
    ) -> None:
        """`tabs` is the window's own list, and `refresh` brings `index` up to date at once."""
        self._library, self._index, self._tabs = library, index, tabs
        self.refresh = refresh

    def find(self, id: str | None, game: str, kind: str | None = None) -> Location[TabT] | None:
        """Return where `id` is, by the last look at the folder. `refresh` takes a new look.

        A file that can't be read just now is found too, so that nobody takes it for deleted.
        """
        if not id:
            return None
        paths = [card.path for card in self._index.with_id(id) if _may_be(card, game, kind)]
        tabs = [tab for tab in self._tabs if _shows(tab, id, game, kind)]
        for tab in tabs:
            if tab.path and self._library.holds(tab.path):
                # It may have been saved or renamed since the last look.
                others = [path for path in paths if path.name != tab.path.name and path.exists()]
                if not others or not _is_listed_after(tab.path, others[0], paths):
                    return Location(tab.path, tab, True, tuple(others))
        if paths:
            return Location(paths[0], None, True, tuple(paths[1:]))
        return Location(tabs[0].path, tabs[0], False) if tabs else None

    def find_same(self, document: Character) -> Location[TabT] | None:
        """Take a new look at the folder, and return where we have what `document` is a copy of."""
        from herofolio_rules.documents.kinds import kind_of

        self.refresh()
        return self.find(document.id, document.game, kind_of(document))

    def files_like(self, document: Character) -> list[Path]:
        """Take a new look, and return the library's files of `document`, the main one first."""
        from herofolio_rules.documents.kinds import kind_of

        self.refresh()
        cards = self._index.with_id(document.id or "")
        return [card.path for card in cards if _may_be(card, document.game, kind_of(document))]

    def tab_for(self, path: Path) -> TabT | None:
        """Return the tab that has this file open."""
        real = os.path.realpath(path)
        for tab in self._tabs:
            if tab.path and os.path.realpath(tab.path) == real:
                return tab
        return None


def _may_be(card: Card, game: str, kind: str | None) -> bool:
    return card.game in (game, "") and kind in (card.kind, None)


def _shows(tab: OpenDocument, id: str, game: str, kind: str | None) -> bool:
    from herofolio_rules.documents.kinds import kind_of

    shown = tab.document.character
    return shown.id == id and shown.game == game and kind in (kind_of(shown), None)


def _is_listed_after(path: Path, other: Path, paths: list[Path]) -> bool:
    names = [each.name for each in paths]
    return path.name in names and names.index(path.name) > names.index(other.name)
