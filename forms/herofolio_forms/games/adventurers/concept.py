"""A name, an Archetype and a Definition."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.builder.common import names_and_portrait
from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.games.adventurers.parts import offer_chips
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.fields import text
from herofolio_forms.kit.layout import Grid, card, column, stack
from herofolio_forms.kit.picker import Offer
from herofolio_forms.kit.rows import Rows
from herofolio_forms.look.lengths import GAP
from herofolio_rules.games.adventurers.book import PRICES, AdvancementKind

_ARCHETYPES = ("Pilot", "Wizard", "Smuggler", "Knight", "Scout", "Doctor", "Thief")
_DEFINITIONS = ("Reckless", "Curious", "Vain", "Soft-hearted", "Gloomy", "Greedy")


def concept_section(form: HeroForm) -> QWidget:
    return stack(
        card("Who are you?", names_and_portrait(form)),
        Grid(_definition_card(form), _archetype_card(form), least=21),
    )


def _definition_card(form: HeroForm) -> QWidget:
    rows = Rows(form, "concept.definitions", "Definition", _definition_row, new="", words=str)
    price = PRICES[AdvancementKind.DEFINITION]
    return card(
        "Definition",
        when(
            form,
            lambda: not form.character.concept.definitions,
            lambda _: _suggestions(_DEFINITIONS, rows.add),
        ),
        rows,
        None,
        hint=f"What you are like. Playing it earns Heroism. A second or third costs {price} Exp.",
    )


def _archetype_card(form: HeroForm) -> QWidget:
    name = text(form, "concept.archetype", "Archetype", "Write one, or pick below", bare=True)
    return card(
        "Archetype",
        column(name, margins=(0, GAP, 0, 0)),  # Level with the first Definition, in its row.
        when(
            form,
            lambda: not form.character.concept.archetype,
            lambda _: _suggestions(_ARCHETYPES, partial(form.set, "concept.archetype")),
        ),
        None,
        hint="What you do. You have advantage on whatever it would know.",
    )


def _definition_row(form: HeroForm) -> QWidget:
    return text(form, "", "Definition", "A word for what they are like", bare=True)


def _suggestions(words: Iterable[str], take: Callable[[str], object]) -> QWidget:
    return offer_chips(Offer(word, "", "", partial(take, word)) for word in words)
