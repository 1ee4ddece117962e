"""The process that draws previews. A thread would hold Python's lock, and typing would stutter."""

from __future__ import annotations

import os
import signal
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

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


def serve(connection: Any) -> None:
    """Answer requests until the program at the other end has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    drawer = _Drawer()
    with suppress(EOFError, OSError):
        while True:
            request = connection.recv()
            try:
                reply = drawer.draw(request)
            except Exception as error:
                reply = Reply(warnings=(f"The sheet can't be drawn. {log.record(error)}",))
            connection.send(reply)


class _Drawer:
    """Keeps the last PDF, so that scrolling and zooming don't make it again."""

    def __init__(self) -> None:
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
