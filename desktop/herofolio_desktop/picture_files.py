"""Which files are pictures, to be made portraits."""

from contextlib import suppress
from pathlib import Path

from herofolio_rules.pictures.kinds import START, picture_kind

_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".apng", ".webp", ".avif", ".gif", ".bmp"),
    *(".tif", ".tiff", ".heic", ".heif"),
)
# For a file dialog.
PICTURE_FILTER = f"Pictures ({' '.join('*' + suffix for suffix in _SUFFIXES)})"


def is_picture(path: Path) -> bool:
    """Tell a picture by what it holds, or else by its name, so that a damaged one counts too."""
    start = b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(START)
    if picture_kind(start):
        return True
    is_json_or_pdf = start.lstrip().startswith((b"{", b"%PDF-"))
    return path.suffix.lower() in _SUFFIXES and not is_json_or_pdf
