"""The window's side of the preview process: the latest request wins, and nothing waits for it."""

import pickle
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from PySide6.QtCore import QObject, Signal

from herofolio_desktop.print_centre import preview_process
from herofolio_desktop.print_centre.preview_worker import Reply, Request


class Renderer(QObject):
    # The request, and its reply.
    drawn = Signal(object, object)
    _answered = Signal(object, object)

    def __init__(self, parent: QObject, started: subprocess.Popen[bytes] | None = None) -> None:
        super().__init__(parent)
        self.process = started
        self._requests: SimpleQueue[Request | None] = SimpleQueue()
        self._waiting: Request | None = None
        self._busy = self._closed = False
        self._answered.connect(self._deliver)
        self._thread = threading.Thread(
            target=self._relay, args=(self._answered.emit,), daemon=True
        )
        self._thread.start()

    def ask(self, request: Request) -> None:
        if self._busy:
            self._waiting = request
        else:
            self._busy = True
            self._requests.put(request)

    def close(self) -> None:
        self._closed = True
        self._requests.put(None)
        while self._thread.is_alive():
            if process := self.process:
                process.kill()
            self._thread.join(0.05)

    def _deliver(self, request: Request, reply: Reply) -> None:
        waiting, self._waiting, self._busy = self._waiting, None, False
        if waiting:
            self.ask(waiting)
        self.drawn.emit(request, reply)

    def _relay(self, answer: Callable[[Request, Reply], None]) -> None:
        with suppress(OSError):  # The first request tries again, and says so.
            self.process = self.process or preview_process.start()
        while (request := self._requests.get()) and not self._closed:
            try:
                answer(request, self._exchange(request))
            except (EOFError, OSError, pickle.UnpicklingError):
                self._stop()
                if not self._closed:
                    stopped = "The preview stopped. It starts again at your next change."
                    answer(request, Reply(warnings=(stopped,)))
        self._stop()

    def _exchange(self, request: Request) -> Reply:
        self.process = process = self.process or preview_process.start()
        assert process.stdin and process.stdout
        pickle.dump(request, process.stdin)
        process.stdin.flush()
        reply: Reply = pickle.load(process.stdout)
        return reply

    def _stop(self) -> None:
        if process := self.process:
            self.process = None
            preview_process.stop(process)
