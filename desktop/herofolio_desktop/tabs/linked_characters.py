"""The characters that a party or an encounter refers to, each in its open tab or library file."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QUndoCommand

from herofolio_desktop.library.document_file import DocumentFile
from herofolio_desktop.library.lookup import Location
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.merging import replay
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted

# How soon a file that couldn't be read is tried again.
TRY_AGAIN_MS = 2000


class CharacterEdit(NamedTuple):
    """One character, before and after a change."""

    before: Document
    after: Document

    def reversed(self) -> "CharacterEdit":
        return CharacterEdit(self.after, self.before)


class LinkedCharacters:
    """Reads and changes one game's characters and opponents by their ids, wherever they are."""

    def __init__(self, workspace: Workspace, game: str) -> None:
        self._workspace, self._lookup, self._game = workspace, workspace.lookup, game
        self._home, self._games = workspace.services.home, workspace.services.games
        self._files: dict[Path, DocumentFile] = {}

    def locate(self, id: str) -> Location[OpenTab] | None:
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
            with suppress(HerofolioError):
                document = self._read(id)
                if isinstance(document, Character) and document.id == id:
                    found[id] = document
        return found

    def open(self, id: str) -> None:
        """Show a character in its own tab."""
        location = self.locate(id)
        if location and location.tab:
            self._workspace.bring_forward(location.tab)
        elif location and location.path:
            self._workspace.open_files([location.path])

    def apply(self, edit: CharacterEdit) -> CharacterEdit:
        """Make the same change to the character as it is now. Returns what really happened."""
        before, after = edit
        location = self.locate(before.id or "")
        if location and location.tab:
            now = location.tab.document.character
            location.tab.document.play(lambda current: replay(before, after, current))
            return CharacterEdit(now, location.tab.document.character)
        if location and location.path:
            file = self._file_at(location.path, closely=True)
            if (now := file.saved).id == before.id:
                file.write(replay(before, after, now), location.path)
                return CharacterEdit(now, file.saved)
        raise HerofolioError(f"{quoted(before.name, 'A character')} isn't in your library.")

    def apply_all(self, edits: Iterable[CharacterEdit]) -> list[CharacterEdit]:
        """Make every edit. If one fails, take back those that were made, and raise."""
        made: list[CharacterEdit] = []
        try:
            for edit in edits:
                made.append(self.apply(edit))
        except HerofolioError:
            for edit in made:
                with suppress(HerofolioError):
                    self.apply(edit.reversed())
            raise
        return made

    def _read(self, id: str) -> Document | None:
        location = self.locate(id)
        if location and location.tab:
            return location.load(self._games)
        if location and location.path:
            return self._file_at(location.path).saved
        return None

    def _file_at(self, path: Path, *, closely: bool = False) -> DocumentFile:
        """Return the file as it is now. It is read again only if something else has changed it."""
        if path not in self._files or self._files[path].look(closely=closely):
            self._files.pop(path, None)
            self._files[path] = DocumentFile.open(self._home, path, self._games)
        return self._files[path]


class LinkedEdits(QUndoCommand):
    """The characters' part of one step in an encounter, which has already been made."""

    def __init__(
        self, characters: LinkedCharacters, made: list[CharacterEdit], tell: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._characters, self._tell = characters, tell
        # The edits that undo would reverse, and those that redo would.
        self._made = made
        self._undone: list[CharacterEdit] = []

    def undo(self) -> None:
        self._reverse(self._made, into=self._undone)

    def redo(self) -> None:
        self._reverse(self._undone, into=self._made)

    def _reverse(self, edits: list[CharacterEdit], into: list[CharacterEdit]) -> None:
        """An edit that can't be reversed stays in `edits`, so that it is never made twice."""
        for edit in list(edits):
            try:
                into.append(self._characters.apply(edit.reversed()))
                edits.remove(edit)
            except HerofolioError as error:
                self._tell(f"Not everything could be changed. {error}")
