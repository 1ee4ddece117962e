"""Keeping the versions that a later merge will start from, for a file that no tab has open."""

from pathlib import Path

from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.kept_file import Changed, KeptFile, Unusable
from herofolio_desktop.library.meeting import Ask, Copy, Outcome, meet
from herofolio_desktop.library.versions import Versions
from herofolio_rules.documents import files
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError


def record_sent(home: Path, document: Character, path: Path | None) -> Character:
    """Keep `document` for good, since a copy of it may come back. Returns what is to be sent."""
    Versions(home, document.id, path).keep(files.to_bytes(document), shared=True)
    return document


def add_received(library: Library, copy: Copy) -> Path:
    """Put a copy that is new to us into the library, and keep it as it came."""
    document = copy.as_version()
    path = library.add(document.name, files.to_bytes(document))
    KeptFile(library.home, document, path, b"").keep_received(copy)
    return path


def rewrite(home: Path, path: Path, changed: Character) -> None:
    """Write `changed` over the file at `path`, as a descendant of the version that is there."""
    file = KeptFile.open(home, path)
    file.write(changed, path)
    file.keep_version()


def merge_into_file(file: KeptFile, path: Path, copy: Copy, ask: Ask) -> tuple[Outcome, Character]:
    """Merge `copy` into the file and write it. Returns the outcome, and what the file held."""
    ours = file.saved
    result = meet(file.stamp(ours), copy, file.past(copy), ask)
    if not result.outcome.settled:
        return result.outcome, ours
    match file.look(closely=True):  # The player may have taken a while to decide.
        case Changed() as change:
            file.accept(change)
            return merge_into_file(file, path, copy, ask)
        case Unusable(message):
            raise HerofolioError(message)
    if result.outcome is Outcome.MERGED:
        file.keep_both_sides(ours, copy)
        if result.document == ours:
            file.adopt(result.document)
        file.write(result.document, path)
    else:
        file.keep_received(copy)
    file.keep_version()  # So that the newest version is ours, and not what came in.
    return result.outcome, ours
