"""Showing what a copy holds, before it is written."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs.changes import headed_lines
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.workspace.sent_copies.contents import list_contents
from herofolio_desktop.workspace.sent_copies.excerpts import without_writings
from herofolio_forms.kit.basics import Elided, button, label
from herofolio_forms.kit.inputs import OptionCard
from herofolio_forms.kit.layout import column
from herofolio_rules.documents.document import Document
from herofolio_rules.play.combat import shown_name

_LEAVE_OUT = "Leave out the notes, the journal and the log"
_LEAVE_OUT_HINT = "If the copy comes back, yours stay as they are."


class SendDialog(Dialog):
    """Lists `self.copies`, which are what is to be sent if the dialog is accepted."""

    def __init__(
        self, parent: QWidget, games: GameRegistry, title: str, words: str, *copies: Document
    ) -> None:
        super().__init__(parent, title)
        self.copies = self._whole = copies
        self._lesser = tuple(map(without_writings, copies))
        self.setAccessibleDescription(words)
        self._whole_list = _contents(self._whole, games)
        self._lesser_list = _contents(self._lesser, games)
        self._switch = OptionCard(_LEAVE_OUT, _LEAVE_OUT_HINT, self._toggle, switch=True)
        switches = [self._switch] if self._lesser != copies else []
        self._lesser_list.hide()
        caption = "Save the copies…" if len(copies) > 1 else "Save the copy…"
        save = main_button(button(caption, self.accept))
        body = [label(words), *switches, self._whole_list, self._lesser_list, None]
        self.compose(body, [None, button("Cancel", self.reject), save], 44)
        save.setFocus()

    def _toggle(self) -> None:
        leave_out = self.copies is self._whole
        self.copies = self._lesser if leave_out else self._whole
        self._switch.display(leave_out)
        self._whole_list.setVisible(not leave_out)
        self._lesser_list.setVisible(leave_out)


def _contents(copies: Sequence[Document], games: GameRegistry) -> QWidget:
    """These are never cut short, since they promise to be complete."""
    parts: list[QWidget] = []
    for copy in copies:
        if len(copies) > 1:
            parts.append(Elided(shown_name(copy.name), "heading"))
        parts.append(headed_lines(list_contents(copy, games)))
    return column(*parts, gap=12)
