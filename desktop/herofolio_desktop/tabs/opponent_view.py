"""An open opponent, such as Arium's Fodder: its one-page form beside its card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from herofolio_desktop.games.game import OpponentParts
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.document_file import DocumentFile
from herofolio_desktop.print_centre.preview import Preview
from herofolio_desktop.print_centre.print_dialog import PrintDialog
from herofolio_desktop.tabs.linked_characters import LinkedCharacters
from herofolio_desktop.tabs.preview_layout import PreviewLayout
from herofolio_desktop.tabs.tab import Tab
from herofolio_desktop.workspace.beginning import begin
from herofolio_desktop.workspace.interface import Workspace
from herofolio_forms.binding.form import Form, Host
from herofolio_forms.builder.footer import Footer
from herofolio_forms.builder.problem_list import ProblemList
from herofolio_forms.kit.basics import button, label, set_tip
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.focus import lead_to, region
from herofolio_forms.kit.inputs import Stepper
from herofolio_forms.kit.layout import column, fill, row, scrolling
from herofolio_forms.kit.menus import pop_menu
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.character import Character
from herofolio_rules.text.order import sort_key
from herofolio_rules.text.wording import quoted

_MOST_COPIES = 48


class OpponentView(Tab[Character]):
    """One of the GM's lighter characters."""

    has_preview = True

    def __init__(
        self,
        workspace: Workspace,
        opponent: OpponentParts,
        character: Character,
        file: DocumentFile,
        *,
        new: bool,
    ) -> None:
        """`opponent` is what the game supplies for characters of this sort."""
        kind = opponent.kind()
        super().__init__(workspace, kind.rules, character, file, new=new)
        self._kind, self._copies = kind, 1
        packs, tell = self.services.packs(self.game), self.services.tell
        self._form = Form(self.document, Host(packs, tell))
        self._footer = Footer(self.document, self.go_to, self.list_problems)
        self._stepper = Stepper(
            "Copies", lambda copies, _typed: self._set_copies(copies), 1, _MOST_COPIES
        )
        copies = (label("Copies", "caption", wrap=False), self._stepper)
        self.preview = Preview(self.services.renderer, row(*copies))
        build = opponent.form()
        content = column(build(self._form), None, margins=(3 * GAP, 2 * GAP, GAP // 2, 2 * GAP))
        page = scrolling(region(content, kind.label))
        page.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        form_pane = column((page, 1), self._footer, gap=0)
        self._panes = PreviewLayout(form_pane, self.preview)
        body = row((form_pane, 62), (self.preview, 38), gap=0)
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

    def take_first_focus(self) -> None:
        self.go_to("name", focus=not self.document.character.name)

    def go_to(self, field: str, *, focus: bool = True) -> None:
        """Bring the widget for a field into view, or else that for what the field is in."""
        while field and not self._form.find(field):
            field = field.rpartition(".")[0]
        if widget := self._form.find(field):
            lead_to(widget, focus=focus)

    def list_problems(self, opener: QWidget) -> None:
        ProblemList(opener, self.document, self.go_to).show()

    def promote(self) -> None:
        """Make a full character of it. The opponent stays, as others of its sort may be wanted."""
        character = self._kind.promote(self.document.character)
        if begin(self.workspace, character).save():
            who = quoted(character.name, "This one")
            self.services.tell(
                f"{who} is now a full character. The {self._kind.label} is kept too."
            )

    def print(self) -> None:
        finish_typing(self)
        self._print(self.job)

    def toggle_preview(self) -> None:
        self._panes.show_preview(not self._panes.preview_shown)
        if self._panes.preview_shown and not self._panes.room_for_both:
            self.preview.pages.setFocus()

    def toggle_enlarged(self) -> None:
        self.preview.pages.toggle_enlarged()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panes.fit(self.width())

    def _header(self) -> QWidget:
        promote = button("Promote to a character", self.promote, "arrow-fat-lines-up")
        set_tip(promote, "Makes a full character who is worse at nothing, and keeps this one too.")
        self._print_button = button("Print cards", self._choose_cards, "printer", "primary")
        return row(
            Picture(self.game.emblem, 2.4),
            (text(self._form, "name", "Name", "What are they called?", bare=True), 1),
            promote,
            self._print_button,
            margins=(3 * GAP, 12, 2 * GAP, 12),
            look="header",
        )

    def _choose_cards(self) -> None:
        """Print this one's card. If the library has others of its kind, offer all of theirs too."""
        finish_typing(self)
        self.autosave.flush()
        self.services.catalogue.refresh_now()
        others = LinkedCharacters(self.workspace, self.game.played_as)
        this, cards = self.document.character, self.services.catalogue.index.in_library()
        ids = (card.id for card in cards if card.kind == self._kind.key)
        found = {**others.find(ids), this.id or "": this}
        every = sorted(found.values(), key=lambda one: sort_key(one.name))
        if len(every) == 1:
            self.print()
            return
        all_of_them = partial(self._print, Job(tuple(every), self.services.paper))
        choices: dict[str, Callable[[], object]] = {
            "This one…": self.print,
            f"All {len(every)} in your library…": all_of_them,
        }
        pop_menu(self._print_button, choices)

    def _print(self, job: Job) -> None:
        inputs = [self.path] if self.path else []
        PrintDialog(self, self.services, job, self.suggested_path(".pdf"), inputs).run()
        self.preview.pages.resume()

    def _set_copies(self, copies: int) -> None:
        self._copies = max(1, min(copies, _MOST_COPIES))
        self._refresh()

    def _refresh(self) -> None:
        self._form.refresh()
        self._footer.display(self.document.evaluation.problems, "Ready to play")
        self._stepper.display(self._copies)
        self.preview.pages.show_job(self.job)
