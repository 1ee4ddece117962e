"""The pipes between the window and a worker. Only plain data crosses them.

A packet goes as one line of JSON, followed by its blobs as raw bytes.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import field
from enum import StrEnum, auto
from typing import IO, Any

from herofolio_rules.records import record


class PacketKind(StrEnum):
    # From the window.
    PREVIEW_REQUEST = auto()
    TASK = auto()
    GO_ON = auto()
    # From the worker.
    PREVIEW_REPLY = auto()
    PROGRESS = auto()
    FINISHED = auto()
    FAILED = auto()
    CANCELLED = auto()


@record
class Packet:
    kind: PacketKind
    # Anything that JSON can hold.
    fields: Mapping[str, Any] = field(default_factory=dict)
    # What is too large for JSON to carry quickly: characters' files, a PDF, or pixels.
    blobs: Sequence[bytes] = ()


class ChannelClosed(Exception):
    """The process at the other end has gone, or has closed its pipes."""


class Channel:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming = incoming
        self._outgoing = outgoing

    def send(self, packet: Packet) -> None:
        sizes = [len(blob) for blob in packet.blobs]
        line = json.dumps({"kind": packet.kind, "fields": packet.fields, "sizes": sizes})
        try:
            self._outgoing.write(line.encode() + b"\n")
            self._outgoing.writelines(packet.blobs)
            self._outgoing.flush()
        except OSError as error:
            raise ChannelClosed from error

    def receive(self) -> Packet:
        """Wait for the next packet."""
        try:
            line = json.loads(self._incoming.readline())
            blobs = [self._read_blob(size) for size in line["sizes"]]
        except (OSError, ValueError) as error:  # A line that was cut short isn't JSON.
            raise ChannelClosed from error
        return Packet(PacketKind(line["kind"]), line["fields"], blobs)

    def exchange(self, packet: Packet) -> Packet:
        """Send a packet, and wait for the answer."""
        self.send(packet)
        return self.receive()

    def _read_blob(self, size: int) -> bytes:
        blob = self._incoming.read(size)
        if len(blob) < size:
            raise ChannelClosed
        return blob
