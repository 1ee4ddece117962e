"""The window's side of the preview's worker: the latest request wins, and nothing waits for it."""

import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from PySide6.QtCore import QObject, Signal

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre import worker_process
from herofolio_desktop.print_centre.channel import ChannelClosed, Packet
from herofolio_desktop.print_centre.preview_packets import PreviewReply, PreviewRequest

_STOPPED = PreviewReply(warnings=("The preview stopped. It starts again at your next change.",))


class Renderer(QObject):
    """Has previews drawn, one at a time. A thread of its own waits for the worker's pipes."""

    # A request, and its reply.
    drawn = Signal(object, object)
    _answered = Signal(object)

    def __init__(
        self, parent: QObject, games: GameRegistry, started: subprocess.Popen[bytes] | None = None
    ) -> None:
        """`started` is a worker that is getting ready already, if there is one."""
        super().__init__(parent)
        self.games = games
        self.process = started
        # What the thread is to send. None ends it.
        self._outbox: SimpleQueue[Packet | None] = SimpleQueue()
        self._being_drawn: PreviewRequest | None = None
        self._waiting: PreviewRequest | None = None
        self._closed = False
        self._answered.connect(self._deliver)
        self._thread = threading.Thread(
            target=self._relay, args=(self._answered.emit,), daemon=True
        )
        self._thread.start()

    def ask(self, request: PreviewRequest) -> None:
        """Have `request` drawn next, in place of any other that is still waiting."""
        if self._being_drawn:
            self._waiting = request
            return
        self._being_drawn = request
        try:
            # Not on the thread: packing may make a PDF, and ReportLab's fonts aren't thread-safe.
            self._outbox.put(request.to_packet(self.games))
        except Exception as error:
            self._deliver(PreviewReply.after_error(error))

    def prepare(self, job: Job) -> None:
        """Have an idle worker make the PDF of `job`, whose pages will soon be asked for."""
        if not self._being_drawn:
            self.ask(PreviewRequest(job, pages=range(0), width=0))

    def close(self) -> None:
        """End the worker and the thread."""
        self._closed = True
        self._outbox.put(None)
        while self._thread.is_alive():
            if process := self.process:
                process.kill()
            self._thread.join(0.05)

    def _deliver(self, reply: PreviewReply) -> None:
        answered, self._being_drawn = self._being_drawn, None
        waiting, self._waiting = self._waiting, None
        if waiting:
            self.ask(waiting)
        self.drawn.emit(answered, reply)

    def _relay(self, answer: Callable[[PreviewReply], None]) -> None:
        """Pass each packet to the worker, and its reply to `answer`. This runs on the thread."""
        with suppress(OSError):  # The first request tries again, and says so.
            self._running_worker()
        while (packet := self._outbox.get()) and not self._closed:
            try:
                channel = worker_process.channel_to(self._running_worker())
                answer(PreviewReply.from_packet(channel.exchange(packet)))
            except (ChannelClosed, OSError):
                self._stop_worker()
                if not self._closed:
                    answer(_STOPPED)
        self._stop_worker()

    def _running_worker(self) -> subprocess.Popen[bytes]:
        if self.process is None:
            self.process = worker_process.start()
        return self.process

    def _stop_worker(self) -> None:
        if process := self.process:
            self.process = None
            worker_process.stop(process)
