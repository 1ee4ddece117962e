"""What several of this form's sections are made of."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import button, set_tip
from herofolio_forms.kit.figures import Pill
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.layout import flow
from herofolio_forms.kit.odds import Bar
from herofolio_forms.kit.parts import Build
from herofolio_forms.kit.picker import Offer
from herofolio_forms.kit.rows import Rows
from herofolio_rules.evaluation.rules import PackCategory
from herofolio_rules.games.adventurers.details import Details, Progress
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.play.dice import DIFFICULTIES
from herofolio_rules.text.wording import signed

HeroForm = Form[AdventurersCharacter]


def details(form: HeroForm) -> Details:
    found: Details = form.evaluation.details
    return found


def progress(form: HeroForm) -> Progress:
    """That of the Minion whose row holds `form`, or else the hero's."""
    keys = form.place.split(".")
    hero = details(form)
    return hero.minions[int(keys[1])].progress if keys[0] == "minions" else hero.progress


def difficulty_bars(chances: Mapping[str, Fraction], chosen: str = "Plain") -> list[Bar]:
    return [
        Bar(name if name == "Plain" else signed(DIFFICULTIES[name]), chance, name, name == chosen)
        for name, chance in chances.items()
    ]


def ideas(offers: Iterable[Offer]) -> QWidget:
    """A chip for each, which takes it in one click."""
    chips = []
    for offer in offers:
        chips.append(button(offer.title, offer.take, look="chip"))
        set_tip(chips[-1], offer.summary)
    return flow(*chips, gap=4)


def row_pill(form: HeroForm, key: Callable[[], str], caption: str) -> QWidget:
    """A Minion's budget, whose key follows its name."""
    widget = Pill()
    form.follow(
        lambda: form.evaluation.budgets[key()],
        lambda budget: widget.display(replace(budget, label=caption)),
    )
    return widget


class PackRows(Rows[AdventurersCharacter]):
    """A list to which `adding(hero, entry)` adds, since more than the list may change."""

    def __init__(
        self,
        form: HeroForm,
        category: PackCategory[Any],
        noun: str,
        build: Build[AdventurersCharacter],
        empty: str,
        adding: Callable[[AdventurersCharacter, Any], AdventurersCharacter],
    ) -> None:
        self._hero, self._path, self._adding = form, category.key, adding
        super().__init__(
            form,
            category.key,
            noun,
            build,
            new=category.model(),
            empty=empty,
            category=category,
            page_size=6,
        )

    def add(self, item: object) -> None:
        self._hero.edit(lambda hero: self._adding(hero, item), self._path)
        # The row begins with its caret, but it is the name that comes next.
        if name := self._hero.find(f"{self._path}.{len(self._hero.get(self._path)) - 1}.name"):
            lead_to(name)
