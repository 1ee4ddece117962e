"""Looking through a document's earlier versions, and bringing one back."""

from PySide6.QtWidgets import QWidget

from herofolio_desktop import storage
from herofolio_desktop.dates import time_of
from herofolio_desktop.dialogs.changes import change_list
from herofolio_desktop.dialogs.version_chooser import SAME_AS_NOW, VersionChooser, version_title
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.versions import Version, Versions
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.layout import column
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


class VersionsDialog(VersionChooser):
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
        listed = versions.all()
        excerpts = [_is_excerpt(version, current, games) for version in listed]
        warning = f"{damage} Its earlier versions are safe. Choose one to bring back."
        super().__init__(
            parent, list(map(_title, listed, excerpts)), warning if current is None else ""
        )
        self._versions, self._excerpts = listed, excerpts
        self._current, self._games = current, games
        self.chosen: Document | None = None
        # The newest first, and an excerpt only if no other would change anything.
        self._begin_at_first_that_differs(sorted(range(len(listed)), key=lambda i: excerpts[i]))

    def _choose(self, index: int) -> tuple[QWidget, bool]:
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
            sameness = SAME_AS_NOW if self._current else "This one is still blank."
            shown = change_list(changes) if changes else label(sameness, "empty")
        except HerofolioError as error:
            shown = label(str(error), "empty")
        if self._excerpts[index]:
            shown = column(column(label(_ONLY_A_PART), margins=12, look="banner"), (shown, 1))
        return shown, self.chosen is not None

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
    return f"{time_of(version.when)} (only a part)" if is_excerpt else version_title(version)
