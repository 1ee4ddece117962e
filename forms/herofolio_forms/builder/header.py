"""The builder's header: who this is, how they stand, and what is left to spend."""

from collections.abc import Callable

from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QWidget

from herofolio_forms.builder.budget_bar import BudgetBar
from herofolio_forms.builder.verdict import verdict
from herofolio_forms.kit.basics import Elided, Pressable, icon, set_tip, styled
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import column, fill
from herofolio_forms.look.lengths import GAP, em, sized, small_font
from herofolio_rules.evaluation.results import Evaluation

_NAME_EMS, _NARROW_NAME_EMS = 15.5, 10


class Header(QFrame):
    """It has one height, so that no edit moves the page under it."""

    def __init__(self, name: Elided, list_problems: Callable[[QWidget], object]) -> None:
        """`list_problems` opens the list of all problems, at the button that it is given."""
        super().__init__()
        self.verdict = Pressable("", lambda: list_problems(self.verdict), "bare")
        set_tip(self.verdict, "List all that is still to do, in every step.")
        self._sign, self._words = icon("info", "inline"), Elided("", "small")
        self._words.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._caret = icon("caret-down", "inline")
        fill(
            self.verdict.content, self._sign, self._words, self._caret, None, gap=4, margins=(4, 0)
        )
        self._who = column(None, column(name, margins=(4, 0)), self.verdict, None, gap=0)
        self._budgets = BudgetBar()
        layout = QHBoxLayout(region(styled(self, "header"), "Problems and points"))
        fill(layout, self._who, (self._budgets, 1), margins=(3 * GAP - 4, 5, 2 * GAP, 6))
        sized(self, height=2.8, plus=11)

    def display(self, evaluation: Evaluation) -> None:
        words, sign = verdict(evaluation)
        if words != self._words.text():
            self._words.setText(words)
            self.verdict.setAccessibleName(f"Problems: {words}")
            self._fit_verdict()
        sign.show_on(self._sign)
        # A minor budget belongs to one row, which shows it itself.
        budgets = [budget for budget in evaluation.budgets.values() if not budget.minor]
        self._budgets.display([budget for budget in budgets if budget.total or budget.spent])

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= em(50)
        self._who.setFixedWidth(em(_NAME_EMS if roomy else _NARROW_NAME_EMS))
        self._fit_verdict()

    def _fit_verdict(self) -> None:
        """The caret follows the words, which are cut short where the name's room is too little."""
        needed = QFontMetrics(small_font()).horizontalAdvance(self._words.text()) + 2
        self._words.setFixedWidth(min(needed, self._who.width() - em(2) - 3 * GAP))
