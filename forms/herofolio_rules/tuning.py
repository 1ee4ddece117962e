"""Every change that we make to Python's own ways, for speed. docs/speed.md has the gain of each."""

import atexit
import builtins
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

# How many objects are made between two collections. Python's own number is 700.
_WHILE_LOADING, _AFTER_LOADING = 200_000, 20_000


def begin_loading() -> None:
    """Call this as a process starts. Loading and ending make many objects, and little garbage."""
    gc.set_threshold(_WHILE_LOADING)
    atexit.register(gc.freeze)
    _skip_pydantic_plugins()


def finish_loading() -> None:
    """Call this in a process that goes on running, so that its garbage doesn't pile up."""
    # This makes all that is loaded old. A collection of the young would stall to do so.
    gc.freeze()
    gc.unfreeze()
    gc.set_threshold(_AFTER_LOADING)


@contextmanager
def uncollected() -> Iterator[None]:
    """For work that makes many objects and no cycles. It is also a decorator."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def without_import_hook() -> Iterator[None]:
    """Import PySide in this. Its hook would read every later import's source, for nothing."""
    plain_import = builtins.__import__
    yield
    builtins.__import__ = plain_import


def _skip_pydantic_plugins() -> None:
    """We have none. pydantic's own switch for this still imports all of `importlib.metadata`."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader).update(get_plugins=tuple)
    sys.modules.setdefault(loader.__name__, loader)
