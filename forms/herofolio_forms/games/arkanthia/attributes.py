"""The five attributes, and all that follows from them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.games.arkanthia.meanings import attribute_uses
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.drawer import folded_away
from herofolio_forms.kit.explained import explained_figure
from herofolio_forms.kit.figures import figure, live_label, score
from herofolio_forms.kit.layout import Grid, card, column, stack
from herofolio_forms.kit.odds import Bar, chart, next_point
from herofolio_rules.games.arkanthia.book import (
    ATTRIBUTES,
    LEAST_ATTRIBUTE,
    MEANINGS,
    MOST_ATTRIBUTE,
)
from herofolio_rules.games.arkanthia.play import odds
from herofolio_rules.games.arkanthia.play.pools import POOLS
from herofolio_rules.text.wording import listed

_IN_A_FIGHT = {
    "initiative": "The lower it is, the more often you act",
    "range": "The metres that you move in a round",
    "dodge": "Roll this or less on a d20 to avoid a hit",
}
_THRESHOLDS = {
    "unconscious_below": "Under a tenth of your Hit Points",
    "wake_at": "More than a tenth",
    "unconscious_hit": "Three quarters at once",
    "wake_after_hit_at": "More than a quarter",
    "panic_below": "Under a tenth of your Mental Resilience",
    "calm_at": "A tenth is enough",
    "panic_hit": "Three quarters at once",
    "calm_after_hit_at": "A quarter is enough",
}


def attributes_section(form: ArkanthiaForm) -> QWidget:
    scores = [
        score(form, f"attributes.{key}", key.title(), hint, value=key, least=LEAST_ATTRIBUTE)
        for key, hint in MEANINGS.items()
    ]
    next_points = [_next_point_odds(form, key) for key in ATTRIBUTES]

    def bars() -> list[Bar]:
        return [
            Bar(key[:3].title(), odds.chance(key, form.evaluation[key]), key.title())
            for key in ATTRIBUTES
        ]

    return stack(
        card(
            "Attributes",
            form.anchor("attributes", Grid(*scores, least=8.8)),
            live_label(form, lambda: attribute_uses(form.character.options.initiative_from)),
            hint="To raise one, lower another. Five in each is a fine choice too.",
        ),
        card(
            "Your chances",
            Grid(
                chart(form, "Tests", bars),
                column(None, *next_points, None, gap=4, margins=(24, 0, 0, 0)),
                least=20,
            ),
        ),
        card(
            "Your three pools",
            pool_figures(form),
            folded_away(form, "Recovery, unconsciousness and panic", (), _recovery_and_thresholds),
            hint="Wounds drain Hit Points, spells drain Mana, and horrors drain Mental Resilience.",
        ),
        card(
            "In a fight",
            column(*(explained_figure(form, key, use) for key, use in _IN_A_FIGHT.items())),
            next_point(form, "dodge", "avoiding a hit", partial(odds.chance, "dodge")),
        ),
    )


def _next_point_odds(form: ArkanthiaForm, key: str) -> QWidget:
    line = partial(next_point, key=key, roll="a test", chance=partial(odds.chance, key))
    return when(form, lambda: form.evaluation[key] < MOST_ATTRIBUTE, line)


def pool_figures(form: ArkanthiaForm) -> QWidget:
    """Show the three pools' maximums."""
    return column(*(figure(form, pool.key, strong=True) for pool in POOLS))


def _recovery_and_thresholds(form: ArkanthiaForm) -> QWidget:
    def rates() -> str:
        details = form.evaluation.details
        each = [f"{details.hourly_in_words(p.regeneration_key)} {p.abbreviation}" for p in POOLS]
        return f"An hour's rest gives back {listed(each)}. A rest is rounded once, at its end."

    thresholds = [explained_figure(form, key, share) for key, share in _THRESHOLDS.items()]
    return stack(
        live_label(form, rates, ""),
        Grid(*thresholds, columns=2, least=15),
    )
