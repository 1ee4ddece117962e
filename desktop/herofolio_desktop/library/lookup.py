"""The one way from an id to the file, or the open tab, that holds it now."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.cards import LibraryCard
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.index import LibraryIndex
from herofolio_rules.records import record

# The start screen imports this module before it paints, so the models are imported when needed.
if TYPE_CHECKING:
    from herofolio_rules.documents.document import Document


class _Content(Protocol):
    @property
    def character(self) -> Document: ...


class KnownTab(Protocol):
    """What the lookup needs to know of a tab."""

    @property
    def path(self) -> Path | None: ...

    @property
    def document(self) -> _Content: ...


TabT = TypeVar("TabT", bound=KnownTab)


@record
class Location(Generic[TabT]):
    """Where a character, a party, an opponent or an encounter is. It has a path or a tab."""

    path: Path | None
    tab: TabT | None
    in_library: bool
    # The library's other files with the same id, such as a sync tool's conflicted copy.
    twins: tuple[Path, ...] = ()

    def load(self, games: GameRegistry) -> Document:
        """Return the document as it is now, with its tab's edits, or raise a HerofolioError."""
        from herofolio_desktop import storage

        if self.tab:
            return self.tab.document.character
        assert self.path
        return storage.load_document(self.path, games)[0]


class DocumentLookup(Generic[TabT]):
    """Finds things by their id. The library's copy comes before one opened from elsewhere."""

    def __init__(
        self,
        library: Library,
        index: LibraryIndex,
        tabs: Sequence[TabT],
        refresh: Callable[[], None],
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

    def find_same(self, document: Document) -> Location[TabT] | None:
        """Take a new look at the folder, and return where we have what `document` is a copy of."""
        self.refresh()
        return self.find(document.id, document.game, _kind_of(document))

    def files_like(self, document: Document) -> list[Path]:
        """Take a new look, and return the library's files of `document`, the main one first."""
        self.refresh()
        cards = self._index.with_id(document.id or "")
        return [card.path for card in cards if _may_be(card, document.game, _kind_of(document))]

    def tab_for(self, path: Path) -> TabT | None:
        """Return the tab that has this file open."""
        real = os.path.realpath(path)
        for tab in self._tabs:
            if tab.path and os.path.realpath(tab.path) == real:
                return tab
        return None


def _kind_of(document: Document) -> str:
    from herofolio_rules.documents.kinds import kind_of

    return kind_of(document)


def _may_be(card: LibraryCard, game: str, kind: str | None) -> bool:
    """A file that can't be read has no game on its card, and so may be of any."""
    return card.game in (game, "") and kind in (card.kind, None)


def _shows(tab: KnownTab, id: str, game: str, kind: str | None) -> bool:
    shown = tab.document.character
    return shown.id == id and shown.game == game and kind in (_kind_of(shown), None)


def _is_listed_after(path: Path, other: Path, paths: list[Path]) -> bool:
    names = [each.name for each in paths]
    return path.name in names and names.index(path.name) > names.index(other.name)
