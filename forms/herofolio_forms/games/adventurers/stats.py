"""The three Stats, and all that derives from them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.parts import creation_budget, difficulty_bars
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.explained import explained_figure
from herofolio_forms.kit.figures import figure, live_label, score
from herofolio_forms.kit.layout import Grid, card, column, stack
from herofolio_forms.kit.odds import chart, next_point
from herofolio_rules.games.adventurers.book import (
    MEANINGS,
    STAT_POINT_EXP,
    AdvancementKind,
    Method,
    Stat,
)
from herofolio_rules.games.adventurers.details import Development
from herofolio_rules.games.adventurers.play import odds
from herofolio_rules.text.wording import listed, numeral

_MAIN_USES = {
    "endurance": "The damage that knocks you out",
    "heroism": "Spend a point for +1, or a reroll",
}
_OTHER_USES = {
    "defense": "Added to your dice against an attack",
    "initiative": "The highest acts first",
    "move": "Yards in a turn",
    "sleep": "Endurance regained in a night",
    "resist_powers": "Added to your dice against a Power",
}


def stats_section(form: HeroForm) -> QWidget:
    scores = [score(form, f"stats.{stat}", stat.label, MEANINGS[stat], value=stat) for stat in Stat]
    main = [explained_figure(form, key, use, strong=True) for key, use in _MAIN_USES.items()]
    others = [explained_figure(form, key, use) for key, use in _OTHER_USES.items()]
    return stack(
        card(
            "Stats",
            form.anchor("stats", Grid(*scores, least=9.5)),
            live_label(form, lambda: _ranges_and_prices(form)),
            aside=creation_budget(form, "stat_points"),
        ),
        card(
            "Your chances",
            Grid(*(_chances(form, stat) for stat in Stat), least=13),
            hint="An easy task is at +2, a difficult one at −2, and a very difficult one at −4.",
        ),
        card(
            "What follows from them",
            Grid(*main, *others, columns=2, least=17),
            _alternative(form, "defense"),
            _alternative(form, "initiative"),
        ),
    )


def _alternative(form: HeroForm, usual_key: str) -> QWidget:
    """Show the value that a Sphere offers in place of a usual one, if the hero has that Sphere."""
    return when(
        form,
        lambda: usual_key in form.evaluation.details.alternatives,
        lambda inner: figure(inner, inner.evaluation.details.alternatives[usual_key].key),
    )


def _chances(form: HeroForm, stat: Stat) -> QWidget:
    return column(
        chart(
            form,
            f"{stat.label} rolls, by difficulty",
            lambda: difficulty_bars(odds.chances_with_bonus(form.evaluation[stat])),
        ),
        when(form, lambda: _can_rise(form, stat), lambda inner: _next_point(inner, stat)),
        None,
        gap=4,
        margins=(4, 8),
        look="tile",
    )


def _can_rise(form: HeroForm, stat: Stat) -> bool:
    return AdvancementKind(stat) in form.evaluation.details.development.prices


def _next_point(form: HeroForm, stat: Stat) -> QWidget:
    line = next_point(form, stat, "\na plain roll", odds.chance_with_bonus)
    line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return line


def _ranges_and_prices(form: HeroForm) -> str:
    details = form.evaluation.details
    ranges = _ranges(details.development)
    if form.character.method is Method.STANDARD:
        return f"{ranges} Going below 0 frees a point for another."
    prices = [f"{exp} Exp for {stat.label}" for stat, exp in details.creation_prices.items()]
    refund = f"A point below 0 gives back {STAT_POINT_EXP}."
    return f"{ranges} The next point costs {listed(prices)}. {refund}"


def _ranges(development: Development) -> str:
    spans = {
        stat: f"from {numeral(least)} to {numeral(most)}"
        for stat, (least, most) in development.ranges.items()
    }
    if len(set(development.ranges.values())) == 1:
        return f"Each runs {spans[Stat.MIND]}."
    each = [f"{stat.label} {span}" for stat, span in spans.items()]
    return f"Ranges: {listed(each)}."
