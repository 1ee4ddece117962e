"""Working the window as a player would, and saying what was expected of it."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QWidget,
)

from herofolio_desktop import log
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre.preview import Preview

D = TypeVar("D", bound=QDialog)

WAIT_SECONDS = 120


class SmokeFailure(Exception):
    pass


def expect(condition: object, otherwise: str) -> None:
    """Fail the smoke test with the message `otherwise`, unless `condition` holds."""
    if not condition:
        raise SmokeFailure(otherwise)


def expect_no_error() -> None:
    if log.log_file().exists():
        raise SmokeFailure(f"An error was logged: {log.log_file().read_text('utf-8')}")


def click(widget: QWidget) -> None:
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def pause() -> None:
    """Let the window catch up for a moment."""
    loop = QEventLoop()
    QTimer.singleShot(10, loop.quit)
    loop.exec()


def wait_for(done: Callable[[], object], what: str) -> None:
    """Let the window work until `done` holds. `what` names it, should that never happen."""
    deadline = time.monotonic() + WAIT_SECONDS
    while not done():
        expect(time.monotonic() < deadline, f"Waited in vain for {what}.")
        expect_no_error()
        pause()


def press(parent: QWidget, name: str, *, exactly: bool = False) -> None:
    """Click the first button in view whose name, for a screen reader, starts so or is so."""
    for each in parent.findChildren(QAbstractButton):
        own = each.accessibleName()
        matches = own == name if exactly else own.startswith(name)
        if matches and each.isVisible() and each.isEnabled():
            click(each)
            return
    raise SmokeFailure(f"There is no button “{name}”.")


def see_preview(preview: Preview, job: Job) -> None:
    """Wait until the preview has drawn `job`, and expect a page that isn't blank."""
    pages = preview.pages
    wait_for(lambda: preview.window().isVisible(), "the preview's window")
    expect(preview.isVisible(), "The preview can't be shown.")
    wait_for(lambda: pages.drawn_job == job, "the preview")
    expect(not pages.warnings, f"The preview says: {' '.join(pages.warnings)}")
    grey = pages.images[min(pages.images)].convertToFormat(QImage.Format.Format_Grayscale8)
    shades = set(bytes(grey.constBits()))
    expect(len(shades) > 16 and max(shades) > 240, "The preview is blank.")


def choose_file(ask: Callable[[], object], path: Path) -> None:
    """Answer the file dialog that `ask` opens with `path`, and expect the file to be written."""

    def type_name(dialog: QFileDialog) -> None:
        if name := dialog.findChild(QLineEdit, "fileNameEdit"):
            name.setText(str(path))

    answer(ask, QFileDialog, type_name)
    expect(path.exists(), f"{path.name} wasn't written.")


def answer(ask: Callable[[], object], kind: type[D], use: Callable[[D], object]) -> None:
    """Use and accept the dialog that `ask` opens. Any other dialog is a failure."""
    answered: list[bool] = []
    failures: list[Exception] = []
    before = QApplication.activeModalWidget()

    def look() -> None:
        dialog = QApplication.activeModalWidget()
        if not isinstance(dialog, QDialog) or dialog is before:
            return
        try:
            if answered or not isinstance(dialog, kind):
                raise SmokeFailure(f"A dialog said: {dialog.windowTitle()}")
            answered.append(True)
            use(dialog)
            dialog.accept()
        except Exception as error:  # Qt would keep it from our caller.
            failures.append(error)
            dialog.reject()

    timer = QTimer(interval=20)
    timer.timeout.connect(look)
    timer.start()
    ask()
    timer.stop()
    expect_no_error()
    if failures:
        raise failures[0]
    expect(answered, f"No {kind.__name__} opened.")
