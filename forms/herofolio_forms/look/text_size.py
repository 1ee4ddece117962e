"""The sizes that the text can have."""

from PySide6.QtCore import QSize

# Each is a share of the system's own size.
SHARES = {
    "small": 0.85,
    "normal": 1,
    "large": 1.15,
    "larger": 1.3,
    "very large": 1.5,
    "huge": 1.75,
    "largest": 2,
}
SMALLEST = 14
# The most crowded screen needs this many ems, across and down.
_NEEDED = (48.5, 25)


def in_pixels(choice: str, system: int, room: QSize) -> int:
    """No larger than lets every screen fit in `room`. An unknown `choice` is the normal size."""
    most = min(room.width() / _NEEDED[0], room.height() / _NEEDED[1])
    return max(SMALLEST, min(round(max(SMALLEST, system) * SHARES.get(choice, 1)), int(most)))


def next_size(choice: str, step: int, system: int, room: QSize) -> str | None:
    """The nearest choice that would make the text larger, or with a `step` of -1 smaller."""
    now = in_pixels(choice, system, room)
    ordered = list(SHARES)[::step]
    return next((c for c in ordered if (in_pixels(c, system, room) - now) * step > 0), None)
