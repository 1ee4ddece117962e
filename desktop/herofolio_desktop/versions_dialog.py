"""Looking through a character's earlier versions, and bringing one back."""

from datetime import datetime

from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from herofolio_desktop import dialogs, storage
from herofolio_desktop.library.versions import Versions
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.layout import column, row
from herofolio_forms.theme import GAP, em
from herofolio_rules.character import Character
from herofolio_rules.differences import differences
from herofolio_rules.errors import HerofolioError


class VersionsDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, versions: Versions, current: Character) -> None:
        super().__init__(parent, "Earlier versions")
        self._versions, self._current = versions.all(), current
        self.chosen: Character | None = None
        self.list = QListWidget()
        self.list.setAccessibleName("Versions")
        for version in self._versions:
            when = datetime.fromtimestamp(version.when)
            self.list.addItem(f"{when.day} {when:%b %Y, %H:%M}" + " (replaced)" * version.pinned)
        self.changes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.changes.setAccessibleName("What restoring would change")
        self.changes.setPlaceholderText("There are none yet. They are kept as you work.")
        self._restore = dialogs.main_button(button("Restore", self.accept))
        self._restore.setEnabled(False)
        self.list.currentRowChanged.connect(self._show)
        body = row((column(self.list, margins=GAP // 2, look="card"), 2), (self.changes, 3))
        body.setMinimumHeight(em(20))
        intro = label(
            "Choose one to see what restoring it would change. It can be undone.", "muted"
        )
        self.compose([intro, (body, 1)], [None, button("Cancel", self.reject), self._restore], 48)
        for index in range(len(self._versions)):
            self.list.setCurrentRow(index)
            if self.chosen:
                break

    def _show(self, index: int) -> None:
        try:
            version, _ = storage.load_document(self._versions[index].path)
            if type(version) is not type(self._current):
                raise HerofolioError("This version is of something else.")
            changes = differences(self._current, version)
            self.chosen = version if changes else None
            self.changes.setPlainText("\n".join(changes) or "This is the same as now.")
        except HerofolioError as error:
            self.chosen = None
            self.changes.setPlainText(str(error))
        self._restore.setEnabled(self.chosen is not None)
