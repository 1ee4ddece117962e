"""One window for one player: a second start hands its files to the first, and ends."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from PySide6.QtCore import QObject

from herofolio_desktop.home import data_folder
from herofolio_desktop.workspace.locks import held_by_another, lock_at

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_SECONDS = 5


class Instance(QObject):
    """This start of the program. It talks to another through a local socket or a named pipe.

    Only this user can open that.
    """

    def __init__(self) -> None:
        super().__init__()
        home = data_folder().absolute()
        with suppress(OSError):
            home.mkdir(parents=True, exist_ok=True)
        self._name = f"herofolio-{crc32(bytes(home)):08x}"
        self._lock = lock_at(home / "running.lock")
        self.first = not held_by_another(self._lock)

    def hand_over(self, files: Sequence[Path]) -> bool:
        """Pass `files` to the instance that started first. Returns False if it doesn't answer."""
        from PySide6.QtNetwork import QLocalSocket

        socket, deadline = QLocalSocket(), time.monotonic() + _PATIENCE_SECONDS
        socket.connectToServer(self._name)
        while not socket.waitForConnected(100):
            if time.monotonic() > deadline:
                return False
            time.sleep(0.05)  # It may still be starting.
            socket.connectToServer(self._name)
        socket.write(json.dumps([str(file.absolute()) for file in files]).encode() + b"\n")
        return socket.waitForReadyRead(_PATIENCE_SECONDS * 1000)

    def listen(self, receive: Callable[[list[Path]], object]) -> None:
        """Call `receive` with the files of each later start."""
        from PySide6.QtNetwork import QLocalServer

        QLocalServer.removeServer(self._name)  # Left behind if the last one was killed.
        server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(partial(_accept, server, receive))
        server.listen(self._name)

    def release(self) -> None:
        """Let the next start be the first."""
        self._lock.unlock()


def _accept(server: QLocalServer, receive: Callable[[list[Path]], object]) -> None:
    if socket := server.nextPendingConnection():
        socket.readyRead.connect(partial(_read_files, socket, receive))
        _read_files(socket, receive)


def _read_files(socket: QLocalSocket, receive: Callable[[list[Path]], object]) -> None:
    if socket.canReadLine():
        line = bytes(socket.readLine().data())
        socket.write(b"\n")  # The other instance waits for this before it ends.
        socket.flush()
        receive([Path(name) for name in json.loads(line)])
