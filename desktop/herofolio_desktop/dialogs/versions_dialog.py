"""Looking through a character's earlier versions, and bringing one back."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from herofolio_desktop import storage
from herofolio_desktop.dates import time_of
from herofolio_desktop.dialogs.changes import change_list
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.library.versions import Version, Versions
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.layout import column, row, scrolling
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.differences import differences
from herofolio_rules.errors import HerofolioError


class VersionsDialog(Dialog):
    def __init__(
        self, parent: QWidget, versions: Versions, current: Character | None, damage: str = ""
    ) -> None:
        """`current` is None for a file that can't be read, and then `damage` says why."""
        super().__init__(parent, "Earlier versions")
        self._versions, self._current = versions.all(), current
        self.chosen: Character | None = None
        self.list = QListWidget()
        self.list.setAccessibleName("Versions")
        self.list.addItems([_title(version) for version in self._versions])
        self._changes = scrolling(label("There are none yet. They are kept as you work.", "empty"))
        self._changes.setAccessibleName("What restoring would change")
        self._changes.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._restore = main_button(button("Restore", self.accept))
        self._restore.setEnabled(False)
        self.list.currentRowChanged.connect(self._show)
        body = row((column(self.list, margins=GAP // 2, look="card"), 1), (self._changes, 2))
        body.setMinimumHeight(self.room_for(22))
        if current is None:
            intro = label(f"{damage} Its earlier versions are safe. Choose one to bring back.")
        else:
            words = "Choose one to see what restoring it would change. It can be undone."
            intro = label(words, "muted")
        self.compose([intro, (body, 1)], [None, button("Cancel", self.reject), self._restore], 54)
        for index in range(len(self._versions)):
            self.list.setCurrentRow(index)
            if self.chosen:
                break

    def _show(self, index: int) -> None:
        self.chosen = None
        shown: QWidget
        try:
            version, _ = storage.load_document(self._versions[index].path)
            current = self._current or type(version)(game=version.game)
            if type(version) is not type(current):
                raise HerofolioError("This version is of something else.")
            changes = differences(current, version)
            self.chosen = version if changes or self._current is None else None
            sameness = "This is the same as now." if self._current else "This one is still blank."
            shown = change_list(changes) if changes else label(sameness, "empty")
        except HerofolioError as error:
            shown = label(str(error), "empty")
        self._changes.setWidget(shown)
        shown.setAutoFillBackground(False)
        self._restore.setEnabled(self.chosen is not None)


def _title(version: Version) -> str:
    return f"{time_of(version.when)} (replaced)" if version.pinned else time_of(version.when)
