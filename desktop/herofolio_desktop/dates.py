"""Moments, as people say them."""

from datetime import date, datetime


def day_of(moment: float) -> str:
    day, today = _local(moment).date(), date.today()
    if near := {0: "Today", 1: "Yesterday"}.get((today - day).days):
        return near
    return f"{day.day} {day:%b}" + f" {day.year}" * (day.year != today.year)


def time_of(moment: float) -> str:
    return f"{day_of(moment)}, {_local(moment):%H:%M}"


def _local(moment: float) -> datetime:
    try:
        return datetime.fromtimestamp(moment)
    except (OSError, OverflowError, ValueError):  # A drive can report any date at all.
        return datetime(1970, 1, 1)
