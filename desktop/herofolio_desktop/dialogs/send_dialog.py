"""Showing what a copy holds, before it is written."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.dialogs.sent_contents import Part, parts_of, without_writings
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import OptionCard
from herofolio_forms.kit.layout import column, row
from herofolio_rules.documents.character import Character

_LEAVE_OUT = "Leave out the notes, the journal and the log"
_LEAVE_OUT_HINT = "If the copy comes back, yours stay as they are."


class SendDialog(Dialog):
    """Lists `self.copy`, which is what is to be sent if the dialog is accepted."""

    def __init__(self, parent: QWidget, title: str, words: str, copy: Character) -> None:
        super().__init__(parent, title)
        self.copy = self._whole = copy
        self._lesser = without_writings(copy)
        self.setAccessibleDescription(words)
        self._lists = (_list_of(parts_of(copy)), _list_of(parts_of(self._lesser)))
        self._switch = OptionCard(_LEAVE_OUT, _LEAVE_OUT_HINT, self._toggle, switch=True)
        switches = [self._switch] if self._lesser != copy else []
        self._lists[1].hide()
        save = main_button(button("Save the copy…", self.accept))
        body = [label(words), *switches, *self._lists, None]
        self.compose(body, [None, button("Cancel", self.reject), save], 44)
        save.setFocus()

    def _toggle(self) -> None:
        leave_out = self.copy is self._whole
        self.copy = self._lesser if leave_out else self._whole
        self._switch.display(leave_out)
        self._lists[0].setVisible(not leave_out)
        self._lists[1].setVisible(leave_out)


def _list_of(parts: Sequence[Part]) -> QWidget:
    """The list is never cut short, since it promises to be complete."""
    rows = []
    for part in parts:
        title, words = label(part.title, "heading"), label(part.words)
        for each in (title, words):
            each.setAlignment(Qt.AlignmentFlag.AlignTop)
        rows.append(row((title, 1), (words, 2), gap=12, margins=(0, 7), look="row"))
    rows[0].setProperty("first", True)
    return column(*rows, None, gap=0, margins=(12, 4), look="card")
