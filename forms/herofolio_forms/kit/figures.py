"""Numbers that the rules work out, each with its reason."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import (
    clipped,
    connect_button,
    label,
    set_caption,
    set_tip,
    show_tip,
    styled,
)
from herofolio_forms.kit.budgets import explanation, level_of, standing
from herofolio_forms.kit.buttons import Button
from herofolio_forms.kit.fields import number
from herofolio_forms.kit.layout import column, fill, row, set_shown
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.results import Budget, Value
from herofolio_rules.text.wording import numeral

_MARK_MS = 700
_PILL_ICONS = {"error": "warning", "open": "circle-half", "": "check"}
_LONGEST_REASON = 240

# A value's key, or a function that gives it where it follows a name that is being typed.
ValueKey = str | Callable[[], str]


def value_at(form: Form[Doc], key: ValueKey) -> Value | None:
    """Return the value that `key` names just now, if the character has it."""
    return form.evaluation.values.get(key() if callable(key) else key)


def live_label(form: Form[Doc], read: Callable[[], str], look: str = "small") -> QLabel:
    """Make a label that shows what `read` gives, and takes no room while that is empty."""
    widget = label("", look)

    def show(words: str) -> None:
        widget.setText(words)
        set_shown(widget, bool(words))

    form.follow(read, show)
    return widget


class FigureTile(QFrame):
    """A derived number, marked for a moment when it changes. It says why on hover or focus."""

    def __init__(self, form: Form[Doc], key: ValueKey, look: str) -> None:
        super().__init__()
        styled(self, "tile").setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.number = label("", look, wrap=False)
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.name, self.reason = label("", "heading"), label("", "small")
        self._unmark = QTimer(self, singleShot=True, interval=_MARK_MS)
        self._unmark.timeout.connect(lambda: restyle(self, changed=False))
        form.follow(lambda: value_at(form, key), self._show)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.reason.setMinimumHeight(0)

    def _show(self, value: Value | None) -> None:
        shown = value.shown if value else "–"
        if self.isVisible() and shown != self.number.text():
            restyle(self, changed=True)
            self._unmark.start()
        self.number.setText(shown)
        self.setObjectName(f"value:{value.key}" if value else "")
        self.setAccessibleName(f"{value.label} {shown}" if value else "No number yet")
        set_tip(self, value.explanation if value else "")
        if value:
            self.name.setText(value.label)
            # Typesetting: a line shouldn't break within "rounded up".
            reason = value.reason.replace("rounded ", "rounded\u00a0")
            if self.reason.isVisible():
                # A line that it has once needed stays, so that the page does too.
                self.reason.setMinimumHeight(self.reason.height())
            self.reason.setText(clipped(reason, _LONGEST_REASON))


def figure(form: Form[Doc], key: ValueKey, *, strong: bool = False) -> QWidget:
    """Make a tile for a value: the number large, beside its name and reason."""
    tile = FigureTile(form, key, "figure")
    tile.setProperty("strong", strong)
    sized(tile.number, least_width=2.2)
    words = column(None, tile.name, tile.reason, None, gap=0)
    fill(QHBoxLayout(tile), tile.number, (words, 1), margins=(GAP, GAP, 12, GAP))
    return tile


def badge(form: Form[Doc], key: ValueKey, caption: str = "") -> QWidget:
    """Make a tile for a value that is small enough for a row."""
    tile = FigureTile(form, key, "number")
    sized(tile.number, least_width=1.8)
    captions = [(label(caption, "small", wrap=False), 1)] if caption else []
    fill(QHBoxLayout(tile), *captions, tile.number, gap=GAP // 2, margins=(GAP, 2))
    return tile


def score(
    form: Form[Doc],
    key: str,
    name: str,
    hint: str = "",
    *,
    value: str = "",
    least: int | None = None,
) -> QWidget:
    """Make a tile for a number that is chosen at creation.

    Where the `value` with that key has moved on from it, as by an advancement, the tile says so.
    """

    def now() -> str:
        current = form.evaluation.values.get(value)
        if current is None or len(current.terms) == 1:
            return ""
        return f"Now {numeral(current.number)}: {current.reason[:_LONGEST_REASON]}"

    heading = label(name, "heading")
    remarks = [label(hint, "small")] if hint else []
    remarks.append(live_label(form, now, "caption"))
    for each in (heading, *remarks):
        each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    field = number(form, key, name, least=least, bare=True, large=True, hint=hint)
    stepper = row(None, field, None, gap=0)
    return column(heading, stepper, *remarks, None, gap=2, margins=(4, 10), look="tile")


class Pill(Button):
    """What is left of a budget. Its lines show on hover, focus or a click."""

    def __init__(self) -> None:
        super().__init__()
        connect_button(styled(self, "pill"), lambda: show_tip(self))

    def display(self, budget: Budget) -> None:
        level = level_of(budget)
        set_caption(self, standing(budget), _PILL_ICONS[level])
        self.setObjectName(f"budget:{budget.key}")
        restyle(self, level=level)
        set_tip(self, explanation(budget))


def pill(form: Form[Doc], key: str) -> QWidget:
    """Make a pill for a budget. It takes no room while the character lacks that budget."""
    widget = Pill()
    holder = row(widget)

    def show(budget: Budget | None) -> None:
        widget.setVisible(budget is not None)
        if budget:
            widget.display(budget)

    form.follow(lambda: form.evaluation.budgets.get(key), show)
    return holder
