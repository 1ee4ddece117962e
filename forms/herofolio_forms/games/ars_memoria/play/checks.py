"""A check of a stat, a skill or a path."""

from collections.abc import Callable, Sequence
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
from herofolio_forms.play.acting import start_action
from herofolio_forms.play.lists import roll_tiles, searchable_list
from herofolio_forms.play.pointing import when_pointed
from herofolio_forms.play.rolls import roll_tile
from herofolio_forms.play.settings import Setting, setting_chips, setting_stepper
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.ars_memoria.book import TASK_RANKS
from herofolio_rules.games.ars_memoria.details import Details
from herofolio_rules.games.ars_memoria.play import checks as rules
from herofolio_rules.games.ars_memoria.play import odds
from herofolio_rules.games.ars_memoria.play.checks import CheckSubject
from herofolio_rules.games.ars_memoria.play.combat import COMBAT
from herofolio_rules.text.wording import numeral

_TASKS = (
    *(Option(task, str(task), f"A rank {task} task") for task in TASK_RANKS),
    Option(None, "Secret", "The GM hasn't said. You see how hard a task your roll would pass."),
)
_ABOUT_SKILLS = (
    "A skill rolls its stat, and the GM says what its degree adds. One of the skill's traits or "
    "techniques may take the place of that check."
)
_ReadSubjects = Callable[[Evaluation[Details]], list[CheckSubject]]


class _List(Enum):
    STATS_AND_PATHS = auto()
    SKILLS = auto()


_LISTS = (Option(_List.STATS_AND_PATHS, "Stats and paths"), Option(_List.SKILLS, "Skills"))


def checks(form: ArsForm) -> QWidget:
    """Make the page on which checks are rolled."""
    return _ChecksPage(form).build()


class _ChecksPage:
    """The task's rank and a chart of the odds, over a tile for each thing that can be rolled."""

    def __init__(self, form: ArsForm) -> None:
        self._form = form
        # None stands for a task whose rank is secret.
        self._task: Setting[int | None] = Setting(form, rules.USUAL_TASK)
        self._showing = Setting(form, _List.STATS_AND_PATHS)
        self._modifiers = Modifiers(form)
        self._chart_caption = Elided("", "caption")
        self._chart = OddsChart("Chance by the task's rank")
        # The key of the subject that was last pointed at or rolled.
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

    def _stats_and_paths_list(self, inner: ArsForm) -> QWidget:
        stats = self._searchable(inner, "stat", rules.stat_subjects)
        paths = self._searchable(inner, "path", rules.path_subjects)
        note = starter_note(inner, lambda: inner.character.paths)
        return column(stats, label("Paths", "caption"), paths, note)

    def _skills_list(self, inner: ArsForm) -> QWidget:
        return column(
            self._searchable(inner, "skill", rules.skill_subjects),
            label(_ABOUT_SKILLS, "small"),
            starter_note(inner, lambda: inner.character.skills),
        )

    def _searchable(self, inner: ArsForm, noun: str, read: _ReadSubjects) -> QWidget:
        return searchable_list(
            inner,
            f"Find a {noun}",
            lambda: read(inner.evaluation),
            lambda subject: subject.name,
            self._tiles,
            f"No {noun}s yet. Add them under Build.",
        )

    def _tiles(self, inner: ArsForm, subjects: Sequence[CheckSubject]) -> QWidget:
        return roll_tiles([self._tile(inner, subject) for subject in subjects])

    def _tile(self, inner: ArsForm, subject: CheckSubject) -> QWidget:
        widget = roll_tile(
            inner,
            f"{subject.name} †" if subject.starter else subject.name,
            partial(self._roll, subject),
            chance=lambda: self._chance(subject),
            number=lambda: subject.rank,
            detail=lambda: subject.detail(self._task.value),
            note="",
        )
        return when_pointed(widget, partial(self._show_in_chart, subject))

    def _roll(self, subject: CheckSubject) -> None:
        task = rules.SECRET if self._task.value is None else str(self._task.value)
        answers = {**self._modifiers.answers, rules.TASK.key: task}
        self._show_in_chart(subject)
        start_action(self._form, COMBAT, rules.CHECK, subject.key, answers)

    def _chance(self, subject: CheckSubject) -> Fraction | None:
        if self._task.value is None:
            return None
        return odds.success(subject.rank, self._task.value, self._modifiers.added)

    def _show_in_chart(self, subject: CheckSubject) -> None:
        self._charted = subject.key
        self._refresh_chart()

    def _refresh_chart(self) -> None:
        every = rules.all_subjects(self._form.evaluation)
        subject = next((each for each in every if each.key == self._charted), every[0])
        self._chart_caption.setText(f"{subject.name} {numeral(subject.rank)}, by the task's rank")
        self._chart.display(task_bars(subject.rank, self._modifiers.added, self._task.value))
