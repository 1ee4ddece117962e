"""The window's side of a task. A worker does the work, so that the window stays alive."""

import subprocess
import threading
from queue import SimpleQueue

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Signal

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.print_centre import worker_process
from herofolio_desktop.print_centre.channel import ChannelClosed, Packet, PacketKind
from herofolio_desktop.print_centre.progress import TaskProgress, TaskStage
from herofolio_desktop.print_centre.tasks import Failed, Finished, Task, read_outcome

# A cancelled task has this long to withdraw its job, before its worker is ended.
_SECONDS_TO_STOP = 30


class TaskRunner(QObject):
    """Runs one task. Its worker starts at once, and gets ready while the player is in a dialog."""

    progressed = Signal(object)
    _received = Signal(object)
    _worker_ended = Signal()

    def __init__(self, games: GameRegistry) -> None:
        # It outlives its screen while a cancelled job is being withdrawn.
        super().__init__(QCoreApplication.instance())
        self._games = games
        # What the thread is to send: the task, then the word to go on at each step. None ends it.
        self._outbox: SimpleQueue[Packet | None] = SimpleQueue()
        self._loop = QEventLoop(self)
        self._outcome: Finished | Failed | None = None
        self._closed = False
        self._handed_over = False
        self._received.connect(self._receive)
        self._worker_ended.connect(self.deleteLater)
        threading.Thread(target=self._run_worker, daemon=True).start()

    def run(self, task: Task) -> Finished | Failed | None:
        """Keep the window going until the task ends. Returns None if it was cancelled."""
        try:
            self._outbox.put(task.to_packet(self._games))
        except Exception as error:
            return Failed.after_error(error)
        self.progressed.emit(TaskProgress(TaskStage.MAKING, 0))
        self._loop.exec()
        return self._outcome

    def cancel(self) -> None:
        """Stop the task, unless the printer is being given it already."""
        if not self._handed_over:
            self.close()

    def close(self) -> None:
        """Let the worker go, whether or not it was given a task."""
        self._closed = True
        self._outbox.put(None)
        self._loop.quit()

    def _receive(self, packet: Packet) -> None:
        if self._closed:
            return
        if packet.kind is PacketKind.PROGRESS:
            progress = TaskProgress.from_packet(packet)
            self.progressed.emit(progress)
            self._handed_over = progress.stage is TaskStage.HANDING_OVER
            self._outbox.put(Packet(PacketKind.GO_ON))
        else:
            self._outcome = read_outcome(packet)
            self.close()

    def _run_worker(self) -> None:
        """This runs on a thread of its own, which only waits for the pipes. `close` ends it."""
        try:
            process = worker_process.start()
        except OSError as error:
            self._refuse_until_closed(Failed(f"The sheets couldn't be made: {error.strerror}."))
        else:
            self._relay(process)
            worker_process.wait_for_end(process, _SECONDS_TO_STOP)
            worker_process.stop(process)
        self._worker_ended.emit()

    def _relay(self, process: subprocess.Popen[bytes]) -> None:
        channel = worker_process.channel_to(process)
        try:
            while packet := self._outbox.get():
                self._received.emit(channel.exchange(packet))
        except ChannelClosed:
            failure = Failed("Making the sheets stopped before the end. Try again.")
            self._received.emit(failure.to_packet())
            self._refuse_until_closed(failure)

    def _refuse_until_closed(self, failure: Failed) -> None:
        while self._outbox.get():
            self._received.emit(failure.to_packet())
