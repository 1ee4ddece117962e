"""What the player says is added to the dice of the next roll."""

from functools import partial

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


class Modifiers:
    """Traits that are ticked, and a number for anything else. A check has no d6."""

    def __init__(self, form: ArsForm, *, with_d6: bool) -> None:
        self._form, self._with_d6 = form, with_d6
        self._ticked: Setting[frozenset[str]] = Setting(form, frozenset())
        self.d20, self.d6 = Setting(form, 0), Setting(form, 0)

    @property
    def added(self) -> tuple[int, int]:
        ticked = [held for held in self._traits() if held.field in self._ticked.value]
        return rolls.modifiers(ticked, self.d20.value, self.d6.value)

    def chips(self) -> QWidget:
        """Where there are many, only those ticked have a chip, and the rest are in a list."""

        def shown() -> list[PowerRow]:
            traits = self._traits()
            few = len(traits) <= _MOST_CHIPS
            return [held for held in traits if few or held.field in self._ticked.value]

        def offers() -> list[Offer]:
            return [
                Offer(self._name(t), t.power.description, t.source, partial(self._toggle, t))
                for t in self._traits()
                if t not in shown()
            ]

        def chips(inner: ArsForm, now: tuple[list[PowerRow], int]) -> QWidget:
            traits, count = now
            more = [picker("Apply a trait", offers)] if count > len(traits) else []
            return flow(*(self._chip(inner, held) for held in traits), *more)

        def build(inner: ArsForm) -> QWidget:
            listing = built_from(inner, lambda: (shown(), len(self._traits())), chips)
            return captioned("Traits that apply", listing)

        return when(self._form, self._traits, build)

    def _traits(self) -> list[PowerRow]:
        traits = rolls.modifying_traits(self._form.evaluation.details)
        return [held for held in traits if self._with_d6 or held.power.d20]

    def _name(self, held: PowerRow) -> str:
        d20, d6 = held.power.d20, held.power.d6 * self._with_d6
        dice = [signed(d20)] * bool(d20) + [f"{signed(d6)} d6"] * bool(d6)
        return f"{held.power.name[:_LONGEST_NAME].strip()} {', '.join(dice)}"

    def _toggle(self, held: PowerRow) -> None:
        self._ticked.set(self._ticked.value ^ {held.field})

    def _chip(self, form: ArsForm, held: PowerRow) -> QWidget:
        def ticked() -> bool:
            return held.field in self._ticked.value

        toggle = partial(self._toggle, held)
        widget = chip(form, self._name(held), ticked, toggle, held.power.description)
        widget.setProperty("large", True)
        return widget
