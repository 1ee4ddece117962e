"""Steps 2 to 4: primary attributes, and all that derives from them."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.games.arium.odds import next_points, odds_card
from herofolio_forms.kit.basics import label, set_tip
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.explained import explained_figure
from herofolio_forms.kit.figures import score
from herofolio_forms.kit.layout import Grid, card, flow, row, stack
from herofolio_rules.games.arium.book import DERIVED, MEANINGS, PRIMARY, TEMPLATES
from herofolio_rules.games.arium.creation.attributes import template

_IN_PLAY = {
    "health": "At 0 you are unconscious",
    "resistance": "The Hits that it takes to hurt you",
    "starting_tokens": "Spend one for one more die",
}


def attributes(form: HeroForm) -> QWidget:
    """Make the primary attributes, all that follows from them, and their odds."""
    scores = [
        score(form, f"attributes.{key}", key.title(), MEANINGS[key], value=key, least=0)
        for key in PRIMARY
    ]
    templates = flow(*(_template_chip(form, name) for name in TEMPLATES), gap=4)
    derived = [explained_figure(form, key, MEANINGS[key]) for key in DERIVED]
    in_play = [explained_figure(form, key, use, strong=True) for key, use in _IN_PLAY.items()]
    return stack(
        card(
            "Primary attributes",
            form.anchor("attributes", Grid(*scores, least=9.5)),
            row(label("Templates", "caption", wrap=False), (templates, 1)),
            next_points(form),
        ),
        card(
            "What follows from them",
            Grid(*derived, columns=2, least=17),
            Grid(*in_play, least=13),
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
