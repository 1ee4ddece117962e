"""Spending ability points: a card for each talent."""

from functools import partial

from PySide6.QtWidgets import QSpinBox, QWidget

from herofolio_forms.games.arkanthia.ability_rows import GivenRows, listed_row
from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.games.arkanthia.meanings import TALENT_MEANINGS
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.drawer import folded_away
from herofolio_forms.kit.figures import badge, live_label
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, row, stack
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.kit.rows import Rows
from herofolio_rules.games.arkanthia import pack_categories as categories
from herofolio_rules.games.arkanthia.book import PRICES, SUGGESTED, Talent, free_value
from herofolio_rules.games.arkanthia.creation import changes
from herofolio_rules.games.arkanthia.meanings import ability_meaning
from herofolio_rules.games.arkanthia.model import Ability


def abilities_section(form: ArkanthiaForm) -> QWidget:
    return _AbilitiesSection(form).widget


class _AbilitiesSection:
    """The book's abilities as chips, a card for each talent, and the table of prices."""

    def __init__(self, form: ArkanthiaForm) -> None:
        self._form = form
        # The indices of the rows whose name is a field. Each stays in its list meanwhile, even
        # if “Talking out” is the free ability “Talking” on the way.
        self._renaming: set[int] = set()
        # While a chip adds an ability, the page stays where it is.
        self._is_chip_at_work = False
        form.follow(lambda: len(form.character.abilities), lambda _: self._renaming.clear())
        form.also_find(self._list_row_of_field)

        talents = [self._talent_card(talent) for talent in Talent]
        opened = not form.character.abilities
        top = card(
            "What have you learned?",
            folded_away(form, "The book's abilities", (), self._chips, opened=opened),
            aside=self._book_picker("Search the book's abilities", "magnifying-glass"),
        )
        prices = Grid(*(_price_tile(values, price) for values, price in PRICES), least=7)
        self.widget = stack(
            form.anchor("abilities", top), *talents, card("What the next point costs", prices)
        )

    def _chips(self, form: ArkanthiaForm) -> QWidget:
        groups = []
        for talent in Talent:
            chips = [self._chip(form, name) for name in SUGGESTED[talent] if not free_value(name)]
            groups.append(captioned(talent.label, flow(*chips, gap=4)))
        return column(live_label(form, self._advice, ""), *groups)

    def _advice(self) -> str:
        if self._form.character.level > 1:
            return ""
        return f"Choose ten. Each starts at {changes.GOOD_START}, and you can change that below."

    def _chip(self, form: ArkanthiaForm, name: str) -> QWidget:
        is_listed, toggle = partial(self._is_listed, name), partial(self._toggle, name)
        return chip(form, name, is_listed, toggle, ability_meaning(name))

    def _is_listed(self, name: str) -> bool:
        return changes.find_ability(self._form.character, name) is not None

    def _toggle(self, name: str) -> None:
        spare_points = self._form.evaluation.budgets["ability_points"].left
        self._is_chip_at_work = True
        self._form.edit(partial(changes.toggle, name=name, spare_points=spare_points), "abilities")
        self._is_chip_at_work = False

    def _talent_card(self, talent: Talent) -> QWidget:
        add_own = partial(self._learn, Ability(talent=talent))
        listed = Rows(
            self._form,
            "abilities",
            "ability",
            partial(listed_row, self._renaming),
            category=categories.ABILITIES,
            adders=[
                self._book_picker(f"Learn from {talent.label}", "book-open", talent),
                button("Add your own", add_own, "plus", "quiet"),
            ],
            order=partial(self._listed_under, talent),
            page_size=8,
            on_add=self._learn,
            reveals_added=lambda: not self._is_chip_at_work,
        )
        bonus = f"A quarter of {talent.attribute.title()} is added to each roll."
        return card(
            talent.label,
            column(listed, GivenRows(self._form, talent), gap=4),
            hint=f"{TALENT_MEANINGS[talent]} {bonus}",
            aside=badge(self._form, talent.value, "Talent, rolled for anything unlearned"),
        )

    def _listed_under(self, talent: Talent) -> list[int]:
        """Return the indices of a talent's rows, but for those that `GivenRows` shows."""
        indices = []
        for line in self._form.evaluation.details.abilities:
            if line.index is None or line.talent is not talent:
                continue
            if line.index in self._renaming or not line.given:
                indices.append(line.index)
        return indices

    def _list_row_of_field(self, path: str) -> None:
        """Give a free ability an ordinary row too, when its name or talent is asked for."""
        for index in range(len(self._form.character.abilities)):
            if path in (f"abilities.{index}.name", f"abilities.{index}.talent"):
                self._renaming.add(index)

    def _book_picker(self, caption: str, icon: str, talent: Talent | None = None) -> QWidget:
        empty = "You have every one that the book suggests. Add your own."
        return picker(caption, partial(self._book_offers, talent), icon, empty)

    def _book_offers(self, talent: Talent | None) -> list[Offer]:
        return [
            Offer(new.name, ability_meaning(new.name), new.talent.label, partial(self._learn, new))
            for new in changes.suggestions(self._form.character, talent)
        ]

    def _learn(self, ability: Ability) -> None:
        """Learn an ability and select its value, so that typing a number is all that remains."""
        if not self._form.edit(partial(changes.learn, ability=ability), "abilities"):
            return
        index = changes.find_ability(self._form.character, ability.name)
        if index is None:
            return
        box = self._form.find(f"abilities.{index}.value")
        if isinstance(box, QSpinBox):
            lead_to(box)
            box.selectAll()


def _price_tile(values: str, price: int) -> QWidget:
    cost = label(f"{price} AP", "heading", wrap=False)
    band = label(f"at {values}", "small", wrap=False)
    return row(None, cost, band, None, gap=6, margins=(4, 8), look="tile")
