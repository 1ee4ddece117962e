"""`herofolio --smoke-test DIR`: an installed program proves that it works, in its real window.

It writes only in DIR. The verdict is also in DIR/report.txt, as a windowed program has no console.
"""

import faulthandler
import io
import os
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QFontDatabase, QImage
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QPushButton, QWidget

from herofolio_assets.fonts import FAMILY
from herofolio_desktop import app, crashes, log, printing, storage
from herofolio_desktop.about import About
from herofolio_desktop.editor import Editor
from herofolio_desktop.games import GAMES, Game
from herofolio_desktop.jobs import Job
from herofolio_desktop.licences import licences
from herofolio_desktop.raster import Pdf
from herofolio_desktop.window import Window
from herofolio_forms.kit.inputs import Stepper
from herofolio_sheets.paper import Paper

# Far beyond what the slowest machine needs: these only turn a hang into a failure.
_WAIT_SECONDS, _WHOLE_SECONDS = 90, 540
_DELIBERATE = "The smoke test raised this on purpose."


class SmokeFailure(Exception):
    pass


def run(folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    files = Path(tempfile.mkdtemp(prefix="run-", dir=folder.absolute()))
    os.environ["HEROFOLIO_HOME"] = str(files / "home")
    # The system's own file dialogs can't be driven from here.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    with (folder / "report.txt").open("w", encoding="utf-8", buffering=1) as report:
        faulthandler.dump_traceback_later(_WHOLE_SECONDS, exit=True, file=report)
        _, window = app.start()
        try:
            _try_everything(window, files)
            status, verdict = 0, f"Smoke test passed: {', '.join(GAMES)}."
        except Exception as error:
            traceback.print_exception(error, file=report)
            window.grab().save(str(folder / "failure.png"))
            status, verdict = 1, f"Smoke test failed: {error}"
        window.services.close()
        faulthandler.cancel_dump_traceback_later()
        print(verdict, file=report)
    print(verdict, file=sys.stderr)
    return status


def _try_everything(window: Window, files: Path) -> None:
    _wait_for(lambda: window.windowHandle().isExposed(), "the window to appear")
    _try_resources(window)
    editors = [_try_game(window, game, files) for game in GAMES.values()]
    _try_printing(editors[-1], files / "printed.pdf")
    _expect_no_error()
    _try_unexpected_error(window, editors[-1], files / "rescued.herofolio")
    _expect(window.close(), "The window didn't close.")


def _try_resources(window: Window) -> None:
    _expect(not window.windowIcon().pixmap(32).isNull(), "The icon can't be drawn.")
    families = QFontDatabase.families()
    for family in (FAMILY, "Phosphor"):
        _expect(any(family.lower() in f.lower() for f in families), f"{family} isn't loaded.")
    for kind in ("JPEG", "PNG"):
        picture = io.BytesIO()
        Image.new("RGB", (8, 8)).save(picture, kind)
        _expect(QImage.fromData(picture.getvalue()).width() == 8, f"Qt can't read a {kind}.")
    about = _answering(About, QDialog.accept, lambda: window.do("about"))
    _expect(about, "About didn't open.")
    texts = "".join(text for _, text in licences())
    for licence in ("GNU LESSER GENERAL PUBLIC LICENSE", "SIL OPEN FONT LICENSE"):
        _expect(licence in texts, f"About lacks the {licence}.")


def _try_game(window: Window, game: Game, files: Path) -> Editor:
    editor = window.open_example(game)
    example = editor.document.character
    for index in range(len(editor.builder.sections)):
        editor.builder.show_section(index)
        _pause()
    numbers = _raise_a_number(editor)
    _save_as(window, editor, files / f"{game.id}.herofolio")
    for paper in Paper:
        chips = editor.preview.findChildren(QPushButton)
        _click(next(chip for chip in chips if chip.text() == paper.label))
        _see_preview(editor)
        path = files / f"{game.id}-{paper}.pdf"
        _choose_file(window, "export", path)
        size, text = _read_pdf(path.read_bytes())
        _expect(size == paper.size, f"{path.name} is on {size} points, and not {paper.size}.")
        name = _squeezed(editor.document.character.name)
        _expect(name and name in text, f"{path.name} lacks the character's name.")
        _, unedited = _read_pdf(Job((example,), paper).render().pdf)
        shown = text != unedited and any(str(abs(number)) in text for number in numbers)
        _expect(shown, f"{path.name} doesn't show the edit.")
    window.grab().save(str(files / f"{game.id}.png"))
    return editor


def _raise_a_number(editor: Editor) -> list[int]:
    """Click + on the first number that the rules react to. Returns the values that it changed."""
    before = {key: value.number for key, value in editor.document.evaluation.values.items()}
    for index in range(len(editor.builder.sections)):
        editor.builder.show_section(index)
        _pause()
        for stepper in editor.builder.findChildren(Stepper):
            if stepper.isVisible() and stepper.more.isEnabled():
                _click(stepper.more)
                after = editor.document.evaluation.values
                if changed := [v.number for k, v in after.items() if v.number != before.get(k)]:
                    return changed
    raise SmokeFailure(f"No number in {editor.game.title}'s form changes a value.")


def _save_as(window: Window, editor: Editor, path: Path) -> None:
    _expect(editor.modified, "An edit isn't marked as unsaved.")
    _choose_file(window, "save_as", path)
    _expect(storage.load(path) == editor.document.character, f"{path.name} isn't what was saved.")
    _expect(not editor.modified, "A saved character is still marked as unsaved.")


def _see_preview(editor: Editor) -> None:
    pages = editor.preview.pages
    if not pages.isVisible():  # A small screen shows the form or the sheet.
        editor.toggle_preview()
    _wait_for(lambda: pages.drawn_job == editor.job, "the preview")
    _expect(not pages.warnings, f"The preview says: {' '.join(pages.warnings)}")
    grey = pages.images[min(pages.images)].convertToFormat(QImage.Format.Format_Grayscale8)
    shades = set(bytes(grey.constBits()))
    _expect(len(shades) > 16 and max(shades) > 240, "The preview is blank.")


def _try_printing(editor: Editor, path: Path) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(path))
    with closing(Pdf(editor.job.render().pdf)) as pdf:
        printing.prepare(printer, pdf, path.stem)
        printer.setFromTo(1, 1)
        printing.send(printer, pdf)
    _expect(_read_pdf(path.read_bytes())[0] == editor.paper.size, "It printed on the wrong paper.")


