"""Which page of a sheet an edit has changed, found by comparing the sheet before and after."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple


class PageContent(NamedTuple):
    """What is on a page: its words, and how many things are drawn, such as a tick in a box."""

    words: Counter[str]
    shapes: int


_NO_PAGE = PageContent(Counter(), 0)


def changed_page(
    before: Sequence[PageContent], after: Sequence[PageContent], looked_at: int
) -> int | None:
    """Return the page that best shows what has changed, or None if nothing has.

    Words that have only moved to another page don't count. Of pages that show the change equally
    well, as each shows a new name, the one that is being `looked_at` wins.
    """
    all_before, all_after = _all_words(before), _all_words(after)
    added, removed = all_after - all_before, all_before - all_after
    scores = {}
    for index, now in enumerate(after):
        was = before[index] if index < len(before) else _NO_PAGE
        if now != was:
            gained, lost = (now.words - was.words) & added, (was.words - now.words) & removed
            scores[index] = _letters(gained) + _letters(lost)
    return max(scores, key=lambda page: (scores[page], page == looked_at, -page), default=None)


def _all_words(pages: Sequence[PageContent]) -> Counter[str]:
    words: Counter[str] = Counter()
    for page in pages:
        words.update(page.words)
    return words


def _letters(words: Counter[str]) -> int:
    """A word counts once, or a name would lead to the page that repeats it most."""
    return sum(map(len, words))
