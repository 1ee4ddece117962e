"""Deciding whether writing over a file would lose anything."""

import re
import zlib

from herofolio_desktop import disk
from herofolio_desktop.games.registry import GameRegistry
from herofolio_rules import limits
from herofolio_rules.documents import edits, files, kinds
from herofolio_rules.documents.ancestry import descends_from
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.field_kinds import FIELDS_FILE

# These read only what ReportLab wrote for us, which spares loading a PDF library.
_FIRST_COMMENT, _LAST_COMMENT = b"ReportLab Generated PDF", b"% ReportLab generated PDF"
_CREATOR = b"/Creator (Herofolio)"
_ATTACHMENT = re.compile(rb"/Type /EmbeddedFile\n>>\nstream\n")
_MANIFEST = f"/F ({FIELDS_FILE})".encode()


def would_lose_something(old: bytes, new: bytes, games: GameRegistry) -> bool:
    """Whether a file that holds `old` must be kept before `new` is written over it."""
    if old == new or not old.strip():
        return False
    if not _is_untouched_sheet(old):
        return True
    try:
        arriving = _characters_in(new, games) if new.startswith(disk.PDF) else []
        return not all(_is_dispensable(each, arriving) for each in _characters_in(old, games))
    except (HerofolioError, zlib.error):
        return True


def _is_untouched_sheet(pdf: bytes) -> bool:
    """A program that saves a PDF adds a second ending, or writes it anew without the comments."""
    return (
        pdf.startswith(disk.PDF)
        and _FIRST_COMMENT in pdf[:100]
        and _LAST_COMMENT in pdf[-400:]
        and pdf.count(b"startxref") == 1
        and _CREATOR in pdf
    )


def _characters_in(pdf: bytes, games: GameRegistry) -> list[Character]:
    """What one of our own, untouched PDFs carries."""
    starts = [match.end() for match in _ATTACHMENT.finditer(pdf)]
    if len(starts) != pdf.count(b"/Type /Filespec"):
        raise HerofolioError("its attachments aren't as we write them.")
    if _MANIFEST in pdf:
        starts.pop()  # Attachments are in the order of their names, and so it is the last.
    found = []
    for data in dict.fromkeys(_inflate(pdf, start) for start in starts):
        found.append(kinds.printable_from(files.read_tree(data), games.rules))
    return found


def _inflate(pdf: bytes, start: int) -> bytes:
    stream = pdf[start : pdf.find(b"endstream\nendobj", start)]
    return zlib.decompressobj().decompress(stream, limits.FILE_BYTES + 1)


def _is_dispensable(character: Character, arriving: list[Character]) -> bool:
    """Whether it is a blank, or is about to be printed again, as it was or as it has become."""
    if edits.revised(character, id=None) == type(character)(game=character.game):
        return True
    same = (other for other in arriving if other.id == character.id)
    return any(other == character or descends_from(other, character) for other in same)
