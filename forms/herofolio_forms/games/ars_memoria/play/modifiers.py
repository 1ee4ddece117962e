"""What the player says is added to the dice of the next roll."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.layout import captioned, flow
from herofolio_forms.kit.picker import Offer, picker
from herofolio_forms.play.settings import Setting
from herofolio_rules.games.ars_memoria.details import PowerRow
from herofolio_rules.games.ars_memoria.play import rolls
from herofolio_rules.text.wording import signed

_MOST_CHIPS = 4
_LONGEST_NAME = 24


class _ShownTraits(NamedTuple):
    traits: list[PowerRow]
    has_more: bool


class Modifiers:
    """The traits that are ticked, and a number for anything else. Only an attack has a d6."""

    def __init__(self, form: ArsForm, *, with_d6: bool) -> None:
        self._form, self._with_d6 = form, with_d6
        self._ticked: Setting[frozenset[str]] = Setting(form, frozenset())
        self.d20, self.d6 = Setting(form, 0), Setting(form, 0)

    @property
    def added(self) -> rolls.DiceBonuses:
        """All that is added to each die."""
        ticked = [trait for trait in self._traits() if self._is_ticked(trait)]
        return rolls.modifiers(ticked, self.d20.value, self.d6.value)

    def chips(self) -> QWidget:
        """Make a chip for each trait. Where there are many, the unticked are in a list."""
        return when(self._form, self._traits, self._captioned_chips)

    def _captioned_chips(self, inner: ArsForm) -> QWidget:
        return captioned("Traits that apply", built_from(inner, self._shown, self._chips))

    def _shown(self) -> _ShownTraits:
        traits = self._traits()
        if len(traits) <= _MOST_CHIPS:
            return _ShownTraits(traits, has_more=False)
        ticked = [trait for trait in traits if self._is_ticked(trait)]
        return _ShownTraits(ticked, has_more=len(ticked) < len(traits))

    def _chips(self, inner: ArsForm, shown: _ShownTraits) -> QWidget:
        widgets = [self._chip(inner, trait) for trait in shown.traits]
        if shown.has_more:
            widgets.append(picker("Apply a trait", self._offers))
        return flow(*widgets)

    def _chip(self, inner: ArsForm, trait: PowerRow) -> QWidget:
        is_ticked, toggle = partial(self._is_ticked, trait), partial(self._toggle, trait)
        widget = chip(inner, self._name(trait), is_ticked, toggle, trait.power.description)
        widget.setProperty("large", True)
        return widget

    def _offers(self) -> list[Offer]:
        return [
            Offer(
                self._name(trait),
                trait.power.description,
                trait.source,
                partial(self._toggle, trait),
            )
            for trait in self._traits()
            if not self._is_ticked(trait)
        ]

    def _traits(self) -> list[PowerRow]:
        traits = rolls.modifying_traits(self._form.evaluation.details)
        return [trait for trait in traits if self._with_d6 or trait.power.d20]

    def _name(self, trait: PowerRow) -> str:
        """A trait's name, with what it adds: "Keen +1, +2 d6"."""
        power, bonuses = trait.power, []
        if power.d20:
            bonuses.append(signed(power.d20))
        if power.d6 and self._with_d6:
            bonuses.append(f"{signed(power.d6)} d6")
        return f"{power.name[:_LONGEST_NAME].strip()} {', '.join(bonuses)}"

    def _is_ticked(self, trait: PowerRow) -> bool:
        return trait.field in self._ticked.value

    def _toggle(self, trait: PowerRow) -> None:
        self._ticked.set(self._ticked.value ^ {trait.field})
