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
# The most crowded screen needs this many ems.
_EMS_ACROSS, _EMS_DOWN = 48.5, 25


def in_pixels(choice: str, system: int, room: QSize) -> int:
    """Return the size for `choice`, but no larger than lets every screen fit in `room`.

    `system` is the system's own size. An unknown `choice` is the normal size.
    """
    wanted = round(max(SMALLEST, system) * SHARES.get(choice, 1))
    largest = int(min(room.width() / _EMS_ACROSS, room.height() / _EMS_DOWN))
    return max(SMALLEST, min(wanted, largest))


def next_size(choice: str, step: int, system: int, room: QSize) -> str | None:
    """Return the nearest choice that makes the text larger, or with a `step` of -1 smaller."""
    now = in_pixels(choice, system, room)
    if step > 0:
        candidates = [each for each in SHARES if in_pixels(each, system, room) > now]
    else:
        candidates = [each for each in reversed(SHARES) if in_pixels(each, system, room) < now]
    return candidates[0] if candidates else None
