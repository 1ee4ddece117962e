"""A name, an Archetype and a Definition."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.adventurers.parts import HeroForm
from herofolio_forms.common import names
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.layout import captioned, card, flow, row, stack
from herofolio_forms.kit.parts import when
from herofolio_forms.kit.rows import Rows
from herofolio_rules.adventurers.book import MOST_DEFINITIONS, PRICES, AdvancementKind

_IDEAS = ("Reckless", "Curious", "Vain", "Soft-hearted", "Gloomy", "Greedy")


def concept(form: HeroForm) -> QWidget:
    def definition(inner: HeroForm) -> QWidget:
        return text(inner, "", "Definition", "A word for what they are like", bare=True)

    def ideas(_: HeroForm) -> QWidget:
        chips = (button(word, partial(definitions.add, word), look="chip") for word in _IDEAS)
        return row(label("Ideas", "caption", wrap=False), (flow(*chips, gap=4), 1))

    definitions = Rows(form, "concept.definitions", "Definition", definition, new="", words=str)
    archetype = text(form, "concept.archetype", "Archetype", "Pilot, Wizard, Smuggler…", bare=True)
    return stack(
        card(
            "Who are you?",
            names(form),
            captioned("Archetype", archetype, "You have advantage on whatever it would know."),
        ),
        card(
            "Definition",
            when(form, lambda: not form.character.concept.definitions, ideas),
            definitions,
            hint="Playing it earns Heroism, which bends the dice. One is free, and each further "
            f"one costs {PRICES[AdvancementKind.DEFINITION]} Exp, up to {MOST_DEFINITIONS} in all.",
        ),
    )
