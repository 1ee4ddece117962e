"""A check of a stat, a skill or a path."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.chances import task_bars
from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.games.ars_memoria.play.modifiers import Modifiers
from herofolio_forms.kit.basics import Elided, label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.layout import Grid, column, flow, stack
from herofolio_forms.kit.odds import OddsChart
from herofolio_forms.kit.packs import starter_note
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.lists import roll_tiles, searchable_list
from herofolio_forms.play.pointing import when_pointed
from herofolio_forms.play.rolls import roll_button
from herofolio_forms.play.settings import Setting, setting_chips, setting_stepper
from herofolio_rules.documents import edits
from herofolio_rules.games.ars_memoria.book import TASK_RANKS, Stat
from herofolio_rules.games.ars_memoria.play import odds, rolls
from herofolio_rules.games.ars_memoria.play.dice import dc
from herofolio_rules.games.ars_memoria.play_state import Check
from herofolio_rules.text.wording import joined, numeral

_TASKS = (
    *(Option(task, str(task), f"A rank {task} task") for task in TASK_RANKS),
    Option(None, "Secret", "The GM hasn't said. You see how hard a task your roll would pass."),
)
_USUAL_TASK = 2


class _List(Enum):
    STATS_AND_PATHS = auto()
    SKILLS = auto()


_LISTS = (Option(_List.STATS_AND_PATHS, "Stats and paths"), Option(_List.SKILLS, "Skills"))


@dataclass(frozen=True)
class _Subject:
    """What a check can be made with: a stat, a path or a skill."""

    name: str
    rank: int
    detail: str = ""
    starter: bool = False


def checks(form: ArsForm) -> QWidget:
    """Make the page on which checks are rolled."""
    return _ChecksPage(form).build()


class _ChecksPage:
    """The task's rank and a chart of the odds, over a tile for each thing that can be rolled."""

    def __init__(self, form: ArsForm) -> None:
        self._form = form
        # None stands for a task whose rank is secret.
        self._task: Setting[int | None] = Setting(form, _USUAL_TASK)
        self._showing = Setting(form, _List.STATS_AND_PATHS)
        self._modifiers = Modifiers(form, with_d6=False)
        self._chart_caption = Elided("", "caption")
        self._chart = OddsChart("Chance by the task's rank")
        # The name of the subject that was last pointed at or rolled.
        self._charted = ""
        form.watch(self._refresh_chart)

    def build(self) -> QWidget:
        form, showing, modifiers = self._form, self._showing, self._modifiers
        extras = flow(
            setting_stepper(modifiers.d20, "Add to the d20"), modifiers.chips(), gap=2 * GAP
        )
        choices = column(setting_chips(self._task, _TASKS, "The task's rank"), extras, None, gap=12)
        chart = column(self._chart_caption, None, self._chart, gap=4)
        lists = (
            when(form, lambda: showing.value is _List.STATS_AND_PATHS, self._stats_and_paths_list),
            when(form, lambda: showing.value is _List.SKILLS, self._skills_list),
        )
        return stack(
            column(Grid(choices, chart, least=22), margins=2 * GAP, look="card"),
            column(setting_chips(showing, _LISTS), *lists, gap=12, margins=2 * GAP, look="card"),
        )

    def _stats(self) -> list[_Subject]:
        return [_Subject(stat.label, self._form.evaluation[stat]) for stat in Stat]

    def _paths(self) -> list[_Subject]:
        paths = [row.path for row in self._form.evaluation.details.paths]
        return [
            _Subject(path.name.strip() or "Unnamed path", path.rank, starter=path.starter)
            for path in paths
        ]

    def _skills(self) -> list[_Subject]:
        subjects = []
        for skill in self._form.character.skills:
            if skill.stat:
                name, rank = (
                    skill.name.strip() or skill.stat.label,
                    self._form.evaluation[skill.stat],
                )
                subjects.append(_Subject(name, rank, skill.degree.label, skill.starter))
        return subjects

    def _stats_and_paths_list(self, inner: ArsForm) -> QWidget:
        stats = self._searchable(inner, "stat", self._stats)
        paths = self._searchable(inner, "path", self._paths)
        note = starter_note(inner, lambda: inner.character.paths)
        return column(stats, label("Paths", "caption"), paths, note)

    def _skills_list(self, inner: ArsForm) -> QWidget:
        return column(
            self._searchable(inner, "skill", self._skills),
            label("A skill rolls its stat. The GM says what its degree adds.", "small"),
            starter_note(inner, lambda: inner.character.skills),
        )

    def _searchable(self, inner: ArsForm, noun: str, read: Callable[[], list[_Subject]]) -> QWidget:
        name, empty = f"Find a {noun}", f"No {noun}s yet. Add them under Build."
        return searchable_list(inner, name, read, lambda subject: subject.name, self._tiles, empty)

    def _tiles(self, inner: ArsForm, subjects: Sequence[_Subject]) -> QWidget:
        return roll_tiles([self._tile(inner, subject) for subject in subjects])

    def _tile(self, inner: ArsForm, subject: _Subject) -> QWidget:
        show_in_chart = partial(self._show_in_chart, subject)
        widget = roll_button(
            inner,
            f"{subject.name} †" if subject.starter else subject.name,
            lambda character, dice: rolls.roll_check(character, self._check(subject), dice),
            chance=lambda: self._chance(subject),
            number=lambda: subject.rank,
            detail=lambda: self._detail(subject),
            then=show_in_chart,
        )
        return when_pointed(widget, show_in_chart)

    def _check(self, subject: _Subject) -> Check:
        d20, task = self._modifiers.added.d20, self._task.value
        return edits.revised(Check(), name=subject.name, rank=subject.rank, task=task, d20=d20)

    def _chance(self, subject: _Subject) -> Fraction | None:
        if self._task.value is None:
            return None
        return odds.success(subject.rank, self._task.value, self._modifiers.added.d20)

    def _detail(self, subject: _Subject) -> str:
        if self._task.value is None:
            return subject.detail
        return joined(" · ", f"DC {numeral(dc(subject.rank, self._task.value))}", subject.detail)

    def _show_in_chart(self, subject: _Subject) -> None:
        self._charted = subject.name
        self._refresh_chart()

    def _refresh_chart(self) -> None:
        every = [*self._stats(), *self._paths(), *self._skills()]
        subject = next((each for each in every if each.name == self._charted), every[0])
        self._chart_caption.setText(f"{subject.name} {numeral(subject.rank)}, by the task's rank")
        self._chart.display(task_bars(subject.rank, self._modifiers.added.d20, self._task.value))
