"""Looking through a game's earlier versions, and bringing one back."""

from PySide6.QtWidgets import QWidget

from herofolio_desktop import disk
from herofolio_desktop.dialogs.changes import change_list
from herofolio_desktop.dialogs.version_chooser import SAME_AS_NOW, VersionChooser, version_title
from herofolio_desktop.library.versions import Versions
from herofolio_forms.kit.basics import label
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_editing.comparing import differences
from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.game_editing.source import read_file


class GameVersionsDialog(VersionChooser):
    """It is accepted when the author wants the text `chosen` back."""

    def __init__(self, parent: QWidget, versions: Versions, current: Draft) -> None:
        listed = versions.all()
        super().__init__(parent, list(map(version_title, listed)))
        self._versions, self._current = listed, current
        self.chosen = ""
        self._begin_at_first_that_differs(range(len(listed)))

    def _choose(self, index: int) -> tuple[QWidget, bool]:
        self.chosen = ""
        shown: QWidget = label(SAME_AS_NOW, "empty")
        try:
            version = Draft(disk.read(self._versions[index].path, read_file).text)
            if changes := differences(self._current, version):
                self.chosen, shown = version.text, change_list(changes)
        except HerofolioError as error:
            shown = label(str(error), "empty")
        return shown, bool(self.chosen)
