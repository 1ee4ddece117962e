"""What is done in the real window, and timed."""

import os
import time
from pathlib import Path

# PySide makes a class when it is first named, which mustn't count as part of a start.
from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtWidgets import QApplication
from stopwatch import Painted, say, say_memory, since_launch

# Between keys, in milliseconds: a burst, and then a pause in which the preview is drawn.
RHYTHM = (70, 70, 70, 70, 70, 260)


def play(scenario):
    """Run a scenario to its next wait, and come back when that is over. Quit when it ends."""
    try:
        wait = next(scenario)
    except StopIteration:
        QApplication.exit()
        return
    except Exception:
        QApplication.exit(1)
        import traceback

        traceback.print_exc()
        return
    if callable(wait):
        _play_when(wait, scenario)
    else:
        QTimer.singleShot(wait, lambda: play(scenario))


def _play_when(condition, scenario):
    if condition():
        play(scenario)
    else:
        QTimer.singleShot(1, lambda: _play_when(condition, scenario))


class Stalls:
    """The longest time for which the event loop didn't turn."""

    def __init__(self):
        self.longest, self._timer = 0, QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)

    def __enter__(self):
        self._last = time.perf_counter()
        self._timer.start()
        return self

    def __exit__(self, *_):
        self._timer.stop()

    def _beat(self):
        now = time.perf_counter()
        self.longest, self._last = max(self.longest, now - self._last), now


def press(widget, key, text=""):
    """Seconds from a key to the end of the repaint that it causes."""
    began = time.perf_counter()
    event = QtGui.QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
    QApplication.sendEvent(widget, event)
    for _ in range(3):  # A new layout asks for its repaint one turn later.
        QApplication.sendPostedEvents()
    return time.perf_counter() - began


def drawn(editor):
    pages = editor.preview.pages
    return lambda: pages.drawn_job == editor.job and pages.images


def start(window):
    painted = Painted(window, lambda: say("painted", since_launch()))
    yield lambda: painted.done


def opening(window):
    yield from _opened(window, since_launch)


def _opened(window, clock, begin=lambda: None):
    """Times the first paint of the form's page, and then that of the preview."""
    paints = []

    def watch_page():
        paints.append(Painted(window.editor.builder.page.widget(), lambda: say("open", clock())))

    window.tabs.currentChanged.connect(watch_page, Qt.ConnectionType.SingleShotConnection)
    begin()
    yield lambda: paints and paints[0].done
    yield drawn(window.editor)
    window.editor.preview.repaint()
    say("preview", clock())
    say_memory("memory")


def clicking(window):
    """Waits for a second, and then clicks on the card of a game's character."""
    yield from start(window)
    with Stalls() as stalls:
        yield 1000
    say("stall", stalls.longest)
    view = window.start.library.cards
    row = [card.game for card in view.cards].index(os.environ["GAME"])
    spot = QPointF(view.visualRect(view.model().index(row)).center())
    left, began = Qt.MouseButton.LeftButton, time.perf_counter()

    def click():
        for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
            event = QtGui.QMouseEvent(kind, spot, spot, left, left, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(view.viewport(), event)

    yield from _opened(window, lambda: time.perf_counter() - began, click)


def editing(window):
    """In every section, steps the first number up and down, and types in the first text."""
    yield from opening(window)
    editor, edits, stalls, previews = window.editor, [], Stalls(), []
    _time_previews(window.services.renderer, previews)
    for index in range(len(editor.builder.sections)):
        editor.builder.show_section(index)
        yield 150
        for field, keys in _fields(editor.builder.page):
            editor.builder.page.ensureWidgetVisible(field)
            field.setFocus()
            yield 100
            with stalls:
                for key, pause in zip(keys, RHYTHM, strict=True):
                    before = editor.document.character
                    seconds = press(field, *key)
                    if editor.document.character != before:
                        edits.append(seconds)
                    yield pause
    yield drawn(editor)
    say("edit", sorted(edits)[len(edits) * 95 // 100])
    say("stall", stalls.longest)
    say("fresh preview", sorted(previews)[len(previews) // 2])


def _fields(page):
    """The first number and the first text on a page, each with the keys to press in it."""
    numbers = [box for box in page.findChildren(QtWidgets.QSpinBox) if box.isVisible()]
    texts = [*page.findChildren(QtWidgets.QLineEdit), *page.findChildren(QtWidgets.QPlainTextEdit)]
    texts = [t for t in texts if t.isVisible() and t.objectName() and t.parent() not in numbers]
    for box in numbers[:1]:
        yield box, [(Qt.Key.Key_Down,), (Qt.Key.Key_Up,)] * 3
    for text in texts[:1]:
        a, b, backspace = (Qt.Key.Key_A, "a"), (Qt.Key.Key_B, "b"), (Qt.Key.Key_Backspace,)
        yield text, [a, a, a, backspace, backspace, b]


def _time_previews(renderer, times):
    ask, asked = renderer.ask, {}

    def timed(request):
        asked[id(request)] = time.perf_counter()
        ask(request)

    renderer.ask = timed
    renderer.drawn.connect(lambda r, _: times.append(time.perf_counter() - asked.get(id(r), 0)))


def printing(window):
    """From Print in the print dialog, until the server has the job and the screen has closed."""
    from PySide6.QtPrintSupport import QPrintDialog

    from herofolio_desktop.jobs import Job
    from herofolio_desktop.print_centre.print_dialog import PrintDialog

    yield 100
    job = Job((os.environ["GAME"],) * 30)
    screen = PrintDialog(window, window.services, job, Path("Blanks.pdf"))
    screen.open()
    yield lambda: screen.preview.pages.images
    buttons = screen.findChildren(QtWidgets.QPushButton)
    (go,) = [each for each in buttons if each.accessibleName() == "Print"]
    QTimer.singleShot(0, go.click)
    yield lambda: isinstance(QApplication.activeModalWidget(), QPrintDialog)
    yield 1000
    with Stalls() as stalls:
        QApplication.activeModalWidget().accept()
        yield screen.result
    say("stall", stalls.longest)


def wear(window):
    """Opens 100 characters, edits each ten times and closes it."""
    yield 100
    samples = Path(os.environ["SAMPLES"])
    files = [samples / f"{game.id}-usual.herofolio" for game in window.services.games.built_in]
    for count in range(1, 101):
        window.open_files([files[count % len(files)]])
        editor = window.editor
        name = editor.builder.go_to("name")
        for _ in range(10):
            press(name, Qt.Key.Key_A, "a")
        yield drawn(editor)
        editor.builder.show_section(count % len(editor.builder.sections))
        yield 1
        editor.history.setIndex(0)
        window.close_tab(editor)
        yield 10
        if count in (10, 100):
            say_memory(f"after {count}")


def browsing(window):
    yield from start(window)
    yield 1500
    library = window.start.library
    with Stalls() as stalls:
        for letter in "hero 12":
            press(library.search, Qt.Key.Key_A, letter)
            yield 70
        for _ in range(7):
            press(library.search, Qt.Key.Key_Backspace)
            yield 70
        for _ in range(60):
            press(library.cards, Qt.Key.Key_PageDown)
            yield 50
    say("stall", stalls.longest)
