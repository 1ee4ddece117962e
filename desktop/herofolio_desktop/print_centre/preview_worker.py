"""The process that draws previews, or does one task. A thread would hold Python's lock."""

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
from herofolio_desktop.print_centre.progress import Reporter
from herofolio_desktop.print_centre.tasks import Task, perform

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
            if isinstance(request, Task):
                pickle.dump(perform(request, Reporter(requests, replies)), replies)
            else:
                pickle.dump(drawer.answer(request), replies)
            replies.flush()


class _Drawer:
    """Keeps the last PDF, so that scrolling and zooming don't make it again."""

    def __init__(self) -> None:
        # Loaded while the window is still opening the first character.
        from herofolio_desktop.print_centre import raster  # noqa: F401
        from herofolio_sheets.drawing.styles import REGULAR, SEMIBOLD
        from herofolio_sheets.pdf import render  # noqa: F401

        REGULAR.sets(""), SEMIBOLD.sets("")
        self._job: Job | None = None

    def answer(self, request: Request) -> Reply:
        try:
            return self._draw(request)
        except Exception as error:
            return Reply(warnings=(f"The sheet can't be drawn. {log.record(error)}",))

    def _draw(self, request: Request) -> Reply:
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
