"""The five attributes, and all that follows from them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.games.arkanthia.meanings import ATTRIBUTE_USES
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.drawer import folded_away
from herofolio_forms.kit.figures import figure, score
from herofolio_forms.kit.layout import Grid, card, column, stack
from herofolio_forms.kit.odds import Bar, chart, next_point
from herofolio_rules.games.arkanthia.book import ATTRIBUTES, LEAST_ATTRIBUTE, MOST_ATTRIBUTE
from herofolio_rules.games.arkanthia.play import odds
from herofolio_rules.games.arkanthia.play.pools import HP, MR, POOLS


def attributes_section(form: ArkanthiaForm) -> QWidget:
    scores = [
        score(form, f"attributes.{key}", key.title(), hint, value=key, least=LEAST_ATTRIBUTE)
        for key, hint in ATTRIBUTE_USES.items()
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
            column(*(figure(form, key) for key in ("initiative", "range", "dodge"))),
            next_point(form, "dodge", "avoiding a hit", partial(odds.chance, "dodge")),
            hint="A lower Initiative acts more often. Range is the metres that you move in a "
            "round. Roll your Dodge or less on a d20 to avoid a hit.",
        ),
    )


def _next_point_odds(form: ArkanthiaForm, key: str) -> QWidget:
    line = partial(next_point, key=key, roll="a test", chance=partial(odds.chance, key))
    return when(form, lambda: form.evaluation[key] < MOST_ATTRIBUTE, line)


def pool_figures(form: ArkanthiaForm) -> QWidget:
    """Show the three pools' maximums."""
    return column(*(figure(form, pool.key, strong=True) for pool in POOLS))


def _recovery_and_thresholds(form: ArkanthiaForm) -> QWidget:
    thresholds = []
    for pool in (HP, MR):
        thresholds += [pool.low_key, pool.recovery_key]
        thresholds += [pool.great_loss_key, pool.recovery_after_great_loss_key]
    return stack(
        Grid(*(figure(form, pool.regeneration_key) for pool in POOLS), least=13),
        Grid(*(figure(form, key) for key in thresholds), columns=2, least=15),
    )
