"""Bringing the party and its opponents into an encounter."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import button
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.focus import lead_to
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import captioned, card, column, flow
from herofolio_forms.kit.picker import picker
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

    printing = button("Print the opponents", session.form.host.print, "printer", "quiet")
    buttons = flow(
        picker("Add to the party", partial(offers, Side.PARTY), "users-three", _NOBODY),
        picker("Add an opponent", partial(offers, Side.OPPONENTS), "sword", _NOBODY),
        button("Quick opponent", toggle_question, "lightning", "quiet"),
        printing,
    )
    session.form.follow(lambda: _has_printable_opponent(session.scene), printing.setVisible)
    quick = when(session.form, lambda: asking.value, partial(_quick_opponent, session, asking))
    return column(buttons, quick)


def _has_printable_opponent(scene: Scene) -> bool:
    return any(standing.source and not standing.in_party for standing in scene.standings)


def _quick_opponent(
    session: EncounterSession, asking: Setting[bool], form: Form[Encounter]
) -> QWidget:
    combat, name = session.scene.combat, line_edit("The opponent's name", "Wolf, Guard, Cultist…")
    health, number, count = Setting(form, 3), Setting(form, 2), Setting(form, 1)

    def add() -> None:
        numbers = (health.value, number.value if combat.number_label else 0, count.value)
        if session.act(lambda scene: roster.add_quick(scene, name.text(), *numbers, session.die)):
            name.clear()
            asking.reset()

    waits_for_enter(name, add)
    steppers = [
        setting_stepper(health, combat.health_label, 1),
        setting_stepper(count, "How many", 1, MOST_COMBATANTS),
    ]
    if combat.number_label:
        steppers.insert(1, setting_stepper(number, combat.number_label))
    return card(
        "A quick opponent",
        captioned("Name", name),
        flow(*steppers, gap=3 * GAP),
        flow(button("Add", add, "plus", "primary"), button("Cancel", asking.reset, look="quiet")),
    )
