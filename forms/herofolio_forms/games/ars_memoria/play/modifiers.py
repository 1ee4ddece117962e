"""What the player says is added to the d20 of the next check."""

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
from herofolio_rules.games.ars_memoria.play import traits as rules
from herofolio_rules.games.ars_memoria.play.checks import traits_for_the_d20
from herofolio_rules.play.choices import Answers

_MOST_CHIPS = 4


class _ShownTraits(NamedTuple):
    traits: list[PowerRow]
    has_more: bool


class Modifiers:
    """The traits that are ticked, and a number for anything else."""

    def __init__(self, form: ArsForm) -> None:
        self._form = form
        self._ticked: Setting[frozenset[str]] = Setting(form, frozenset())
        self.d20 = Setting(form, 0)

    @property
    def added(self) -> int:
        """All that is added to the die."""
        return rules.bonuses(filter(self._is_ticked, self._traits()), self.d20.value).d20

    @property
    def answers(self) -> Answers:
        """The same, as the choices of a check."""
        return {**dict.fromkeys(self._ticked.value, True), rules.ADDED_TO_D20.key: self.d20.value}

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
        return traits_for_the_d20(self._form.evaluation.details)

    def _name(self, trait: PowerRow) -> str:
        return rules.tick_for(trait, with_d6=False).label

    def _is_ticked(self, trait: PowerRow) -> bool:
        return rules.tick_for(trait, with_d6=False).key in self._ticked.value

    def _toggle(self, trait: PowerRow) -> None:
        self._ticked.set(self._ticked.value ^ {rules.tick_for(trait, with_d6=False).key})
