"""Drives the workshop as a GM does, by what its screen says."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit

from herofolio_forms.workshop.open_game import Page
from support.player import words_in

_LEFT, _NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class Author:
    def __init__(self, player):
        self.player = player

    @property
    def tab(self):
        return self.player.window.tab

    @property
    def game(self):
        return self.tab.open_game

    @property
    def text(self):
        return self.game.draft.text

    @property
    def page(self):
        return self.tab.view.area

    def new_game(self, title, start=None):
        def answer(dialog):
            self.player.keys(title, self.player.find("Name", dialog, QLineEdit))
            if start:
                self.player.click(start, dialog)
            self.player.click("Open the workshop", dialog)

        self.player.expect(answer)
        self.player.click("New game…")

    def edit(self, text):
        """Open a game that has this text. Returns its file."""
        path = self.player.window.services.game_files.free_path("Game")
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        self.player.window.open_workshop(path)
        self.player.settle()
        return path

    def turn_to(self, title):
        """Click a line of the outline."""
        outline = self.tab.view.outline
        titles = [line.title if line.page else None for line in outline.lines]
        item = outline.item(titles.index(title))
        outline.scrollToItem(item)
        self.player.clicks += 1
        QTest.mouseClick(outline.viewport(), _LEFT, pos=outline.visualItemRect(item).center())
        self.player.settle()

    def click(self, name):
        self.player.click(name, self.page)

    def add(self, what, name, **boxes):
        """Add "a score" or the like to the game, type its name, and fill in its boxes."""
        if self.tab.view.page is not Page.ADD:
            self.player.click("Add something")
        self.add_inside(what, name, **boxes)

    def add_inside(self, what, name, **boxes):
        self.click(f"Add {what}")
        self.player.keys(name)
        for box, text in boxes.items():
            self.fill(box.replace("_", " "), text)

    def box(self, name):
        boxes = self.player.all(name, self.page, QLineEdit)
        return boxes[0] if boxes else self.player.find(name, self.page, QPlainTextEdit)

    def fill(self, name, text):
        box = self.box(name)
        if box.hasFocus():
            box.selectAll()
            self.player.keys(str(text), box)
        else:
            self.player.type(box, text)
        if text == "":
            QTest.keyClick(box, Qt.Key.Key_Delete)
        if completions := QApplication.activePopupWidget():
            QTest.keyClick(completions, Qt.Key.Key_Escape)
        self.player.settle()

    def select(self, name, answer):
        self.player.select(self.player.find(name, self.page, QComboBox), answer)

    def adds_to(self, name, amount):
        self.player.pick("Choose a number", name, self.page)
        self.fill(f"Amount for {name}", amount)

    def drag(self, name, onto, corner=False):
        """Drag a card to the middle of a widget, or to its top left `corner`."""
        card = self.player.find(name, self.page)
        start = card.mapToGlobal(card.rect().center())
        end = onto.mapToGlobal(onto.rect().topLeft() if corner else onto.rect().center())
        for kind, spot, button, held in (
            (QEvent.Type.MouseButtonPress, start, _LEFT, _LEFT),
            (QEvent.Type.MouseMove, end, _NO_BUTTON, _LEFT),
            (QEvent.Type.MouseButtonRelease, end, _LEFT, _NO_BUTTON),
        ):
            spots = QPointF(card.mapFromGlobal(spot)), QPointF(spot)
            event = QMouseEvent(kind, *spots, button, held, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(card, event)
        self.player.settle()

    def paste(self, text, in_preview=None):
        """Paste rows into the open choice or list."""

        def go_through(dialog):
            if in_preview:
                in_preview(dialog)
            if dialog.isVisible():
                buttons = self.player.all(within=dialog)
                self.player.press(next(x for x in buttons if x.accessibleName()[:5] == "Paste"))

        QApplication.clipboard().setText(text)
        self.player.expect(go_through)
        self.click("Paste from a spreadsheet…")

    def save(self):
        """Do what autosave does a moment after each edit."""
        self.tab.autosave.flush()
        self.player.settle()

    def sees(self, words):
        return words in words_in(self.tab)
