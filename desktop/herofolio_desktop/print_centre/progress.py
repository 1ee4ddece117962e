"""How the process that makes a job tells the window how far it is, and learns of Cancel."""

import pickle
from dataclasses import dataclass
from enum import StrEnum
from typing import BinaryIO


class Stage(StrEnum):
    MAKING = "Making the sheets…"
    SENDING = "Sending the pages…"
    # From here on the job can't be cancelled.
    HANDING_OVER = "Handing it to the printer…"


@dataclass(frozen=True)
class Progress:
    stage: Stage
    # How much of the stage is done, from 0 to 1.
    share: float


class Cancelled(Exception):
    pass


class Reporter:
    """Each report waits for the window's word to go on, so Cancel can never come too late.

    The window cancels by closing the pipe, which also happens if it crashes.
    """

    def __init__(self, from_window: BinaryIO, to_window: BinaryIO) -> None:
        self._from_window, self._to_window = from_window, to_window

    def making(self, share: float) -> None:
        self._report(Progress(Stage.MAKING, share))

    def sending(self, share: float) -> None:
        self._report(Progress(Stage.SENDING, share))

    def handing_over(self) -> None:
        self._report(Progress(Stage.HANDING_OVER, 1))

    def _report(self, progress: Progress) -> None:
        try:
            pickle.dump(progress, self._to_window)
            self._to_window.flush()
            pickle.load(self._from_window)
        except (EOFError, OSError) as error:
            raise Cancelled from error
