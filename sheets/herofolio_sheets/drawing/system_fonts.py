"""The fonts installed on this computer, for the scripts that our own don't have."""

import os
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path

_STYLES = ("bold", "ital", "obli", "light", "thin", "black")


@cache
def system_fonts() -> list[Path]:
    """The plainest first, in an order that doesn't change from run to run."""
    # Apple's Last Resort claims every character, and draws a box for each.
    files = {Path(name) for name in _file_names() if "LastResort" not in name}
    return sorted((file for file in files if file.is_file()), key=_plainest_first)


def _file_names() -> Iterable[str]:
    from find_system_fonts_filename import (
        FindSystemFontsFilenameException,
        get_system_fonts_filename,
    )

    try:
        return set(get_system_fonts_filename())
    except UnicodeDecodeError:
        # On Linux, FindSystemFontsFilename 0.3.3 lists nothing if one name isn't UTF-8.
        return _listed_by_fontconfig()
    except FindSystemFontsFilenameException:  # The system has no list of fonts.
        return []


def _listed_by_fontconfig() -> list[str]:
    try:
        listing = subprocess.run(["fc-list", "--format", r"%{file}\n"], capture_output=True)
    except OSError:
        return []
    return [os.fsdecode(name) for name in listing.stdout.splitlines()]


def _plainest_first(file: Path) -> tuple[bool, bool, str, Path]:
    name = file.name.lower()
    return any(style in name for style in _STYLES), "sans" not in name, name, file
