"""One open character: its form beside its preview, or else its Play view."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QResizeEvent
from PySide6.QtWidgets import QApplication, QSplitter, QVBoxLayout

from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.games import GAMES
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.kept_file import KeptFile
from herofolio_desktop.picture_files import PICTURE_FILTER
from herofolio_desktop.print_centre.preview import Preview
from herofolio_desktop.tabs.tab import Tab
from herofolio_forms.binding.form import Host
from herofolio_forms.builder.paged import UNNAMED, PagedView
from herofolio_forms.builder.view import Builder
from herofolio_forms.kit.basics import button
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import fill, row
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.party import Party, at_the_table
from herofolio_rules.documents.play_state import chronicled
from herofolio_sheets.paper import Paper

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window
    from herofolio_forms.play.view import PlayView


class Editor(Tab):
    unnamed = UNNAMED
    has_preview = True

    def __init__(self, window: Window, file: KeptFile, new: bool) -> None:
        super().__init__(window, GAMES[file.saved.game].rules(), file, new)
        services = self.services
        self.papers = Dropdown("Paper", lambda index: self.choose_paper(list(Paper)[index]))
        self.papers.offer([paper.label for paper in Paper])
        sized(self.papers, least_width=8.5)
        footer = row(
            None,
            button("Export PDF", self.export, "file-pdf"),
            button("Print", self.print, "printer", "primary"),
            margins=(2 * GAP, GAP),
            look="footer",
        )
        self.preview = Preview(services.renderer, self.papers, footer=footer)
        self._host = host = Host(
            services.packs(self.game.id),
            services.tell,
            self.choose_portrait,
            self.print,
            self.print_journal,
        )
        self.builder = Builder(self.document, self.game, self.game.form(), host, self.show_play)
        self.play_view: PlayView | None = None
        self._split = split = QSplitter(
            Qt.Orientation.Horizontal, handleWidth=1, childrenCollapsible=False
        )
        split.addWidget(self.builder)
        split.addWidget(self.preview)
        split.setSizes([6900, 3100])
        self._wide, self._preview_wanted = True, True
        self._layout = fill(QVBoxLayout(self), self.banners, (split, 1), gap=0)
        self.setMinimumWidth(self.builder.minimumWidth())
        self.document.changed.connect(self._redraw)
        self.document.chronicle = self._chronicle
        self.document.play_history.indexChanged.connect(self.changed)
        self._show_paper(services.paper)

    @property
    def editor(self) -> Editor:
        return self

    @property
    def job(self) -> Job:
        return Job((self.document.character,), self.paper)

    @property
    def view(self) -> PagedView:
        """The builder or the Play view, whichever is showing."""
        return self.play_view if self.play_view and self.document.playing else self.builder

    def standing(self) -> list[str]:
        return self.play_view.standing if self.play_view and self.document.playing else []

    def show_play(self, playing: bool) -> None:
        if playing and not self.play_view:
            from herofolio_forms.play.view import PlayView

            play = self.game.play()
            self.play_view = PlayView(self.document, self.game, play, self._host, self.show_play)
            self.play_view.hide()
            self._layout.addWidget(self.play_view, 1)
        if not self.play_view or playing == self.document.playing:
            return
        by_keyboard = any(button.hasFocus() for button in self.view.switch.buttons)
        self.view.page.setFocus()  # A number that is being typed counts in its own view.
        self.document.playing = playing
        self.document.changed.emit()
        (self._split if playing else self.play_view).hide()
        (self.play_view if playing else self._split).show()
        self.setMinimumWidth(self.view.minimumWidth())
        (self.view.switch.buttons[playing] if by_keyboard else self.view.page).setFocus()

    def toggle_play(self) -> None:
        self.show_play(not self.document.playing)

    def choose_paper(self, paper: Paper) -> None:
        self.services.settings["paper"] = paper.value
        self._show_paper(paper)

    def sit_with(self, party: Party | None) -> None:
        """Compare the character with its party's choices, or with none."""
        rules = self.game.rules()
        seated = replace(rules, evaluate=partial(at_the_table, rules, party)) if party else rules
        self.document.judge_by(seated)

    def toggle_preview(self) -> None:
        self._preview_wanted = self.document.playing or not self._preview_wanted
        self.show_play(False)
        self._arrange()
        if not self._wide:
            (self.preview.pages if self._preview_wanted else self.builder.page).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMinimumWidth(self.view.minimumWidth())
        if (wide := self.width() >= em(76)) != self._wide:
            self._wide = self._preview_wanted = wide
            self._arrange()

    def export(self) -> None:
        from herofolio_desktop.print_centre import output

        finish_typing(self)
        output.Output(self, self.services, self.suggest(".pdf"), self._inputs).export(self.job)

    def print(self) -> None:
        finish_typing(self)
        self._print(self.job)

    def print_journal(self) -> None:
        finish_typing(self)
        self._print(replace(self.job, journal=True))

    def choose_portrait(self) -> None:
        with messages.reporting(self):
            for path in file_dialogs.files_to_open(
                self, "Choose a portrait", PICTURE_FILTER, self.services.folder
            )[:1]:
                self.take_portrait(path)

    def paste_portrait(self) -> None:
        if (image := QApplication.clipboard().image()).isNull():
            self.services.tell("Copy a picture first, and then paste it here as the portrait.")
        else:
            self.take_portrait(image)

    def take_portrait(self, source: Path | QImage) -> None:
        from herofolio_desktop.dialogs.crop_dialog import frame_portrait

        if portrait := frame_portrait(self, source):
            self.document.edit(lambda c: edits.put(c, "portrait", portrait), "portrait")

    @property
    def _inputs(self) -> list[Path]:
        return [self.path] if self.path else []

    def _print(self, job: Job) -> None:
        from herofolio_desktop.print_centre.print_dialog import PrintDialog

        # Most players own only the larger paper.
        job = replace(job, two_up=job.paper.small)
        PrintDialog(self, self.services, job, self.suggest(".pdf"), self._inputs).run()
        self.preview.pages.resume()

    def _chronicle(self, before: Character, after: Character) -> Character:
        return chronicled(after, self.game.gains(before), self.game.gains(after))

    def _show_paper(self, paper: Paper) -> None:
        self.paper = paper
        self.papers.setCurrentIndex(list(Paper).index(paper))
        self._redraw()

    def _redraw(self) -> None:
        if not self.document.playing:
            self.preview.pages.show_job(self.job)

    def _arrange(self) -> None:
        """A narrow window has room for the form or the preview, and not both."""
        self.builder.setVisible(self._wide or not self._preview_wanted)
        self.preview.setVisible(self._preview_wanted)
