"""An open opponent, such as Arium's Fodder: its one-page form beside its card."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from herofolio_desktop.dialogs.banners import Answers
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.kept_file import KeptFile
from herofolio_desktop.print_centre.preview import Preview
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_desktop.tabs.linked_documents import Cast
from herofolio_desktop.tabs.tab import Tab
from herofolio_forms.binding.form import Form, Host
from herofolio_forms.builder.problems import ProblemList
from herofolio_forms.kit.basics import button, label, set_tip
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.focus import lead_to, region
from herofolio_forms.kit.inputs import Stepper
from herofolio_forms.kit.layout import column, fill, row, scrolling
from herofolio_forms.kit.menus import pop_menu
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.documents import edits
from herofolio_rules.evaluation.rules import OpponentKind
from herofolio_rules.text.order import sort_key
from herofolio_rules.text.wording import quoted

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window

_MOST_COPIES = 48


class OpponentView(Tab):
    has_preview = True

    def __init__(self, window: Window, kind: OpponentKind, file: KeptFile, new: bool) -> None:
        super().__init__(window, kind.rules, file, new)
        self._window, self._kind, self._copies = window, kind, 1
        packs, tell = self.services.packs(self.game.id), self.services.tell
        self._form: Form[Any] = Form(self.document, Host(packs, tell))
        self.problems = ProblemList(self.document, self.go_to)
        self._stepper = Stepper("Copies", lambda n, _: self._set_copies(n), 1, _MOST_COPIES)
        copies = (label("Copies", "caption", wrap=False), self._stepper)
        self.preview = Preview(self.services.renderer, row(*copies))
        build = import_module(
            f"herofolio_forms.games.{self.game.id.replace('-', '_')}.{kind.key}"
        ).FORM
        content = column(build(self._form), None, margins=(3 * GAP, 2 * GAP, 2 * GAP, 2 * GAP))
        self._form_pane = column((scrolling(region(content, kind.label)), 1), self.problems, gap=0)
        self._wide, self._preview_wanted = True, True
        body = row((self._form_pane, 62), (self.preview, 38), gap=0)
        header = region(self._header(), "Name and printing")
        fill(QVBoxLayout(self), self.banners, header, (body, 1), gap=0)
        self.document.changed.connect(self._refresh)
        self.document.revisited.connect(lambda field: self.go_to(field, focus=False))
        self._refresh()

    @property
    def title(self) -> str:
        return super().title or self._kind.unnamed(self.document.character)

    @property
    def job(self) -> Job:
        return Job((self.document.character,) * self._copies, self.services.paper)

    def go_to(self, field: str, *, focus: bool = True) -> None:
        while field and not self._form.find(field):
            field = field.rpartition(".")[0]
        if widget := self._form.find(field):
            lead_to(widget, focus=focus)

    def promote(self) -> None:
        """The opponent stays, since others of its sort may still be wanted."""
        from herofolio_desktop.shell.opening import make_tab

        character = edits.with_new_id(self._kind.promote(self.document.character))
        if make_tab(self._window, character, new=True).save():
            who = quoted(character.name, "This one")
            self.services.tell(
                f"{who} is now a full character. The {self._kind.label} is kept too."
            )

    def print(self) -> None:
        finish_typing(self)
        self._print(self.job)

    def toggle_preview(self) -> None:
        self._preview_wanted = not self._preview_wanted
        self._arrange()
        if self._preview_wanted and not self._wide:
            self.preview.pages.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (wide := self.width() >= em(76)) != self._wide:
            self._wide = self._preview_wanted = wide
            self._arrange()
        self.problems.make_room(3 if self.height() >= em(40) else 1)

    def _arrange(self) -> None:
        """A narrow window has room for the form or the card, and not both."""
        self._form_pane.setVisible(self._wide or not self._preview_wanted)
        self.preview.setVisible(self._preview_wanted)

    def _header(self) -> QWidget:
        promote = button("Promote to a character", self.promote, "arrow-fat-lines-up")
        set_tip(promote, "Makes a full character who is worse at nothing, and keeps this one too.")
        self._printer = button("Print cards", self._choose_cards, "printer", "primary")
        return row(
            Picture(self.game.emblem, 2.4),
            (text(self._form, "name", "Name", "What are they called?", bare=True), 1),
            promote,
            self._printer,
            margins=(3 * GAP, 12, 2 * GAP, 12),
            look="header",
        )

    def _choose_cards(self) -> None:
        """This one's, or where the library has others of its kind, all of theirs."""
        finish_typing(self)
        self.autosave.flush()
        self.services.catalogue.refresh_now()
        cast = Cast(self._window.lookup, self.services.home, self.game.id)
        this, cards = self.document.character, self.services.catalogue.index.in_library()
        ids = (card.id for card in cards if card.kind == self._kind.key)
        found = {**cast.find(ids), this.id: this}
        every = sorted(found.values(), key=lambda one: sort_key(one.name))
        if len(every) == 1:
            self.print()
            return
        all_of_them = partial(self._print, Job(tuple(every), self.services.paper))
        choices: Answers = {
            "This one…": self.print,
            f"All {len(every)} in your library…": all_of_them,
        }
        pop_menu(self._printer, choices)

    def _print(self, job: Job) -> None:
        inputs = [self.path] if self.path else []
        PrintDialog(self, self.services, job, self.suggest(".pdf"), inputs).run()
        self.preview.pages.resume()

    def _set_copies(self, copies: int) -> None:
        self._copies = max(1, min(copies, _MOST_COPIES))
        self._refresh()

    def _refresh(self) -> None:
        self._form.refresh()
        self.problems.refresh()
        self._stepper.display(self._copies)
        self.preview.pages.show_job(self.job)
