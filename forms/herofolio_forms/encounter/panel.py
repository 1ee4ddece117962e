"""What can be done to the chosen combatants, all of them in one step."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.details import details
from herofolio_forms.encounter.rolling import rolling
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import Elided, button, cut_short, label, tool
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import captioned, column, flow, row
from herofolio_forms.kit.unfinished import waits_for_enter
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.rolls import large_button
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.play.encounter import harm, roster
from herofolio_rules.text.wording import listed

_MOST_CHIPS = 40
_HOW = (
    "Choose somebody in the list, to hurt or heal them or to give them a condition. "
    "Tick several to do it to them all at once."
)


def panel(stage: EncounterSession) -> QWidget:
    form = stage.form
    return column(
        when(form, lambda: not stage.chosen, lambda _: label(_HOW, "empty")),
        when(form, lambda: stage.chosen, partial(_for_the_chosen, stage)),
        gap=0,
    )


def _for_the_chosen(stage: EncounterSession, form: Form[Encounter]) -> QWidget:
    def names() -> list[str]:
        return [standing.name for standing in stage.standings]

    def remove() -> None:
        chosen = stage.chosen
        stage.act(lambda scene: roster.remove(scene, chosen))

    def alone() -> tuple[object, ...]:
        """What the details are built for: they are kept while this stays the same."""
        if len(stage.chosen) != 1:
            return ()
        standing = stage.standings[0]
        source = standing.source and standing.source.id
        return (stage.chosen[0], standing.combatant.character, source)

    def notes() -> str:
        """An opponent's are its tactics. A character's are its player's business."""
        standing = stage.standings[0]
        return standing.source.notes[:400] if standing.source and not standing.in_party else ""

    def file() -> str:
        source = stage.standings[0].source if alone() else None
        return source.id if source and source.id and stage.backstage.holds(source.id) else ""

    opener = tool("arrow-square-out", "Open in its own tab", lambda: stage.backstage.open(file()))
    title = Elided("", "title")
    form.follow(lambda: names()[0] if alone() else f"{len(names())} chosen", title.setText)
    heading = column(
        row((title, 1), opener, tool("trash", "Take out of the encounter", remove), gap=0),
        live_label(form, lambda: notes() if alone() else listed(names())[:300]),
        gap=0,
    )
    form.follow(lambda: bool(file()), opener.setVisible)
    return column(
        heading,
        _health(stage, form),
        built_from(form, alone, lambda inner, one: rolling(stage, inner) if one else column()),
        _conditions(stage, form),
        built_from(form, alone, lambda inner, one: details(stage, inner) if one else column()),
        gap=12,
    )


def _health(stage: EncounterSession, form: Form[Encounter]) -> QWidget:
    amount = Setting(form, 1)

    def change(how: harm.Change) -> None:
        stage.act(lambda scene: how(scene, stage.chosen, amount.value))

    return flow(
        row(setting_stepper(amount, "Amount", 1, bare=True), margins=(0, 3)),
        row(
            large_button(form, "Damage", partial(change, harm.hurt), "sword"),
            large_button(form, "Heal", partial(change, harm.heal), "first-aid"),
            gap=6,
        ),
    )


def _conditions(stage: EncounterSession, form: Form[Encounter]) -> QWidget:
    turns, typed = Setting(form, 0), line_edit("Another condition", "Type any condition")

    def all_have(name: str) -> bool:
        return all(harm.has(standing.combatant, name) for standing in stage.standings)

    def give(name: str) -> bool:
        given = stage.act(lambda scene: harm.give(scene, stage.chosen, name, turns.value))
        turns.reset()
        return given

    def toggle(name: str) -> None:
        if all_have(name):
            stage.act(lambda scene: harm.take_off(scene, stage.chosen, name))
        else:
            give(name)

    def add() -> None:
        if give(typed.text()):
            typed.clear()

    def chips(inner: Form[Encounter], names: list[str]) -> QWidget:
        made = (
            chip(inner, cut_short(name, 14), partial(all_have, name), partial(toggle, name), name)
            for name in names
        )
        return flow(*made, gap=4)

    def lasting() -> str:
        return "Lasts this many turns" if turns.value > 0 else "Turns (0 lasts until taken off)"

    waits_for_enter(typed, add)
    give_it = button("Add", add)
    give_it.setAccessibleName("Add the condition")
    return captioned(
        "Conditions",
        column(
            built_from(form, lambda: harm.known_conditions(stage.scene)[:_MOST_CHIPS], chips),
            row((typed, 1), give_it, gap=GAP // 2),
            row((live_label(form, lasting), 1), setting_stepper(turns, "Turns", 0, bare=True)),
            gap=6,
        ),
    )
