"""The window's side of a task. Its process does the work, so that the window stays alive."""

import pickle
import subprocess
import threading
from contextlib import suppress
from queue import SimpleQueue

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Signal

from herofolio_desktop.print_centre import preview_process
from herofolio_desktop.print_centre.progress import Progress, Stage
from herofolio_desktop.print_centre.tasks import Failed, Finished, Task

# A cancelled task has this long to withdraw its job, before its process is ended.
_SECONDS_TO_STOP = 30


class TaskRunner(QObject):
    """Runs one task. Its process starts at once, and gets ready while the player is in a dialog."""

    progressed = Signal(object)
    _received = Signal(object)
    _process_ended = Signal()

    def __init__(self) -> None:
        # It outlives its screen while a cancelled job is being withdrawn.
        super().__init__(QCoreApplication.instance())
        # What the process is told: the task, then True for each step. None ends it.
        self._orders: SimpleQueue[Task | bool | None] = SimpleQueue()
        self._loop = QEventLoop(self)
        self._outcome: Finished | Failed | None = None
        self._closed = self._handed_over = False
        self._received.connect(self._receive)
        self._process_ended.connect(self.deleteLater)
        threading.Thread(target=self._serve, daemon=True).start()

    def run(self, task: Task) -> Finished | Failed | None:
        """Keep the window going until the task ends. Returns None if it was cancelled."""
        self._orders.put(task)
        self.progressed.emit(Progress(Stage.MAKING, 0))
        self._loop.exec()
        return self._outcome

    def cancel(self) -> None:
        """Stop the task, unless the printer is being given it already."""
        if not self._handed_over:
            self.close()

    def close(self) -> None:
        self._closed = True
        self._orders.put(None)
        self._loop.quit()

    def _receive(self, message: Progress | Finished | Failed | None) -> None:
        if self._closed:
            return
        if isinstance(message, Progress):
            self.progressed.emit(message)
            self._handed_over = message.stage is Stage.HANDING_OVER
            self._orders.put(True)
        else:
            self._outcome = message
            self.close()

    def _serve(self) -> None:
        """On a thread of its own, which only waits for the pipes. It ends after `close`."""
        try:
            process = preview_process.start()
        except OSError as error:
            self._fail(f"The sheets couldn't be made: {error.strerror}.", self._orders.get())
        else:
            self._relay(process)
            preview_process.stop(process)
        self._process_ended.emit()

    def _fail(self, reason: str, order: Task | bool | None) -> None:
        while order:
            self._received.emit(Failed(reason))
            order = self._orders.get()

    def _relay(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        try:
            while order := self._orders.get():
                pickle.dump(order, process.stdin)
                process.stdin.flush()
                self._received.emit(pickle.load(process.stdout))
        except (EOFError, OSError, pickle.UnpicklingError):
            self._fail("Making the sheets stopped before the end. Try again.", order)
        with suppress(OSError, subprocess.TimeoutExpired):
            process.stdin.close()
            process.wait(_SECONDS_TO_STOP)
