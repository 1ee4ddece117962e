"""What an open character and an open party share: a document, and keeping it safe."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoStack

from herofolio_desktop import storage
from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.dialogs.banners import Banners
from herofolio_desktop.dialogs.changes import MERGE_NOTICE, show_changes
from herofolio_desktop.dialogs.merge_dialog import ask_player
from herofolio_desktop.games import GAMES
from herofolio_desktop.library.kept_file import Changed, KeptFile, Unusable
from herofolio_desktop.library.meeting import Outcome
from herofolio_desktop.names import SUFFIX, file_name
from herofolio_desktop.workspace.autosave import Autosave, OutsideChange
from herofolio_desktop.workspace.sending import send_copy
from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.builder.narrator import Narrator
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.look.theme import Accented
from herofolio_rules.documents import files
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.merging import replay
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.text.wording import quoted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window
    from herofolio_desktop.tabs.editor import Editor

_CONFLICT = (
    "This file was changed from outside, in a place that you have changed too. Neither version is "
    "lost, and saving goes on once they are merged."
)
_RELOADED = "This file was changed from outside, and has been reloaded."
_MERGED = "This file was changed from outside, and those changes have been merged with yours."


class _Unsaved(StrEnum):
    """What can be done about changes that aren't saved."""

    DISCARD = "Don't save"
    CANCEL = "Cancel"
    SAVE = "Save"
    ELSEWHERE = "Save somewhere else"


