"""What an open character and an open party share: a document, and keeping it safe."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoStack

from herofolio_desktop.games import GAMES
from herofolio_desktop.library.kept_file import Changed, KeptFile, Unusable
from herofolio_desktop.names import SUFFIX, file_name
from herofolio_desktop.shell import dialogs
from herofolio_desktop.shell.banner import Answers, Banners
from herofolio_desktop.tabs.autosave import Autosave
from herofolio_desktop.tabs.sending import send_copy
from herofolio_forms.document import Document
from herofolio_forms.narrator import Narrator
from herofolio_forms.theme import Accented
from herofolio_rules import edits, files
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game import Rules
from herofolio_rules.wording import quoted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window
    from herofolio_desktop.tabs.editor import Editor

_CONFLICT = "This file was changed from outside while you were editing it. Neither version is lost."
_ELSEWHERE = "Save somewhere else"


class Tab(Accented):
    # Its name, its file, its undo history or whether it is saved has changed.
    changed = Signal()
    unnamed = ""

    def __init__(self, window: Window, rules: Rules[Any], file: KeptFile, new: bool) -> None:
        services = window.services
        self.game = GAMES[file.saved.game]
        super().__init__(services.theme, self.game.accent, window.screens)
        self.services = services
        self.document: Document[Any] = Document(rules, file.saved, self)
        self.autosave = Autosave(services, self.document, file, new)
        self.banners = Banners()
        Narrator(self, self.document, self.standing)
        self._filed_as = file.saved.name if file.path else None
        self.document.changed.connect(self.changed)
        self.document.refused.connect(services.tell)
        self.document.history.indexChanged.connect(self.changed)
        self.autosave.changed.connect(self._show_trouble)
        self.autosave.reloaded.connect(self._say_reloaded)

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
            self.autosave.file.versions.keep(files.to_bytes(self.document.character), pinned=True)
        self.document.edit(lambda _: character)

    def save(self) -> bool:
        return self._save(None)

    def save_as(self) -> bool:
        path = dialogs.file_to_write(self, "Save as", "Herofolio file", self.suggest(SUFFIX))
        return path is not None and self._save(None if path == self.path else path)

    def add_to_library(self) -> None:
        self._save(self.services.library.new_path(self.document.character.name))

    def send(self) -> None:
        send_copy(self, self.services, self.document.character, self.path)

    def take_dropped(self, paths: list[Path]) -> list[Path]:
        """Returns the files that are for the window to open."""
        return paths

    def show_versions(self) -> None:
        from herofolio_desktop.tabs.versions_dialog import VersionsDialog

        self.autosave.flush()
        dialog = VersionsDialog(self, self.autosave.file.versions, self.document.character)
        if dialog.run() and dialog.chosen:
            self.become(dialog.chosen)
            self.services.tell("That version is back. Undo returns to the one that you had.")

    def may_close(self) -> bool:
        if not self.modified:
            return True
        words = f"The changes to {quoted(self.title)} will be lost if you don't."
        answer = dialogs.ask(self, "Save your changes?", words, "Don't save", "Cancel", "Save")
        return answer == "Don't save" or (answer == "Save" and self.save())

    def finish(self) -> None:
        self.autosave.stop()
        self._refile()

    def suggest(self, suffix: str) -> Path:
        if self.path and not self.autosave.automatic:
            return self.path.with_suffix(suffix)
        return self.services.folder / file_name(self.document.character.name, suffix)

    def _save(self, path: Path | None) -> bool:
        trouble = self.autosave.save(path)
        if isinstance(trouble, Changed):
            self._compare_with_theirs()
            return not self.autosave.pending
        if trouble:
            answer = dialogs.ask(self, "It wasn't saved", trouble.message, "Cancel", _ELSEWHERE)
            return answer == _ELSEWHERE and self.save_as()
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

    def _conflict_choices(self) -> Answers:
        return {
            "Take theirs": partial(self.autosave.resolve, keep_mine=False),
            "Keep mine": partial(self.autosave.resolve, keep_mine=True),
            "Keep both": self._keep_both,
        }

    def _compare_with_theirs(self) -> None:
        from herofolio_desktop.shell.changes import ask_about
        from herofolio_rules.differences import differences

        if isinstance(change := self.autosave.trouble, Changed):
            changes = differences(self.document.character, change.theirs)
            words, choices = (
                f"{_CONFLICT} Taking theirs would change this:",
                self._conflict_choices(),
            )
            answer = ask_about(self, "Which version?", words, changes, "Cancel", *choices)
            if answer and answer in choices:
                choices[answer]()
        self._show_trouble()

    def _keep_both(self) -> None:
        mine = edits.with_new_id(self.document.character)
        path = self.services.library.add(mine.name, files.to_bytes(mine))
        self.autosave.resolve(keep_mine=False)
        self.services.tell(f"Yours is in the library as {path.name}.")

    def _show_trouble(self) -> None:
        match self.autosave.trouble:
            case Changed():
                self.banners.post(
                    "file",
                    _CONFLICT,
                    {"See what differs": self._compare_with_theirs, **self._conflict_choices()},
                )
            case Unusable(message, gone):
                again = {"Save it there again": self.save} if gone else {}
                words = f"This isn't being saved. {message}"
                self.banners.post("file", words, {_ELSEWHERE: self.save_as, **again})
            case None:
                self.banners.clear("file")
        self.changed.emit()

    def _say_reloaded(self, ours: Character) -> None:
        words = "This file was changed from outside, and has been reloaded."
        self.banners.clear("reloaded")
        answers: Answers = {"Go back to mine": partial(self.become, ours), "OK": lambda: None}
        self.banners.post("reloaded", words, answers)
