"""Copying the latest roll, to paste it into a chat."""

from functools import partial
from typing import Generic

from PySide6.QtWidgets import QApplication

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, set_tip
from herofolio_forms.kit.menus import pop_menu
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.play.roll_text import roll_for_chat
from herofolio_rules.text.chat import TextFormat

_FORMATS = {"Markdown": TextFormat.MARKDOWN, "Plain text": TextFormat.PLAIN}


class RollCopier(Generic[Doc]):
    """A button that copies the latest roll, with the other lines of the step that made it."""

    def __init__(self, form: Form[Doc]) -> None:
        self._form = form
        self._log = form.character.play.log
        self._entries: list[LogEntry] = []
        self.button = button("Copy", self._offer_formats, "copy", "aside")
        set_tip(self.button, "Copy this roll, to paste it into a chat.")

    def follow(self, log: tuple[LogEntry, ...], roll: LogEntry | None) -> None:
        """Take note of a new `log`, whose latest `roll` is given."""
        seen = {id(entry) for entry in self._log}
        added = [entry for entry in log if id(entry) not in seen]
        is_one_step = not seen or len(added) < len(log)  # Or else it is another version.
        if is_one_step and any(entry is roll for entry in added):
            self._entries = added
        elif not any(entry is roll for entry in self._entries):
            self._entries = [roll] if roll else []
        self._log = log

    def _offer_formats(self) -> None:
        pop_menu(self.button, {name: partial(self._copy, it) for name, it in _FORMATS.items()})

    def _copy(self, text_format: TextFormat) -> None:
        message = roll_for_chat(self._form.character.name, self._entries, text_format)
        QApplication.clipboard().setText(message)
        self._form.host.tell("The roll is copied.")
