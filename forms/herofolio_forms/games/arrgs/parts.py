"""What several of the sections are made of."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.basics import Elided
from herofolio_forms.kit.choices import Option, flag
from herofolio_forms.kit.fields import number, text
from herofolio_forms.kit.layout import captioned, flow, row
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arrgs.book import Ability, Skill
from herofolio_rules.games.arrgs.model import NamedNote

Row = TypeVar("Row")

ABILITY_CHOICES = tuple(Option(ability, ability.label) for ability in Ability)
SKILL_CHOICES = tuple(Option(skill, skill.value) for skill in sorted(Skill))


def named_notes(
    form: ArrgsForm, key: str, noun: str, name_hint: str, description_hint: str
) -> QWidget:
    """Make a list of names, each with a few words. The hints show in the empty fields."""

    def line(inner: ArrgsForm) -> QWidget:
        return row(
            (text(inner, "name", f"Name of this {noun}", name_hint, bare=True), 1),
            (text(inner, "description", f"About this {noun}", description_hint, bare=True), 2),
        )

    return Rows(form, key, noun, line, new=NamedNote(), page_size=6)


def cost_fields(form: ArrgsForm) -> QWidget:
    """Make the fields for what an attack or a spell costs, which the book leaves to the table."""
    hint = "It is paid for with Additional Action Points, at any time in the round."
    return flow(
        number(form, "action_points", "Action Point cost", least=0),
        number(form, "vitality_cost", "Vitality cost", least=0),
        captioned("Kind of action", flow(flag(form, "swift", "Swift or Immediate", hint))),
        gap=16,
    )


def row_summary(form: ArrgsForm, summary_of: Callable[[Row], str]) -> QWidget:
    """Show one line on what a row holds, so that it can be read without being opened."""
    words = Elided("", "small")

    def show(summary: str) -> None:
        words.setText(summary)
        # With no parent yet, a visible label would open as a window.
        if not summary or words.parentWidget():
            words.setVisible(bool(summary))

    form.follow(lambda: summary_of(form.get()), show)
    return words
