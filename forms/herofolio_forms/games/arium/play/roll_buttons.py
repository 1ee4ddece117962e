"""The buttons that roll a Test, each with its dice and its exact chance."""

from collections.abc import Iterable
from fractions import Fraction

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.games.arium.play.situation import ReadFields, Situation
from herofolio_forms.kit.layout import Grid, column
from herofolio_forms.play.rolls import roll_button
from herofolio_rules.games.arium.book import DERIVED, PRIMARY
from herofolio_rules.games.arium.play import attempts, rolling
from herofolio_rules.games.arium.play_state import Attempt, Purpose
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted


def purpose_button(form: HeroForm, situation: Situation, name: str, purpose: Purpose) -> QWidget:
    """Make the button for a Test whose purpose decides its attribute, such as initiative."""
    return _RollButton(form, situation, purpose, dict).build(name)


def attribute_buttons(
    form: HeroForm, situation: Situation, purpose: Purpose, fields: ReadFields = dict
) -> QWidget:
    """Make a button for each of the ten attributes."""

    def grid(keys: Iterable[str], columns: int) -> QWidget:
        buttons = (
            _RollButton(form, situation, purpose, fields, key).build(key.title()) for key in keys
        )
        return Grid(*buttons, columns=columns, least=12)

    return column(grid(PRIMARY, 4), grid(DERIVED, 3))


@record
class _RollButton:
    form: HeroForm
    situation: Situation
    purpose: Purpose
    fields: ReadFields
    # The attribute that the button is named after, if it is.
    attribute: str | None = None

    def build(self, name: str) -> QWidget:
        key = self._rolled_attribute()
        return roll_button(
            self.form,
            name,
            lambda hero, dice: rolling.make_test(hero, self._attempt(), dice),
            chance=self._chance,
            number=lambda: self.form.evaluation[key],
            detail=self._detail,
            then=self._after_roll,
        )

    def _rolled_attribute(self) -> str:
        return self.attribute or attempts.attribute_of(Attempt(purpose=self.purpose))

    def _attempt(self) -> Attempt:
        own: dict[str, object] = {"purpose": self.purpose}
        if self.attribute:
            own["attribute"] = self.attribute
        return self.situation.attempt({**own, **self.fields()})

    def _detail(self) -> str:
        hero, attempt = self.form.character, self._attempt()
        test = attempts.as_test(hero, self.form.evaluation, attempt)
        if attempts.is_automatic(hero, attempt):
            return "No roll"
        dice = counted(test.dice, "die", "dice")
        return dice if self.attribute else f"{attempts.attribute_of(attempt).title()}: {dice}"

    def _chance(self) -> Fraction | None:
        attempt = self._attempt()
        if attempts.is_only_for_hits(attempt):
            return None
        return attempts.chance_of(self.form.character, self.form.evaluation, attempt)

    def _after_roll(self) -> None:
        self.situation.clear_after_roll(self._rolled_attribute())
