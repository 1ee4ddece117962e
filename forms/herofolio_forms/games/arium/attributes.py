"""Steps 2 to 4: primary attributes, and all that derives from them."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.games.arium.odds import next_points, odds_card
from herofolio_forms.kit.basics import label, set_tip
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.figures import figure, score
from herofolio_forms.kit.layout import Grid, card, flow, row, stack
from herofolio_rules.games.arium.book import DERIVED, TEMPLATES
from herofolio_rules.games.arium.creation.attributes import template

_HINTS = {
    "mind": "Wits and learning",
    "body": "Muscle and speed",
    "spirit": "Drive and instinct",
    "heart": "Warmth and nerve",
}


def attributes(form: HeroForm) -> QWidget:
    """Make the primary attributes, all that follows from them, and their odds."""
    scores = [
        score(form, f"attributes.{key}", key.title(), hint, value=key, least=0)
        for key, hint in _HINTS.items()
    ]
    templates = flow(*(_template_chip(form, name) for name in TEMPLATES), gap=4)
    in_play = [
        figure(form, key, strong=True) for key in ("health", "resistance", "starting_tokens")
    ]
    return stack(
        card(
            "Primary attributes",
            form.anchor("attributes", Grid(*scores, least=9.5)),
            row(label("Templates", "caption", wrap=False), (templates, 1)),
            next_points(form),
        ),
        card(
            "What follows from them",
            Grid(*(figure(form, key) for key in DERIVED), *in_play, columns=3, least=13),
        ),
        odds_card(form),
    )


def _template_chip(form: HeroForm, name: str) -> QWidget:
    def numbers() -> str:
        return ", ".join(
            f"{key.title()} {points}" for key, points in template(form.character, name)
        )

    widget = chip(
        form,
        name,
        lambda: form.character.attributes == template(form.character, name),
        lambda: form.set("attributes", template(form.character, name)),
    )
    form.follow(numbers, lambda words: set_tip(widget, words))
    return widget
