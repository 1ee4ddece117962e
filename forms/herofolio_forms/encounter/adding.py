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

_NOBODY = "Your library has nobody else for this game."


def adders(stage: EncounterSession) -> QWidget:
    typing = Setting(stage.form, False)
    offers = stage.backstage.offers

    def ask() -> None:
        typing.set(not typing.value)
        if typing.value:
            lead_to(quick)

    printing = button("Print the opponents", stage.form.host.print, "printer", "quiet")
    buttons = flow(
        picker("Add to the party", partial(offers, Side.PARTY), "users-three", _NOBODY),
        picker("Add an opponent", partial(offers, Side.OPPONENTS), "sword", _NOBODY),
        button("Quick opponent", ask, "lightning", "quiet"),
        printing,
    )
    stage.form.follow(
        lambda: any(s.source and not s.in_party for s in stage.scene.standings), printing.setVisible
    )
    quick = when(stage.form, lambda: typing.value, partial(_quick, stage, typing))
    return column(buttons, quick)


def _quick(stage: EncounterSession, typing: Setting[bool], form: Form[Encounter]) -> QWidget:
    combat, name = stage.scene.combat, line_edit("The opponent's name", "Wolf, Guard, Cultist…")
    health, number, count = Setting(form, 3), Setting(form, 2), Setting(form, 1)

    def add() -> None:
        numbers = (health.value, number.value if combat.number_label else 0, count.value)
        if stage.act(lambda scene: roster.add_quick(scene, name.text(), *numbers, stage.die)):
            name.clear()
            typing.reset()

    waits_for_enter(name, add)
    dials = [
        setting_stepper(health, combat.health_label, 1),
        setting_stepper(count, "How many", 1, MOST_COMBATANTS),
    ]
    if combat.number_label:
        dials.insert(1, setting_stepper(number, combat.number_label))
    return card(
        "A quick opponent",
        captioned("Name", name),
        flow(*dials, gap=3 * GAP),
        flow(button("Add", add, "plus", "primary"), button("Cancel", typing.reset, look="quiet")),
    )
