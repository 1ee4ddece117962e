"""Bringing the party and its opponents into an encounter."""

from collections.abc import Callable
from functools import partial

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import button
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import captioned, card, flow
from herofolio_forms.kit.picker import picker
from herofolio_forms.kit.steady import area_of
from herofolio_forms.kit.unfinished import waits_for_enter
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.documents.encounter import MOST_COMBATANTS, Encounter, Side
from herofolio_rules.play.encounter import roster
from herofolio_rules.play.encounter.scene import Scene

_NOBODY = "Your library has nobody else for this game."


class Adding:
    """The buttons under the order, and the card that one of them opens beside it."""

    def __init__(self, session: EncounterSession) -> None:
        form, offers = session.form, session.files.offers
        self._asking = Setting(form, False)
        self._opener = button("Quick opponent", self._toggle_card, "lightning", "quiet")
        printing = button("Print the opponents", form.host.print, "printer", "quiet")
        form.follow(lambda: _has_printable_opponent(session.scene), printing.setVisible)
        self.buttons = flow(
            picker("Add to the party", partial(offers, Side.PARTY), "users-three", _NOBODY),
            picker("Add an opponent", partial(offers, Side.OPPONENTS), "sword", _NOBODY),
            self._opener,
            printing,
            gap=0,
        )
        self.card = when(
            form,
            lambda: self._asking.value,
            lambda inner: _QuickOpponent(session, self._close_card, inner).widget,
        )

    def _toggle_card(self) -> None:
        self._asking.set(not self._asking.value)
        if self._asking.value:
            lead_to(self.card)

    def _close_card(self) -> None:
        if area := area_of(self.card):
            area.scroll_to_top()  # Or the actions would stay where the card had pushed them.
        self._asking.reset()
        self._opener.setFocus()


def _has_printable_opponent(scene: Scene) -> bool:
    return any(standing.source and not standing.in_party for standing in scene.standings)


class _QuickOpponent:
    """The card that asks for an opponent's name and numbers."""

    def __init__(
        self, session: EncounterSession, close: Callable[[], None], form: Form[Encounter]
    ) -> None:
        self._session, self._close_card, combat = session, close, session.scene.combat
        self._name = line_edit("The opponent's name", "Wolf, Guard, Cultist…")
        waits_for_enter(self._name, self._add)
        self._health, self._count = Setting(form, 3), Setting(form, 1)
        self._number = Setting(form, 2 if combat.number_label else 0)
        self._typed = {each: Setting(form, each.usual) for each in combat.typed_numbers}
        steppers = [setting_stepper(self._health, combat.health_label, 1)]
        if combat.number_label:
            steppers.append(setting_stepper(self._number, combat.number_label))
        for amount, setting in self._typed.items():
            steppers.append(setting_stepper(setting, amount.label, amount.least, amount.most))
        steppers.append(setting_stepper(self._count, "How many", 1, MOST_COMBATANTS))
        self.widget = card(
            "A quick opponent",
            captioned("Name", self._name),
            flow(*steppers, gap=2 * GAP),
            flow(
                button("Add", self._add, "plus", "primary"),
                button("Cancel", close, look="quiet"),
            ),
        )

    def _add(self) -> None:
        name = self._name.text()
        figures = (self._health.value, self._number.value, self._count.value)
        typed = {
            amount.key: amount.within_limits(setting.value)
            for amount, setting in self._typed.items()
            if setting.value != amount.usual
        }
        self._session.roll(
            lambda scene, dice: roster.add_quick(scene, name, *figures, dice, typed), self._close
        )

    def _close(self) -> None:
        self._name.clear()
        self._close_card()
