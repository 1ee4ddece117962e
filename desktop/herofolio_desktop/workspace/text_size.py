"""Making the text larger and smaller, and remembering it."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from herofolio_desktop.workspace.services import Services
from herofolio_forms.look.text_size import SHARES, in_pixels, next_size


class TextSize:
    """The size of all text in a window."""

    def __init__(self, window: QWidget, services: Services) -> None:
        self._window, self._services = window, services

    def apply(self) -> None:
        """Give the text the size that the settings name, as far as the screen allows."""
        theme, choice = self._services.theme, self._services.settings["text_size"]
        theme.set_text_size(in_pixels(choice, theme.system_text, self._room))

    def choose(self, choice: str) -> None:
        self._services.settings["text_size"] = choice
        self.apply()
        self._services.tell(f"Text size {SHARES[choice]:.0%}")

    def enlarge(self) -> None:
        self._step(1, "The text is as large as it can be on this screen.")

    def shrink(self) -> None:
        self._step(-1, "The text is as small as it can be.")

    def _step(self, step: int, at_the_limit: str) -> None:
        now, system = self._services.settings["text_size"], self._services.theme.system_text
        if choice := next_size(now, step, system, self._room):
            self.choose(choice)
        else:
            self._services.tell(at_the_limit)

    @property
    def _room(self) -> QSize:
        """A window may span two screens."""
        return self._window.screen().availableSize().expandedTo(self._window.size())
