"""The list of a form's sections, each with how it stands."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from herofolio_assets.identity import Identity
from herofolio_forms.icons import glyph
from herofolio_forms.kit.basics import Elided, Pressable, icon, label, set_tip, styled
from herofolio_forms.kit.layout import column, fill, row, scrolling
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.problems import ICONS
from herofolio_forms.sections import GameForm, Section, section_of
from herofolio_forms.theme import GAP, em, restyle
from herofolio_rules.evaluation import Evaluation, Level


class Sidebar(QFrame):
    def __init__(self, game: Identity, sections: GameForm, choose: Callable[[int], object]) -> None:
        super().__init__()
        self._sections = sections
        self._steps = [_Step(section, partial(choose, i)) for i, section in enumerate(sections)]
        self._title = label(game.title, "heading")
        top = row(Picture(game.emblem, em(2.2)), (self._title, 1), margins=(4, GAP, 0, 12))
        making = sum(not section.later for section in sections)
        later = column(*self._steps[making:], gap=0, margins=(0, 6, 0, 0), look="row")
        steps = column(top, column(*self._steps[:making], gap=0), later, None, gap=6, margins=GAP)
        area = scrolling(steps)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        fill(QVBoxLayout(styled(self, "sidebar")), area)
        self.set_narrow(False)

    def set_narrow(self, narrow: bool) -> None:
        self.setFixedWidth(em(5.4 if narrow else 13.4))
        for widget in (self._title, *(step.title for step in self._steps)):
            widget.setVisible(not narrow)

    def select(self, current: int) -> None:
        for index, step in enumerate(self._steps):
            step.setChecked(index == current)
            restyle(step.mark, look="mark" if index == current else "glyph")

    def display(self, evaluation: Evaluation[Any]) -> None:
        # Problems come worst first, and many share the start of their field.
        worst: dict[str, Level] = {}
        for problem in evaluation.problems:
            if problem.level is not Level.NOTE:
                worst.setdefault(".".join(problem.field.split(".")[:2]), problem.level)
        levels: dict[int, Level] = {}
        for field, level in worst.items():
            levels.setdefault(section_of(self._sections, field), level)
        for index, step in enumerate(self._steps):
            step.display(levels.get(index))


class _Step(Pressable):
    def __init__(self, section: Section, choose: Callable[[], object]) -> None:
        super().__init__(section.title, choose, "bare")
        self.setCheckable(True)
        self.setProperty("place", "nav")
        self.mark, self.title = icon(section.icon), Elided(section.title)
        self._status = label("", "small", wrap=False)
        self._level: Level | None = None
        set_tip(self, section.title)
        fill(
            self.content,
            self.mark,
            (self.title, 1),
            self._status,
            gap=6,
            margins=(GAP, GAP, 4, GAP),
        )

    def display(self, level: Level | None) -> None:
        if level is not self._level:
            self._level = level
            self._status.setText(glyph(ICONS[level]) if level else "")
            restyle(self._status, level=level and level.value)
            state = {Level.ERROR: ": breaks a rule", Level.TODO: ": not finished"}
            set_tip(self, self.accessibleName() + (state[level] if level else ""))
