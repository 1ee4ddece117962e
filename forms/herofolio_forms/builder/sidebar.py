"""The list of a form's sections, each with how it stands."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from herofolio_assets.identity import Identity
from herofolio_forms.builder.problems import ICONS
from herofolio_forms.builder.sections import GameForm, Section, section_of
from herofolio_forms.kit.basics import (
    Elided,
    Pressable,
    icon,
    label,
    set_tip,
    styled,
)
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import column, fill, row, scrolling
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.kit.segments import Segments
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.evaluation.results import Evaluation, Level


class ViewSwitch(Segments):
    def __init__(self, playing: bool, show_play: Callable[[bool], object]) -> None:
        views = ("Build", "pencil-simple"), ("Play", "dice-five")
        super().__init__(*views, choose=lambda index: show_play(bool(index)))
        self.select(playing)


class Sidebar(QFrame):
    def __init__(
        self, game: Identity, sections: GameForm, choose: Callable[[int], object], switch: Segments
    ) -> None:
        super().__init__()
        self._sections, self._switch = sections, switch
        self.steps = [_Step(section, partial(choose, i)) for i, section in enumerate(sections)]
        self._title = label(game.title, "heading")
        top = row(Picture(game.emblem, 2.2), (self._title, 1), margins=(4, GAP, 0, 4))
        making = sum(not section.later for section in sections)
        later = column(*self.steps[making:], gap=0, margins=(0, 6, 0, 0), look="row")
        first = column(*self.steps[:making], gap=0, margins=(0, 4, 0, 0))
        steps = column(top, switch, first, later, None, gap=6, margins=GAP)
        self._area = area = scrolling(steps)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        fill(QVBoxLayout(region(styled(self, "sidebar"), "Sections")), area)
        self.set_narrow(False)

    def set_narrow(self, narrow: bool) -> None:
        sized(self, width=5.4 if narrow else 13.4)
        self._switch.set_narrow(narrow)
        self._title.setVisible(not narrow)
        for step in self.steps:
            step.set_narrow(narrow)

    def select(self, current: int) -> None:
        for index, step in enumerate(self.steps):
            step.setChecked(index == current)
            restyle(step.mark, look="mark" if index == current else "glyph")
        if self.isVisible():
            self._area.ensureWidgetVisible(self.steps[current], 0, GAP)

    def display(self, evaluation: Evaluation[Any]) -> None:
        # Problems come worst first, and many share the start of their field.
        worst: dict[str, Level] = {}
        for problem in evaluation.problems:
            if problem.level is not Level.NOTE:
                start = problem.field.split(".")[:2]
                worst.setdefault(
                    start[0] if start[-1].isdecimal() else ".".join(start), problem.level
                )
        levels: dict[int, Level] = {}
        for field, level in worst.items():
            levels.setdefault(section_of(self._sections, field), level)
        for index, step in enumerate(self.steps):
            step.display(levels.get(index))


class _Step(Pressable):
    def __init__(self, section: Section, choose: Callable[[], object]) -> None:
        super().__init__(section.title, choose, "bare")
        self.setCheckable(True)
        self.setProperty("place", "nav")
        self.mark, self.title = icon(section.icon), Elided(section.title)
        self._status = icon("", "small")
        self._level: Level | None = None
        self._narrow = False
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
            self._explain()

    def set_narrow(self, narrow: bool) -> None:
        self._narrow = narrow
        self.title.setVisible(not narrow)
        self._explain()

    def _explain(self) -> None:
        state = {Level.ERROR: "Breaks a rule", Level.TODO: "Not finished"}
        parts = (self.accessibleName() * self._narrow, state[self._level] if self._level else "")
        set_tip(self, "\n".join(filter(None, parts)))
