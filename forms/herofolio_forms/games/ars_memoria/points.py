"""Talent points earned, and the stat ranks that they buy."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.chances import next_rank
from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.fields import number
from herofolio_forms.kit.figures import badge, live_label, score
from herofolio_forms.kit.layout import Grid, card, column, row, stack
from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, POINT_BUDGETS, Stat


def points(form: ArsForm) -> QWidget:
    """Make the step for the points earned, and for raising stats with them."""
    return stack(
        card(
            "Earned in play",
            _earned(form),
            hint="Count your points, spent or not. Leave out awards from a party: they are added "
            "for you.",
        ),
        card(
            "Raise a stat",
            Grid(*(_stat_to_raise(form, stat) for stat in Stat), columns=2, least=19),
            hint="The box counts the ranks that you buy. Each costs the stat's new value, and a "
            f"stat stops at {HIGHEST_RANK}.",
        ),
    )


def starting_points(form: ArsForm) -> QWidget:
    """Make the card on which a party sets the points that its new members start with."""
    hint = "What a new character in this party starts with. The book doesn't say."
    return card("Starting talent points", _earned(form), hint=hint)


def _earned(form: ArsForm) -> QWidget:
    earned = [
        score(form, f"talent_points.{kind}", f"{kind.label} points", least=0)
        for kind in POINT_BUDGETS
    ]
    return form.anchor("talent_points", Grid(*earned, least=9.5))


def _stat_to_raise(form: ArsForm, stat: Stat) -> QWidget:
    def prices() -> str:
        priced = form.evaluation.details.stats[stat]
        following = f"Next: {priced.next_price.text}" if priced.next_price else "At its highest"
        return following if priced.price.is_free else f"Paid {priced.price.text}. {following}"

    bought = number(form, f"stat_ranks.{stat}", f"{stat.label} ranks bought", least=0, bare=True)
    words = column(label(stat.label, "heading"), live_label(form, prices), gap=0)
    odds = live_label(form, lambda: next_rank(form.evaluation[stat]))
    top = row(badge(form, stat), (words, 1), bought, gap=4)
    under = row(odds, margins=(12, 0, 0, 0))
    return column(top, under, None, gap=2, margins=(0, 6, 8, 6), look="tile")
