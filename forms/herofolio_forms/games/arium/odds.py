"""The exact odds, shown while a character is being built."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QPushButton, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import literal, set_tip
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.figures import live
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow
from herofolio_forms.kit.odds import Bar, chart, next_point
from herofolio_rules.games.arium.book import DERIVED, PRIMARY, Effect
from herofolio_rules.games.arium.play.dice import TARGETS, Test
from herofolio_rules.games.arium.play.odds import chance, odds, playable, without_and_with
from herofolio_rules.text.chances import gain, percent, shift
from herofolio_rules.text.wording import numeral

_ATTRIBUTES = (*PRIMARY, *DERIVED)


def target_bars(test: Test) -> list[Bar]:
    return [
        Bar(str(target), success, f"Target {target}, {TARGETS[target]}", target == test.target)
        for target, success in odds(test).by_target.items()
    ]


def next_points(form: Form[Any]) -> QWidget:
    lines = (next_point(form, key, "an average Test", chance) for key in PRIMARY)
    return captioned("What one more point would do", Grid(*lines, columns=2, least=17))


def odds_card(form: Form[Any]) -> QWidget:
    """The chance at each Target, for the attribute that is picked or else the best one."""
    picked = ""

    def key() -> str:
        return picked or _best(form)

    def pick(wanted: str) -> None:
        nonlocal picked
        picked = wanted
        form.refresh()

    def test() -> Test:
        return Test(playable(form.evaluation[key()]))

    def headline() -> str:
        success = percent(odds(test()).success)
        return f"{_named(form, key())} passes {success} of average Tests."

    def twists() -> str:
        chances = odds(test())
        return (
            f"Control (two or more 6s): {percent(chances.control)}\n"
            f"Complication (two or more 1s): {percent(chances.complication)}"
        )

    def attribute(each: str) -> QWidget:
        widget = chip(form, each.title(), lambda: key() == each, partial(pick, each))
        widget.setAccessibleName(f"Odds for {each.title()}")
        return widget

    chips = flow(*map(attribute, _ATTRIBUTES), gap=4)
    words = column(live(form, headline, "heading"), live(form, twists), None, chips)
    bars = chart(form, "Chance of success at each Target", lambda: target_bars(test()), 8)
    return card("Your odds", Grid(words, captioned("Success at each Target", bars), least=17))


def with_odds(form: Form[Any], chips: QWidget) -> QWidget:
    """A Quality's Effect `chips`, each saying what it adds, over a line on what they do together.

    `form` is at the Quality's row. The Test is an average one with the best attribute.
    """

    def test() -> Test:
        return Test(playable(form.evaluation[_best(form)]), form.get("effects"))

    def together() -> str:
        plain, now = odds(Test(test().pool)), odds(test())
        start = f"An average Test with {_named(form, _best(form))}: "
        return start + " · ".join(
            name + (percent(before) if before == after else shift(before, after))
            for name, before, after in (
                ("", plain.success, now.success),
                ("Control ", plain.control, now.control),
                ("Complication ", plain.complication, now.complication),
            )
            if before != after or not name
        )

    def show(widget: QPushButton, effect: Effect, now: Test) -> None:
        before, after = without_and_with(now, effect)
        adds = gain(before.success, after.success)
        if effect is Effect.ADD_ONE:  # It costs no Hit.
            adds = f"{gain(before.complication, after.complication)} Complication"
        widget.setText(f"{literal(widget.accessibleName())} · {adds}")
        lines = (
            f"{effect.meaning} On the sheet: {effect}",
            f"Success {shift(before.success, after.success)}",
            f"Control {shift(before.control, after.control)}",
            f"Complication {shift(before.complication, after.complication)}",
        )
        set_tip(widget, "\n".join(lines))

    for widget in chips.findChildren(QPushButton):
        for effect in Effect:
            if widget.accessibleName().startswith(effect.label):
                form.follow(test, partial(show, widget, effect))
    return column(chips, live(form, together), gap=4)


def _best(form: Form[Any]) -> str:
    return max(_ATTRIBUTES, key=form.evaluation.__getitem__)


def _named(form: Form[Any], key: str) -> str:
    return f"{key.title()} {numeral(form.evaluation[key])}"
