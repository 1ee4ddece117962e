"""Making a change to a pack that may have changed in other ways meanwhile."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from herofolio_rules.documents.model import Entry
from herofolio_rules.documents.packs import Pack


def replay(before: Pack, after: Pack, onto: Pack) -> Pack:
    """`onto`, changed as `before` was to make `after`. What both changed is there twice."""
    if onto == before:
        return after
    if after == before:
        return onto
    entries = {}
    for key in dict.fromkeys([*after.entries, *onto.entries]):
        old, mine, theirs = (pack.entries.get(key, ()) for pack in (before, after, onto))
        removed = without(without(old, theirs), without(old, mine))
        added = without(without(theirs, old), without(mine, old))
        entries[key] = (*without(mine, removed), *added)
    name = onto.name if after.name == before.name else after.name
    return Pack(onto.game, name, {key: each for key, each in entries.items() if each})


def only_in(pack: Pack, other: Pack) -> Pack:
    """The entries of `pack` that `other` lacks."""
    lists = {key: without(each, other.entries.get(key, ())) for key, each in pack.entries.items()}
    return replace(pack, entries={key: each for key, each in lists.items() if each})


def with_entries(pack: Pack, key: str, entries: Iterable[Entry]) -> Pack:
    """`pack` with these as all its entries of one category."""
    lists = {**pack.entries, key: tuple(entries)}
    return replace(pack, entries={key: each for key, each in lists.items() if each})


def without(entries: Sequence[Entry], unwanted: Iterable[Entry]) -> tuple[Entry, ...]:
    """`entries`, less one for each of `unwanted`."""
    left, kept = Counter(unwanted), []
    for entry in entries:
        if left[entry]:
            left[entry] -= 1
        else:
            kept.append(entry)
    return tuple(kept)
