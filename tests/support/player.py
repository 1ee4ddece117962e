"""Drives the real window with mouse and keys, finding things by what the screen says."""

import re
import time
import warnings
from collections import deque

import shiboken6
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from herofolio_desktop import storage
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.shell.window import Window
from herofolio_desktop.start_screen.card_painter import menu_corner
from herofolio_forms.builder.footer import Footer
from herofolio_forms.builder.problem_list import ProblemList
from herofolio_forms.kit.picker import Picker
from herofolio_rules.documents import edits
from support.games import GAMES


def settle():
    """Let posted events, layouts and deletions run, as they would between two clicks."""
    for _ in range(4):
        QApplication.processEvents()
        if QApplication.activeModalWidget() is None:
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        settle()
        time.sleep(0.005)


def words_in(widget):
    labels = [label for label in widget.findChildren(QLabel) if label.isVisible()]
    words = "\n".join(label.text() for label in labels)
    return words.replace("\u00a0", " ").replace("\u200b", "")


class Player:
    def __init__(self, theme, folder):
        self.theme, self.folder = theme, folder
        self.clicks = 0
        # The words of each dialog that has been answered.
        self.dialogs = []
        # The answer to every dialog that wasn't expected. Without one, such a dialog is a failure.
        self.usual_answer = None
        self._answers, self._failures, self._handled = deque(), [], []
        self._watch = QTimer(interval=2)
        self._watch.timeout.connect(self._answer_dialog)
        self._watch.start()
        self._start()

    def _start(self):
        self.window = Window(self.theme, built_in_games())
        self.window.services.folder = self.folder
        self.window.resize(1366, 728)
        self.window.show()
        self.window.activateWindow()
        settle()

    def _end(self):
        for tab in self.window.open_tabs:
            tab.autosave.wait()
        self.window.services.close()
        self.window.hide()
        shiboken6.delete(self.window)
        settle()

    def restart(self, killed=False):
        """Quit, or be stopped with no chance to save, and start again."""
        assert killed or self.window.close()
        self._end()
        self._start()

    def leave(self):
        self._watch.stop()
        # The size belongs to the application, and would outlast this window.
        if self.window.services.settings["text_size"] != "normal":
            self.window.text_size.choose("normal")
        self._end()
        self._check()
        assert not self._answers, "a dialog that was expected never came"

    @property
    def editor(self):
        return self.window.editor

    @property
    def character(self):
        return self.editor.document.character

    @property
    def evaluation(self):
        return self.editor.document.evaluation

    @property
    def screen(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def new(self, game):
        self.click(f"New {GAMES[game].title} character")

    def open(self, character_or_path, name="opened.herofolio"):
        path = character_or_path
        if not hasattr(path, "exists"):
            path = self.folder / name
            storage.save(character_or_path, path)
        self.window.open_files([path])
        settle()
        return path

    def drop(self, *paths, image=None):
        """Drag files, or a picture from another program, onto the window."""
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        if image is not None:
            data.setImageData(image)
        how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
        # The newest Qt prefers a QPointF, which the oldest that we support doesn't take.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            enter = QDragEnterEvent(QPoint(300, 300), *how)
        QApplication.sendEvent(self.window, enter)
        assert enter.isAccepted()
        QApplication.sendEvent(self.window, QDropEvent(QPointF(300, 300), *how))
        self.settle()

    def cards(self):
        """The titles on the start screen's cards, once it has looked at the library."""
        self.window.show_start()
        self.window.services.catalogue.refresh_now()
        settle()
        library = self.window.start.library
        return [card.title for card in library.cards.cards] if library else []

    def card(self, title, action=None):
        """Click a card, or choose from its menu."""
        row = self.cards().index(title)
        view = self.window.start.library.cards
        view.scrollTo(index := view.model().index(row, 0))
        cell = view.visualRect(index)
        spot = (menu_corner(cell) if action else cell).center()
        self.clicks += 1
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        self.settle()
        if action:
            self.menu(action)

    def menu(self, text):
        """Choose from the menu that is open."""
        menu = QApplication.activePopupWidget()
        offered = {action.text(): action for action in menu.actions()}
        assert text in offered, f"no {text!r} among {list(offered)}"
        self.clicks += 1
        spot = menu.actionGeometry(offered[text]).center()
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=spot)
        self.settle()

    def expect(self, *answers):
        """Answers for the next dialogs: a button's name, a file's path, or a function."""
        self._answers.extend(answers)

    def expect_no_more(self):
        self._answers.clear()

    def all(self, name=None, within=None, kind=QAbstractButton):
        """The visible controls that a screen reader would call `name`, from the top."""
        scope = self.field(within) if isinstance(within, str) else within or self.screen
        visible = [w for w in scope.findChildren(kind) if w.isVisible()]
        found = [w for w in visible if name in (None, w.accessibleName())]
        return sorted(found, key=lambda w: w.mapToGlobal(QPoint()).toTuple()[::-1])

    def find(self, name, within=None, kind=QAbstractButton, nth=0):
        found = self.all(name, within, kind)
        assert found, f"no {name!r} in {[w.accessibleName() for w in self.all(None, within, kind)]}"
        return found[nth]

    def field(self, path):
        """The visible widget for a dotted path of the file, or for `value:key` or `budget:key`."""
        found = [w for w in self.screen.findChildren(QWidget, path) if w.isVisible()]
        assert found, f"{path} is not on the screen"
        return found[0]

    def click(self, name, within=None, nth=0, times=1):
        for _ in range(times):
            self.press(self.find(name, within, nth=nth))

    def press(self, widget):
        assert widget.isEnabled()
        area = widget.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area:
            area.ensureWidgetVisible(widget)
        self.clicks += 1
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        self.settle()

    def type(self, path, text):
        """Click a field, select all in it, and type over it."""
        widget = self.field(path) if isinstance(path, str) else path
        self.press(widget)
        widget.setFocus()
        QTest.keyClick(widget, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        self.keys(str(text), widget)

    def keys(self, text, widget=None):
        for letter in text:
            target = widget or QApplication.focusWidget()
            key = Qt.Key.Key_Return if letter == "\n" else Qt.Key.Key_unknown
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(target, event)
        self.settle()

    def shortcut(self, keys):
        self.window.activateWindow()
        settle()
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))
        self.settle()

    def select(self, path, label):
        """Choose from a dropdown."""
        box = self.field(path) if isinstance(path, str) else path
        assert isinstance(box, QComboBox)
        index = box.findText(label)
        assert index >= 0, f"no {label!r} among {[box.itemText(i) for i in range(box.count())]}"
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(index, 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self.clicks += 2
        self.settle()

    def pick(self, button, title, within=None, nth=0):
        """Open a searchable list, type `title`, and take the first match."""
        self.click(button, within, nth)
        picker = QApplication.activePopupWidget()
        assert isinstance(picker, Picker)
        self.keys(title, picker.search)
        assert picker.list.count(), f"nothing offered for {title!r}"
        self.clicks += 1
        QTest.keyClick(picker.search, Qt.Key.Key_Return)
        self.settle()

    def problems(self):
        """The words in the list of all problems, which is opened and closed again."""
        words = words_in(self._list_problems())
        self.click("Close this list")
        return words

    def fix(self, caption, nth=0):
        """Press a problem's button: in the footer if it is there, and else in the whole list."""
        if not nth and (in_footer := self.all(caption, self.window.tab.findChild(Footer))):
            self.press(in_footer[0])
            return
        self._list_problems()
        self.click(caption, nth=nth)
        if isinstance(self.screen, ProblemList):
            self.click("Close this list")

    def _list_problems(self):
        openers = [each for each in self.all() if each.accessibleName().startswith("Problems: ")]
        self.press(openers[0] if openers else self.all(None, self.window.tab.findChild(Footer))[-1])
        assert isinstance(self.screen, ProblemList)
        return self.screen

    def budget(self, key):
        """What the screen says of a budget, as what is spent and the total."""
        tip = self.field(f"budget:{key}").accessibleDescription().replace("−", "-")
        total, spent = map(int, re.findall(r"^You have (?:used )?(-?\d+)$", tip, re.MULTILINE))
        left = f"{spent - total} over" if spent > total else f"{total - spent} "
        assert f": {left}" in self.field(f"budget:{key}").accessibleName()
        return spent, total

    def shown(self, key):
        """A derived number, as the screen shows it."""
        return int(self.field(f"value:{key}").number.text().replace("−", "-"))

    def sees(self, words):
        return words in words_in(self.screen)

    def save_reopen_and_export(self):
        """Returns the text of the PDF made from the reopened file."""
        from support.pdf import text_of

        built = self.character
        path, pdf = self.folder / "built.herofolio", self.folder / "built.pdf"
        self.expect(path)
        self.shortcut("Ctrl+Shift+S")
        # A copy of something in the library has an id of its own.
        built = edits.put(built, "id", self.character.id)
        self.shortcut("Ctrl+W")
        assert self.editor is None
        self.expect(path)
        self.shortcut("Ctrl+O")
        assert self.character == built
        self.expect(pdf)
        self.shortcut("Ctrl+E")
        return text_of(pdf.read_bytes())

    def settle(self):
        """Let the window catch up, and pass on what went wrong in a dialog."""
        if self.screen is self.window and not self.window.isActiveWindow():
            self.window.activateWindow()
        settle()
        self._check()

    def _check(self):
        if self._failures:
            raise self._failures.pop()

    def _answer_dialog(self):
        dialog = QApplication.activeModalWidget()
        if dialog is not None and not any(dialog is other for other in self._handled):
            self._handled.append(dialog)
            # Not from this timer, which couldn't fire again for a dialog that this one opens.
            QTimer.singleShot(0, lambda: self._answer(dialog))

    def _answer(self, dialog):
        try:
            self.dialogs.append(words_in(dialog))
            answer = self._answers.popleft() if self._answers else self.usual_answer
            assert answer, f"a dialog that nobody expected: {self.dialogs[-1]}"
            if callable(answer):
                answer(dialog)
            elif isinstance(dialog, QFileDialog):
                dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
                dialog.accept()
            else:
                QTest.mouseClick(self.find(answer, dialog), Qt.MouseButton.LeftButton)
            assert not dialog.isVisible(), "the dialog was left open"
        except BaseException as failure:
            self._failures.append(failure)
            dialog.reject()
