"""The five attributes, and all that follows from them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.figures import figure, score
from herofolio_forms.kit.layout import Grid, card, column, stack
from herofolio_forms.kit.odds import Bar, chart, next_point
from herofolio_forms.kit.parts import folded_away, when
from herofolio_rules.games.arkanthia.book import ATTRIBUTES, LEAST_ATTRIBUTE, MOST_ATTRIBUTE
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play import odds

_REGENERATION = ("hp_regeneration", "mp_regeneration", "mr_regeneration")
_THRESHOLDS = (
    *("unconscious_below", "wake_above", "unconscious_hit", "wake_after_hit_above"),
    *("panic_below", "calm_above", "panic_hit", "calm_after_hit_above"),
)


def attributes(form: Form[ArkanthiaCharacter]) -> QWidget:
    scores = [
        score(form, f"attributes.{key}", key.title(), hint, value=key, least=LEAST_ATTRIBUTE)
        for key, hint in ATTRIBUTES.items()
    ]
    steps = [_step(form, key) for key in ATTRIBUTES]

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
                column(None, *steps, None, gap=4, margins=(24, 0, 0, 0)),
                least=20,
            ),
        ),
        card(
            "Your three pools",
            pools(form),
            folded_away(form, "Recovery, unconsciousness and panic", (), _limits),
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


def _step(form: Form[ArkanthiaCharacter], key: str) -> QWidget:
    line = partial(next_point, key=key, roll="a test", chance=partial(odds.chance, key))
    return when(form, lambda: form.evaluation[key] < MOST_ATTRIBUTE, line)


def pools(form: Form[ArkanthiaCharacter]) -> QWidget:
    keys = ("hit_points", "mana_points", "mental_resilience")
    return column(*(figure(form, key, strong=True) for key in keys))


def _limits(form: Form[ArkanthiaCharacter]) -> QWidget:
    return stack(
        Grid(*(figure(form, key) for key in _REGENERATION), least=13),
        Grid(*(figure(form, key) for key in _THRESHOLDS), columns=2, least=15),
    )