class Tab(Accented):
    # Its name, its file, its undo history or whether it is saved has changed.
    changed = Signal()
    unnamed = ""
    # Whether it has a `toggle_preview`, for the Sheet button.
    has_preview = False

    def __init__(self, window: Window, rules: Rules[Any], file: KeptFile, new: bool) -> None:
        services = window.services
        self.game = GAMES[file.saved.game]
        super().__init__(services.theme, self.game.accent, window.screens)
        self.services, self._lookup = services, window.lookup
        self.document: OpenDocument[Any] = OpenDocument(rules, file.saved, self)
        self.autosave = Autosave(services, self.document, file, new, self._find_in_library)
        self.banners = Banners()
        Narrator(self, self.document, self.standing)
        self._filed_as = file.saved.name if file.path else None
        self.document.changed.connect(self.changed)
        self.document.refused.connect(services.tell)
        self.document.history.indexChanged.connect(self.changed)
        self.autosave.changed.connect(self._show_trouble)
        self.autosave.caught_up.connect(self._say_caught_up)
        self.document.version_undone.connect(self._forget_merge)

    @property
    def path(self) -> Path | None:
        return self.autosave.file.path

    @property
    def editor(self) -> Editor | None:
        """This tab, if what it holds is a character."""
        return None

    @property
    def history(self) -> QUndoStack:
        """The one that Undo and Redo work on."""
        return self.document.history

    @property
    def title(self) -> str:
        return " ".join(self.document.character.name.split())[:60] or self.unnamed

    @property
    def modified(self) -> bool:
        """Whether closing would lose something. What is about to save itself doesn't count."""
        return self.autosave.pending and bool(self.autosave.trouble or not self.autosave.automatic)

    def standing(self) -> list[str]:
        """Phrases that stay in view. A screen reader is told those that change."""
        return []

    def become(self, character: Character) -> None:
        """Replace the whole document in one step that can be undone. What it was is kept."""
        self.autosave.wait()
        if self.path:
            file = self.autosave.file
            file.versions.keep(files.to_bytes(file.stamp(self.document.character)), pinned=True)
        self.document.edit(lambda _: character)

    def save(self) -> bool:
        finish_typing(self)
        return self._save(None)

    def save_as(self) -> bool:
        finish_typing(self)
        path = file_dialogs.file_to_write(self, "Save as", "Herofolio file", self.suggest(SUFFIX))
        if path is None:
            return False
        if self._lookup.tab_for(path) is self:
            return self.save()
        with messages.reporting(self):
            note = storage.keep_replaced(path, files.to_bytes(self.document.character))
            if self._save(path):
                if note:
                    self.services.tell(note)
                return True
        return False

    def add_to_library(self) -> None:
        finish_typing(self)
        self._save(self.services.library.new_path(self.document.character.name))

    def send(self) -> None:
        finish_typing(self)
        send_copy(self, self.services, self.autosave.for_sending(), self.path)

    def take_dropped(self, paths: list[Path]) -> list[Path]:
        """Returns the files that are for the window to open."""
        return paths

    def show_versions(self) -> None:
        from herofolio_desktop.dialogs.versions_dialog import VersionsDialog

        finish_typing(self)
        self.autosave.flush()
        dialog = VersionsDialog(self, self.autosave.file.versions, self.document.character)
        if dialog.run() and dialog.chosen:
            self.become(dialog.chosen)
            self.services.tell("That version is back. Undo returns to the one that you had.")

    def may_close(self) -> bool:
        if not self.modified:
            return True
        words = f"The changes to {quoted(self.title)} will be lost if you don't."
        answers = (_Unsaved.DISCARD, _Unsaved.CANCEL, _Unsaved.SAVE)
        answer = messages.ask(self, "Save your changes?", words, *answers)
        return answer is _Unsaved.DISCARD or (answer is _Unsaved.SAVE and self.save())

    def finish(self) -> None:
        self.autosave.stop()
        self._refile()

    def suggest(self, suffix: str) -> Path:
        if self.path and not self.autosave.automatic:
            return self.path.with_suffix(suffix)
        return self.services.folder / file_name(self.document.character.name, suffix)

    def _save(self, path: Path | None) -> bool:
        if path and self._would_be_a_copy(path):
            trouble = self.autosave.save_as_another(path)
        else:
            trouble = self.autosave.save(path)
        if isinstance(trouble, Changed):
            self._merge_outside_change()
            return not isinstance(self.autosave.trouble, Changed) and self.save()
        if trouble:
            answers = (_Unsaved.CANCEL, _Unsaved.ELSEWHERE)
            answer = messages.ask(self, "It wasn't saved", trouble.message, *answers)
            return answer is _Unsaved.ELSEWHERE and self.save_as()
        if self.autosave.automatic:
            self._refile()
            self.services.tell("It is in your library, where it saves itself.")
        elif self.path:
            self.services.opened(self.path)
        return True

    def _refile(self) -> None:
        """A library file takes its character's name, but not at every letter typed."""
        name, path = self.autosave.file.saved.name, self.path
        if (
            not path
            or not self.autosave.automatic
            or self.autosave.trouble
            or name == self._filed_as
        ):
            return
        self._filed_as = name
        self.autosave.wait()
        with suppress(HerofolioError):
            self.autosave.moved(self.services.library.rename(path, name))

    def _find_in_library(self) -> Path | None:
        """Return another file of the library that holds this document, and that no tab has."""
        paths = self._lookup.files_like(self.document.character)
        return next((path for path in paths if not self._lookup.tab_for(path)), None)

    def _would_be_a_copy(self, path: Path) -> bool:
        """Whether saving to `path` would copy something that the library has and keeps."""
        self.autosave.flush()
        if all(each == path for each in self._lookup.files_like(self.document.character)):
            return False
        if self.autosave.automatic and not self.autosave.trouble:
            return True
        # A rescue from a library that can't be written keeps its id, so as to merge back later.
        # So does a file from outside that stays outside.
        return self.services.library.holds(path)

    def _merge_outside_change(self) -> None:
        self.autosave.resolve(partial(ask_player, self, self.services.theme))
        self._show_trouble()

    def _show_trouble(self) -> None:
        match self.autosave.trouble:
            case Changed():
                self.banners.post("file", _CONFLICT, {"Merge…": self._merge_outside_change})
            case Unusable(message, gone):
                again = {"Save it there again": self.save} if gone else {}
                words = f"This isn't being saved. {message}"
                self.banners.post("file", words, {_Unsaved.ELSEWHERE: self.save_as, **again})
            case None:
                self.banners.clear("file")
        self.changed.emit()

    def _say_caught_up(self, change: OutsideChange) -> None:
        before, after = change.before, self.document.character
        answers: dict[str, Callable[[], object]] = {}
        if change.outcome is Outcome.OLDER:
            words = "An older copy was put in place of this file. It changes nothing here."
        elif before == after:
            return
        else:
            words = _RELOADED if after == self.autosave.file.saved else _MERGED
            answers["See what changed"] = partial(show_changes, self, before, after)
            answers["Go back to mine"] = partial(self._take_back, before, after)
        self._forget_merge()
        self.banners.post(MERGE_NOTICE, words, {**answers, "OK": lambda: None})

    def _take_back(self, before: Character, after: Character) -> None:
        self.document.edit(lambda now: replay(after, before, now))

    def _forget_merge(self) -> None:
        self.banners.clear(MERGE_NOTICE)
