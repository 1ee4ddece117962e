"""The trial character, beside the work: its form, or its sheet."""

from collections.abc import Callable
from enum import IntEnum

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QStackedLayout, QVBoxLayout, QWidget

from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.binding.form import Form, Host
from herofolio_forms.builder.budget_bar import BudgetBar
from herofolio_forms.builder.sections import section_of
from herofolio_forms.builder.verdict import SIGNS
from herofolio_forms.kit.basics import Elided, icon, label, styled, tool
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import column, discard, fill, row, scrolling, set_shown
from herofolio_forms.kit.segments import Segments
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_forms.workshop.open_game import OpenGame, Playable
from herofolio_rules.documents.character import Character
from herofolio_rules.evaluation.results import Level

# A form is slow to make, so it waits for a pause in the typing.
_PAUSE_MS = 250
_MOST_PROBLEMS = 4
_NEVER_GOOD = "The trial character appears once the game has no mistake."


class Side(IntEnum):
    SHEET = 0
    FORM = 1


class TrialPane(QFrame):
    """`sheet` is the widget in which `draw` shows a character's sheet."""

    def __init__(
        self, game: OpenGame, host: Host, sheet: QWidget, draw: Callable[[Character], object]
    ) -> None:
        super().__init__()
        self._game, self._host, self._draw = game, host, draw
        # The form's own document, and the state of the game that it was made for.
        self.document: OpenDocument[Character] | None = None
        self._made_for: Playable | None = None
        self._form: Form[Character] | None = None
        # What the author is working on, until the form has turned to its step.
        self._wanted_key = ""
        self._switch = Segments(("Sheet", ""), ("Form", ""), choose=self.turn_to)
        self._state = Elided("", "small")
        who = column(Elided("Trial character", "heading"), self._state, gap=0)
        surprise = tool("dice-five", "Another trial character", game.surprise)
        top = row((who, 1), surprise, sized(self._switch, width=9), margins=(12, 6), look="header")
        self._steps = Dropdown("The trial's step", lambda _: self._make_form())
        self._area = region(scrolling(label(_NEVER_GOOD, "empty")), "The trial's form")
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        form = column(column(self._steps, margins=(12, GAP, 12, 0)), (self._area, 1), gap=0)
        sides = QFrame()
        self._stack = QStackedLayout(sides)
        self._stack.addWidget(sheet)
        self._stack.addWidget(form)
        fill(QVBoxLayout(styled(self, "desk")), region(top, "The trial"), (sides, 1), gap=0)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.catch_up)
        game.changed.connect(self._follow)
        self._switch.select(Side.SHEET)
        self._follow()

    def turn_to(self, side: int) -> None:
        self._switch.select(side)
        self._stack.setCurrentIndex(side)
        self.catch_up()

    def lead_to(self, key: str) -> None:
        """Have the form show the step that holds the thing with this key."""
        self._wanted_key = key
        self._pause.start()

    def catch_up(self) -> None:
        game, character = self._game, self._game.character
        self._pause.stop()
        if character is None or not self.isVisible():
            return
        if self._stack.currentIndex() == Side.SHEET:
            self._draw(character)
        elif game.playable is not self._made_for or self._wanted_key or not self.document:
            self._make_form()
        elif self.document.character != character:
            self.document.become(character)

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()

    def _follow(self) -> None:
        game = self._game
        words = game.character.name if game.character else _NEVER_GOOD
        if game.mistakes and game.character:
            words = "As it was before the mistake"
        self._state.setText(words or "It follows every change")
        restyle(self._state, level="todo" if game.mistakes else "")
        self._pause.start()

    def _make_form(self) -> None:
        playable, character = self._game.playable, self._game.character
        if playable is None or character is None:
            return
        sections, was = playable.form(), self._steps.currentIndex()
        # A hack's own steps come last, and are what its author wants to see.
        first = len(sections) - 1 if self._game.base.title else 0
        step = min(was, len(sections) - 1) if was >= 0 else first
        path = f"fields.{self._wanted_key}"
        if self._wanted_key and path in sections[found := section_of(sections, path)].keys:
            step = found
        self._steps.offer([section.title for section in sections])
        self._steps.setCurrentIndex(step)
        scrolled = self._area.verticalScrollBar().value() if step == was else 0
        content = QFrame()
        self.document = OpenDocument(playable.rules(), character, content)
        self._form = form = Form(self.document, self._host)
        parts = (_budgets(form), sections[step].build(form), _problems(form), None)
        fill(QVBoxLayout(content), *parts, margins=(12, GAP, 0, 12))
        self.document.changed.connect(form.refresh)
        self.document.changed.connect(self._take_edit)
        self.document.refused.connect(self._host.tell)
        self._made_for, self._wanted_key = playable, ""
        discard(self._area.takeWidget())
        self._area.setWidget(content)
        content.setAutoFillBackground(False)
        self._area.verticalScrollBar().setValue(scrolled)

    def _take_edit(self) -> None:
        if self.document and self.document.character != self._game.character:
            self._game.try_out(self.document.character)


def _budgets(form: Form[Character]) -> QWidget:
    bar = BudgetBar()
    holder = column(bar, margins=4, look="card")

    def refresh() -> None:
        budgets = [
            x for x in form.evaluation.budgets.values() if not x.minor and (x.total or x.spent)
        ]
        bar.display(budgets)
        set_shown(holder, bool(budgets))

    form.watch(refresh)
    return holder


def _problems(form: Form[Character]) -> QWidget:
    def read() -> list[tuple[Level, str]]:
        return [(each.level, each.message) for each in form.evaluation.problems[:_MOST_PROBLEMS]]

    def build(_: Form[Character], problems: list[tuple[Level, str]]) -> QWidget:
        lines = []
        for level, message in problems:
            SIGNS[level].show_on(sign := icon("", "inline"))
            lines.append(row(sign, (label(message), 1)))
        return column(*lines, margins=12, look="card") if lines else QFrame()

    return built_from(form, read, build)
