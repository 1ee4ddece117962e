"""What several of the sections are made of."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arrgs.form_type import ArrgsForm
from herofolio_forms.kit.basics import Elided
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.layout import row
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
