"""The exact odds of each attribute, shown while a character is being built."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow
from herofolio_forms.kit.odds import Bar, chart, next_point
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.games.arium.book import ATTRIBUTES, PRIMARY
from herofolio_rules.games.arium.play.dice import AVERAGE, TARGETS, Test
from herofolio_rules.games.arium.play.odds import Odds, chance, odds, playable
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import numeral


def next_points(form: HeroForm) -> QWidget:
    """Say, for each primary attribute, what one more point would do to an average Test."""
    lines = (next_point(form, key, "an average Test", chance) for key in PRIMARY)
    return captioned("What one more point would do", Grid(*lines, columns=2, least=17))


def odds_card(form: HeroForm) -> QWidget:
    """Show the chance at each Target, for the attribute that is picked or else the best one."""
    return _OddsCard(form).build()


def best_attribute(evaluation: Evaluation) -> str:
    """The key of the highest attribute, primary or derived."""
    return max(ATTRIBUTES, key=lambda key: evaluation[key])


def name_and_score(evaluation: Evaluation, key: str) -> str:
    """An attribute as a sentence names it: "Body 4"."""
    return f"{key.title()} {numeral(evaluation[key])}"


class _OddsCard:
    def __init__(self, form: HeroForm) -> None:
        self._form = form
        self._picked: str | None = None

    def build(self) -> QWidget:
        form = self._form
        chips = flow(*(self._chip(key) for key in ATTRIBUTES), gap=4)
        words = column(
            live_label(form, self._headline, "heading"),
            live_label(form, self._control_and_complication),
            None,
            chips,
        )
        bars = chart(form, "Chance of success at each Target", self._bars, 8)
        return card("Your odds", Grid(words, captioned("Success at each Target", bars), least=17))

    def _attribute(self) -> str:
        return self._picked or best_attribute(self._form.evaluation)

    def _pick(self, key: str) -> None:
        self._picked = key
        self._form.refresh()

    def _odds(self) -> Odds:
        return odds(Test(playable(self._form.evaluation[self._attribute()])))

    def _chip(self, key: str) -> QWidget:
        pick = partial(self._pick, key)
        widget = chip(self._form, key.title(), lambda: self._attribute() == key, pick)
        widget.setAccessibleName(f"Odds for {key.title()}")
        return widget

    def _headline(self) -> str:
        attribute = name_and_score(self._form.evaluation, self._attribute())
        return f"{attribute} passes {percent(self._odds().success)} of average Tests."

    def _control_and_complication(self) -> str:
        chances = self._odds()
        return (
            f"Control (two or more 6s): {percent(chances.control)}\n"
            f"Complication (two or more 1s): {percent(chances.complication)}"
        )

    def _bars(self) -> list[Bar]:
        return [
            Bar(str(target), success, f"Target {target}, {TARGETS[target]}", target == AVERAGE)
            for target, success in self._odds().by_target.items()
        ]
