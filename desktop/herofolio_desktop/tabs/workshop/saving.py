"""Saving a game's text as a document is saved, and joining it with changes made by hand."""

import time
from contextlib import suppress
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.copies import AskAboutMerge, MergeOutcome
from herofolio_desktop.library.document_file import (
    DocumentFile,
    FileTrouble,
    OutsideChange,
    UnusableFile,
)
from herofolio_desktop.library.versions import MINUTE
from herofolio_desktop.workspace.autosave import Autosave, CatchUp
from herofolio_rules import limits
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.model import checked_type
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_editing.merging import merge
from herofolio_rules.game_editing.source import GameSource, read_file, source_of
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.records import record


def text_of(document: Document) -> str:
    return checked_type(document, GameSource).text


class SourceFile(DocumentFile):
    """A game's file. It holds the author's text and nothing else, so it has no ancestry."""

    def __init__(self, home: Path, path: Path, games: GameRegistry) -> None:
        file = disk.read(path, read_file, limits.GAME_BYTES)
        super().__init__(home, source_of(file.text), path, file.data, games)

    def bytes_of(self, document: Document) -> bytes:
        """What the file would hold for `document`."""
        return read_file(self._data).with_text(text_of(document)).data

    def stamp(self, document: Document) -> Document:
        return document

    def share(self, document: Document) -> Document:
        return document

    def write(self, document: Document, path: Path) -> None:
        data = self.bytes_of(document)
        disk.write(path, data, any_name=True)
        self.path, self.saved, self._data = path, document, data
        self._last_look, self._trouble = (), None
        with suppress(OSError):
            self._status = path.stat()
        if time.monotonic() > self._versioned + MINUTE:
            self.keep_version()

    def _compare(self, path: Path) -> FileTrouble | None:
        try:
            if (data := disk.read(path, bytes, limits.GAME_BYTES)) == self._data:
                return None
            if not data.strip(b"\0 \r\n"):
                return UnusableFile(f"{path} has become empty.", gone=True)
            file = disk.read(path, read_file, limits.GAME_BYTES)
        except HerofolioError as error:
            return UnusableFile(str(error))
        return OutsideChange(source_of(file.text), file.data)


@record
class Joined(CatchUp):
    # Where both sides had changed one thing, and the file's change stands.
    clashes: list[Place]


class SourceAutosave(Autosave):
    """A game is always in the library, and what can't be written there is kept as a version."""

    def _is_automatic(self) -> bool:
        return True

    def _keep_draft(self, document: Document | None) -> None:
        if document is not self._drafted:
            with suppress(HerofolioError):
                if document and self.trouble:
                    self._keep(document, pinned=False)
                self._drafted = document if self.trouble else None

    def _catch_up(self, change: OutsideChange, ask: AskAboutMerge) -> bool:
        ours = self._current
        merged = merge(text_of(self.file.saved), text_of(ours), text_of(change.theirs))
        self._keep(ours, pinned=True)
        self.file.accept(change, descend=False)
        self._document.edit(lambda _: source_of(merged.text))
        self.trouble = None
        self.caught_up.emit(Joined(MergeOutcome.MERGED, ours, merged.clashes))
        return True

    def _keep(self, document: Document, *, pinned: bool) -> None:
        file = checked_type(self.file, SourceFile)
        file.versions.keep(file.bytes_of(document), pinned=pinned)
