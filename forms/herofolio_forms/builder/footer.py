"""The bar under a form: the next thing to do here, with its fixes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QWidget

from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.builder.remedies import Remedy, remedies
from herofolio_forms.builder.verdict import ALL_GOOD, SIGNS, Sign
from herofolio_forms.kit.basics import Elided, Pressable, button, icon, set_caption, set_tip, styled
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.results import Level, Problem

_MOST_BUTTONS = 3


def as_high_as_a_footer(bar: QFrame) -> QFrame:
    """Give `bar` the footer's height, so that the two make one line across the window."""
    return sized(bar, height=2.6, plus=20)


class Footer(QFrame, Generic[Doc]):
    """It has one height, so that a problem which comes or goes moves nothing.

    `go_to` leads to a field. `list_problems` opens the whole list, at the button that it is given.
    `trailing` stands at the right end.
    """

    def __init__(
        self,
        document: OpenDocument[Doc],
        go_to: Callable[[str], object],
        list_problems: Callable[[QWidget], object],
        *trailing: QWidget,
    ) -> None:
        super().__init__()
        self._document = document
        self._problems: Sequence[Problem] = ()
        self._remedies: list[Remedy] = []
        # What the widgets were last set from.
        self._shown: object = None
        self._lead = Pressable("", lambda: go_to(self._problems[0].field), "bare")
        self._lead.repeats = False
        self._sign, self._message = icon("info", "inline"), Elided()
        fill(self._lead.content, self._sign, (self._message, 1), margins=(GAP, 1))
        self._calm_sign, self._calm_words = icon("info", "inline"), Elided("", "muted")
        self._calm = row(self._calm_sign, (self._calm_words, 1), margins=(GAP, 1))
        self._buttons = [button("", partial(self._press, i)) for i in range(_MOST_BUTTONS)]
        for widget in self._buttons:
            styled(widget, "fix").repeats = False
        self._more = button("", lambda: list_problems(self._more), look="aside")
        self._actions = row(*self._buttons, self._more, None, gap=4, margins=(3 * GAP + 6, 0, 0, 0))
        self._lines = column(None, self._calm, self._lead, self._actions, None, gap=1)
        self._lines.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = QHBoxLayout(region(styled(self, "footer"), "To do next"))
        fill(layout, (self._lines, 1), *trailing, margins=(2 * GAP, 2, 2 * GAP, 2))
        as_high_as_a_footer(self)

    def display(self, problems: Sequence[Problem], calm: str, sign: Sign = ALL_GOOD) -> None:
        """Show the first of `problems`, or the words `calm` after `sign` if there are none."""
        self._problems = problems
        self._remedies = self._remedies_in_view()
        self._calm.setVisible(not problems)
        self._lead.setVisible(bool(problems))
        if problems:
            self._show_problem(problems[0])
        else:
            self._calm_words.setText(calm)
            sign.show_on(self._calm_sign)
        self._show_actions()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_actions()

    def _remedies_in_view(self) -> list[Remedy]:
        """Leaving a to-do undone is rarely wanted, so only the whole list offers that."""
        if not self._problems:
            return []
        first = self._problems[0]
        found = remedies(self._document, first)
        return [each for each in found if each.is_fix or first.level is not Level.TODO]

    def _show_problem(self, problem: Problem) -> None:
        SIGNS[problem.level].show_on(self._sign)
        if problem.message != self._lead.accessibleName():
            self._message.setText(problem.message)
            self._lead.setAccessibleName(problem.message)
            set_tip(self._lead, problem.message)

    def _show_actions(self) -> None:
        """Show the buttons that fit. Whatever is left out or cut short is in the whole list."""
        room = self._lines.width() - 3 * GAP - em(1)
        is_cut = bool(self._problems) and self._message.sizeHint().width() > room
        others = max(0, len(self._problems) - 1)
        now = [each.caption for each in self._remedies], others, is_cut, room
        if now == self._shown:
            return
        self._shown = now
        set_caption(self._more, f"{others} more here" if others else "Show all", "caret-up")
        room -= self._more.sizeHint().width()
        fitting = 0
        for widget, remedy in zip(self._buttons, self._remedies, strict=False):
            remedy.show_on(widget)
            room -= widget.sizeHint().width() + GAP // 2
            if room >= 0:
                fitting += 1
        for index, widget in enumerate(self._buttons):
            widget.setVisible(index < fitting)
        has_more = bool(others) or is_cut or fitting < len(self._remedies)
        self._more.setVisible(has_more)
        self._actions.setVisible(has_more or fitting > 0)

    def _press(self, index: int) -> None:
        self._remedies[index].apply()
