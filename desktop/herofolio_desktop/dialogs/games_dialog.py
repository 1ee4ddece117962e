"""The games that come from game files: the player's own, and those that come with Herofolio."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.installed_games import GameFileEntry, InstalledGames
from herofolio_desktop.library.stores import read_whole
from herofolio_desktop.names import GAME_SUFFIX
from herofolio_desktop.overwriting import write_over
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.layout import column, flow
from herofolio_forms.kit.picker import OfferList
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.text.order import sort_key
from herofolio_rules.text.wording import quoted

_INTRO = (
    "A game file describes a whole game, or a hack of one of ours. Its characters carry a copy, "
    "so they open for anybody."
)
_AFTER_REMOVING = (
    "Its characters carry their own copy, and still open. File ▸ Replaced files brings it back."
)


class _Removal(StrEnum):
    CANCEL = "Cancel"
    REMOVE = "Remove"


class GamesDialog(Dialog):
    """After it is accepted, `chosen` is the game to make a character for, `by_chance` or not.

    Or else the player wants the workshop: for the file `to_edit`, or with neither, for a new game.
    """

    def __init__(
        self,
        parent: QWidget,
        games: GameRegistry,
        files: InstalledGames,
        folder: Path,
        add_file: Callable[[Path], object],
    ) -> None:
        """File dialogs start in `folder`. `add_file` takes in a game file that is chosen there."""
        super().__init__(parent, "Games")
        self._games, self._files, self._folder, self._add_file = games, files, folder, add_file
        self._entries: list[GameFileEntry] = []
        self.chosen: Game | None = None
        self.by_chance = False
        self.to_edit: GameFileEntry | None = None
        self.list = OfferList("Games")
        self.list.currentRowChanged.connect(self._enable)
        self._copy = self._tool("Send a copy…", self._send_copy, "paper-plane-tilt")
        self._remove = self._tool("Remove…", self._remove_entry, "trash")
        self._surprise = button("Surprise me", partial(self._begin, by_chance=True), "dice-five")
        self._new = main_button(button("New character", partial(self._begin, by_chance=False)))
        adding = self._tool("Add a game file…", self._choose_files, "download-simple")
        making = button("New game…", self.accept, "wrench", "quiet")
        editing = button("Edit", self._edit, "pencil-simple", "quiet")
        tools = flow(making, editing, adding, self._copy, self._remove)
        frame = column(self.list, margins=GAP // 2, look="card")
        frame.setMinimumHeight(self.room_for(24) - em(3))
        self.compose(
            [label(_INTRO, "muted"), (frame, 1), tools],
            [None, button("Close", self.reject), self._surprise, self._new],
            50,
        )
        self._fill()
        self.list.setFocus()

    @property
    def _entry(self) -> GameFileEntry:
        return self._entries[self.list.currentRow()]

    def _tool(self, caption: str, action: Callable[[], None], icon: str) -> QWidget:
        return button(caption, partial(self._run, action), icon, "quiet")

    def _run(self, action: Callable[[], None]) -> None:
        with messages.reporting(self):
            action()
        self._fill()

    def _fill(self) -> None:
        self._files.refresh()
        before, row = self._entries, max(0, self.list.currentRow())
        self.list.clear()
        self._entries = sorted(self._files.listed, key=lambda e: (e.shipped, sort_key(_title(e))))
        for entry in self._entries:
            self.list.add(_title(entry), *self._summary_and_tag(entry))
        new = (index for index, entry in enumerate(self._entries) if entry not in before)
        self.list.setCurrentRow(next(new, min(row, len(self._entries) - 1)))

    def _summary_and_tag(self, entry: GameFileEntry) -> tuple[str, str]:
        game = entry.identity
        if game is None:
            return entry.trouble.replace(f"{entry.path}: ", ""), "Can't be read"
        if not self._files.is_in_use(entry):
            return f"{entry.path.name} has the same id as another of your files.", "Not in use"
        if game.extends:
            return game.pitch, self._games[game.extends].title
        return game.pitch, "Comes with Herofolio" if entry.shipped else ""

    def _enable(self, row: int) -> None:
        if row >= 0:
            self._remove.setEnabled(not self._entry.shipped)
            for each in (self._surprise, self._new):
                each.setEnabled(self._files.is_in_use(self._entry))

    def _begin(self, *, by_chance: bool) -> None:
        if identity := self._entry.identity:
            self.chosen, self.by_chance = self._games[identity.id], by_chance
            self.accept()

    def _edit(self) -> None:
        self.to_edit = self._entry
        self.accept()

    def _choose_files(self) -> None:
        kinds = f"Game files (*{GAME_SUFFIX} *{GAME_SUFFIX}.txt *.toml)"
        for path in file_dialogs.files_to_open(self, "Add a game file", kinds, self._folder):
            with messages.reporting(self):
                self._add_file(path)

    def _send_copy(self) -> None:
        """Comments stay behind, since they may be the author's notes on the plot."""
        from herofolio_rules.game_files.toml_text import decoded, with_plain_lines, without_comments

        source = self._entry.path
        text = without_comments(with_plain_lines(decoded(read_whole(source))))
        suggestion = self._folder / source.name
        if path := file_dialogs.file_to_write(self, "Send a copy", "Game file", suggestion):
            write_over(path, text.encode(), self._games)

    def _remove_entry(self) -> None:
        title = f"Remove {quoted(_title(self._entry))}?"
        if messages.ask(self, title, _AFTER_REMOVING, *_Removal) is _Removal.REMOVE:
            self._files.remove(self._entry)


def _title(entry: GameFileEntry) -> str:
    return entry.identity.title if entry.identity else entry.path.name
