"""The widgets that several of this form's sections are made of."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from herofolio_forms.games.adventurers.hero_form import Builder, HeroForm
from herofolio_forms.kit.basics import button, set_tip
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option
from herofolio_forms.kit.figures import pill
from herofolio_forms.kit.layout import flow, row
from herofolio_forms.kit.odds import Bar
from herofolio_forms.kit.picker import Offer
from herofolio_forms.kit.rows import Rows
from herofolio_rules.documents.schema import E, PackCategory
from herofolio_rules.games.adventurers.book import Method, Stat
from herofolio_rules.games.adventurers.details import Details
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play.dice import Difficulty
from herofolio_rules.text.wording import signed

STAT_OPTIONS = tuple(Option(stat, stat.label) for stat in Stat)


def difficulty_bars(
    chances: Mapping[Difficulty, Fraction], chosen: Difficulty = Difficulty.PLAIN
) -> list[Bar]:
    """A bar of a chart for each difficulty, labelled by its modifier."""
    bars = []
    for difficulty, chance in chances.items():
        short = signed(difficulty.modifier) if difficulty.modifier else difficulty.label
        bars.append(Bar(short, chance, difficulty.label, difficulty is chosen))
    return bars


def offer_chips(offers: Iterable[Offer]) -> QWidget:
    """Make a chip for each offer, which takes it in one click."""
    chips = []
    for offer in offers:
        chip = button(offer.title, offer.take, look="chip")
        set_tip(chip, offer.summary)
        chips.append(chip)
    return flow(*chips, gap=4)


def creation_budget(form: HeroForm, standard_key: str) -> QWidget:
    """Show the budget that pays at creation: the standard method's, or under point buy Exp."""
    exp = when(
        form, lambda: form.character.method is Method.POINT_BUY, lambda inner: pill(inner, "exp")
    )
    return row(pill(form, standard_key), exp, gap=0)


def widen(button: QWidget) -> QWidget:
    """Let a button fill the width of its place, and return it."""
    button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return button


def pack_rows(
    form: HeroForm,
    category: PackCategory[E],
    noun: str,
    build: Builder,
    adding: Callable[[Hero, E], Hero],
    empty: str = "",
) -> Rows[Hero, Details]:
    """Make a list to which `adding(hero, entry)` adds, since more than the list may change."""
    return Rows(
        form,
        category.key,
        noun,
        build,
        new=category.model(),
        on_add=partial(_add_entry, form, category.key, adding),
        empty=empty,
        category=category,
        page_size=6,
    )


def _add_entry(form: HeroForm, key: str, adding: Callable[[Hero, E], Hero], entry: E) -> None:
    form.edit(lambda hero: adding(hero, entry), key)
