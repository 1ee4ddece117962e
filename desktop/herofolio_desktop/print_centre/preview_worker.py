"""The process that draws previews. A thread would hold Python's lock, and typing would stutter."""

from __future__ import annotations

import os
import pickle
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from herofolio_desktop import log
from herofolio_desktop.jobs import Job

if TYPE_CHECKING:
    from herofolio_desktop.print_centre.raster import Pixels


@dataclass(frozen=True)
class Request:
    job: Job
    pages: range
    # Pixels across a page.
    width: int


@dataclass(frozen=True)
class Reply:
    sizes: list[tuple[float, float]] = field(default_factory=list)
    pages: dict[int, Pixels] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()


def serve() -> None:
    """Answer requests until the program at the other end has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    requests, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    drawer = _Drawer()
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            request = pickle.load(requests)
            try:
                reply = drawer.draw(request)
            except Exception as error:
                reply = Reply(warnings=(f"The sheet can't be drawn. {log.record(error)}",))
            pickle.dump(reply, replies)
            replies.flush()


class _Drawer:
    """Keeps the last PDF, so that scrolling and zooming don't make it again."""

    def __init__(self) -> None:
        # Loaded while the window is still opening the first character.
        from herofolio_desktop.print_centre import raster  # noqa: F401
        from herofolio_sheets import render  # noqa: F401
        from herofolio_sheets.kit.styles import REGULAR, SEMIBOLD

        REGULAR.sets(""), SEMIBOLD.sets("")
        self._job: Job | None = None

    def draw(self, request: Request) -> Reply:
        from herofolio_desktop.print_centre.raster import Pdf

        if request.job != self._job:
            sheets = request.job.render()
            if self._job:
                self._pdf.close()
            self._pdf: Pdf = Pdf(sheets.pdf)
            self._job, self._warnings = request.job, sheets.warnings
        sizes = self._pdf.sizes
        wanted = (index for index in request.pages if index < len(sizes))
        pages = {i: self._pdf.draw(i, request.width / sizes[i][0]) for i in wanted}
        return Reply(sizes, pages, self._warnings)
