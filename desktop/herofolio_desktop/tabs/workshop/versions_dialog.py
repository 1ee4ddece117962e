"""Looking through a game's earlier versions, and bringing one back."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from herofolio_desktop import disk
from herofolio_desktop.dates import time_of
from herofolio_desktop.dialogs.changes import change_list
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.library.versions import Versions
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.layout import column, row, scrolling
from herofolio_forms.look.lengths import GAP
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_editing.comparing import differences
from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.game_editing.source import read_file

_INTRO = "Choose one to see what restoring it would change. It can be undone."


class GameVersionsDialog(Dialog):
    """It is accepted when the author wants the text `chosen` back."""

    def __init__(self, parent: QWidget, versions: Versions, current: Draft) -> None:
        super().__init__(parent, "Earlier versions")
        self._versions, self._current = versions.all(), current
        self.chosen = ""
        self.list = QListWidget()
        self.list.setAccessibleName("Versions")
        for version in self._versions:
            when = time_of(version.when)
            self.list.addItem(f"{when} (replaced)" if version.pinned else when)
        self._changes = scrolling(label("There are none yet. They are kept as you work.", "empty"))
        self._changes.setAccessibleName("What restoring would change")
        self._changes.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._restore = main_button(button("Restore", self.accept))
        self._restore.setEnabled(False)
        self.list.currentRowChanged.connect(self._show)
        body = row((column(self.list, margins=GAP // 2, look="card"), 1), (self._changes, 2))
        body.setMinimumHeight(self.room_for(22))
        buttons = [None, button("Cancel", self.reject), self._restore]
        self.compose([label(_INTRO, "muted"), (body, 1)], buttons, 54)
        # Begin at the newest that would change anything.
        for index in range(len(self._versions)):
            self.list.setCurrentRow(index)
            if self.chosen:
                break

    def _show(self, index: int) -> None:
        self.chosen = ""
        shown: QWidget = label("This is the same as now.", "empty")
        try:
            version = Draft(disk.read(self._versions[index].path, read_file).text)
            if changes := differences(self._current, version):
                self.chosen, shown = version.text, change_list(changes)
        except HerofolioError as error:
            shown = label(str(error), "empty")
        self._changes.setWidget(shown)
        shown.setAutoFillBackground(False)
        self._restore.setEnabled(bool(self.chosen))
