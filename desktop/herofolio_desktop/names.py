"""File names made from what the player typed."""

import unicodedata
from pathlib import Path

SUFFIX = ".herofolio"
GAME_SUFFIX = ".herofolio-game"
_OUR_EXTENSIONS = (SUFFIX, ".herofolio-pack", ".json", ".pdf")


def file_name(name: str, suffix: str) -> str:
    """A name that is safe on every system, whatever `name` holds."""
    from pathvalidate import sanitize_filename

    stem = sanitize_filename(" ".join(name.split()), "_", platform="universal", max_len=120)
    return (stem.strip(". ") or "Unnamed") + suffix


def with_extension(path: Path, extension: str) -> Path:
    """Add `extension` to a name such as "Dr. Vell", whose dot doesn't start one.

    Another of our own extensions was meant, and is left for the writer to accept or refuse.
    """
    typed = path.suffix.lower()
    both_ours = typed in _OUR_EXTENSIONS and extension in _OUR_EXTENSIONS
    if not extension or typed == extension or both_ours:
        return path
    return path.with_name(path.name.rstrip(". ") + extension)


def free_path(folder: Path, name: str, suffix: str, own: Path | None = None) -> Path:
    """A path in `folder` that no file but `own` has, even where capitals don't count."""
    stem = file_name(name, "")
    taken = {_as_compared(path.name) for path in folder.glob("*") if path != own}
    candidate, number = f"{stem}{suffix}", 1
    while _as_compared(candidate) in taken:
        number += 1
        candidate = f"{stem} {number}{suffix}"
    return folder / candidate


def _as_compared(name: str) -> str:
    """A Mac takes the two ways of writing “é” for one."""
    return unicodedata.normalize("NFD", name).casefold()
