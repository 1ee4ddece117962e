"""The list of a form's sections, each with how it stands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from herofolio_assets.identity import Identity
from herofolio_forms.binding.form import D
from herofolio_forms.builder.sections import GameForm, Section
from herofolio_forms.builder.verdict import SIGNS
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
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.results import Level, Problem

_STATES = {Level.ERROR: "Breaks a rule", Level.TODO: "Not finished"}
_BUILD, _PLAY = 0, 1


class ViewSwitch(Segments):
    """The switch between Build and Play."""

    def __init__(self, playing: bool, show_play: Callable[[bool], object]) -> None:
        views = ("Build", "pencil-simple"), ("Play", "dice-five")
        super().__init__(*views, choose=lambda index: show_play(index == _PLAY))
        self.select(_PLAY if playing else _BUILD)


class Sidebar(QFrame, Generic[Doc, D]):
    def __init__(
        self,
        game: Identity,
        sections: GameForm[Doc, D],
        choose: Callable[[int], object],
        switch: Segments,
    ) -> None:
        super().__init__()
        self._sections, self._switch = sections, switch
        self.links = [
            _SectionLink(section, partial(choose, i)) for i, section in enumerate(sections)
        ]
        self._title = label(game.title, "heading")
        top = row(Picture(game.emblem, 2.2), (self._title, 1), margins=(4, GAP, 0, 4))
        making = sum(not section.later for section in sections)
        later = column(*self.links[making:], gap=0, margins=(0, 6, 0, 0), look="row")
        first = column(*self.links[:making], gap=0, margins=(0, 4, 0, 0))
        content = column(top, switch, first, later, None, gap=6, margins=GAP)
        self._area = area = scrolling(content)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        fill(QVBoxLayout(region(styled(self, "sidebar"), "Sections")), area)
        self.set_narrow(False)

    def set_narrow(self, narrow: bool) -> None:
        """Show only the icons, or the titles too."""
        sized(self, width=5.4 if narrow else 13.4)
        self._switch.set_narrow(narrow)
        self._title.setVisible(not narrow)
        for link in self.links:
            link.set_narrow(narrow)

    def select(self, current: int) -> None:
        for index, link in enumerate(self.links):
            link.setChecked(index == current)
            restyle(link.mark, look="mark" if index == current else "glyph")
        if self.isVisible() and not self.links[current].underMouse():
            self._area.ensureWidgetVisible(self.links[current], 0, GAP)

    def display(self, placed: Sequence[tuple[Problem, int]]) -> None:
        """Mark each section with its worst problem. They come worst first, with their sections."""
        levels: dict[int, Level] = {}
        for problem, index in placed:
            if problem.level is not Level.NOTE:
                levels.setdefault(index, problem.level)
        for index, link in enumerate(self.links):
            link.display(levels.get(index))


class _SectionLink(Pressable):
    def __init__(self, section: Section[Doc, D], choose: Callable[[], object]) -> None:
        super().__init__(section.title, choose, "bare")
        self.setCheckable(True)
        self.setProperty("place", "nav")
        self.mark, self.title = icon(section.icon), Elided(section.title)
        self._status = icon("", "inline")
        self._level: Level | None = None
        self._narrow = False
        fill(
            self.content,
            self.mark,
            (self.title, 1),
            self._status,
            gap=6,
            margins=(GAP, GAP, 2, GAP),
        )

    def display(self, level: Level | None) -> None:
        if level is not self._level:
            self._level = level
            if level:
                SIGNS[level].show_on(self._status)
            else:
                self._status.clear()
            self._explain()

    def set_narrow(self, narrow: bool) -> None:
        self._narrow = narrow
        self.title.setVisible(not narrow)
        self._explain()

    def _explain(self) -> None:
        lines = []
        if self._narrow:
            lines.append(self.accessibleName())
        if self._level:
            lines.append(_STATES[self._level])
        set_tip(self, "\n".join(lines))
