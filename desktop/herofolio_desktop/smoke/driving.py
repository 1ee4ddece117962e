"""Working the window as a player would, and saying what was expected of it."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QWidget

from herofolio_desktop import log
from herofolio_desktop.shell.window import Window

D = TypeVar("D", bound=QDialog)

WAIT_SECONDS = 120


class SmokeFailure(Exception):
    pass


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise SmokeFailure(otherwise)


def expect_no_error() -> None:
    if log.log_file().exists():
        raise SmokeFailure(f"An error was logged: {log.log_file().read_text('utf-8')}")


def click(widget: QWidget) -> None:
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def pause() -> None:
    loop = QEventLoop()
    QTimer.singleShot(10, loop.quit)
    loop.exec()


def wait_for(done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + WAIT_SECONDS
    while not done():
        expect(time.monotonic() < deadline, f"Waited in vain for {what}.")
        expect_no_error()
        pause()


def choose_file(window: Window, command: str, path: Path) -> None:
    def type_name(dialog: QFileDialog) -> None:
        if name := dialog.findChild(QLineEdit, "fileNameEdit"):
            name.setText(str(path))

    answer(window, command, QFileDialog, type_name)
    expect(path.exists(), f"{path.name} wasn't written.")


def answer(window: Window, command: str, kind: type[D], use: Callable[[D], object]) -> None:
    """Give a command, then use and accept the dialog that it opens. Any other is a failure."""
    answered: list[bool] = []
    others: list[str] = []

    def look() -> None:
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            if isinstance(dialog, kind) and not answered:
                answered.append(True)
                use(dialog)
                dialog.accept()
            else:
                others.append(dialog.windowTitle())
                dialog.reject()

    timer = QTimer(interval=20)
    timer.timeout.connect(look)
    timer.start()
    window.do(command)
    timer.stop()
    expect_no_error()
    expect(not others, f"A dialog said: {', '.join(others)}")
    expect(answered, f"“{command}” opened no dialog.")
