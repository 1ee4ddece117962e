"""The last step of making a character: what is still open, and Print."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.builder.finish_for_me import finish_for_me
from herofolio_forms.builder.problems import ICONS
from herofolio_forms.builder.sections import GameForm, Section, section_of
from herofolio_forms.kit.basics import Pressable, button, icon, label
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.layout import card, column, fill, row
from herofolio_forms.kit.parts import when
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.evaluation.results import Level, Problem


def finish_section(sections: GameForm, go_to: Callable[[str], object]) -> Section:
    intro = "Here is how the character stands. You can print it now, whatever is still open."
    return Section("Finish", "flag", intro, (), partial(_finish, sections, go_to))


def _finish(sections: GameForm, go_to: Callable[[str], object], form: Form[Any]) -> QWidget:
    def headline() -> str:
        done = all(problem.level is Level.NOTE for problem in form.evaluation.problems)
        return "Ready for the table" if done else "Not quite finished"

    printing = button("Print the sheet", form.host.print, "printer", "primary")
    top = row((live(form, headline, "title"), 1), printing, margins=(2 * GAP, 12), look="banner")
    steps = [_step(sections, index, go_to, form) for index in range(len(sections))]
    offer = when(form, lambda: form.evaluation.count(Level.TODO), finish_for_me)
    return column(top, offer, card("Step by step", column(*steps, gap=0)), gap=2 * GAP)


def _step(
    sections: GameForm, index: int, go_to: Callable[[str], object], form: Form[Any]
) -> QWidget:
    section = sections[index]

    def still_open() -> list[Problem]:
        problems = (p for p in form.evaluation.problems[:200] if p.level is not Level.NOTE)
        return [p for p in problems if section_of(sections, p.field) == index]

    def lead() -> None:
        go_to(next((problem.field for problem in still_open()), section.keys[0]))

    def show(problems: list[Problem]) -> None:
        mark.setText(glyph(ICONS[problems[0].level] if problems else "check-circle-fill"))
        restyle(mark, level=problems[0].level.value if problems else "good")
        more = f" And {len(problems) - 2} more." * (len(problems) > 2)
        words.setText(" ".join(problem.message for problem in problems[:2]) + more or "Done")
        widget.setAccessibleDescription(words.text())
        widget.setVisible(bool(problems) or not section.later)

    widget = Pressable(f"Go to {section.title}", lead, "bare")
    mark, title, words = icon("info"), label(section.title, "heading"), label("", "muted")
    sized(title, width=9)
    fill(widget.content, mark, title, (words, 1), margins=GAP)
    holder = column(widget)
    form.follow(still_open, show)
    return holder
