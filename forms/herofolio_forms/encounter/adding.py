"""Bringing the party and its opponents into an encounter."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import button
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import captioned, card, column, flow
from herofolio_forms.kit.picker import picker
from herofolio_forms.kit.steady import area_of
from herofolio_forms.kit.unfinished import waits_for_enter
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.documents.encounter import MOST_COMBATANTS, Encounter, Side
from herofolio_rules.play.encounter import roster
from herofolio_rules.play.encounter.scene import Scene

_NOBODY = "Your library has nobody else for this game."


def add_buttons(session: EncounterSession) -> QWidget:
    """Make the buttons under the order, which add combatants and print the opponents."""
    asking = Setting(session.form, False)
    offers = session.files.offers

    def toggle_question() -> None:
        asking.set(not asking.value)
        if asking.value:
            lead_to(quick)

    def show_the_order() -> None:
        """The card may have scrolled the first rows away, and it leaves room for them again."""
        if area := area_of(opener):
            area.scroll_to_top()
        lead_to(opener, if_hidden=True)

    def close() -> None:
        asking.reset()
        QTimer.singleShot(0, opener, show_the_order)

    opener = button("Quick opponent", toggle_question, "lightning", "quiet")
    printing = button("Print the opponents", session.form.host.print, "printer", "quiet")
    buttons = flow(
        picker("Add to the party", partial(offers, Side.PARTY), "users-three", _NOBODY),
        picker("Add an opponent", partial(offers, Side.OPPONENTS), "sword", _NOBODY),
        opener,
        printing,
        gap=0,
    )
    session.form.follow(lambda: _has_printable_opponent(session.scene), printing.setVisible)
    quick = when(
        session.form,
        lambda: asking.value,
        lambda inner: _QuickOpponent(session, close, inner).widget,
    )
    return column(buttons, quick)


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
