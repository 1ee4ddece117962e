"""Collecting garbage less often than Python would."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

# How many objects are made between two collections. Python's own number is 700.
_WHILE_LOADING, _AFTER_LOADING = 200_000, 20_000


def begin_loading() -> None:
    """Call this as a process starts. Loading and ending make many objects, and little garbage."""
    gc.set_threshold(_WHILE_LOADING)
    atexit.register(gc.freeze)


def finish_loading() -> None:
    """Call this in a process that goes on running, so that its garbage doesn't pile up."""
    # This makes all that is loaded old. A collection of the young would stall to do so.
    gc.freeze()
    gc.unfreeze()
    gc.set_threshold(_AFTER_LOADING)


@contextmanager
def uncollected() -> Iterator[None]:
    """For work that makes many objects and little garbage. It is also a decorator."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
