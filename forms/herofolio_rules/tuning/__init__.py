"""Every change that we make to Python's own ways, for speed. docs/speed.md has the gain of each.

The functions here change the whole process, so only our own program calls them. A script that uses
our public functions keeps Python as it is.
"""

from herofolio_rules.tuning import compiling, garbage, imports


def begin() -> None:
    """Call this as a process starts."""
    garbage.begin_loading()
    imports.skip_pydantic_plugins()
    compiling.compile_annotations_once()


def prepare_for_sheets() -> None:
    """Call this in a process that has no window and one thread, before it imports a model."""
    compiling.postpone_dataclass_methods()
    imports.postpone_pictures_and_shaping()


def prepare_for_qt() -> None:
    """Call this in the window's process, before it imports PySide."""
    from herofolio_rules.tuning.enums import make_enums_quickly

    compiling.postpone_dataclass_methods()
    make_enums_quickly()
