"""A Quality's Effects: a chip for each, which says what it adds to the odds."""

from functools import partial
from typing import Generic

from PySide6.QtWidgets import QPushButton, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.games.arium.form_types import Owner
from herofolio_forms.games.arium.odds import best_attribute, name_and_score
from herofolio_forms.kit.basics import escape_ampersands, set_tip
from herofolio_forms.kit.choices import Option, some_of
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import column
from herofolio_rules.games.arium.book import Effect, QualityKind
from herofolio_rules.games.arium.play.dice import Test
from herofolio_rules.games.arium.play.odds import odds, playable, without_and_with
from herofolio_rules.text.chances import gain, percent, shift


def effect_chips(form: Form[Owner], kind: QualityKind) -> QWidget:
    """Make the chips of the Quality at the form's place, over a line on what they do together."""
    return _EffectChips(form).build(kind)


class _EffectChips(Generic[Owner]):
    """All the odds are those of an average Test with the best attribute."""

    def __init__(self, form: Form[Owner]) -> None:
        self._form = form

    def build(self, kind: QualityKind) -> QWidget:
        fitting = [_option(effect) for effect in kind.effects]
        strays = [_option(effect) for effect in Effect if effect not in kind.effects]
        chips = some_of(self._form, "effects", fitting, strays=strays, on_chip=self._follow_odds)
        return column(chips, live_label(self._form, self._together), gap=4)

    def _test(self) -> Test:
        evaluation = self._form.evaluation
        return Test(playable(evaluation[best_attribute(evaluation)]), self._form.get("effects"))

    def _follow_odds(self, option: Option[Effect], chip: QPushButton) -> None:
        self._form.follow(self._test, partial(_show_odds, option, chip))

    def _together(self) -> str:
        test, evaluation = self._test(), self._form.evaluation
        plain, now = odds(Test(test.pool)), odds(test)
        if now.success == plain.success:
            parts = [percent(now.success)]
        else:
            parts = [shift(plain.success, now.success)]
        if now.control != plain.control:
            parts.append(f"Control {shift(plain.control, now.control)}")
        if now.complication != plain.complication:
            parts.append(f"Complication {shift(plain.complication, now.complication)}")
        attribute = name_and_score(evaluation, best_attribute(evaluation))
        return f"An average Test with {attribute}: {' · '.join(parts)}"


def _option(effect: Effect) -> Option[Effect]:
    name = f"{effect.label} (counts {effect.cost})" if effect.cost > 1 else effect.label
    return Option(effect, name, f"{effect.meaning} On the sheet: {effect}")


def _show_odds(option: Option[Effect], chip: QPushButton, test: Test) -> None:
    effect = option.value
    before, after = without_and_with(test, effect)
    if effect is Effect.ADD_ONE:  # It costs no Hit.
        adds = f"{gain(before.complication, after.complication)} Complication"
    else:
        adds = gain(before.success, after.success)
    chip.setText(f"{escape_ampersands(option.label)} · {adds}")
    lines = (
        option.hint,
        f"Success {shift(before.success, after.success)}",
        f"Control {shift(before.control, after.control)}",
        f"Complication {shift(before.complication, after.complication)}",
    )
    set_tip(chip, "\n".join(lines))
