"""The characters of an encounter, each where it lives: in an open tab, or in the library."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QUndoCommand

from herofolio_desktop import storage
from herofolio_desktop.library.index import Card
from herofolio_desktop.library.versions import Versions
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.merging import carried
from herofolio_rules.wording import quoted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window
    from herofolio_desktop.tabs.tab import Tab

# A character before and after.
Step = tuple[Character, Character]


class Cast:
    def __init__(self, window: Window, game: str) -> None:
        self.window, self._game = window, game
        self._read: dict[Path, tuple[tuple[int, ...], Character]] = {}
        self._versioned: set[str] = set()

    @property
    def cards(self) -> dict[str, Card]:
        cards = self.window.services.catalogue.index.in_library()
        return {card.id: card for card in cards if card.id and card.game == self._game}

    def find(self, ids: Iterable[str]) -> dict[str, Character]:
        """Each as it is now. One that is gone or damaged is left out."""
        cards, found = self.cards, {}
        for id in ids:
            if tab := self.tab_of(id, cards):
                found[id] = tab.document.character
            elif id in cards:
                with suppress(HerofolioError, OSError):
                    found[id] = self._stored(cards[id].path)
        return {id: character for id, character in found.items() if character.id == id}

    def tab_of(self, id: str, cards: dict[str, Card]) -> Tab | None:
        """The library's copy comes before one that was opened from elsewhere."""
        for tab in self.window.open_tabs:
            same = tab.document.character.id == id and tab.game.id == self._game
            if same and (id not in cards or tab.autosave.automatic):
                return tab
        return None

    def take(self, before: Character, after: Character) -> Step:
        """Change a character as `before` was changed into `after`. Gives what really happened."""
        id, cards = before.id or "", self.cards
        if tab := self.tab_of(id, cards):
            now = tab.document.character
            tab.document.play(lambda current: carried(before, after, current))
            return now, tab.document.character
        now, data = storage.load_document(cards[id].path) if id in cards else (None, b"")
        if now is None or now.id != id:
            raise HerofolioError(f"{quoted(before.name, 'A character')} isn't in your library.")
        if id not in self._versioned:
            Versions(self.window.services.home, id, cards[id].path).keep(data)
            self._versioned.add(id)
        storage.save(changed := carried(before, after, now), cards[id].path)
        self._read.pop(cards[id].path, None)
        return now, changed

    def take_all(self, steps: Iterable[Step]) -> list[Step]:
        """All of them, or else none."""
        made: list[Step] = []
        try:
            for step in steps:
                made.append(self.take(*step))
        except HerofolioError:
            for before, after in made:
                with suppress(HerofolioError):
                    self.take(after, before)
            raise
        return made

    def _stored(self, path: Path) -> Character:
        status = path.stat()
        stamp = (status.st_mtime_ns, status.st_size, status.st_ino)
        if path not in self._read or self._read[path][0] != stamp:
            self._read[path] = (stamp, storage.load_document(path)[0])
        return self._read[path][1]


class CastChange(QUndoCommand):
    """The characters' part of one step in an encounter, which has already been made."""

    def __init__(self, cast: Cast, made: list[Step]) -> None:
        super().__init__()
        self._cast = cast
        self._made: list[Step] = made
        self._undone: list[Step] = []

    def undo(self) -> None:
        self._turn_back(self._made, self._undone)

    def redo(self) -> None:
        self._turn_back(self._undone, self._made)

    def _turn_back(self, steps: list[Step], reversed_steps: list[Step]) -> None:
        """One that can't be written stays where it is, so that it is never made twice."""
        for before, after in list(steps):
            try:
                reversed_steps.append(self._cast.take(after, before))
                steps.remove((before, after))
            except HerofolioError as error:
                self._cast.window.services.tell(f"Not everything could be changed. {error}")
