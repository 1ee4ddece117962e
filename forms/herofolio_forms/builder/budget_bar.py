"""The budgets in the builder's header: one line, whose height never changes."""

from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from herofolio_forms.kit.basics import Elided, Pressable, button, set_caption, set_tip, show_tip
from herofolio_forms.kit.budgets import explanation, level_of, standing, what_is_left
from herofolio_forms.kit.layout import column, fill
from herofolio_forms.look.lengths import GAP, em, small_font
from herofolio_forms.look.theme import restyle
from herofolio_rules.evaluation.results import Budget
from herofolio_rules.text.wording import counted, numeral

_BETWEEN, _PADDING = 4, GAP
_WIDEST_EMS, _MORE_EMS = 10, 5


class BudgetBar(QFrame):
    """Where room is short, totals are left out. Budgets that still don't fit share one button."""

    def __init__(self) -> None:
        super().__init__()
        self._budgets: list[Budget] = []
        self._meters: list[_Meter] = []
        self._more = button("", lambda: show_tip(self._more), look="aside")
        self._layout = fill(QHBoxLayout(self), None, self._more, gap=_BETWEEN)
        self._more.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def display(self, budgets: list[Budget]) -> None:
        if budgets != self._budgets:
            self._budgets = budgets
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        budgets = self._budgets
        brief = _across([_width_of(budget, brief=False) for budget in budgets]) > self.width()
        widths = [_width_of(budget, brief=brief) for budget in budgets]
        if _across(widths) > self.width():
            while widths and _across(widths) + em(_MORE_EMS) > self.width():
                widths.pop()
        while len(self._meters) < len(widths):
            self._meters.append(_Meter())
            self._layout.insertWidget(len(self._meters), self._meters[-1])
        for index, meter in enumerate(self._meters):
            if index < len(widths):
                meter.setFixedWidth(widths[index])
                meter.display(budgets[index], brief)
            meter.setVisible(index < len(widths))
        self._show_rest(budgets[len(widths) :])

    def _show_rest(self, budgets: list[Budget]) -> None:
        if budgets:
            set_caption(self._more, f"{len(budgets)} more")
            self._more.setAccessibleName(counted(len(budgets), "more budget"))
            set_tip(self._more, "\n".join(map(standing, budgets)))
        self._more.setVisible(bool(budgets))


class _Meter(Pressable):
    """A budget's name, over what is left of it. Its lines show on hover, focus or a click."""

    def __init__(self) -> None:
        super().__init__("", lambda: show_tip(self), "meter")
        self._shown: tuple[Budget, bool] | None = None
        self._name, self._left = Elided("", "small"), Elided("", "caption")
        lines = column(None, self._name, self._left, None, gap=0)
        fill(self.content, lines, margins=(_PADDING, 2, _PADDING // 2, 2))

    def display(self, budget: Budget, brief: bool) -> None:
        if (budget, brief) == self._shown:
            return
        self._shown = budget, brief
        self._name.setText(budget.label)
        self._left.setText(what_is_left(budget, brief=brief))
        restyle(self._left, level=level_of(budget))
        self.setObjectName(f"budget:{budget.key}")
        self.setAccessibleName(standing(budget))
        set_tip(self, explanation(budget))


def _width_of(budget: Budget, *, brief: bool) -> int:
    """It doesn't depend on what has been spent, so that spending moves nothing."""
    widest = "0" * len(numeral(budget.total))
    left = f"{widest} left" if brief else f"{widest} of {widest} left"
    return _width_for((budget.label, "00 over", left), em(_WIDEST_EMS))


@lru_cache
def _width_for(lines: tuple[str, ...], most: int) -> int:
    """`most` follows the text's size, so a width for another size is never given."""
    metrics = QFontMetrics(small_font(QFont.Weight.DemiBold))
    return min(max(map(metrics.horizontalAdvance, lines)), most) + 2 * _PADDING


def _across(widths: list[int]) -> int:
    return sum(widths) + _BETWEEN * len(widths)
