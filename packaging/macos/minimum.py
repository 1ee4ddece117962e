"""Check that all our binaries run on the oldest macOS that we promise.

    minimum.py FOLDER...

A folder is a built Herofolio.app, or holds unpacked wheels. The minimum is read from each binary's
own header, since a wheel's name may claim an older system than its contents were built for.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO
from macholib.util import is_platform_file

# docs/install.md makes this promise, and the app's Info.plist repeats it.
OLDEST_MACOS = (12, 0)

Version = tuple[int, int]


def dotted(version: Version) -> str:
    return f"{version[0]}.{version[1]}"


def minimums(binary: Path) -> Iterator[Version]:
    """The oldest macOS that the binary asks for, once for each processor that it has code for."""
    for header in MachO(str(binary), allow_unknown_load_commands=True).headers:
        for load, command, _ in header.commands:
            if load.cmd == mach_o.LC_BUILD_VERSION:
                yield _unpacked(command.minos)
            elif load.cmd == mach_o.LC_VERSION_MIN_MACOSX:
                yield _unpacked(command.version)


def _unpacked(number: int) -> Version:
    return number >> 16, (number >> 8) & 0xFF


def binaries_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file() and is_platform_file(file))


def faults(folder: Path) -> list[str]:
    """A sentence for each binary under `folder` that breaks the promise."""
    binaries = binaries_in(folder)
    if not binaries:
        return [f"{folder} holds no binary for macOS."]
    found = []
    for binary in binaries:
        needed = max(minimums(binary), default=None)
        if needed is None:
            found.append(f"{binary} doesn't say which macOS it needs.")
        elif needed > OLDEST_MACOS:
            found.append(f"{binary} needs macOS {dotted(needed)}.")
    return found


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if found := [fault for folder in sys.argv[1:] for fault in faults(Path(folder))]:
        sys.exit("\n".join([*found, f"Herofolio promises to run on macOS {dotted(OLDEST_MACOS)}."]))
    print(f"Every binary runs on macOS {dotted(OLDEST_MACOS)}.")
