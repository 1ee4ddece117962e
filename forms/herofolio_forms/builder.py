"""The whole form of one character: sections, budgets, the open page and the problems."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QStackedLayout, QWidget

from herofolio_assets.identity import Identity
from herofolio_forms.common import COMMON_SECTIONS
from herofolio_forms.document import Document
from herofolio_forms.finish import finish_section
from herofolio_forms.form import Form, Host
from herofolio_forms.kit.basics import Elided, button, label
from herofolio_forms.kit.figures import Pill
from herofolio_forms.kit.layout import (
    FlowLayout,
    column,
    fill,
    in_reading_order,
    lead_to,
    row,
    scrolling,
)
from herofolio_forms.problems import Problems
from herofolio_forms.sections import GameForm, section_of
from herofolio_forms.sidebar import Sidebar
from herofolio_forms.theme import GAP, em
from herofolio_rules.evaluation import Budget

UNNAMED = "New character"


class Builder(QFrame):
    """A section is built when first shown, and only the one in view is kept up to date."""

    def __init__(
        self,
        document: Document[Any],
        game: Identity,
        sections: GameForm,
        host: Host,
    ) -> None:
        super().__init__()
        self.document = document
        every = (*sections, *COMMON_SECTIONS)
        making = [section for section in every if not section.later]
        later = [section for section in every if section.later]
        self.sections = (*making, finish_section(every, self.go_to), *later)
        self._last_step = len(making)
        self.current = 0
        self._reorder = QTimer(self, singleShot=True, interval=0)
        self._reorder.timeout.connect(self._order_tabs)
        self._host = replace(host, rearranged=self._reorder.start)
        self._pages: dict[int, tuple[Form[Any], QScrollArea]] = {}
        self._sidebar = Sidebar(game, self.sections, self.show_section)
        self._name = Elided("", "title")
        self._pills: list[Pill] = []
        self._budgets: list[Budget] = []
        pills, pages = QFrame(), QFrame()
        self._pill_layout = FlowLayout(pills)
        self._stack = QStackedLayout(pages)
        self.problems = Problems(document, self.go_to)
        self._header = column(self._name, pills, gap=6, margins=(3 * GAP, 10), look="header")
        middle = column(self._header, (pages, 1), self.problems, gap=0)
        fill(QHBoxLayout(self), self._sidebar, (middle, 1), gap=0)
        self.setMinimumWidth(em(34))
        document.changed.connect(self._refresh)
        document.revisited.connect(self._revisit)
        self.show_section(0)

    @property
    def page(self) -> QScrollArea:
        return self._pages[self.current][1]

    def show_section(self, index: int) -> None:
        if index not in self._pages:
            self._pages[index] = self._build(index)
            self._stack.addWidget(self._pages[index][1])
        self.current = index
        self._refresh()
        page, focused = self._pages[index][1], self.focusWidget()
        if page is not self._stack.currentWidget():
            self._stack.setCurrentWidget(page)
            # Qt would put the cursor in the page's first field, which then looks chosen.
            (focused if focused and self._sidebar.isAncestorOf(focused) else page).setFocus()
        self._sidebar.select(index)
        self._reorder.start()

    def step(self, sections: int) -> None:
        self.show_section((self.current + sections) % len(self.sections))
        self.page.verticalScrollBar().setValue(0)

    def go_to(self, field: str, *, focus: bool = True) -> QWidget | None:
        """Show the widget for `field`, or else for the nearest thing that holds it."""
        self.show_section(section_of(self.sections, field))
        while field:
            if widget := self._pages[self.current][0].find(field):
                lead_to(widget, focus=focus)
                return widget
            field = field.rpartition(".")[0]
        return None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.set_narrow(self.width() < em(50))
        self._name.setVisible(self.height() >= em(34))
        self.problems.make_room(
            3 if self.height() >= em(40) else 2 if self.height() >= em(28) else 1
        )

    def _revisit(self, field: str) -> None:
        self.go_to(field, focus=False)

    def _build(self, index: int) -> tuple[Form[Any], QScrollArea]:
        section, form = self.sections[index], Form(self.document, self._host)
        steps: list[QWidget | None] = [None]
        if 0 < index <= self._last_step:
            steps.insert(0, button("Back", lambda: self.step(-1), "arrow-left", "quiet"))
        if index < self._last_step:
            caption = f"Next: {self.sections[index + 1].title}"
            steps.append(button(caption, lambda: self.step(1), look="primary"))
        content = column(
            label(section.intro, "muted"),
            section.build(form),
            row(*steps),
            None,
            gap=2 * GAP,
            margins=(3 * GAP, 2 * GAP, 2 * GAP, 2 * GAP),
        )
        content.setMaximumWidth(em(66))
        return form, scrolling(content)

    def _refresh(self) -> None:
        evaluation = self.document.evaluation
        self._name.setText(self.document.character.name.strip() or UNNAMED)
        # A key with a colon belongs to one named row, which shows that budget itself.
        budgets = (budget for key, budget in evaluation.budgets.items() if ":" not in key)
        self._show_budgets([budget for budget in budgets if budget.total or budget.spent])
        self._pages[self.current][0].refresh()
        self._sidebar.display(evaluation)
        self.problems.refresh()

    def _show_budgets(self, budgets: list[Budget]) -> None:
        while len(self._pills) < len(budgets):
            self._pills.append(Pill())
            self._pill_layout.addWidget(self._pills[-1])
        for index, pill in enumerate(self._pills):
            if budgets[index : index + 1] not in ([], self._budgets[index : index + 1]):
                pill.display(budgets[index])
            pill.setVisible(index < len(budgets))
        self._budgets = budgets

    def _order_tabs(self) -> None:
        page = self.page
        before = [*in_reading_order(self._sidebar), *in_reading_order(self._header)]
        stops = [*before, page, *in_reading_order(page), *in_reading_order(self.problems)]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)
