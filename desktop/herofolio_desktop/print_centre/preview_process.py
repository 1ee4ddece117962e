"""Starting the preview's process. multiprocessing would add a third one, to watch the other two."""

import subprocess
import sys
from contextlib import suppress


def start() -> subprocess.Popen[bytes]:
    # -P keeps the player's working folder out of the imports.
    program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "herofolio_desktop"]
    command, pipes = [sys.executable, *program, "--draw-previews"], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipes, stdout=pipes)


def stop(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()
