"""One open character: its form beside its preview, or else its Play view."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QResizeEvent
from PySide6.QtWidgets import QApplication, QSplitter, QVBoxLayout, QWidget

from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.dialogs.banners import Topic
from herofolio_desktop.games.game import Game
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.document_file import DocumentFile
from herofolio_desktop.picture_files import PICTURE_FILTER
from herofolio_desktop.print_centre.preview import Preview
from herofolio_desktop.tabs.preview_layout import PreviewLayout
from herofolio_desktop.tabs.tab import Tab
from herofolio_desktop.workspace.interface import Workspace
from herofolio_desktop.workspace.parties import party_of
from herofolio_forms.binding.form import Form, Host
from herofolio_forms.builder.footer import as_high_as_a_footer
from herofolio_forms.builder.paged import UNNAMED, PagedView
from herofolio_forms.builder.view import Builder
from herofolio_forms.kit.basics import button
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import discard, fill, row
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.evaluation.parties import evaluate_member
from herofolio_sheets.paper import Paper

if TYPE_CHECKING:
    from herofolio_forms.play.view import PlayView


class Editor(Tab[Character]):
    """A player's character, in the builder or in Play."""

    unnamed = UNNAMED
    has_preview = True

    def __init__(
        self, workspace: Workspace, character: Character, file: DocumentFile, *, new: bool
    ) -> None:
        services = workspace.services
        super().__init__(workspace, services.games.of(character).rules(), character, file, new=new)
        services.renderer.prepare(Job((character,), services.paper))  # While the form is built.
        self.papers = Dropdown("Paper", lambda index: self.choose_paper(list(Paper)[index]))
        self.papers.offer([paper.label for paper in Paper])
        sized(self.papers, least_width=8)
        footer = row(
            None,
            button("Export PDF", self.export, "file-pdf"),
            button("Print", self.print, "printer"),
            margins=(2 * GAP, GAP),
            look="footer",
        )
        self.preview = Preview(services.renderer, self.papers, footer=as_high_as_a_footer(footer))
        self._make_builder()
        self.play_view: PlayView[Character] | None = None
        self._split = split = QSplitter(
            Qt.Orientation.Horizontal, handleWidth=1, childrenCollapsible=False
        )
        split.addWidget(self.builder)
        split.addWidget(self.preview)
        split.setSizes([6900, 3100])
        self._panes = PreviewLayout(self.builder, self.preview)
        self._layout = fill(QVBoxLayout(self), self.banners, (split, 1), gap=0)
        self.setMinimumWidth(self.builder.minimumWidth())
        self.document.changed.connect(self._redraw)
        self.document.play_history.indexChanged.connect(self.changed)
        services.games_changed.connect(self._games_changed)
        self._show_paper(services.paper)
        self._post_game_notice()

    @property
    def job(self) -> Job:
        """The sheet as the preview shows it."""
        return Job((self.document.character,), self.paper)

    @property
    def view(self) -> PagedView[Character]:
        """The builder or the Play view, whichever is showing."""
        return self.play_view if self.play_view and self.document.playing else self.builder

    def standing(self) -> list[str]:
        return self.play_view.standing if self.play_view and self.document.playing else []

    def take_first_focus(self) -> None:
        named = bool(self.document.character.name)
        if named:
            self.builder.page.setFocus()
        self.builder.go_to("name", focus=not named)

    def come_forward(self) -> None:
        """Compare the character with its party's choices, which another tab may have changed."""
        rules = self.game.rules()
        if party := party_of(self.workspace, self.document.character):
            rules = replace(
                rules, evaluate=partial(evaluate_member, rules, party), party=party.name
            )
        self.document.judge_by(rules)

    def show_play(self, playing: bool) -> None:
        """Show the Play view, which is built the first time, or else the builder."""
        if playing and not self.play_view:
            from herofolio_forms.play.view import PlayView

            play, combat = self.game.play(), self.game.combat()
            self.play_view = PlayView(
                self.document, self.game, play, combat, self._host, self.show_play
            )
            self.play_view.hide()
            self._layout.addWidget(self.play_view, 1)
        if not self.play_view or playing == self.document.playing:
            return
        by_keyboard = any(button.hasFocus() for button in self.view.switch.buttons)
        self.view.page.setFocus()  # A number that is being typed counts in its own view.
        self.document.playing = playing
        self.document.changed.emit()
        if playing:
            self._split.hide()
            self.play_view.show()
        else:
            self.play_view.hide()
            self._split.show()
        self.setMinimumWidth(self.view.minimumWidth())
        build_button, play_button = self.view.switch.buttons
        pressed = play_button if playing else build_button
        focus = pressed if by_keyboard else self.view.page
        focus.setFocus()

    def play_by(self, game: Game) -> None:
        """Show what `game` would change, and change to it if the player agrees."""
        from herofolio_desktop.workspace.game_changes import offer_game

        finish_typing(self)
        offer_game(self.workspace, self, game)

    def toggle_play(self) -> None:
        self.show_play(not self.document.playing)

    def choose_paper(self, paper: Paper) -> None:
        self.services.settings["paper"] = paper.value
        self._show_paper(paper)

    def toggle_preview(self) -> None:
        """Show or hide the sheet. From Play, go to the builder and show it."""
        wanted = self.document.playing or not self._panes.preview_shown
        self.show_play(False)
        self._panes.show_preview(wanted)
        if not self._panes.room_for_both:
            focus = self.preview.pages if wanted else self.builder.page
            focus.setFocus()

    def toggle_enlarged(self) -> None:
        self.show_play(False)
        self.preview.pages.toggle_enlarged()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMinimumWidth(self.view.minimumWidth())
        self._panes.fit(self.width())

    def export(self) -> None:
        from herofolio_desktop.print_centre.output import Output

        finish_typing(self)
        output = Output(self, self.services, self.suggested_path(".pdf"), self._inputs)
        output.export(self.job)

    def print(self) -> None:
        finish_typing(self)
        self._print(self.job)

    def share(self) -> None:
        from herofolio_desktop.print_centre.share_dialog import ShareDialog

        finish_typing(self)
        character, path = self.document.character, self.suggested_path(".pdf")
        ShareDialog(self, self.services, character, self.job, path, self._inputs).run()

    def print_journal(self) -> None:
        finish_typing(self)
        self._print(replace(self.job, journal=True))

    def choose_portrait(self) -> None:
        folder = self.services.folder
        if paths := file_dialogs.files_to_open(self, "Choose a portrait", PICTURE_FILTER, folder):
            with messages.reporting(self):
                self.take_portrait(paths[0])

    def paste_portrait(self) -> None:
        if (image := QApplication.clipboard().image()).isNull():
            self.services.tell("Copy a picture first, and then paste it here as the portrait.")
        else:
            self.take_portrait(image)

    def take_portrait(self, source: Path | QImage) -> None:
        """Let the player frame a picture, and make that the portrait."""
        from herofolio_desktop.dialogs.crop_dialog import frame_portrait

        if portrait := frame_portrait(self, source):
            self.document.edit(lambda now: edits.put(now, "portrait", portrait), "portrait")

    @property
    def _inputs(self) -> list[Path]:
        """The files that a PDF must not replace."""
        return [self.path] if self.path else []

    def _make_builder(self) -> None:
        self._host = Host(
            self.services.packs(self.game),
            self.services.tell,
            self.choose_portrait,
            self.print,
            self.print_journal,
            game_card=self._game_card,
        )
        self.document.gains = self.game.gains
        form, finish = self.game.form(), self.game.finish
        self.builder = Builder(self.document, self.game, form, self._host, self.show_play, finish)

    def _rebuild(self) -> None:
        old, playing = self.builder, self.document.playing
        old.retire()
        if self.play_view:
            self.play_view.retire()
            discard(self.play_view)
        self.play_view, self.document.playing = None, False
        self.come_forward()
        self._make_builder()
        self._split.replaceWidget(0, self.builder)
        old.setParent(self)  # It may be in the middle of a click, so Python mustn't free it.
        old.deleteLater()
        self._split.show()
        self._panes.replace_form(self.builder)
        titles = [section.title for section in self.builder.sections]
        if (title := old.sections[old.current].title) in titles:
            self.builder.show_section(titles.index(title))
        self.show_play(playing)
        self._post_game_notice()

    def _game_card(self, form: Form[Character]) -> QWidget:
        from herofolio_desktop.tabs.game_card import game_card

        return game_card(self.workspace, self.play_by, form)

    def _games_changed(self) -> None:
        self._post_game_notice()
        self.builder.refresh_page()

    def _post_game_notice(self) -> None:
        if self.document.character.definition:
            from herofolio_desktop.workspace.game_changes import post_game_notice

            post_game_notice(self.workspace, self, self.play_by)
        else:
            self.banners.clear(Topic.GAME)

    def _print(self, job: Job) -> None:
        from herofolio_desktop.print_centre.print_dialog import PrintDialog

        # Most players own only the larger paper.
        job = replace(job, two_up=job.paper.small)
        PrintDialog(self, self.services, job, self.suggested_path(".pdf"), self._inputs).run()
        self.preview.pages.resume()

    def _show_paper(self, paper: Paper) -> None:
        self.paper = paper
        self.papers.setCurrentIndex(list(Paper).index(paper))
        self._redraw()

    def _redraw(self) -> None:
        if not self.document.playing:
            self.preview.pages.show_job(self.job)
