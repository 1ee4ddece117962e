"""What every tab has: a document, and keeping it safe."""

from contextlib import suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any, Generic

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoStack

from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.dialogs.banners import OK, Answer, Banners, Topic
from herofolio_desktop.dialogs.changes import show_changes
from herofolio_desktop.games.game import Game
from herofolio_desktop.library.copies import MergeOutcome
from herofolio_desktop.library.document_file import DocumentFile, OutsideChange, UnusableFile
from herofolio_desktop.names import SUFFIX, file_name
from herofolio_desktop.overwriting import keep_replaced
from herofolio_desktop.tabs.unkept_typing import may_leave_typing
from herofolio_desktop.workspace.autosave import Autosave, CatchUp
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.builder.narrator import Narrator
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.look.theme import Accented
from herofolio_rules.documents import files
from herofolio_rules.documents.document import Doc, Document
from herofolio_rules.documents.merging import replay
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.text.wording import quoted

_LONGEST_TITLE = 60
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


class Tab(Accented, Generic[Doc]):
    """Shows one document of type `Doc`. A subclass builds what is seen of it."""

    # Its name, its file, its undo history or whether it is saved has changed.
    changed = Signal()
    # Its title while the document has no name.
    unnamed = ""
    # Whether `toggle_preview` does anything, for the Sheet button.
    has_preview = False
    autosave_type = Autosave

    def __init__(
        self,
        workspace: Workspace,
        rules: Rules[Doc],
        document: Doc,
        file: DocumentFile,
        *,
        new: bool,
        game: Game | None = None,
    ) -> None:
        """`document` is what `file` holds. A `new` one joins the library at its first edit.

        `game` is for a document that is played by none.
        """
        services = workspace.services
        self.game = game or services.games.of(document)
        super().__init__(services.theme, self.game.accent, workspace.screens)
        self.workspace, self.services, self._lookup = workspace, services, workspace.lookup
        self.document = OpenDocument(rules, document, self)
        self.autosave: Autosave = self.autosave_type(
            services, self.document, file, new, self._find_in_library
        )
        self.banners = Banners()
        Narrator(self, self.document, self.standing)
        # The name that the file was last named after.
        self._filed_as = file.saved.name if file.path else None
        self._definition = document.definition
        # Before any view, which couldn't show another game's document.
        self.document.changed.connect(self._follow_game)
        self.document.changed.connect(self.changed)
        self.document.refused.connect(services.tell)
        self.document.history.indexChanged.connect(self.changed)
        self.autosave.changed.connect(self._show_trouble)
        self.autosave.caught_up.connect(self._report_outside_change)
        self.document.version_undone.connect(self._clear_merge_notice)

    @property
    def path(self) -> Path | None:
        return self.autosave.file.path

    @property
    def history(self) -> QUndoStack:
        """The history that Undo and Redo work on."""
        return self.document.history

    @property
    def title(self) -> str:
        return " ".join(self.document.character.name.split())[:_LONGEST_TITLE] or self.unnamed

    @property
    def modified(self) -> bool:
        """Whether closing would lose something. What is about to save itself doesn't count."""
        return self.autosave.pending and bool(self.autosave.trouble or not self.autosave.automatic)

    def standing(self) -> list[str]:
        """Return the phrases that stay in view. A screen reader is told those that change."""
        return []

    def take_first_focus(self) -> None:
        """Put the keyboard's focus where the player starts, once the tab has opened."""
        self.setFocus()

    def come_forward(self) -> None:
        """Catch up with the other tabs, just before this one is shown."""

    def print(self) -> None:
        """Show the print screen."""
        raise NotImplementedError

    def export(self) -> None:
        """Make a PDF. Where there is more to choose than one sheet, the print screen does that."""
        self.print()

    def toggle_preview(self) -> None:
        """Show or hide the sheet, in a tab that `has_preview`."""

    def toggle_enlarged(self) -> None:
        """Let the sheet fill the tab, or stop, in a tab that `has_preview`."""

    def become(self, version: Document) -> None:
        """Replace the whole document in one step that can be undone. What it was is kept."""
        self.autosave.wait()
        if self.path:
            file = self.autosave.file
            file.versions.keep(files.to_bytes(file.stamp(self.document.character)), pinned=True)
        self.document.edit(lambda _: self._of_own_type(version))

    def save(self) -> bool:
        """Save it, in the library if it has no file yet. Returns whether it is saved."""
        finish_typing(self)
        return self._save(None)

    def save_as(self) -> bool:
        """Ask where to save it, and go on in that file. Returns whether it is saved."""
        finish_typing(self)
        path = file_dialogs.file_to_write(
            self, "Save as", "Herofolio file", self.suggested_path(SUFFIX)
        )
        if path is None:
            return False
        if (holder := self._lookup.tab_for(path)) is self:
            return self.save()
        if holder and not self._close_other_tab(holder):
            return False
        with messages.reporting(self):
            note = keep_replaced(path, files.to_bytes(self.document.character), self.services.games)
            if self._save(path):
                if note:
                    self.services.tell(note)
                return True
        return False

    def add_to_library(self) -> None:
        finish_typing(self)
        self._save(self.services.library.new_path(self.document.character.name))

    def send(self) -> None:
        from herofolio_desktop.workspace.sent_copies.sending import send_copy

        finish_typing(self)
        send_copy(self, self.services, self.autosave.for_sending(), self.path)

    def take_dropped(self, paths: list[Path]) -> list[Path]:
        """Take what suits this tab. Returns the files that are for the window to open."""
        return paths

    def show_versions(self) -> None:
        """List the earlier versions, and bring back the one that the player chooses."""
        from herofolio_desktop.dialogs.versions_dialog import VersionsDialog

        finish_typing(self)
        self.autosave.flush()
        versions = self.autosave.file.versions
        dialog = VersionsDialog(self, self.services.games, versions, self.document.character)
        if dialog.run() and dialog.chosen:
            self.become(dialog.chosen)
            self.services.tell("That version is back. Undo returns to the one that you had.")

    def may_close(self) -> bool:
        """Save what saves itself, and ask about anything else that closing would lose."""
        if not may_leave_typing(self):
            self.workspace.bring_forward(self)
            return False
        self.autosave.flush()
        if not self.modified:
            return True
        self.workspace.bring_forward(self)
        words = f"The changes to {quoted(self.title)} will be lost if you don't."
        answers = (_Unsaved.DISCARD, _Unsaved.CANCEL, _Unsaved.SAVE)
        answer = messages.ask(self, "Save your changes?", words, *answers)
        return answer is _Unsaved.DISCARD or (answer is _Unsaved.SAVE and self.save())

    def finish(self) -> None:
        """Stop saving, because the tab is closing."""
        self.autosave.stop()
        self._rename_file()

    def suggested_path(self, suffix: str) -> Path:
        """Return where a file dialog should start: beside its file, if that is the player's own."""
        if self.path and not self.autosave.automatic:
            return self.path.with_suffix(suffix)
        return self.services.folder / file_name(self.document.character.name, suffix)

    def _follow_game(self) -> None:
        document = self.document.character
        if document.definition != self._definition:
            self._definition, self.game = document.definition, self.services.games.of(document)
            self.set_accent(self.game.accent)
            self._rebuild()

    def _rebuild(self) -> None:
        """Make anew whatever was built for the game that the document has just stopped having."""

    def _of_own_type(self, document: object) -> Doc:
        if not isinstance(document, self.document.rules.character):
            raise HerofolioError("That is a version of something else.")
        return document

    def _close_other_tab(self, other: OpenTab) -> bool:
        """Close the tab whose file we are about to replace. Returns whether it is closed."""
        closed = self.workspace.close_tab(other)
        self.workspace.bring_forward(self)
        return closed

    def _save(self, path: Path | None) -> bool:
        """Save to `path`, or with None, as `save` does."""
        if path and self._would_be_a_copy(path):
            trouble = self.autosave.save_as_another(path)
        else:
            trouble = self.autosave.save(path)
        if isinstance(trouble, OutsideChange):
            self._merge_outside_change()
            return not isinstance(self.autosave.trouble, OutsideChange) and self.save()
        if trouble:
            answers = (_Unsaved.CANCEL, _Unsaved.ELSEWHERE)
            answer = messages.ask(self, "It wasn't saved", trouble.message, *answers)
            return answer is _Unsaved.ELSEWHERE and self.save_as()
        if self.autosave.automatic:
            self._rename_file()
            self.services.tell("It is in your library, where it saves itself.")
        elif self.path:
            self.services.remember_file(self.path)
        return True

    def _rename_file(self) -> None:
        """A library file takes its character's name, but not at every letter typed."""
        name, path = self.autosave.file.saved.name, self.path
        saves_itself = self.autosave.automatic and not self.autosave.trouble
        if not path or not saves_itself or name == self._filed_as:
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
        from herofolio_desktop.dialogs.merge_dialog import ask_player

        services = self.services
        ask = partial(ask_player, self, services.theme, services.games, services.catalogue.index)
        self.autosave.resolve(ask)
        self._show_trouble()

    def _show_trouble(self) -> None:
        match self.autosave.trouble:
            case OutsideChange():
                merge = Answer("Merge…", self._merge_outside_change)
                self.banners.post(Topic.UNSAVED_FILE, _CONFLICT, merge)
            case UnusableFile(message, gone):
                answers = [Answer(_Unsaved.ELSEWHERE, self.save_as)]
                if gone:
                    answers.append(Answer("Save it there again", self.save))
                words = f"This isn't being saved. {message}"
                self.banners.post(Topic.UNSAVED_FILE, words, *answers)
            case None:
                self.banners.clear(Topic.UNSAVED_FILE)
        self.changed.emit()

    def _report_outside_change(self, change: CatchUp) -> None:
        before, after = change.before, self.document.character
        answers = []
        if change.outcome is MergeOutcome.OLDER:
            words = "An older copy was put in place of this file. It changes nothing here."
        elif before == after:
            return
        else:
            words = _RELOADED if after == self.autosave.file.saved else _MERGED
            answers.append(Answer("See what changed", partial(show_changes, self, before, after)))
            answers.append(Answer("Go back to mine", partial(self._take_back, before, after)))
        self._clear_merge_notice()
        self.banners.post(Topic.MERGE, words, *answers, OK)

    def _take_back(self, before: Document, after: Document) -> None:
        self.document.edit(lambda now: self._of_own_type(replay(after, before, now)))

    def _clear_merge_notice(self) -> None:
        self.banners.clear(Topic.MERGE)


# A tab that may hold any type of document.
AnyTab = Tab[Any]
