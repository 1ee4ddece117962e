"""File names made from what the player typed."""

from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename

SUFFIX = ".herofolio"


def file_name(name: str, suffix: str) -> str:
    """A name that is safe on every system, whatever `name` holds."""
    stem = sanitize_filename(" ".join(name.split()), "_", platform="universal", max_len=120)
    return (stem.strip(". ") or "Unnamed") + suffix


def free_path(folder: Path, name: str, suffix: str) -> Path:
    """A path in `folder` that no file has, even where capitals don't count."""
    stem = file_name(name, "")
    taken = {path.name.casefold() for path in folder.glob("*")}
    names = (f"{stem}{suffix}" if n == 1 else f"{stem} {n}{suffix}" for n in count(1))
    return folder / next(each for each in names if each.casefold() not in taken)
