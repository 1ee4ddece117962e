"""The packaged program gives the programs that it starts the environment that the player had.

PyInstaller points some variables at our own libraries. A file manager, a browser or `lp` that
inherited them would load our Qt in place of the system's, and fail.
"""

import os

# The launcher has already changed this one when Python starts. It keeps the old value beside it.
_LIBRARY_PATH = "LD_LIBRARY_PATH"
_ORIGINAL_LIBRARY_PATH = "LD_LIBRARY_PATH_ORIG"
# PyInstaller's hook for PySide6 sets these.
_QT_VARIABLES = ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH")
# These tell a copy of us that its library path is already set, so they go when that path goes.
_LAUNCHER_PREFIX = "_PYI_"

# The player's value of each variable to put back, or None where there was none.
_players_values: dict[str, str | None] = {}


def remember() -> None:
    """Note the player's values. The packaged program calls this before PyInstaller's hooks run."""
    _players_values.update({name: os.environ.get(name) for name in _QT_VARIABLES})
    _players_values.update({name: None for name in os.environ if name.startswith(_LAUNCHER_PREFIX)})
    _players_values[_LIBRARY_PATH] = os.environ.get(_ORIGINAL_LIBRARY_PATH)
    _players_values[_ORIGINAL_LIBRARY_PATH] = None


def restore() -> None:
    """Put the player's values back, once Qt has found its plugins. From source there are none.

    This process still finds its libraries, since Linux reads their path only when it starts.
    """
    for name, value in _players_values.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
