"""The window's side of the preview process: the latest request wins, and nothing waits for it."""

import multiprocessing
import threading
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import QObject, Signal

from herofolio_desktop.print_centre.preview_worker import Reply, Request, serve


class Renderer(QObject):
    # The request, and its reply.
    drawn = Signal(object, object)
    _answered = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._requests: SimpleQueue[Request | None] = SimpleQueue()
        self._waiting: Request | None = None
        self._busy = self._closed = False
        self._process: BaseProcess | None = None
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
            if self._process:
                self._process.terminate()
            self._thread.join(0.05)

    def _deliver(self, request: Request, reply: Reply) -> None:
        waiting, self._waiting, self._busy = self._waiting, None, False
        if waiting:
            self.ask(waiting)
        self.drawn.emit(request, reply)

    def _relay(self, answer: Callable[[Request, Reply], None]) -> None:
        connection = self._start()
        while (request := self._requests.get()) and not self._closed:
            try:
                connection = connection or self._start()
                connection.send(request)
                answer(request, connection.recv())
            except (EOFError, OSError):
                connection = None
                if not self._closed:
                    stopped = "The preview stopped. It starts again at your next change."
                    answer(request, Reply(warnings=(stopped,)))
        if self._process:
            self._process.terminate()
            self._process.join()

    def _start(self) -> Any:
        # Spawned, as a fork would copy Qt's threads and locks.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self._process = process
        return ours
