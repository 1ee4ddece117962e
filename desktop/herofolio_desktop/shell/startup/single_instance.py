"""One window for one player: a second start hands its files to the first, and ends."""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QObject

from herofolio_desktop.home import data_folder
from herofolio_desktop.workspace.locks import held_by_another, lock_at

_PATIENCE_SECONDS = 5


class Instance(QObject):
    """Talks through a local socket or a named pipe, which only this user can open."""

    def __init__(self) -> None:
        super().__init__()
        home = data_folder().absolute()
        with suppress(OSError):
            home.mkdir(parents=True, exist_ok=True)
        self._name = f"herofolio-{crc32(bytes(home)):08x}"
        self._lock = lock_at(home / "running.lock")
        self.first = not held_by_another(self._lock)

    def hand_over(self, files: Sequence[Path]) -> bool:
        """False if the first doesn't answer, and then this one opens a window of its own."""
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
        from PySide6.QtNetwork import QLocalServer, QLocalSocket

        def read(socket: QLocalSocket) -> None:
            if socket.canReadLine():
                line = bytes(socket.readLine().data())
                socket.write(b"\n")
                socket.flush()
                receive([Path(name) for name in json.loads(line)])

        def connect() -> None:
            if socket := server.nextPendingConnection():
                socket.readyRead.connect(lambda: read(socket))
                read(socket)

        QLocalServer.removeServer(self._name)  # Left behind if the last one was killed.
        server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(connect)
        server.listen(self._name)

    def release(self) -> None:
        self._lock.unlock()
