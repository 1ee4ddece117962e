"""The list of all problems, step by step, which drops from a button and covers the page."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.builder.remedies import Remedy, remedies
from herofolio_forms.builder.verdict import SIGNS, verdict
from herofolio_forms.kit.basics import Pressable, button, icon, label, named, styled, tool
from herofolio_forms.kit.focus import step_focus, stops
from herofolio_forms.kit.layout import column, discard, fill, flow, row, scrolling
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.results import Level, Problem

_MOST_SHOWN = 30
_NOTHING = "No rule is broken, and nothing is left to choose."

# Gives the position and the title of the step that a field is in.
StepOf = Callable[[str], tuple[int, str]]


class ProblemList(QFrame, Generic[Doc]):
    """`go_to` is called with the field of a problem that the player presses."""

    def __init__(
        self,
        opener: QWidget,
        document: OpenDocument[Doc],
        go_to: Callable[[str], object],
        step_of: StepOf = lambda field: (0, ""),
    ) -> None:
        super().__init__(opener, Qt.WindowType.Popup)
        named(styled(self, "popup"), "Problems")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # Or the opener would reopen it.
        self._document, self._go_to, self._step_of = document, go_to, step_of
        self._heading = label("", "heading")
        self._close = tool("x", "Close this list", self.close)
        self._top = row((self._heading, 1), self._close, margins=(2 * GAP, 4, 4, 0))
        self._rows: QWidget | None = None
        self._content = column()
        self._area = scrolling(self._content)
        fill(QVBoxLayout(self), self._top, (self._area, 1), gap=0, margins=1)
        self._refresh()
        self._place_at(opener)
        document.changed.connect(self._refresh)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def _refresh(self) -> None:
        self._heading.setText(verdict(self._document.evaluation)[0])
        if self._rows:
            discard(self._rows)
        self._rows = column(*self._lines(), None, gap=0, margins=(GAP, 0, GAP, GAP))
        if layout := self._content.layout():
            layout.addWidget(self._rows)
        self._rows.show()
        next(stops(self._rows), self._close).setFocus()

    def _lines(self) -> list[QWidget]:
        every = self._document.evaluation.problems
        if not every:
            return [_indented(label(_NOTHING, "muted"))]
        lines: list[QWidget] = []
        last_title = ""
        for problem in sorted(every[:_MOST_SHOWN], key=lambda each: self._step_of(each.field)):
            _, title = self._step_of(problem.field)
            if title != last_title:
                last_title = title
                lines.append(_indented(label(title, "caption")))
            lines.append(self._line(problem))
        if (hidden := len(every) - _MOST_SHOWN) > 0:
            lines.append(_indented(label(f"And {hidden} more, once these are settled.", "small")))
        return lines

    def _line(self, problem: Problem) -> QWidget:
        lead = Pressable(problem.message, partial(self._lead_to, problem.field), "bare")
        sign = icon("info", "inline")
        SIGNS[problem.level].show_on(sign)
        fill(lead.content, sign, (label(problem.message), 1), margins=(GAP, 4))
        line: QWidget = lead
        found = remedies(self._document, problem)
        if problem.level is Level.TODO and found and not found[-1].is_fix:
            # Leaving it undone must not look like the way to do it.
            line = row((lead, 1), styled(_button(found.pop()), "aside"), gap=0)
        if buttons := [_button(remedy) for remedy in found]:
            under = column(flow(*buttons, gap=4), margins=(em(1) + 2 * GAP, 0, 0, 4))
            return column(line, under, gap=0)
        return line

    def _lead_to(self, field: str) -> None:
        self.close()
        self._go_to(field)

    def _place_at(self, opener: QWidget) -> None:
        """Open under the opener, or over it if that is in the lower half of its window."""
        window = opener.window()
        frame = window.rect().translated(window.mapToGlobal(QPoint()))
        corner = opener.mapToGlobal(QPoint())
        upwards = corner.y() > frame.center().y()
        below = corner.y() + opener.height()
        room = (corner.y() - frame.top() if upwards else frame.bottom() - below) - GAP
        width = min(em(38), frame.width() - 2 * GAP)
        self.ensurePolished()
        rows = self._content.heightForWidth(width - 2 * GAP)
        height = min(room, self._top.sizeHint().height() + rows + GAP)
        left = max(frame.left(), min(corner.x(), frame.right() - width - GAP))
        self.setGeometry(left, corner.y() - height if upwards else below, width, height)


def _indented(words: QWidget) -> QWidget:
    return column(words, margins=(GAP, GAP, 0, 2))


def _button(remedy: Remedy) -> QWidget:
    widget = button("", remedy.apply)
    widget.repeats = False
    remedy.show_on(widget)
    return widget
