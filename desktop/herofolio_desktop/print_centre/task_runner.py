"""The window's side of a task. A worker does the work, so that the window stays alive."""

import threading
from collections.abc import Callable
from queue import SimpleQueue

from PySide6.QtCore import QEventLoop, QObject, Signal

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

    def __init__(self, games: GameRegistry) -> None:
        super().__init__()
        self._games = games
        self._loop = QEventLoop(self)
        self._outcome: Finished | Failed | None = None
        self._closed = False
        self._handed_over = False
        self._received.connect(self._receive)
        self._relay = _Relay(self._received.emit)

    def run(self, task: Task) -> Finished | Failed | None:
        """Keep the window going until the task ends. Returns None if it was cancelled."""
        try:
            self._relay.send(task.to_packet(self._games))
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
        self._relay.close()
        self._loop.quit()

    def _receive(self, packet: Packet) -> None:
        if self._closed:
            return
        if packet.kind is PacketKind.PROGRESS:
            progress = TaskProgress.from_packet(packet)
            self.progressed.emit(progress)
            self._handed_over = progress.stage is TaskStage.HANDING_OVER
            self._relay.send(Packet(PacketKind.GO_ON))
        else:
            self._outcome = read_outcome(packet)
            self.close()


class _Relay:
    """A thread that starts a worker, and passes packets to it and back.

    After `close` it never calls `answer` again. It may then outlive the runner and the window,
    while a cancelled job is being withdrawn.
    """

    def __init__(self, answer: Callable[[Packet], None]) -> None:
        self._answer: Callable[[Packet], None] | None = answer
        self._answer_lock = threading.Lock()
        # The task, and then the word to go on at each step. None ends the thread.
        self._outbox: SimpleQueue[Packet | None] = SimpleQueue()
        threading.Thread(target=self._run, daemon=True).start()

    def send(self, packet: Packet) -> None:
        self._outbox.put(packet)

    def close(self) -> None:
        with self._answer_lock:
            self._answer = None
        self._outbox.put(None)

    def _run(self) -> None:
        try:
            process = worker_process.start()
        except OSError as error:
            if self._outbox.get():
                self._fail(f"The sheets couldn't be made: {error.strerror}.")
            return
        channel = worker_process.channel_to(process)
        try:
            while packet := self._outbox.get():
                self._pass_back(channel.exchange(packet))
        except ChannelClosed:
            self._fail("Making the sheets stopped before the end. Try again.")
        worker_process.wait_for_end(process, _SECONDS_TO_STOP)
        worker_process.stop(process)

    def _fail(self, reason: str) -> None:
        self._pass_back(Failed(reason).to_packet())

    def _pass_back(self, packet: Packet) -> None:
        with self._answer_lock:
            if self._answer:
                self._answer(packet)
