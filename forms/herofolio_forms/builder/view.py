"""The whole form of one character: its steps, a header, the open page and a footer."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.binding.form import D, Form, Host
from herofolio_forms.builder.common import common_sections
from herofolio_forms.builder.finish import finish_section
from herofolio_forms.builder.footer import Footer
from herofolio_forms.builder.header import Header
from herofolio_forms.builder.paged import PagedView
from herofolio_forms.builder.problem_list import ProblemList
from herofolio_forms.builder.sections import GameForm, Section, section_of, sections_of
from herofolio_forms.builder.verdict import verdict
from herofolio_forms.kit.basics import button, label, set_tip
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.layout import column, fill
from herofolio_forms.look.lengths import em, sized
from herofolio_rules.documents.character import C
from herofolio_rules.evaluation.results import Level, Problem
from herofolio_rules.ideas.finishing import Finisher


class Builder(PagedView[C, D]):
    """The Build view. `finisher` is the game's function for “Finish this for me”."""

    def __init__(
        self,
        document: OpenDocument[C, D],
        game: Identity,
        sections: GameForm[C, D],
        host: Host,
        show_play: Callable[[bool], object],
        finisher: Finisher[C],
    ) -> None:
        common: GameForm[C, D] = common_sections()
        every = (*sections, *common)
        making = [section for section in every if not section.later]
        later = [section for section in every if section.later]
        finish = finish_section(every, self.go_to, finisher, lambda: show_play(True))
        super().__init__(document, game, (*making, finish, *later), host, show_play)
        self._finish_index = len(making)
        self.header = Header(self._name, self.list_problems)
        self._back = button("Back", lambda: self.step(-1), look="quiet")
        self._next = sized(button("Next", lambda: self.step(1), look="primary"), least_width=5.5)
        self.footer = Footer(document, self.go_to, self.list_problems, self._back, self._next)
        middle = column(self.header, (self._page_holder, 1), self.footer, gap=0)
        fill(QHBoxLayout(self), self._sidebar, (middle, 1), gap=0)
        sized(self, least_width=34)
        document.revisited.connect(self._revisit)
        self.show_section(0)

    def show_section(self, index: int) -> None:
        super().show_section(index)
        # At the first and the last step one is only disabled, so that the other keeps its place.
        for each in (self._back, self._next):
            each.setVisible(index <= self._finish_index)
        self._back.setEnabled(index > 0)
        self._next.setEnabled(index < self._finish_index)
        name = f"Next: {self.sections[index + 1].title}" if self._next.isEnabled() else "Next"
        self._next.setAccessibleName(name)
        set_tip(self._next, name if self._next.isEnabled() else "")

    def go_to(self, field: str, *, focus: bool = True) -> QWidget | None:
        """Show the widget for `field`, or else for the nearest thing that holds it."""
        self.show_section(section_of(self.sections, field))
        while field:
            if widget := self._pages[self.current].form.find(field):
                lead_to(widget, focus=focus)
                return widget
            field = field.rpartition(".")[0]
        return None

    def list_problems(self, opener: QWidget) -> None:
        """Open the list of every step's problems, at the button `opener`."""
        ProblemList(opener, self.document, self.go_to, self._step_of).show()

    def retire(self) -> None:
        super().retire()
        self.document.revisited.disconnect(self._revisit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.set_narrow(self.width() < em(50))

    def _step_of(self, field: str) -> tuple[int, str]:
        """The open step comes first, and then the others in their order."""
        index = section_of(self.sections, field)
        return -1 if index == self.current else index, self.sections[index].title

    def _revisit(self, field: str) -> None:
        if not self.document.playing:
            self.go_to(field, focus=False)

    def _page_content(self, section: Section[C, D], form: Form[C, D]) -> list[QWidget]:
        return [label(section.intro, "muted"), section.build(form)]

    def _refresh(self) -> None:
        super()._refresh()
        evaluation = self.document.evaluation
        steps = sections_of(self.sections, evaluation.problems)
        placed = list(zip(evaluation.problems, steps, strict=True))
        self.header.display(evaluation)
        self._sidebar.display(placed)
        # Finish lists every problem itself.
        here = [] if self.current == self._finish_index else self._problems_here(placed)
        if self.current < self._finish_index:
            following = self.sections[self.current + 1].title
            self.footer.display(here, f"Go on to {following} whenever you like.")
        else:
            self.footer.display(here, *verdict(evaluation))

    def _problems_here(self, placed: list[tuple[Problem, int]]) -> list[Problem]:
        """This step's own problems, and every broken rule, which an edit here may have broken."""
        here = [problem for problem, step in placed if step == self.current]
        broken_here = sum(problem.level is Level.ERROR for problem in here)
        broken_elsewhere = [
            problem
            for problem, step in placed
            if step != self.current and problem.level is Level.ERROR
        ]
        return [*here[:broken_here], *broken_elsewhere, *here[broken_here:]]
