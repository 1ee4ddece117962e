"""The characters of an encounter or a party, each in its open tab or its library file."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QUndoCommand

from herofolio_desktop.library.kept_file import KeptFile
from herofolio_desktop.library.lookup import Location, Lookup
from herofolio_desktop.tabs.tab import Tab
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.merging import replay
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted

# How soon a file that couldn't be read is tried again.
TRY_AGAIN_MS = 2000
# A character before and after.
Step = tuple[Character, Character]


class Cast:
    def __init__(self, lookup: Lookup[Tab], home: Path, game: str) -> None:
        self._lookup, self._home, self._game = lookup, home, game
        self._files: dict[Path, KeptFile] = {}

    def locate(self, id: str) -> Location[Tab] | None:
        """Return where `id` is, also if its file was renamed a moment ago."""
        location = self._lookup.find(id, self._game)
        if location and not location.tab and location.path and not os.path.lexists(location.path):
            self._lookup.refresh()
            return self._lookup.find(id, self._game)
        return location

    def find(self, ids: Iterable[str]) -> dict[str, Character]:
        """Return each as it is now. One that is gone or can't be read is left out."""
        found = {}
        for id in ids:
            location = self.locate(id)
            if location and location.tab:
                found[id] = location.tab.document.character
            elif location and location.path:
                with suppress(HerofolioError):
                    found[id] = self._file_at(location.path).saved
        return {id: character for id, character in found.items() if character.id == id}

    def take(self, before: Character, after: Character) -> Step:
        """Change a character as `before` was changed into `after`. Gives what really happened."""
        location = self.locate(before.id or "")
        if location and location.tab:
            now = location.tab.document.character
            location.tab.document.play(lambda current: replay(before, after, current))
            return now, location.tab.document.character
        if location and location.path:
            file = self._file_at(location.path, closely=True)
            if (now := file.saved).id == before.id:
                file.write(replay(before, after, now), location.path)
                return now, file.saved
        raise HerofolioError(f"{quoted(before.name, 'A character')} isn't in your library.")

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

    def _file_at(self, path: Path, *, closely: bool = False) -> KeptFile:
        """Return the file as it is now. It is read again only if something else has changed it."""
        if path not in self._files or self._files[path].look(closely=closely):
            self._files.pop(path, None)
            self._files[path] = KeptFile.open(self._home, path)
        return self._files[path]


class CastChange(QUndoCommand):
    """The characters' part of one step in an encounter, which has already been made."""

    def __init__(self, cast: Cast, made: list[Step], tell: Callable[[str], None]) -> None:
        super().__init__()
        self._cast, self._tell = cast, tell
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
                self._tell(f"Not everything could be changed. {error}")
