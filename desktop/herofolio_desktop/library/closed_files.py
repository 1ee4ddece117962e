"""Changing files that no tab has open, and keeping the versions that a merge may start from."""

from pathlib import Path

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.copies import AskAboutMerge, IncomingCopy, MergeOutcome, merge_copy
from herofolio_desktop.library.document_file import (
    DocumentFile,
    OutsideChange,
    UnusableFile,
    keep_received,
)
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.versions import Versions
from herofolio_rules.documents import files
from herofolio_rules.documents.document import Document
from herofolio_rules.errors import HerofolioError


def record_sent(home: Path, document: Document, path: Path | None) -> Document:
    """Keep `document` for good, since a copy of it may come back. Returns what is to be sent."""
    Versions(home, document.id, path).keep(files.to_bytes(document), shared=True)
    return document


def add_received(library: Library, copy: IncomingCopy) -> Path:
    """Put a copy that is new to us into the library, and keep it as it came."""
    document = copy.as_version()
    path = library.add(document.name, files.to_bytes(document))
    keep_received(Versions(library.home, document.id, path), copy)
    return path


def rewrite_file(home: Path, path: Path, changed: Document, games: GameRegistry) -> None:
    """Write `changed` over the file at `path`, as a descendant of the version that is there."""
    file = DocumentFile.open(home, path, games)
    file.write(changed, path)
    file.keep_version()


def merge_into_file(
    file: DocumentFile, path: Path, copy: IncomingCopy, ask: AskAboutMerge
) -> tuple[MergeOutcome, Document]:
    """Merge `copy` into the file and write it. Returns the outcome, and what the file held."""
    ours = file.saved
    result = merge_copy(file.stamp(ours), copy, file.past(copy), ask)
    if not result.outcome.succeeded:
        return result.outcome, ours
    match file.look(closely=True):  # The player may have taken a while to decide.
        case OutsideChange() as change:
            file.accept(change)
            return merge_into_file(file, path, copy, ask)
        case UnusableFile(message):
            raise HerofolioError(message)
    if result.outcome is MergeOutcome.MERGED:
        file.keep_both_sides(ours, copy)
        if result.document == ours:
            file.adopt(result.document)
        file.write(result.document, path)
    else:
        file.keep_received(copy)
    file.keep_version()  # So that the newest version is ours, and not what came in.
    return result.outcome, ours