def _try_unexpected_error(window: Window, editor: Editor, path: Path) -> None:
    def fail() -> None:
        raise RuntimeError(_DELIBERATE)

    window.do("undo")
    QTimer.singleShot(0, window, fail)
    _wait_for(log.log_file().exists, "the error to be logged")
    _expect(_DELIBERATE in log.log_file().read_text("utf-8"), "The log lacks the error.")
    dialog = window.findChild(QDialog, crashes.NAME)
    if dialog is None or not dialog.isVisible():
        raise SmokeFailure("No dialog reported the error.")
    _click(dialog.findChildren(QPushButton)[-1])
    _save_as(window, editor, path)


def _choose_file(window: Window, command: str, path: Path) -> None:
    def type_name(dialog: QDialog) -> None:
        if name := dialog.findChild(QLineEdit, "fileNameEdit"):
            name.setText(str(path))
        dialog.accept()

    _answering(QFileDialog, type_name, lambda: window.do(command))
    _expect(path.exists(), f"{path.name} wasn't written.")


def _answering(
    kind: type[QDialog], answer: Callable[[QDialog], object], action: Callable[[], object]
) -> bool:
    """Do `action`, and answer the one dialog that it should open. Any other is a failure."""
    answered: list[bool] = []
    others: list[str] = []

    def look() -> None:
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            if isinstance(dialog, kind) and not answered:
                answered.append(True)
                answer(dialog)
            else:
                others.append(dialog.windowTitle())
                dialog.reject()

    timer = QTimer(interval=20)
    timer.timeout.connect(look)
    timer.start()
    action()
    timer.stop()
    _expect(not others, f"A dialog said: {', '.join(others)}")
    return bool(answered)


def _read_pdf(data: bytes) -> tuple[tuple[float, float], str]:
    """The first page's size, and the text of all."""
    with closing(pypdfium2.PdfDocument(data)) as pdf:
        text = "".join(page.get_textpage().get_text_bounded() for page in pdf)
        return pdf.get_page_size(0), _squeezed(text)


def _squeezed(text: str) -> str:
    """Sheets may set a name in capitals, or break its line."""
    return "".join(text.casefold().split())


def _click(widget: QWidget) -> None:
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def _pause() -> None:
    loop = QEventLoop()
    QTimer.singleShot(10, loop.quit)
    loop.exec()


def _wait_for(done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _WAIT_SECONDS
    while not done():
        _expect(time.monotonic() < deadline, f"Waited in vain for {what}.")
        _expect_no_error()
        _pause()


def _expect_no_error() -> None:
    if log.log_file().exists():
        raise SmokeFailure(f"An error was logged: {log.log_file().read_text('utf-8')}")


def _expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise SmokeFailure(otherwise)
