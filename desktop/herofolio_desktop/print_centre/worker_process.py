"""Starting and ending a worker. multiprocessing would add a third process, to watch the others."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from herofolio_desktop.print_centre.channel import Channel


def start() -> subprocess.Popen[bytes]:
    """Start another copy of the program as a worker, which waits for the first packet."""
    if getattr(sys, "frozen", False):
        program = [sys.executable]
    else:
        # -P keeps the player's working folder out of the imports.
        program = [sys.executable, "-P", "-m", "herofolio_desktop"]
    pipe = subprocess.PIPE
    return subprocess.Popen([*program, "--draw-previews"], stdin=pipe, stdout=pipe)


def channel_to(process: subprocess.Popen[bytes]) -> Channel:
    """The window's end of a worker's pipes."""
    assert process.stdin and process.stdout
    return Channel(incoming=process.stdout, outgoing=process.stdin)


def become_worker() -> Channel:
    """Set this process up as a worker, and return its end of the pipes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # Typing matters more than the preview.
    channel = Channel(incoming=sys.stdin.buffer, outgoing=sys.stdout.buffer)
    sys.stdout = sys.stderr  # Anything printed would spoil a packet.
    return channel


def wait_for_end(process: subprocess.Popen[bytes], seconds: float) -> None:
    """Close the worker's input, which tells it to end, and give it time to do so."""
    assert process.stdin
    with suppress(OSError, subprocess.TimeoutExpired):
        process.stdin.close()
        process.wait(seconds)


def stop(process: subprocess.Popen[bytes]) -> None:
    """End the worker at once, and close its pipes."""
    with suppress(OSError), process:
        process.kill()
