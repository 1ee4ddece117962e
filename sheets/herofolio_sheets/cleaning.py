"""The player's text as it is shown, whatever writes it."""

import re
import unicodedata

from herofolio_rules.text.accents import without_piled_accents

_BREAKS = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_SPACES = re.compile(r"[^\S\n]")
# Soft hyphens and direction marks, which have no shape of their own.
_UNSEEN = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def clean(text: str) -> str:
    """`text` as it is printed: with one kind of space and of line end, and its accents composed."""
    if text.isascii() and text.isprintable():
        return text
    text = _UNSEEN.sub("", _SPACES.sub(" ", _BREAKS.sub("\n", text)))
    return unicodedata.normalize("NFC", without_piled_accents(text))


def one_line(text: str) -> str:
    """`text` as it is printed, with its line breaks turned into spaces."""
    return " ".join(clean(text).split())
