"""Moments, as people say them."""

from datetime import date, datetime


def day_of(moment: float) -> str:
    """Name the day of a timestamp: "Today", "Yesterday", "3 May" or "3 May 2024"."""
    day, today = _local(moment).date(), date.today()
    if day == today:
        return "Today"
    if (today - day).days == 1:
        return "Yesterday"
    if day.year == today.year:
        return f"{day.day} {day:%b}"
    return f"{day.day} {day:%b} {day.year}"


def time_of(moment: float) -> str:
    """Name the day and the time of a timestamp, as in "Today, 14:05"."""
    return f"{day_of(moment)}, {_local(moment):%H:%M}"


def _local(moment: float) -> datetime:
    try:
        return datetime.fromtimestamp(moment)
    except (OSError, OverflowError, ValueError):  # A drive can report any date at all.
        return datetime(1970, 1, 1)
