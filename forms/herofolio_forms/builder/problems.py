"""The list of problems under the form: each leads to its field, and offers its fixes."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QVBoxLayout

from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.builder.verdict import SIGNS, verdict
from herofolio_forms.kit.basics import (
    Pressable,
    button,
    cut_short,
    icon,
    label,
    set_caption,
    set_tip,
    styled,
)
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import FlowLayout, fill, scrolling
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import GAP, em
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.allowing import allow, disallow
from herofolio_rules.evaluation.results import Level, Problem

_MOST_SHOWN, _READY_AFTER_MS = 20, 150
_ALLOWING = "What the GM allows no longer counts as wrong."


class ProblemList(QFrame, Generic[Doc]):
    """`go_to` is called with the field of a problem that the player presses."""

    def __init__(self, document: OpenDocument[Doc], go_to: Callable[[str], object]) -> None:
        super().__init__()
        self._document, self._go_to = document, go_to
        self._rows: list[_Row[Doc]] = []
        self._opened, self._rows_in_view = True, 3
        self._heading = Pressable("Problems", self._toggle, "bare")
        self._icon, self._verdict, self._caret = icon("info"), label("", "heading"), icon("info")
        fill(self._heading.content, self._icon, (self._verdict, 1), self._caret, margins=(GAP, 4))
        content = QFrame()
        self._more = label("", "small")
        self._list = fill(QVBoxLayout(content), self._more, None, gap=0)
        self._area = scrolling(content)
        layout = QVBoxLayout(region(styled(self, "footer"), "Problems"))
        fill(layout, self._heading, self._area, gap=0, margins=(2 * GAP, 4, GAP, 4))
        QTimer.singleShot(_READY_AFTER_MS, self, self._make_first_rows)

    def make_room(self, rows: int) -> None:
        """Let the list be as high as this many `rows`. The rest are scrolled to."""
        self._rows_in_view = rows
        self.refresh()

    def refresh(self) -> None:
        evaluation = self._document.evaluation
        words, sign = verdict(evaluation)
        self._verdict.setText(words)
        self._heading.setAccessibleName(f"Problems: {words}")
        sign.show_on(self._icon)
        problems = evaluation.problems[:_MOST_SHOWN]
        caret = glyph("caret-down" if self._opened else "caret-up")
        self._caret.setText(caret if problems else "")
        while len(self._rows) < len(problems):
            self._add_row()
        for index, row in enumerate(self._rows):
            if index < len(problems):
                row.display(problems[index])
            row.setVisible(index < len(problems))
        hidden = len(evaluation.problems) - len(problems)
        self._more.setText(f"And {hidden} more, once these are settled.")
        self._more.setVisible(hidden > 0)
        self._area.setVisible(self._opened and bool(problems))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for row in self._rows:
            row.set_width(self.width())
        self._fit()

    def _add_row(self) -> None:
        self._rows.append(_Row(self._document, self._go_to))
        self._rows[-1].set_width(self.width())
        self._list.insertWidget(len(self._rows) - 1, self._rows[-1])

    def _make_first_rows(self) -> None:
        """Make the first rows in a quiet moment, and not at the keystroke that needs them."""
        while len(self._rows) < 2:
            self._add_row()
            self._rows[-1].hide()
        self._area.ensurePolished()

    def _fit(self) -> None:
        width, room = self.width() - 5 * GAP, em(2.1 * self._rows_in_view)
        height = self._list.totalHeightForWidth(width)
        if height > room:
            height = self._height_of_whole_rows(width, room) or room
        self._area.setFixedHeight(max(0, height))

    def _height_of_whole_rows(self, width: int, room: int) -> int:
        """The height of the first rows that fit into `room`, so that none is cut through."""
        height = 0
        for row in self._rows:
            with_row = height + row.heightForWidth(width)
            if row.isHidden() or with_row > room:
                break
            height = with_row
        return height

    def _toggle(self) -> None:
        self._opened = not self._opened
        self.refresh()


class _Row(QFrame, Generic[Doc]):
    """Reused from one problem to the next, since making widgets would slow a keystroke."""

    def __init__(self, document: OpenDocument[Doc], go_to: Callable[[str], object]) -> None:
        super().__init__()
        self._document = document
        self._problem = Problem(Level.NOTE, "", "", "")
        self._captions: list[str] = []
        self._width = 0
        self._lead = Pressable("", lambda: go_to(self._problem.field), "bare")
        self._icon, self._message = icon("info", ""), label()
        fill(self._lead.content, self._icon, (self._message, 1), margins=(10, 5))
        actions = QFrame()
        self._actions = FlowLayout(actions, GAP // 2)
        self._buttons: list[QPushButton] = []
        self._layout = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        fill(self._layout, (self._lead, 1), actions, gap=0, margins=(0, 0, GAP // 2, 0))
        self._layout.setAlignment(actions, self._icon.alignment())
        self._add_buttons(2)

    def set_width(self, width: int) -> None:
        self._width = width
        self._arrange()

    def _arrange(self) -> None:
        """The buttons go under the message where they would leave it too little room."""
        if self._width - self._actions.sizeHint().width() < em(26):
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
        else:
            self._layout.setDirection(QBoxLayout.Direction.LeftToRight)

    def display(self, problem: Problem) -> None:
        before, self._problem = self._problem, problem
        if (before.level, before.message) != (problem.level, problem.message):
            self._message.setText(problem.message)
            self._lead.setAccessibleName(problem.message)
            SIGNS[problem.level].show_on(self._icon)
        captions = [fix.label for fix in problem.fixes]
        if problem.allowed:
            captions.append("Withdraw")
        elif problem.level is not Level.NOTE:
            captions.append("GM allows it")
        if captions != self._captions or len(before.fixes) != len(problem.fixes):
            self._captions = captions
            self._show_buttons()

    def _add_buttons(self, count: int) -> None:
        while len(self._buttons) < count:
            self._buttons.append(button("", partial(self._press, len(self._buttons)), look="fix"))
            self._actions.addWidget(self._buttons[-1])
            self._buttons[-1].hide()

    def _show_buttons(self) -> None:
        self._add_buttons(len(self._captions))
        for index, widget in enumerate(self._buttons):
            if index < len(self._captions):
                is_fix = index < len(self._problem.fixes)
                _set_up_button(widget, self._captions[index], is_fix)
            widget.setVisible(index < len(self._captions))
        self._arrange()

    def _press(self, index: int) -> None:
        problem = self._problem
        if index < len(problem.fixes):
            self._document.edit(problem.fixes[index].apply, problem.field)
        else:
            change = disallow if problem.allowed else allow
            self._document.edit(lambda character: change(character, problem))


def _set_up_button(widget: QPushButton, caption: str, is_fix: bool) -> None:
    short = cut_short(caption, 26)
    set_caption(widget, short)
    widget.setAccessibleName(caption)
    restyle(widget, look="fix" if is_fix else "aside")
    if is_fix:
        set_tip(widget, "" if short == caption else caption)
    else:
        set_tip(widget, _ALLOWING)
