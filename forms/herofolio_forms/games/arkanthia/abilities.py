"""Spending ability points: a card for each talent."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QSpinBox, QWidget

from herofolio_forms.games.arkanthia.ability_rows import (
    ArkanthiaForm,
    GivenRows,
    details,
    listed_row,
)
from herofolio_forms.games.arkanthia.meanings import TALENTS, meaning
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.figures import badge, live
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, row, stack
from herofolio_forms.kit.parts import folded_away
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.kit.rows import Rows
from herofolio_rules.documents.model import folded
from herofolio_rules.games.arkanthia import pack_categories as categories
from herofolio_rules.games.arkanthia.book import PRICES, SUGGESTED, Talent, free_value
from herofolio_rules.games.arkanthia.creation import changes
from herofolio_rules.games.arkanthia.model import Ability, ArkanthiaCharacter


def abilities(form: ArkanthiaForm) -> QWidget:
    # The rows whose name is a field. They stay put, even if “Talking out” is “Talking” on the way.
    renaming: set[int] = set()
    form.follow(lambda: len(form.character.abilities), lambda _: renaming.clear())
    # While a chip is at work, the page stays where it is.
    choosing: list[str] = []
    catalogue = partial(_catalogue, choosing)
    opened = not form.character.abilities
    talents = [_talent(form, talent, renaming, choosing) for talent in Talent]
    top = card(
        "What have you learned?",
        folded_away(form, "The book's abilities", (), catalogue, opened=opened),
        aside=_book(form, "Search the book's abilities", None),
    )
    prices = Grid(*(_price(values, price) for values, price in PRICES), least=7)
    return stack(form.anchor("abilities", top), *talents, card("What the next point costs", prices))


def _catalogue(choosing: list[str], form: ArkanthiaForm) -> QWidget:
    def has(name: str) -> bool:
        return any(folded(row.name) == folded(name) for row in form.character.abilities)

    def toggle(name: str) -> None:
        spare = form.evaluation.budgets["ability_points"].left
        choosing.append(name)
        form.edit(lambda character: changes.toggle(character, name, spare), "abilities")
        choosing.clear()

    def group(talent: Talent) -> QWidget:
        names = (name for name in SUGGESTED[talent] if not free_value(name))
        chips = (chip(form, n, partial(has, n), partial(toggle, n), meaning(n)) for n in names)
        return captioned(talent.label, flow(*chips, gap=4))

    start = f"Choose ten. Each starts at {changes.GOOD_START}, and you can change that below."
    return column(live(form, lambda: start * (form.character.level <= 1), ""), *map(group, Talent))


def _price(values: str, price: int) -> QWidget:
    words = label(f"{price} AP", "heading", wrap=False), label(f"at {values}", "small", wrap=False)
    return row(None, *words, None, gap=6, margins=(4, 8), look="tile")


def _talent(
    form: ArkanthiaForm, talent: Talent, renaming: set[int], choosing: list[str]
) -> QWidget:
    def order() -> list[int]:
        return [
            line.index
            for line in details(form).abilities
            if line.index is not None and line.talent is talent
            if line.index in renaming or not line.given
        ]

    def find(path: str) -> None:
        """A free ability gets an ordinary row too, when its name or talent is asked for."""
        for line in details(form).abilities:
            fields = (f"abilities.{line.index}.name", f"abilities.{line.index}.talent")
            if line.index is not None and path in fields:
                renaming.add(line.index)

    form.also_find(find)
    own = partial(_learn, form, Ability(talent=talent))
    learned = _Learned(
        form,
        "abilities",
        "ability",
        partial(listed_row, renaming),
        category=categories.ABILITIES,
        adders=[
            _book(form, f"Learn from {talent.label}", talent),
            button("Add your own", own, "plus", "quiet"),
        ],
        order=order,
        page_size=8,
    )
    learned.choosing = choosing
    return card(
        talent.label,
        column(learned, GivenRows(form, talent), gap=4),
        hint=f"{TALENTS[talent]} A quarter of {talent.attribute.title()} is added to each roll.",
        aside=badge(form, talent.value, "Talent, rolled for anything unlearned"),
    )


class _Learned(Rows[ArkanthiaCharacter]):
    choosing: Sequence[str] = ()

    def _refresh(self) -> None:
        if self.choosing:
            self._count = -2  # Or the new row would be brought into view.
        super()._refresh()

    def add(self, item: object) -> None:
        assert isinstance(item, Ability)
        _learn(self._form, item)


def _book(form: ArkanthiaForm, caption: str, talent: Talent | None) -> QWidget:
    def offers() -> list[Offer]:
        return [
            Offer(new.name, meaning(new.name), new.talent.label, partial(_learn, form, new))
            for new in changes.suggestions(form.character)
            if talent in (None, new.talent)
        ]

    empty = "You have every one that the book suggests. Add your own."
    return picker(caption, offers, "book-open" if talent else "magnifying-glass", empty)


def _learn(form: ArkanthiaForm, ability: Ability) -> None:
    """Leaves the new value selected, so that typing a number is all that remains."""
    if form.edit(lambda c: changes.learn(c, ability), "abilities") and ability.name.strip():
        names = [folded(listed.name) for listed in form.character.abilities]
        box = form.find(f"abilities.{names.index(folded(ability.name))}.value")
        if isinstance(box, QSpinBox):
            lead_to(box)
            box.selectAll()
