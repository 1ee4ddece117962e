"""The screen on which an earlier version is chosen, whether of a document or of a game."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from herofolio_desktop.dates import time_of
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.library.versions import Version
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.layout import column, row, scrolling
from herofolio_forms.look.lengths import GAP

_INTRO = "Choose one to see what restoring it would change. It can be undone."
SAME_AS_NOW = "This is the same as now."


def version_title(version: Version) -> str:
    when = time_of(version.when)
    return f"{when} (replaced)" if version.pinned else when


class VersionChooser(Dialog):
    """A list of versions, beside what restoring the chosen one would change."""

    def __init__(self, parent: QWidget, titles: list[str], warning: str = "") -> None:
        """A `warning` takes the place of the usual words above the list."""
        super().__init__(parent, "Earlier versions")
        self.list = QListWidget()
        self.list.setAccessibleName("Versions")
        self.list.addItems(titles)
        self._changes = scrolling(label("There are none yet. They are kept as you work.", "empty"))
        self._changes.setAccessibleName("What restoring would change")
        self._changes.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._restore = main_button(button("Restore", self.accept))
        self._restore.setEnabled(False)
        self.list.currentRowChanged.connect(self._show)
        body = row((column(self.list, margins=GAP // 2, look="card"), 1), (self._changes, 2))
        body.setMinimumHeight(self.room_for(22))
        intro = label(warning) if warning else label(_INTRO, "muted")
        self.compose([intro, (body, 1)], [None, button("Cancel", self.reject), self._restore], 54)

    def _choose(self, index: int) -> tuple[QWidget, bool]:
        """Choose this version. Returns what it would change, and whether it can be restored."""
        raise NotImplementedError

    def _begin_at_first_that_differs(self, indexes: Iterable[int]) -> None:
        for index in indexes:
            self.list.setCurrentRow(index)
            if self._restore.isEnabled():
                break

    def _show(self, index: int) -> None:
        shown, can_restore = self._choose(index)
        self._changes.setWidget(shown)
        shown.setAutoFillBackground(False)
        self._restore.setEnabled(can_restore)
