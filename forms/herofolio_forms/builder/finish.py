"""The last step of making a character: what is still open, and Print."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import D, Form
from herofolio_forms.builder.finish_for_me import finish_for_me_card
from herofolio_forms.builder.sections import GameForm, Section, section_of
from herofolio_forms.builder.verdict import ALL_GOOD, SIGNS
from herofolio_forms.kit.basics import Pressable, button, icon, label
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.figures import badge, live_label
from herofolio_forms.kit.layout import Grid, card, column, fill, row, stack
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.character import C
from herofolio_rules.evaluation.results import Evaluation, Level, Problem
from herofolio_rules.ideas.finishing import Finisher

_INTRO = "Here is how the character stands. You can print it now, whatever is still open."
_MOST_LOOKED_AT = 200
_MOST_QUOTED = 2
# A value with a longer name wouldn't fit on its tile.
_MOST_VALUES, _LONGEST_LABEL = 16, 17


def finish_section(
    sections: GameForm[C, D],
    go_to: Callable[[str], object],
    finisher: Finisher[C],
    play: Callable[[], object],
) -> Section[C, D]:
    """Make the section that sums up the other `sections`. `go_to` leads to a field."""

    def steps(form: Form[C, D]) -> QWidget:
        lines = [_SectionLine(form, sections, i, go_to).holder for i in range(len(sections))]
        return card("Step by step", column(*lines, gap=0))

    def build(form: Form[C, D]) -> QWidget:
        headline = live_label(form, lambda: _headline(form.evaluation), "title")
        printing = button("Print the sheet", form.host.print, "printer", "primary")
        offer = partial(finish_for_me_card, finisher)
        return stack(
            row((headline, 1), printing, margins=(2 * GAP, 12), look="banner"),
            when(form, lambda: form.evaluation.count(Level.TODO), offer),
            when(form, lambda: not _is_ready(form.evaluation), steps),
            built_from(form, lambda: _main_values(form.evaluation), _at_a_glance),
            card(
                "At the table",
                hint="Play rolls the dice for you, and keeps track of wounds and what you spend.",
                aside=button("Start playing", play, "dice-five"),
            ),
        )

    return Section("Finish", "flag", _INTRO, (), build)


def _main_values(evaluation: Evaluation) -> list[tuple[str, str]]:
    """The key and the label of each value that the character is best summed up by."""
    main = [value for value in evaluation.values.values() if value.in_use and not value.minor]
    fitting = [value for value in main if len(value.label) <= _LONGEST_LABEL]
    return [(value.key, value.label) for value in fitting[:_MOST_VALUES]]


def _at_a_glance(form: Form[C, D], values: list[tuple[str, str]]) -> QWidget:
    tiles = [badge(form, key, name) for key, name in values]
    return card("At a glance", Grid(*tiles, columns=4, least=11)) if tiles else column()


def _is_ready(evaluation: Evaluation) -> bool:
    return all(problem.level is Level.NOTE for problem in evaluation.problems)


def _headline(evaluation: Evaluation) -> str:
    return "Ready for the table" if _is_ready(evaluation) else "Not quite finished"


class _SectionLine(Generic[C, D]):
    """Says what is still open in the section at `index`, and leads there."""

    def __init__(
        self, form: Form[C, D], sections: GameForm[C, D], index: int, go_to: Callable[[str], object]
    ) -> None:
        self._form, self._sections, self._index, self._go_to = form, sections, index, go_to
        self._section = sections[index]
        self._button = Pressable(f"Go to {self._section.title}", self._lead_there, "bare")
        self._sign, self._words = icon("info"), label("", "muted")
        title = sized(label(self._section.title, "heading"), width=9)
        fill(self._button.content, self._sign, title, (self._words, 1), margins=GAP)
        self.holder = column(self._button)
        form.follow(self._still_open, self._show)

    def _still_open(self) -> list[Problem]:
        return [
            problem
            for problem in self._form.evaluation.problems[:_MOST_LOOKED_AT]
            if problem.level is not Level.NOTE
            and section_of(self._sections, problem.field) == self._index
        ]

    def _lead_there(self) -> None:
        problems = self._still_open()
        self._go_to(problems[0].field if problems else self._section.keys[0])

    def _show(self, problems: list[Problem]) -> None:
        sign = SIGNS[problems[0].level] if problems else ALL_GOOD
        sign.show_on(self._sign)
        self._words.setText(_summary(problems))
        self._button.setAccessibleDescription(self._words.text())
        self._button.setVisible(bool(problems) or not self._section.later)


def _summary(problems: list[Problem]) -> str:
    if not problems:
        return "Nothing more is needed"
    sentences = [problem.message for problem in problems[:_MOST_QUOTED]]
    if len(problems) > _MOST_QUOTED:
        sentences.append(f"And {len(problems) - _MOST_QUOTED} more.")
    return " ".join(sentences)
