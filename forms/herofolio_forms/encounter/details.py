"""Overriding things for one combatant: their place in the order, their side and their numbers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import Option, one_of
from herofolio_forms.kit.drawer import folded_away
from herofolio_forms.kit.fields import number
from herofolio_forms.kit.inputs import Stepper, line_edit
from herofolio_forms.kit.layout import captioned, column, flow, row
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents import edits
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.play.encounter import roster, turns

_SIDES = (Option(Side.PARTY, "With the party"), Option(Side.OPPONENTS, "An opponent"))


def details(stage: EncounterSession, form: Form[Encounter]) -> QWidget:
    index, standing, combat = stage.chosen[0], stage.standings[0], stage.scene.combat
    own = form.inner(f"combatants.{index}")
    form.watch(own.refresh)

    def move(step: int) -> None:
        stage.picked = (index,)
        stage.act(lambda scene: turns.move(scene, index, step))

    act_now = partial(stage.act, lambda scene: turns.give_turn(scene, index))
    another = partial(stage.act, lambda scene: roster.add_another(scene, index, stage.die))
    buttons = [
        button("Earlier", partial(move, -1), "arrow-up", "quiet"),
        button("Later", partial(move, 1), "arrow-down", "quiet"),
        button("Act now", act_now, "play", "quiet"),
    ]
    form.follow(lambda: stage.scene.encounter.acting not in (None, index), buttons[-1].setEnabled)
    if standing.combatant.character is None:
        buttons.append(button("One more", another, "copy", "quiet"))

    def changes(inner: Form[Encounter]) -> QWidget:
        sides = one_of(inner, "side", _SIDES)
        if standing.combatant.character is not None:
            return sides
        numbers = [number(inner, "health", f"Full {combat.health_label}", least=1)]
        if combat.number_label:
            numbers.append(number(inner, "number", combat.number_label))
        return column(_name(stage, inner, index), flow(*numbers, gap=2 * GAP), sides)

    caption = "Change sides" if standing.combatant.character else "Change name, numbers or side"
    return captioned(
        "In the order",
        column(
            *([] if combat.by_sides else [_score(stage, form, index)]),
            flow(*buttons, gap=0),
            folded_away(own, caption, (), changes),
            gap=2,
        ),
    )


def _name(stage: EncounterSession, form: Form[Encounter], index: int) -> QWidget:
    """A box with the name that the scene shows, which may be newer than the file's."""
    box = line_edit("Name")

    def rename(typed: str) -> None:
        shown = stage.scene.encounter
        path = form.path("name")
        form.edit(lambda _: edits.put(shown, path, typed), "name", typing=True)

    def refresh() -> None:
        name = stage.scene.encounter.combatants[index].name
        if box.text() != name:
            box.setText(name)

    box.textEdited.connect(rename)
    form.watch(refresh)
    return captioned("Name", form.anchor("name", box))


def _score(stage: EncounterSession, form: Form[Encounter], index: int) -> QWidget:
    def put(score: int, typed: bool) -> None:
        stage.picked = (index,)
        stage.act(lambda scene: turns.set_score(scene, index, score, stage.die))

    def score() -> int:
        standing = stage.scene.standings[index]
        unset = 0 if stage.scene.combat.roll else standing.number
        return unset if standing.combatant.score is None else standing.combatant.score

    combat = stage.scene.combat
    name = f"{combat.score_label} rolled" if combat.roll else f"{combat.number_label} in this fight"
    stepper = Stepper(name, put)
    stepper.box.setKeyboardTracking(False)  # Or the row would move at every digit.
    form.watch(lambda: stepper.display(score()))
    return row((label(name, "small"), 1), stepper)
