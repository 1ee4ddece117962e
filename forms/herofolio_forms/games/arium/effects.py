"""A Quality's Effects: a tile for each, which says what it adds to the odds."""

from fractions import Fraction
from typing import Generic

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.games.arium.form_types import Owner
from herofolio_forms.games.arium.odds import best_attribute, name_and_score
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.effects import Tone, effect_tiles
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import column
from herofolio_rules.games.arium.book import Effect, QualityKind
from herofolio_rules.games.arium.play.dice import Test
from herofolio_rules.games.arium.play.odds import odds, playable, without_and_with
from herofolio_rules.text.chances import gain, percent, shift

_ONE_PERCENT = Fraction(1, 100)


def effect_choice(form: Form[Owner], kind: QualityKind) -> QWidget:
    """Make the tiles of the Quality at the form's place, over a line on what they do together."""
    return _EffectChoice(form).build(kind)


class _EffectChoice(Generic[Owner]):
    """All the odds are those of an average Test with the best attribute."""

    def __init__(self, form: Form[Owner]) -> None:
        self._form = form

    def build(self, kind: QualityKind) -> QWidget:
        tiles = effect_tiles(
            self._form,
            "effects",
            [_option(effect) for effect in kind.effects],
            f"Choose its Effect (a reroll counts as two {kind.plural})",
            Tone.GOOD if kind.is_good else Tone.BAD,
            detail=self._detail,
            tip=self._tip,
            strays=[_option(effect) for effect in Effect if effect not in kind.effects],
        )
        return column(tiles, live_label(self._form, self._together), gap=4)

    def _test(self) -> Test:
        evaluation = self._form.evaluation
        return Test(playable(evaluation[best_attribute(evaluation)]), self._form.get("effects"))

    def _detail(self, option: Option[Effect]) -> str:
        before, after = without_and_with(self._test(), option.value)
        if option.value is Effect.ADD_ONE:  # It costs no Hit, but brings Complications.
            return f"{gain(before.complication, after.complication)} bad twist"
        if 0 < abs(after.success - before.success) < _ONE_PERCENT:
            return "Little change"
        return f"{gain(before.success, after.success)} success"

    def _tip(self, option: Option[Effect]) -> str:
        before, after = without_and_with(self._test(), option.value)
        lines = (
            option.hint,
            f"Success {shift(before.success, after.success)}",
            f"Control {shift(before.control, after.control)}",
            f"Complication {shift(before.complication, after.complication)}",
        )
        return "\n".join(lines)

    def _together(self) -> str:
        test, evaluation = self._test(), self._form.evaluation
        if not test.effects:
            return ""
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
    return Option(effect, effect.label, f"{effect.meaning} The book writes it as {effect.code}.")
