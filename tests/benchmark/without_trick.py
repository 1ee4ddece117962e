"""Runs a script with one trick turned off: without_trick.py TRICK SCRIPT [ARGUMENT ...]."""

import atexit
import gc
import runpy
import sys
from contextlib import nullcontext
from importlib import import_module


def skipping(module, function):
    return lambda: setattr(import_module(f"herofolio_rules.tuning.{module}"), function, nullcontext)


def collect_at_exit():
    register = atexit.register
    atexit.register = lambda work, *more: work is gc.freeze or register(work, *more)


def collect_often():
    gc.set_threshold = lambda _: None


def compile_every_initializer():
    from herofolio_rules.tuning import initializers

    initializers._template = initializers._template.__wrapped__


# Each trick, the work that it is for, and how to turn it off.
TRICKS = {
    "`gc.freeze` at exit": ("sheet", collect_at_exit),
    "Rare collections while loading": ("open", collect_often),
    "No search for pydantic's plugins": ("sheet", skipping("imports", "skip_pydantic_plugins")),
    "Pillow and HarfBuzz load at their first use": (
        "sheet",
        skipping("imports", "postpone_pictures_and_shaping"),
    ),
    "PySide's signatures load at their first use, and it sets no import hook": (
        "open",
        skipping("imports", "postponing_signatures"),
    ),
    "Qt's enums are filled-in copies": ("open", skipping("enums", "make_enums_quickly")),
    "A dataclass's methods compile at their first use": (
        "sheet",
        skipping("compiling", "postpone_dataclass_methods"),
    ),
    "Equal annotations compile once": ("sheet", skipping("compiling", "compile_annotations_once")),
    "Records of one shape share their `__init__`": ("sheet", compile_every_initializer),
}

if __name__ == "__main__":
    trick, sys.argv = sys.argv[1], sys.argv[2:]
    if trick:
        TRICKS[trick][1]()
    runpy.run_path(sys.argv[0], run_name="__main__")
