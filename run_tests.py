#!/usr/bin/env python3
"""Run the tests: `python3 run_tests.py [PYTEST ARGUMENTS]`. The first run sets everything up.

With CI set, the versions are those of packaging/locks/ci.txt. Without it they are the newest that
this system can run, since a locked Qt may have no build for an older one.
"""

import os
import shutil
import sys
from pathlib import Path

import run

# Debian's packages that a few tests need, each with a file that it brings.
TEST_TOOLS = {
    "fontconfig": "/usr/bin/fc-list",
    "fonts-droid-fallback": "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "ghostscript": "/usr/bin/gs",
    "poppler-utils": "/usr/bin/pdftoppm",
    "qpdf": "/usr/bin/qpdf",
}


def install_test_tools(tools):
    missing = [package for package, file in tools.items() if not Path(file).exists()]
    if missing and shutil.which("apt-get") and not run.try_apt_install(missing):
        run.say(f"A few tests will be skipped until you run: {run.apt_line(missing)}")


def main(arguments):
    run.set_up("[dev]", locked=bool(os.environ.get("CI")))
    run.install_qt_libraries(run.QT_LIBRARIES)
    install_test_tools(TEST_TOOLS)
    # From outside the checkout, pytest would collect whatever lies in the caller's folder.
    if not any(Path(argument.split("::")[0]).exists() for argument in arguments):
        arguments = [*arguments, str(run.ROOT / "tests")]
    run.hand_over("python", ["-m", "pytest", "-n", "auto", *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
