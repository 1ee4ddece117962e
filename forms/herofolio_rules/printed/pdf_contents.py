"""What the writer and the reader of our PDFs agree on: names, formats and how much one holds."""

import re
from dataclasses import dataclass
from hashlib import sha256

from herofolio_rules import limits

CHARACTER_FILE = "character-{:04}.herofolio"
# The format of fields.json.
FIELDS_FORMAT = 1
# Each page's mark is at /PieceInfo, /Herofolio, /Private.
MARK_KEY = "Herofolio"
MARK_FORMAT = 1

_PORTRAIT = re.compile(rb'"portrait": "[^"]*"')


def short_digest(content: bytes) -> str:
    """What names an attachment in a page's mark."""
    return sha256(content).hexdigest()[:12]


@dataclass
class AttachmentCount:
    """How much a PDF's characters come to. Portraits aside, the limit is that of one file."""

    size: int = 0
    groups: int = 0
    lists: int = 0

    def takes(self, character: bytes) -> bool:
        """Count a character's file, without parsing it. Returns whether there was room for it."""
        portrait = _PORTRAIT.search(character)
        self.size += len(character) - (len(portrait[0]) if portrait else 0)
        self.groups += character.count(b"{")
        self.lists += character.count(b"[")
        if self.size <= len(character):
            return True  # It is alone so far, and a file has limits of its own.
        return self.size <= limits.FILE_BYTES and max(self.groups, self.lists) <= limits.BRACKETS
