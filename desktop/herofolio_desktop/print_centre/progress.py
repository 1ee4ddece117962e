"""How a worker tells the window how far its task is, and learns of Cancel."""

from enum import StrEnum
from typing import Self

from herofolio_desktop.print_centre.channel import Channel, ChannelClosed, Packet, PacketKind
from herofolio_rules.records import record


class TaskStage(StrEnum):
    MAKING = "Making the sheets…"
    SENDING = "Sending the pages…"
    # From here on the job can't be cancelled.
    HANDING_OVER = "Handing it to the printer…"


@record
class TaskProgress:
    stage: TaskStage
    # How much of the stage is done, from 0 to 1.
    share: float

    def to_packet(self) -> Packet:
        return Packet(PacketKind.PROGRESS, {"stage": self.stage.name, "share": self.share})

    @classmethod
    def from_packet(cls, packet: Packet) -> Self:
        return cls(TaskStage[packet.fields["stage"]], packet.fields["share"])


class Cancelled(Exception):
    """The player has stopped the task."""


class Reporter:
    """Each report waits for the window's word to go on, so Cancel can never come too late.

    The window cancels by closing the pipe, which also happens if it crashes.
    """

    def __init__(self, to_window: Channel) -> None:
        self._to_window = to_window

    def making(self, share: float) -> None:
        self._report(TaskProgress(TaskStage.MAKING, share))

    def sending(self, share: float) -> None:
        self._report(TaskProgress(TaskStage.SENDING, share))

    def handing_over(self) -> None:
        self._report(TaskProgress(TaskStage.HANDING_OVER, 1))

    def _report(self, progress: TaskProgress) -> None:
        try:
            self._to_window.exchange(progress.to_packet())
        except ChannelClosed as error:
            raise Cancelled from error
