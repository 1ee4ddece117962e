"""Showing what a copy holds, before it is written."""

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs.changes import headed_lines
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.workspace.sent_copies.contents import list_contents
from herofolio_desktop.workspace.sent_copies.excerpts import without_writings
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import OptionCard
from herofolio_rules.documents.document import Document

_LEAVE_OUT = "Leave out the notes, the journal and the log"
_LEAVE_OUT_HINT = "If the copy comes back, yours stay as they are."


class SendDialog(Dialog):
    """Lists `self.copy`, which is what is to be sent if the dialog is accepted."""

    def __init__(
        self, parent: QWidget, games: GameRegistry, title: str, words: str, copy: Document
    ) -> None:
        super().__init__(parent, title)
        self.copy = self._whole = copy
        self._lesser = without_writings(copy)
        self.setAccessibleDescription(words)
        # These are never cut short, since they promise to be complete.
        self._whole_list = headed_lines(list_contents(copy, games))
        self._lesser_list = headed_lines(list_contents(self._lesser, games))
        self._switch = OptionCard(_LEAVE_OUT, _LEAVE_OUT_HINT, self._toggle, switch=True)
        switches = [self._switch] if self._lesser != copy else []
        self._lesser_list.hide()
        save = main_button(button("Save the copy…", self.accept))
        body = [label(words), *switches, self._whole_list, self._lesser_list, None]
        self.compose(body, [None, button("Cancel", self.reject), save], 44)
        save.setFocus()

    def _toggle(self) -> None:
        leave_out = self.copy is self._whole
        self.copy = self._lesser if leave_out else self._whole
        self._switch.display(leave_out)
        self._whole_list.setVisible(not leave_out)
        self._lesser_list.setVisible(leave_out)
