"""What several of the sections are made of."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import Elided
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.layout import row
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arrgs.book import Ability, Skill
from herofolio_rules.games.arrgs.details import Details
from herofolio_rules.games.arrgs.model import ArrgsCharacter, Attack, Described
from herofolio_rules.games.arrgs.play import odds
from herofolio_rules.text.chances import percent

ArrgsForm = Form[ArrgsCharacter]

ABILITIES = tuple(Option(ability, ability.label) for ability in Ability)
SKILLS = tuple(Option(skill, skill.value) for skill in sorted(Skill))


def details(form: ArrgsForm) -> Details:
    worked_out: Details = form.evaluation.details
    return worked_out


def described(form: ArrgsForm, key: str, noun: str, name: str, description: str) -> QWidget:
    """A list of names, each with a few words. The last two arguments are placeholders."""

    def line(inner: ArrgsForm) -> QWidget:
        return row(
            (text(inner, "name", f"Name of this {noun}", name, bare=True), 1),
            (text(inner, "description", f"About this {noun}", description, bare=True), 2),
        )

    return Rows(form, key, noun, line, new=Described(), page_size=6)


def crit_odds(attack: Attack) -> str:
    chance = odds.in_crit_range(attack.crit_range)
    return f"Crit range {attack.crit_range.strip()}: {percent(chance)} of rolls" if chance else ""


def gist(form: ArrgsForm, summary_of: Callable[[Any], str]) -> QWidget:
    """One line on what a row holds, so that it can be read without being opened."""
    words = Elided("", "small")

    def show(summary: str) -> None:
        words.setText(summary)
        if not summary or words.parentWidget():
            words.setVisible(bool(summary))

    form.follow(lambda: summary_of(form.get()), show)
    return words
