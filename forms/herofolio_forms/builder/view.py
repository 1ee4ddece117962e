"""The whole form of one character: sections, budgets, the open page and the problems."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.binding.form import D, Form, Host
from herofolio_forms.builder.common import common_sections
from herofolio_forms.builder.finish import finish_section
from herofolio_forms.builder.paged import PagedView
from herofolio_forms.builder.problems import ProblemList
from herofolio_forms.builder.sections import GameForm, Section, section_of
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.figures import Pill
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.layout import LayoutPart, column, fill, row
from herofolio_forms.look.lengths import em, sized
from herofolio_rules.documents.character import C
from herofolio_rules.evaluation.results import Budget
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
        finish = finish_section(every, lambda field: self.go_to(field), finisher)
        super().__init__(document, game, (*making, finish, *later), host, show_play)
        self._finish_index = len(making)
        self._pills: list[Pill] = []
        self._budgets: list[Budget] = []
        self.problems = ProblemList(document, self.go_to)
        middle = column(self._header, (self._page_holder, 1), self.problems, gap=0)
        fill(QHBoxLayout(self), self._sidebar, (middle, 1), gap=0)
        sized(self, least_width=34)
        document.revisited.connect(self._revisit)
        self.show_section(0)

    def go_to(self, field: str, *, focus: bool = True) -> QWidget | None:
        """Show the widget for `field`, or else for the nearest thing that holds it."""
        self.show_section(section_of(self.sections, field))
        while field:
            if widget := self._pages[self.current].form.find(field):
                lead_to(widget, focus=focus)
                return widget
            field = field.rpartition(".")[0]
        return None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.set_narrow(self.width() < em(50))
        self._name.setVisible(self.height() >= em(34))
        self.problems.make_room(self._room_for_problems())

    def _room_for_problems(self) -> int:
        if self.height() >= em(40):
            return 3
        return 2 if self.height() >= em(28) else 1

    def _revisit(self, field: str) -> None:
        if not self.document.playing:
            self.go_to(field, focus=False)

    def _page_content(self, section: Section[C, D], form: Form[C, D]) -> list[QWidget]:
        index = self.sections.index(section)
        buttons: list[LayoutPart] = [None]  # Back is left of the spare room, and Next right of it.
        if 0 < index <= self._finish_index:
            buttons.insert(0, button("Back", lambda: self.step(-1), "arrow-left", "quiet"))
        if index < self._finish_index:
            caption = f"Next: {self.sections[index + 1].title}"
            buttons.append(button(caption, lambda: self.step(1), look="primary"))
        return [label(section.intro, "muted"), section.build(form), row(*buttons)]

    def _refresh(self) -> None:
        super()._refresh()
        evaluation = self.document.evaluation
        # A minor budget belongs to one row, which shows it itself.
        budgets = [budget for budget in evaluation.budgets.values() if not budget.minor]
        self._show_budgets([budget for budget in budgets if budget.total or budget.spent])
        self._sidebar.display(evaluation)
        self.problems.refresh()

    def _show_budgets(self, budgets: list[Budget]) -> None:
        while len(self._pills) < len(budgets):
            self._pills.append(Pill())
            self._pill_layout.addWidget(self._pills[-1])
        for index, pill in enumerate(self._pills):
            in_use = index < len(budgets)
            was_in_use = index < len(self._budgets)
            if in_use and not (was_in_use and budgets[index] == self._budgets[index]):
                pill.display(budgets[index])
            pill.setVisible(in_use)
        self._budgets = budgets
