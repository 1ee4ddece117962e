"""A game that is being made or changed, with a trial character beside it."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QVBoxLayout

from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.dialogs.banners import OK, Answer, Topic
from herofolio_desktop.dialogs.changes import change_list
from herofolio_desktop.games.game import Game
from herofolio_desktop.jobs import Job
from herofolio_desktop.names import GAME_SUFFIX, file_name
from herofolio_desktop.overwriting import write_over
from herofolio_desktop.print_centre.preview import Preview
from herofolio_desktop.tabs.tab import Tab
from herofolio_desktop.tabs.workshop.saving import Joined, SourceAutosave, SourceFile, text_of
from herofolio_desktop.workspace.autosave import CatchUp
from herofolio_desktop.workspace.beginning import begin_character
from herofolio_desktop.workspace.interface import Recipient, Workspace
from herofolio_forms.binding.form import Host
from herofolio_forms.kit.basics import button, cut_short, set_caption
from herofolio_forms.kit.layout import fill
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.workshop.open_game import NoPacks, OpenGame
from herofolio_forms.workshop.trial_pane import TrialPane
from herofolio_forms.workshop.view import Surroundings, Workshop
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import checked_type
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_editing.comparing import differences
from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.game_editing.source import SOURCE_RULES, GameSource, source_of
from herofolio_rules.game_editing.starts import new_game
from herofolio_rules.game_files.toml_text import without_comments
from herofolio_rules.text.wording import listed, quoted

_NEW_CHARACTER = "New character"
_RELOADED = "This game's file was changed from outside, and has been reloaded."
_JOINED = "This game's file was changed from outside, and that has been joined with your changes."
_KEPT = "What you had is among the earlier versions."


class WorkshopTab(Tab[GameSource]):
    unnamed = "New game"
    has_preview = True
    autosave_type = SourceAutosave

    def __init__(self, workspace: Workspace, path: Path) -> None:
        """`path` is a game file in the library."""
        services = workspace.services
        self._file = SourceFile(services.home, path, services.games)
        # What the window takes for its game until the text has no mistake.
        blank = services.games.from_text(new_game(self.unnamed))
        source = checked_type(self._file.saved, GameSource)
        super().__init__(workspace, SOURCE_RULES, source, self._file, new=False, game=blank)
        self._recipient: Recipient | None = None
        self._installed = source
        self.open_game = OpenGame(self.document, services.games.from_text)
        self._follow_accent()
        self.preview = Preview(services.renderer)
        host = Host(NoPacks(), services.tell)
        trial = TrialPane(self.open_game, host, self.preview, self._draw)
        self._use = button(_NEW_CHARACTER, self._use_game, "user-plus", "primary")
        actions = [
            button("Send a copy…", partial(workspace.do, "send"), "paper-plane-tilt", "quiet"),
            button("Print a blank…", self._print_blank, "printer", "quiet"),
            self._use,
        ]
        around = Surroundings(host, actions, self._other_ids, self._usual_rows, self._show_tutorial)
        self.view = Workshop(self.open_game, trial, around)
        fill(QVBoxLayout(self), self.banners, (self.view, 1), gap=0)
        self.preview.pages.follows_edits = True
        self.preview.pages.enlarged_changed.connect(self.view.enlarge_sheet)
        self.open_game.changed.connect(self._follow_accent)
        self.autosave.changed.connect(self._install)

    def work_for(self, recipient: Recipient) -> None:
        """Have the main button give the game to the party or the character that it is for."""
        self._recipient = recipient
        set_caption(self._use, f"Give it to {cut_short(recipient.name, 9)}", "arrow-right")

    def take_first_focus(self) -> None:
        self.view.add.setFocus()

    def come_forward(self) -> None:
        if self._recipient and self._recipient.tab not in self.workspace.open_tabs:
            self._recipient = None
            set_caption(self._use, _NEW_CHARACTER, "user-plus")

    def toggle_preview(self) -> None:
        if self.preview.pages.enlarged:
            self.preview.pages.toggle_enlarged()
        self.view.toggle_trial()

    def toggle_enlarged(self) -> None:
        self.preview.pages.toggle_enlarged()

    def print(self) -> None:
        """Show the print screen for the trial character."""
        from herofolio_desktop.print_centre.print_dialog import PrintDialog

        self._finished_game()
        character = checked_type(self.open_game.character, Character)
        job = Job((character,), self.services.paper)
        PrintDialog(self, self.services, job, self.suggested_path(".pdf")).run()
        self.preview.pages.resume()

    def send(self) -> None:
        """Comments stay behind, since they may be the author's notes on the plot."""
        self._finished_game()
        text = self.open_game.draft.text
        bare = without_comments(text)
        note = "The comments in your file stay with you." if bare != text else ""
        self._write_copy("Send a copy", bare.encode(), f"is ready to attach to a message. {note}")

    def save_as(self) -> bool:
        """Write a whole copy. The tab goes on in the library's file."""
        finish_typing(self)
        self.view.settle_names()
        with messages.reporting(self):
            data = self._file.bytes_of(self.document.character)
            return self._write_copy(
                "Save a copy", data, "is a copy, and this goes on in your library."
            )
        return False

    def show_versions(self) -> None:
        from herofolio_desktop.tabs.workshop.versions_dialog import GameVersionsDialog

        finish_typing(self)
        self.autosave.flush()
        dialog = GameVersionsDialog(self, self._file.versions, self.open_game.draft)
        if dialog.run() and dialog.chosen:
            self._go_back_to(dialog.chosen)
            self.services.tell("That version is back. Undo returns to the one that you had.")

    def suggested_path(self, suffix: str) -> Path:
        return self.services.folder / file_name(self.title, suffix)

    def _go_back_to(self, text: str) -> None:
        self.autosave.wait()
        self._file.versions.keep(self._file.bytes_of(self.document.character), pinned=True)
        self.document.edit(lambda _: source_of(text))

    def _finished_game(self) -> Game:
        """Return the game as it now is, and saved. Raises if it has a mistake."""
        finish_typing(self)
        self.view.settle_names()
        self.autosave.flush()
        if self.open_game.mistakes:
            self.view.go_to_mistake()
            raise HerofolioError("The game has a mistake. Mend that first.")
        return self.game

    def _print_blank(self) -> None:
        with messages.reporting(self):
            self._finished_game()
            self.workspace.do("blank")

    def _use_game(self) -> None:
        with messages.reporting(self):
            game = self._finished_game()
            if self._recipient:
                self.workspace.bring_forward(self._recipient.tab)
                self._recipient.take(game)
            else:
                begin_character(self.workspace, game)

    def _write_copy(self, title: str, data: bytes, done: str) -> bool:
        path = file_dialogs.file_to_write(
            self, title, "Game file", self.suggested_path(GAME_SUFFIX)
        )
        if path is None:
            return False
        if self.path and os.path.realpath(path) == os.path.realpath(self.path):
            raise HerofolioError(
                f"{path}: that is the original. Choose another place for the copy."
            )
        note = write_over(path, data, self.services.games)
        self.services.tell(" ".join(f"{path.name} {done} {note}".split()))
        return True

    def _draw(self, character: Character) -> None:
        self.preview.pages.show_job(Job((character,), self.services.paper))

    def _usual_rows(self, character: Character) -> list[list[str]]:
        from herofolio_sheets.generated.pages import usual_rows
        from herofolio_sheets.sheet import Sheet

        evaluation = self.services.games.evaluate(character)
        options = Job((character,), self.services.paper).options
        return usual_rows(Sheet(self.game, options, character, evaluation, blank=False))

    def _show_tutorial(self) -> None:
        self.workspace.do("tutorial")

    def _follow_accent(self) -> None:
        if isinstance(game := self.open_game.playable, Game):
            self.game = game
            self.set_accent(game.accent)

    def _install(self) -> None:
        """Have the start screen and the open characters learn of what has just been saved."""
        if self._file.saved is not self._installed:
            self._installed = checked_type(self._file.saved, GameSource)
            self.services.game_files.refresh()

    def _other_ids(self) -> list[str]:
        files = self.services.game_files
        return [id for id in self.services.games if not (x := files.of(id)) or x.path != self.path]

    def _rename_file(self) -> None:
        """A game's file keeps its name, since its author may have it open in an editor."""

    def _find_in_library(self) -> Path | None:
        self.services.game_files.refresh()
        entry = self.services.game_files.of(self.game.id)
        is_free = entry and not entry.shipped and not self._lookup.tab_for(entry.path)
        return entry.path if entry and is_free else None

    def _report_outside_change(self, change: CatchUp) -> None:
        before, after = Draft(text_of(change.before)), self.open_game.draft
        if before == after:
            return
        words = _RELOADED if after.text == text_of(self._file.saved) else _JOINED
        if clashes := checked_type(change, Joined).clashes:
            names = dict.fromkeys(quoted(before.name_of(before.part_at(x))) for x in clashes)
            words = (
                f"{_JOINED} Both changed {listed(list(names))}, where the file's stands. {_KEPT}"
            )
        see = Answer("See what changed", partial(self._show_changes, before, after))
        back = Answer("Go back to mine", partial(self._go_back_to, before.text))
        self._clear_merge_notice()
        self.banners.post(Topic.MERGE, words, see, back, OK)

    def _show_changes(self, before: Draft, after: Draft) -> None:
        hint = f"Undo takes all of this back. {_KEPT}"
        messages.say(self, "What changed", hint, change_list(differences(before, after)))
