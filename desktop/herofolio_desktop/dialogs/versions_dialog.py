"""Looking through a document's earlier versions, and bringing one back."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from herofolio_desktop import storage
from herofolio_desktop.dates import time_of
from herofolio_desktop.dialogs.changes import change_list
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.versions import Version, Versions
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.layout import column, row, scrolling
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import withheld_from
from herofolio_rules.documents.differences import differences
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.merging.restoring import completed_from
from herofolio_rules.errors import HerofolioError

_ONLY_A_PART = (
    "This is only the part that a sheet or a sent copy carried. What that left out, such as the "
    "journal, stays as you last had it."
)


class VersionsDialog(Dialog):
    """It is accepted when the player wants `chosen` back."""

    def __init__(
        self,
        parent: QWidget,
        games: GameRegistry,
        versions: Versions,
        current: Document | None,
        damage: str = "",
    ) -> None:
        """`current` is None for a file that can't be read, and then `damage` says why."""
        super().__init__(parent, "Earlier versions")
        self._versions, self._current = versions.all(), current
        self._games = games
        self.chosen: Document | None = None
        self.list = QListWidget()
        self.list.setAccessibleName("Versions")
        self._excerpts = [_is_excerpt(version, current, games) for version in self._versions]
        self.list.addItems(list(map(_title, self._versions, self._excerpts)))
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
        # Begin at the newest that would change anything, and at an excerpt only if no other would.
        for index in sorted(range(len(self._versions)), key=lambda index: self._excerpts[index]):
            self.list.setCurrentRow(index)
            if self.chosen:
                break

    def _show(self, index: int) -> None:
        self.chosen = None
        shown: QWidget
        try:
            version, _ = storage.load_document(self._versions[index].path, self._games)
            current = self._current or type(version)(game=version.game)
            if type(version) is not type(current):
                raise HerofolioError("This version is of something else.")
            if self._excerpts[index] and (whole := self._current or self._newest_whole()):
                version = edits.put(completed_from(whole, version), "ancestry", whole.ancestry)
            changes = differences(current, version)
            self.chosen = version if changes or self._current is None else None
            sameness = "This is the same as now." if self._current else "This one is still blank."
            shown = change_list(changes) if changes else label(sameness, "empty")
        except HerofolioError as error:
            shown = label(str(error), "empty")
        if self._excerpts[index]:
            shown = column(column(label(_ONLY_A_PART), margins=12, look="banner"), (shown, 1))
        self._changes.setWidget(shown)
        shown.setAutoFillBackground(False)
        self._restore.setEnabled(self.chosen is not None)

    def _newest_whole(self) -> Document | None:
        listed = zip(self._versions, self._excerpts, strict=True)
        loaded = (version.load(self._games) for version, is_excerpt in listed if not is_excerpt)
        return next(filter(None, loaded), None)


def _is_excerpt(version: Version, current: Document | None, games: GameRegistry) -> bool:
    """Whether the version was sent or printed without something that `current` may have."""
    if not version.shared or (document := version.load(games)) is None:
        return False
    lacking_anyway = withheld_from(current) if current else []
    return any(place not in lacking_anyway for place in withheld_from(document))


def _title(version: Version, is_excerpt: bool) -> str:
    when = time_of(version.when)
    if is_excerpt:
        return f"{when} (only a part)"
    return f"{when} (replaced)" if version.pinned else when
