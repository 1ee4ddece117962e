"""The list of problems under the form: each leads to its field, and offers its fixes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QVBoxLayout

from herofolio_forms.binding.document import OpenDocument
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
from herofolio_rules.documents import edits
from herofolio_rules.evaluation.results import Evaluation, Level, Problem
from herofolio_rules.text.wording import counted

ICONS = {Level.ERROR: "warning-fill", Level.TODO: "circle-half", Level.NOTE: "info"}
_MOST_SHOWN, _READY_AFTER_MS = 20, 150
_ALLOWING = "What the GM allows no longer counts as wrong."


def verdict(evaluation: Evaluation[Any]) -> tuple[str, str, str]:
    """How the character stands: the words, the icon and the level to colour it by."""
    errors, todos, notes = (evaluation.count(level) for level in Level)
    parts = [
        counted(errors, "broken rule") if errors else "",
        f"{todos} to do" if todos else "",
        "" if errors or todos else "Ready to play",
        counted(notes, "note") if notes else "",
    ]
    words = " · ".join(filter(None, parts))
    level = Level.ERROR if errors else Level.TODO if todos else None
    return (words, ICONS[level], level.value) if level else (words, "check-circle-fill", "good")


class ProblemList(QFrame):
    def __init__(self, document: OpenDocument[Any], go_to: Callable[[str], object]) -> None:
        super().__init__()
        self._document, self._go_to = document, go_to
        self._rows: list[_Row] = []
        self._opened, self._room = True, 3
        self._heading = Pressable("Problems", self._toggle, "bare")
        self._icon, self._verdict, self._caret = icon("info"), label("", "heading"), icon("info")
        fill(self._heading.content, self._icon, (self._verdict, 1), self._caret, margins=(GAP, 4))
        content = QFrame()
        self._more = label("", "small")
        self._list = fill(QVBoxLayout(content), self._more, None, gap=0)
        self._area = scrolling(content)
        layout = QVBoxLayout(region(styled(self, "footer"), "Problems"))
        fill(layout, self._heading, self._area, gap=0, margins=(2 * GAP, 4, GAP, 4))
        QTimer.singleShot(_READY_AFTER_MS, self, self._get_ready)

    def make_room(self, rows: int) -> None:
        self._room = rows
        self.refresh()

    def refresh(self) -> None:
        evaluation = self._document.evaluation
        words, mark, level = verdict(evaluation)
        self._verdict.setText(words)
        self._heading.setAccessibleName(f"Problems: {words}")
        self._icon.setText(glyph(mark))
        restyle(self._icon, level=level)
        problems = evaluation.problems[:_MOST_SHOWN]
        self._caret.setText(glyph("caret-down" if self._opened else "caret-up") * bool(problems))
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

    def _get_ready(self) -> None:
        """Make the first rows in a quiet moment, and not at the keystroke that needs them."""
        while len(self._rows) < 2:
            self._add_row()
            self._rows[-1].hide()
        self._area.ensurePolished()

    def _fit(self) -> None:
        needed = self._list.totalHeightForWidth(self.width() - 5 * GAP)
        self._area.setFixedHeight(max(0, min(needed, em(2.1 * self._room))))

    def _toggle(self) -> None:
        self._opened = not self._opened
        self.refresh()


class _Row(QFrame):
    """Reused from one problem to the next, since making widgets would slow a keystroke."""

    def __init__(self, document: OpenDocument[Any], go_to: Callable[[str], object]) -> None:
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
        fill(self._layout, (self._lead, 1), actions, gap=0)
        self._layout.setAlignment(actions, self._icon.alignment())
        self._add_buttons(2)

    def set_width(self, width: int) -> None:
        self._width = width
        self._arrange()

    def _arrange(self) -> None:
        """The buttons go under the message where they would leave it too little room."""
        way, spare = QBoxLayout.Direction, self._width - self._actions.sizeHint().width()
        self._layout.setDirection(way.TopToBottom if spare < em(26) else way.LeftToRight)

    def display(self, problem: Problem) -> None:
        before, self._problem = self._problem, problem
        if (before.level, before.message) != (problem.level, problem.message):
            self._message.setText(problem.message)
            self._lead.setAccessibleName(problem.message)
            self._icon.setText(glyph(ICONS[problem.level]))
            restyle(self._icon, level=problem.level.value)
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
                fix = index < len(self._problem.fixes)
                caption = self._captions[index]
                set_caption(widget, short := cut_short(caption, 26))
                widget.setAccessibleName(caption)
                restyle(widget, look="fix" if fix else "aside")
                set_tip(widget, caption * (short != caption) if fix else _ALLOWING)
            widget.setVisible(index < len(self._captions))
        self._arrange()

    def _press(self, index: int) -> None:
        problem = self._problem
        if index < len(problem.fixes):
            self._document.edit(problem.fixes[index].apply, problem.field)
        else:
            mark = edits.disallow if problem.allowed else edits.allow
            self._document.edit(lambda character: mark(character, problem))


# FORMER NAMES
Problems = ProblemList
