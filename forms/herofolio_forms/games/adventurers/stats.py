"""The three Stats, and all that derives from them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.parts import HeroForm, details, difficulty_bars
from herofolio_forms.kit.figures import figure, live, pill, score
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_forms.kit.odds import Bar, chart, next_point
from herofolio_forms.kit.parts import when
from herofolio_rules.games.adventurers.book import STAT_POINT_EXP, AdvancementKind, Method, Stat
from herofolio_rules.games.adventurers.play import odds
from herofolio_rules.text.wording import listed, numeral

_HINTS = {
    Stat.STRENGTH: "Muscle and toughness",
    Stat.AGILITY: "Speed and aim",
    Stat.MIND: "Wits, will and Powers",
}
_OTHERS = (("defense", "initiative", "move"), ("sleep", "resist_powers"))


def stats(form: HeroForm) -> QWidget:
    def offered(usual: str) -> bool:
        return usual in details(form).alternatives

    def alternative(usual: str, inner: HeroForm) -> QWidget:
        return figure(inner, details(inner).alternatives[usual])

    scores = [score(form, f"stats.{stat}", stat.label, _HINTS[stat], value=stat) for stat in Stat]
    spent = [figure(form, key, strong=True) for key in ("endurance", "heroism")]
    return stack(
        card(
            "Stats",
            form.anchor("stats", Grid(*scores, least=9.5)),
            live(form, lambda: _terms(form)),
            aside=row(
                pill(form, "stat_points"),
                when(form, lambda: form.character.method is Method.POINT_BUY, exp_pill),
                gap=0,
            ),
        ),
        card(
            "Your chances",
            Grid(*(_chances(form, stat) for stat in Stat), least=13),
            hint="An easy task is at +2, a difficult one at −2, and a very difficult one at −4.",
        ),
        card(
            "What follows from them",
            Grid(*spent, least=13),
            *(Grid(*(figure(form, key) for key in keys), least=11) for keys in _OTHERS),
            *(
                when(form, partial(offered, usual), partial(alternative, usual))
                for usual in ("defense", "initiative")
            ),
            hint="Endurance is the damage that you can take, and Sleep how much of it a night "
            "restores. A point of Heroism adds 1 to a roll, or rerolls it.",
        ),
    )


def exp_pill(form: HeroForm) -> QWidget:
    return pill(form, "exp")


def _chances(form: HeroForm, stat: Stat) -> QWidget:
    def bars() -> list[Bar]:
        return difficulty_bars(odds.by_difficulty(form.evaluation[stat]))

    def step(inner: HeroForm) -> QWidget:
        line = next_point(inner, stat, "\na plain roll", odds.plain_roll)
        line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        return line

    return column(
        chart(form, f"{stat.label} rolls, by difficulty", bars),
        when(form, lambda: AdvancementKind(stat) in details(form).progress.prices, step),
        None,
        gap=4,
        margins=(4, 8),
        look="tile",
    )


def _terms(form: HeroForm) -> str:
    found = details(form)
    ranges = {
        stat: f"from {numeral(least)} to {numeral(most)}"
        for stat, (least, most) in found.progress.ranges.items()
    }
    if len(set(ranges.values())) == 1:
        limits = f"Each runs {ranges[Stat.MIND]}."
    else:
        limits = f"Ranges: {listed([f'{stat.label} {span}' for stat, span in ranges.items()])}."
    if form.character.method is Method.STANDARD:
        return f"{limits} Going below 0 frees a point for another."
    prices = listed([f"{n} Exp for {stat.label}" for stat, n in found.creation_prices.items()])
    refund = f"A point below 0 gives back {STAT_POINT_EXP}."
    return f"{limits} The next point costs {prices}. {refund}"
