"""What each pack used to be called, so that a party still knows one that it has ticked.

A renaming is an empty file beside the packs, named after both names. So it is synced and backed up
with them, and a pack that is sent doesn't tell of its earlier name.
"""

from collections.abc import Iterable

from herofolio_desktop.library.stores import checksum

_SUFFIX = ".renamed"


def mark_of(name: str) -> str:
    """What stands for a pack's name."""
    return checksum(name.encode(errors="replace"))


def note_name(old: str, new: str) -> str:
    return f"{mark_of(old)}-{mark_of(new)}{_SUFFIX}"


def notes_from(name: str) -> str:
    """A pattern for the notes of packs that were once called `name`."""
    return f"{mark_of(name)}-*{_SUFFIX}"


def former_marks(name: str, file_names: Iterable[str]) -> frozenset[str]:
    """The marks of all the names that the pack called `name` has had."""
    notes = [each.removesuffix(_SUFFIX) for each in file_names if each.endswith(_SUFFIX)]
    pairs = [note.partition("-")[::2] for note in notes]
    found = {mark_of(name)}
    while earlier := {old for old, new in pairs if new in found} - found:
        found |= earlier
    return frozenset(found)
