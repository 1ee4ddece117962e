"""A check of a stat, a skill or a path, and rerolling the d20."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.chances import task_bars
from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.games.ars_memoria.play.modifiers import Modifiers
from herofolio_forms.kit.basics import Elided, label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, column, flow, stack
from herofolio_forms.kit.odds import OddsChart
from herofolio_forms.kit.packs import starter_note
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.lists import roll_tiles, searchable_list
from herofolio_forms.play.pointing import when_pointed
from herofolio_forms.play.rolls import large_button, roll_button
from herofolio_forms.play.settings import Setting, setting_chips, setting_stepper
from herofolio_rules.documents import edits
from herofolio_rules.games.ars_memoria.book import TASK_RANKS, Resource, Stat
from herofolio_rules.games.ars_memoria.play import odds, pools, rolls
from herofolio_rules.games.ars_memoria.play.dice import dc
from herofolio_rules.games.ars_memoria.play_state import Check
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import numeral

_TASKS = (
    *(Option(task, str(task), f"A rank {task} task") for task in TASK_RANKS),
    Option(None, "Secret", "The GM hasn't said. You see how hard a task your roll would pass."),
)
_LISTS = (Option("stats", "Stats and paths"), Option("skills", "Skills"))


@dataclass(frozen=True)
class _Subject:
    name: str
    rank: int
    detail: str = ""
    starter: bool = False


class _Checks:
    def __init__(self, form: ArsForm) -> None:
        self.form = form
        self.task: Setting[int | None] = Setting(form, 2)
        self.modifiers = Modifiers(form, with_d6=False)
        self.caption, self.chart = Elided("", "caption"), OddsChart("Chance by the task's rank")
        self._charted = ""
        form.watch(self._draw)

    def stats(self) -> list[_Subject]:
        return [_Subject(stat.label, self.form.evaluation[stat]) for stat in Stat]

    def paths(self) -> list[_Subject]:
        paths = [held.path for held in self.form.evaluation.details.paths]
        return [
            _Subject(path.name.strip() or "Unnamed path", path.rank, "", path.starter)
            for path in paths
        ]

    def skills(self) -> list[_Subject]:
        return [
            _Subject(
                s.name.strip() or s.stat.label,
                self.form.evaluation[s.stat],
                s.degree.label,
                s.starter,
            )
            for s in self.form.character.skills
            if s.stat
        ]

    def tiles(self, form: ArsForm, subjects: Sequence[_Subject]) -> QWidget:
        return roll_tiles([self._tile(form, subject) for subject in subjects])

    def _tile(self, form: ArsForm, subject: _Subject) -> QWidget:
        def check() -> Check:
            d20, task = self.modifiers.added[0], self.task.value
            return edits.revised(Check(), name=subject.name, rank=subject.rank, task=task, d20=d20)

        def chance() -> Fraction | None:
            task = self.task.value
            return odds.success(subject.rank, task, self.modifiers.added[0]) if task else None

        def detail() -> str:
            needed = self.task.value and f"DC {numeral(dc(subject.rank, self.task.value))}"
            return " · ".join(words for words in (needed, subject.detail) if words)

        point = partial(self._point, subject.name)
        widget = roll_button(
            form,
            subject.name + " †" * subject.starter,
            lambda character, dice: rolls.roll_check(character, check(), dice),
            chance=chance,
            number=lambda: subject.rank,
            detail=detail,
            then=point,
        )
        return when_pointed(widget, point)

    def _point(self, name: str) -> None:
        self._charted = name
        self._draw()

    def _draw(self) -> None:
        every = [*self.stats(), *self.paths(), *self.skills()]
        subject = next((each for each in every if each.name == self._charted), every[0])
        self.caption.setText(f"{subject.name} {numeral(subject.rank)}, by the task's rank")
        self.chart.display(task_bars(subject.rank, self.modifiers.added[0], self.task.value))


def checks(form: ArsForm) -> QWidget:
    def listing(inner: ArsForm, noun: str, read: Callable[[], list[_Subject]]) -> QWidget:
        empty = f"No {noun}s yet. Add them under Build."
        return searchable_list(inner, f"Find a {noun}", read, lambda s: s.name, table.tiles, empty)

    def ranked(inner: ArsForm) -> QWidget:
        stats, paths = listing(inner, "stat", table.stats), listing(inner, "path", table.paths)
        return column(
            stats,
            label("Paths", "caption"),
            paths,
            starter_note(inner, lambda: inner.character.paths),
        )

    def skills(inner: ArsForm) -> QWidget:
        hint = label("A skill rolls its stat. The GM says what its degree adds.", "small")
        return column(
            listing(inner, "skill", table.skills),
            hint,
            starter_note(inner, lambda: inner.character.skills),
        )

    table, showing = _Checks(form), Setting(form, "stats")
    extras = flow(
        setting_stepper(table.modifiers.d20, "Add to the d20"), table.modifiers.chips(), gap=2 * GAP
    )
    choices = column(setting_chips(table.task, _TASKS, "The task's rank"), extras, None, gap=12)
    chart = column(table.caption, None, table.chart, gap=4)
    lists = (
        when(form, lambda: showing.value == "stats", ranked),
        when(form, lambda: showing.value == "skills", skills),
    )
    return stack(
        column(Grid(choices, chart, least=22), margins=2 * GAP, look="card"),
        column(setting_chips(showing, _LISTS), *lists, gap=12, margins=2 * GAP, look="card"),
    )


def rerolls(form: ArsForm) -> QWidget:
    def chance() -> str:
        again = odds.of_reroll(form.character.play)
        return "Reroll the d20" + ("" if again is None else f": {percent(again)} to succeed")

    def buy(inner: ArsForm, resource: Resource) -> QWidget:
        widget = large_button(
            inner,
            f"1 {resource.label}",
            lambda: inner.roll(lambda character, dice: rolls.reroll(character, resource, dice)),
            "arrow-clockwise",
            enabled=lambda: pools.left(inner.character, resource, inner.evaluation),
        )
        widget.setAccessibleName(f"Reroll for 1 {resource.label}")
        return widget

    def build(inner: ArsForm) -> QWidget:
        buttons = flow(*(buy(inner, resource) for resource in rolls.REROLLS))
        hint = label("Focus before you hear the outcome, Stamina after.", "small")
        return column(live_label(inner, chance, "caption"), buttons, hint, gap=4)

    return when(form, lambda: form.get("play.last_check") or form.get("play.last_attack"), build)
