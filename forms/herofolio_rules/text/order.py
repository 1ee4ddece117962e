"""The one order of names and the one search, for the window and for sheets.

Neither asks the system's locale, so a sheet is the same on every computer. The libraries are
imported when first needed, because the start screen imports this module before it paints.
"""

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

from herofolio_rules import limits

# Runs of letters and numbers in turn, and then the name itself, to settle a tie.
SortKey = tuple[tuple[str | int, ...], str]


def sort_key(name: str) -> SortKey:
    """For `sorted`: Archery, Épée, Guard 2, guard 10, Zither."""
    return _natural_key(name[: limits.NAME_CHARACTERS]), name


def searchable(text: str) -> str:
    """`text` without case, accents or stray spaces, and with plain dashes and quotes."""
    plain = text.lower() if text.isascii() else "".join(map(_plain_letter, text))
    return " ".join(plain.split())


class Search:
    """What was typed into a search box. Its words may come in any order, and inside longer ones."""

    def __init__(self, query: str) -> None:
        self.query = searchable(query)
        self._words = set(self.query.split())

    def finds(self, text: str) -> bool:
        """Whether `text` has every word. An empty search finds everything."""
        return not self._words or self.finds_searchable(searchable(text))

    def finds_searchable(self, text: str) -> bool:
        """As `finds`, for a text that has already been through `searchable`."""
        return all(word in text for word in self._words)

    def begins(self, text: str) -> bool:
        """Whether `text` starts with what was typed, which makes it a likelier match."""
        return searchable(text).startswith(self.query)


@lru_cache(maxsize=4096)
def _natural_key(name: str) -> tuple[str | int, ...]:
    # Cut again, since one letter can become several, and Python reads no number of any length.
    plain = searchable(name)[: limits.NAME_CHARACTERS]
    # Most names have no number, and natsort is slow to import.
    return _natural_order()(plain) if any(map(str.isdigit, plain)) else (plain,)


@cache
def _natural_order() -> Callable[[str], tuple[str | int, ...]]:
    from natsort import natsort_keygen

    return natsort_keygen()  # type: ignore[return-value]  # natsort types its keys more loosely.


@lru_cache(maxsize=8192)
def _plain_letter(letter: str) -> str:
    """É gives e, Ł gives l and ß gives ss. Other alphabets keep their letters, and their order."""
    from anyascii import anyascii

    plain = []
    for part in unicodedata.normalize("NFKD", letter):
        category = unicodedata.category(part)
        if unicodedata.combining(part) or category == "Cf":  # An accent, or something invisible.
            continue
        is_latin = unicodedata.name(part, "").startswith("LATIN")
        is_dash_or_quote = category in ("Pd", "Pi", "Pf") or part in "−ʻʼ"
        plain.append(anyascii(part) if is_latin or is_dash_or_quote else part)
    return "".join(plain).casefold().replace("`", "'")
