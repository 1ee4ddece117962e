"""A name, an Archetype and a Definition."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.builder.common import names
from herofolio_forms.games.adventurers.parts import HeroForm, ideas
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.layout import Grid, card, stack
from herofolio_forms.kit.parts import when
from herofolio_forms.kit.picker import Offer
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.adventurers.book import PRICES, AdvancementKind

_ARCHETYPES = ("Pilot", "Wizard", "Smuggler", "Knight", "Scout", "Doctor", "Thief")
_DEFINITIONS = ("Reckless", "Curious", "Vain", "Soft-hearted", "Gloomy", "Greedy")


def concept(form: HeroForm) -> QWidget:
    def definition(inner: HeroForm) -> QWidget:
        return text(inner, "", "Definition", "A word for what they are like", bare=True)

    def words(choices: tuple[str, ...], take: Callable[[str], object], _: HeroForm) -> QWidget:
        return ideas(Offer(word, "", "", partial(take, word)) for word in choices)

    definitions = Rows(form, "concept.definitions", "Definition", definition, new="", words=str)
    callings = partial(words, _ARCHETYPES, partial(form.set, "concept.archetype"))
    natures = partial(words, _DEFINITIONS, definitions.add)
    price = PRICES[AdvancementKind.DEFINITION]
    return stack(
        card("Who are you?", names(form)),
        Grid(
            card(
                "Definition",
                when(form, lambda: not form.character.concept.definitions, natures),
                definitions,
                None,
                hint="What you are like. Playing it earns Heroism. A second or third costs "
                f"{price} Exp.",
            ),
            card(
                "Archetype",
                text(form, "concept.archetype", "Archetype", "Write one, or pick below", bare=True),
                when(form, lambda: not form.character.concept.archetype, callings),
                None,
                hint="What you do. You have advantage on whatever it would know.",
            ),
            least=21,
        ),
    )
