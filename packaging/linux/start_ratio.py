"""Time the packaged program's start against the same from source. Run build.sh first, then:

    xvfb-run -a python3 packaging/linux/start_ratio.py

A start lasts from the launch until the X server shows the window. The two take turns, so that a
busy machine slows both, and use the same Python and the same Qt.
"""

import ctypes
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/linux"
PROGRAMS = {"source": BUILD / "venv/bin/herofolio", "packaged": BUILD / "dist/herofolio/herofolio"}
ROUNDS, LIMIT = 21, 1.2
SUBSTRUCTURE_NOTIFY_MASK, MAP_NOTIFY = 1 << 19, 19


class Screen:
    def __init__(self) -> None:
        self._x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(x.XOpenDisplay(None))
        if not self._display:
            sys.exit("There is no display. Run this under xvfb-run.")
        x.XSelectInput(self._display, x.XDefaultRootWindow(self._display), SUBSTRUCTURE_NOTIFY_MASK)
        x.XFlush(self._display)

    def showed_a_window(self) -> bool:
        return bool(self._x.XCheckTypedEvent(self._display, MAP_NOTIFY, (ctypes.c_long * 24)()))


def start(program: Path, screen: Screen) -> float:
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "HEROFOLIO_HOME": home, "QT_QPA_PLATFORM": "xcb"}
        # From source, a player's later starts find their byte code ready.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        began = time.perf_counter()
        with subprocess.Popen([program], env=environment, start_new_session=True) as process:
            while not screen.showed_a_window():
                if process.poll() is not None:
                    sys.exit(f"{program} ended without a window.")
                time.sleep(0.002)
            seconds = time.perf_counter() - began
            os.killpg(process.pid, signal.SIGKILL)
    return seconds


def main() -> None:
    built = PROGRAMS["packaged"].stat().st_mtime
    if any(file.stat().st_mtime > built for file in ROOT.glob("*/herofolio*/**/*.py")):
        sys.exit("The source has changed since the build. Run build.sh again.")
    screen = Screen()
    # The first round only warms the caches.
    rounds = [[start(program, screen) for program in PROGRAMS.values()] for _ in range(ROUNDS + 1)]
    for name, times in zip(PROGRAMS, zip(*rounds[1:], strict=True), strict=True):
        print(f"{name:9} median {statistics.median(times):.3f} s, fastest {min(times):.3f} s")
    ratio = statistics.median(packaged / source for source, packaged in rounds[1:])
    print(f"median ratio of {ROUNDS} pairs: {ratio:.2f} (limit {LIMIT})")
    sys.exit(ratio > LIMIT)


if __name__ == "__main__":
    main()
