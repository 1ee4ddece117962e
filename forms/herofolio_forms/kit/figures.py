"""Numbers that the rules work out, each with its reason."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import label, set_caption, set_tip, show_tip, styled, wire
from herofolio_forms.kit.fields import number
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.evaluation.results import Budget, Line, Value
from herofolio_rules.text.wording import numeral

_MARK_MS = 700
_MOST_LINES = 12
_LONGEST_REASON = 240

# A value's key, or a function that gives it where it follows a name that is being typed.
Key = str | Callable[[], str]


def live_label(form: Form[Any], read: Callable[[], str], look: str = "small") -> QLabel:
    """Words that follow the character, and take no room while there are none."""
    widget = label("", look)

    def show(words: str) -> None:
        widget.setText(words)
        if not words or widget.parentWidget():
            widget.setVisible(bool(words))

    form.follow(read, show)
    return widget


class FigureTile(QFrame):
    """A derived number, marked for a moment when it changes. It says why on hover or focus."""

    def __init__(self, form: Form[Any], key: Key, look: str) -> None:
        super().__init__()
        styled(self, "tile").setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.number = label("", look, wrap=False)
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.name, self.reason = label("", "heading"), label("", "small")
        self._unmark = QTimer(self, singleShot=True, interval=_MARK_MS)
        self._unmark.timeout.connect(lambda: restyle(self, changed=False))
        form.follow(lambda: form.evaluation.values.get(key() if callable(key) else key), self._show)

    def _show(self, value: Value | None) -> None:
        shown = numeral(value.number) if value else "–"
        if self.isVisible() and shown != self.number.text():
            restyle(self, changed=True)
            self._unmark.start()
        self.number.setText(shown)
        self.setObjectName(f"value:{value.key}" if value else "")
        self.setAccessibleName(f"{value.label} {shown}" if value else "No number yet")
        set_tip(self, value.explanation if value else "")
        if value:
            reason = value.reason
            self.name.setText(value.label)
            reason = reason.replace("rounded ", "rounded\u00a0")
            self.reason.setText(reason[:_LONGEST_REASON] + "…" * (len(reason) > _LONGEST_REASON))


def figure(form: Form[Any], key: Key, *, strong: bool = False) -> QWidget:
    """A tile: the number large, beside its name and reason."""
    tile = FigureTile(form, key, "figure")
    tile.setProperty("strong", strong)
    sized(tile.number, least_width=2.2)
    words = column(None, tile.name, tile.reason, None, gap=0)
    fill(QHBoxLayout(tile), tile.number, (words, 1), margins=(GAP, GAP, 12, GAP))
    return tile


def badge(form: Form[Any], key: Key, caption: str = "") -> QWidget:
    """A derived number small enough for a row."""
    tile = FigureTile(form, key, "number")
    sized(tile.number, least_width=1.8)
    captions = [(label(caption, "small", wrap=False), 1)] if caption else []
    fill(QHBoxLayout(tile), *captions, tile.number, gap=GAP // 2, margins=(GAP, 2))
    return tile


def score(
    form: Form[Any],
    key: str,
    name: str,
    hint: str = "",
    *,
    value: str = "",
    least: int | None = None,
) -> QWidget:
    """A tile for a number chosen at creation. Where `value` has moved on from it, it says so."""

    def now() -> str:
        current = form.evaluation.values.get(value)
        if current is None or len(current.terms) == 1:
            return ""
        return f"Now {numeral(current.number)}: {current.reason[:_LONGEST_REASON]}"

    words = [label(name, "heading"), label(hint, "small"), live_label(form, now, "caption")]
    for each in words:
        each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    field = number(form, key, name, least=least, bare=True, large=True, hint=hint)
    stepper = row(None, field, None, gap=0)
    hints = words[1:] if hint else words[2:]
    return column(words[0], stepper, *hints, None, gap=2, margins=(4, 10), look="tile")


class Pill(QPushButton):
    """A budget at a glance. Its lines show on hover, focus or a click."""

    def __init__(self) -> None:
        super().__init__()
        wire(styled(self, "pill"), lambda: show_tip(self))

    def display(self, budget: Budget) -> None:
        caption = f"{budget.label} {numeral(budget.spent)} of {numeral(budget.total)}"
        level = "error" if budget.left < 0 else "todo" if budget.left else ""
        set_caption(self, caption, {"error": "warning", "todo": "circle-half", "": "check"}[level])
        self.setObjectName(f"budget:{budget.key}")
        restyle(self, level=level)
        set_tip(self, explain(budget))


def pill(form: Form[Any], key: str) -> QWidget:
    """A budget, beside what spends it. One that the character lacks takes no room."""
    widget = Pill()
    holder = row(widget)

    def show(budget: Budget | None) -> None:
        widget.setVisible(budget is not None)
        if budget:
            widget.display(budget)

    form.follow(lambda: form.evaluation.budgets.get(key), show)
    return holder


def explain(budget: Budget) -> str:
    left = f"{budget.left} left" if budget.left >= 0 else f"{-budget.left} over"
    lines = [
        f"{budget.label}: {left}",
        f"\nYou have {numeral(budget.total)}",
        *_lines(budget.granted),
        f"\nYou have used {numeral(budget.spent)}",
        *_lines(budget.spending),
    ]
    return "\n".join([*lines, f"\nRuling: {budget.ruling}"] if budget.ruling else lines)


def _lines(lines: Sequence[Line]) -> list[str]:
    shown, rest = list(lines[:_MOST_LINES]), lines[_MOST_LINES:]
    if rest:
        shown.append(Line(f"{len(rest)} more", sum(line.amount for line in rest)))
    return [f"· {line.label[:60]}: {numeral(line.amount)}" for line in shown]


# FORMER NAMES
live = live_label
Figure = FigureTile
