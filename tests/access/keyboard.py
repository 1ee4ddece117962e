"""A player with no mouse. Keys go to the window, as the system would send them."""

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


class Keyboard:
    def __init__(self, player):
        self.player = player

    @property
    def at(self):
        """What a screen reader would call the control in focus."""
        return QApplication.focusWidget().accessibleName()

    def press(self, *keys):
        for key in keys:
            self._send(key)
            self.player.settle()

    def type(self, text):
        for letter in str(text):
            screen = self.player.screen
            QTest.keyClick(screen.windowHandle(), letter)
        self.player.settle()

    def reach(self, name, key="Tab"):
        passed = []
        while not passed or passed[-1] != name:
            assert len(passed) < 300, f"{key} never reaches {name!r}, but only {set(passed)}"
            self._send(key)
            passed.append(self.at)
        self.player.settle()

    def use(self, name, key="Space"):
        self.reach(name)
        self.press(key)

    def pick(self, name, search=""):
        self.use(name)
        self.type(search)
        self.press("Return")

    def save_as(self, path):
        """An answer for a file dialog."""

        def answer(dialog):
            dialog.activateWindow()
            self.press("Ctrl+A")
            self.type(path)
            self.press("Return")

        return answer

    def _send(self, key):
        screen = self.player.screen  # Kept, or PySide would drop its handle with it.
        QTest.keySequence(screen.windowHandle(), QKeySequence(key))
