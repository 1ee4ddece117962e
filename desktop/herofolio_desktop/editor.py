"""One open character: its form, its preview and its file."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSplitter

from herofolio_desktop import dialogs, output, storage
from herofolio_desktop.games import GAMES
from herofolio_desktop.jobs import Job
from herofolio_desktop.names import SUFFIX, file_name
from herofolio_desktop.preview import Preview
from herofolio_desktop.print_dialog import PrintDialog
from herofolio_desktop.services import Services
from herofolio_forms.builder import UNNAMED, Builder
from herofolio_forms.document import Document
from herofolio_forms.kit.basics import button
from herofolio_forms.kit.layout import fill, row
from herofolio_forms.theme import GAP, Accented, em
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.wording import quoted
from herofolio_sheets.paper import Paper


class Editor(Accented):
    # Its name, its file, its history or whether it is saved has changed.
    changed = Signal()

    def __init__(self, services: Services, character: Character, path: Path | None) -> None:
        self.game = GAMES[character.game]
        super().__init__(services.theme, self.game.accent)
        self._services, self.path = services, path
        self.paper = Paper.LETTER
        self.document: Document[Any] = Document(self.game.rules(), character, self)
        self._papers = {
            paper: button(paper.label, partial(self.choose_paper, paper), look="chip")
            for paper in Paper
        }
        footer = row(
            None,
            button("Export PDF", self.export, "file-pdf"),
            button("Print", self.print, "printer", "primary"),
            margins=(2 * GAP, GAP),
            look="footer",
        )
        self.preview = Preview(services.renderer, *self._papers.values(), footer=footer)
        packs = services.packs(self.game.id)
        self.builder = Builder(self.document, self.game, self.game.form(), packs, services.tell)
        self._split = QSplitter(Qt.Orientation.Horizontal, handleWidth=1, childrenCollapsible=False)
        self._split.addWidget(self.builder)
        self._split.addWidget(self.preview)
        self._split.setSizes([6900, 3100])
        self._wide, self._preview_wanted = True, True
        fill(QHBoxLayout(self), self._split)
        self.setMinimumWidth(self.builder.minimumWidth())
        self.document.changed.connect(self._redraw)
        self.document.refused.connect(services.tell)
        self.document.history.indexChanged.connect(self.changed)
        self.document.history.cleanChanged.connect(self.changed)
        self.choose_paper(self.paper)

    @property
    def title(self) -> str:
        return " ".join(self.document.character.name.split())[:60] or UNNAMED

    @property
    def modified(self) -> bool:
        return not self.document.history.isClean()

    @property
    def job(self) -> Job:
        return Job((self.document.character,), self.paper)

    def choose_paper(self, paper: Paper) -> None:
        self.paper = paper
        for each, chip in self._papers.items():
            chip.setCheckable(True)
            chip.setChecked(each is paper)
        self._redraw()

    def toggle_preview(self) -> None:
        self._preview_wanted = not self._preview_wanted
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (wide := self.width() >= em(76)) != self._wide:
            self._wide = self._preview_wanted = wide
            self._arrange()

    def save(self) -> bool:
        return self._save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        path = dialogs.file_to_write(self, "Save as", "Herofolio character", self._suggest(SUFFIX))
        return path is not None and self._save_to(path)

    def may_close(self) -> bool:
        if not self.modified:
            return True
        words = f"The changes to {quoted(self.title)} will be lost if you don't."
        answer = dialogs.ask(self, "Save your changes?", words, "Don't save", "Cancel", "Save")
        return answer == "Don't save" or (answer == "Save" and self.save())

    def export(self) -> None:
        if path := output.export(self, self.job, self._suggest(".pdf"), self._inputs):
            self._services.folder = path.parent
            self._services.tell(f"Saved {path.name}")

    def print(self) -> None:
        # Most players own only letter paper.
        job = Job(self.job.subjects, self.paper, two_up=self.paper is Paper.HALF_LETTER)
        folder = self._suggest(".pdf").parent
        PrintDialog(self, self._services.renderer, job, folder, self._inputs).run()
        self.preview.pages.resume()

    @property
    def _inputs(self) -> list[Path]:
        return [self.path] if self.path else []

    def _suggest(self, suffix: str) -> Path:
        if self.path:
            return self.path.with_suffix(suffix)
        return self._services.folder / file_name(self.document.character.name, suffix)

    def _save_to(self, path: Path) -> bool:
        try:
            storage.save(self.document.character, path)
        except HerofolioError as error:
            elsewhere = "Save somewhere else"
            answer = dialogs.ask(self, "It wasn't saved", str(error), "Cancel", elsewhere)
            return answer == elsewhere and self.save_as()
        self.path, self._services.folder = path, path.parent
        self.document.history.setClean()
        self.changed.emit()
        return True

    def _redraw(self) -> None:
        self.preview.pages.show_job(self.job)

    def _arrange(self) -> None:
        """A narrow window has room for the form or the preview, and not both."""
        self.builder.setVisible(self._wide or not self._preview_wanted)
        self.preview.setVisible(self._preview_wanted)
