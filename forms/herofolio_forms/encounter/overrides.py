"""Overriding things for one combatant: their place in the order, their side and their numbers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.figures import figures
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import Option, one_of
from herofolio_forms.kit.fields import number
from herofolio_forms.kit.inputs import Stepper, line_edit
from herofolio_forms.kit.layout import captioned, column, flow, row
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents import edits
from herofolio_rules.documents.encounter import Encounter, Side
from herofolio_rules.play.encounter import roster, turns

_SIDES = (Option(Side.PARTY, "With the party"), Option(Side.OPPONENTS, "An opponent"))


def overrides(session: EncounterSession, form: Form[Encounter]) -> QWidget:
    """Make the controls for the one combatant who is chosen."""
    return _Overrides(session, form).widget


class _Overrides:
    def __init__(self, session: EncounterSession, form: Form[Encounter]) -> None:
        self._session = session
        self._index, self._combat = session.chosen[0], session.scene.combat
        self._is_character = session.standings[0].combatant.character is not None
        own_form = form.inner(f"combatants.{self._index}")
        form.watch(own_form.refresh)
        self.widget = self._controls(own_form)

    def _controls(self, form: Form[Encounter]) -> QWidget:
        lines = [self._buttons(form), self._fields(form), figures(self._session, form)]
        if not self._combat.by_sides:
            lines.insert(0, self._score_line(form))
        return column(*lines, gap=6)

    def _score_line(self, form: Form[Encounter]) -> QWidget:
        if self._combat.roll:
            name = f"{self._combat.score_label} rolled"
        else:
            name = f"{self._combat.number_label} in this fight"
        stepper = Stepper(name, self._set_score)
        stepper.box.setKeyboardTracking(False)  # Or the row would move at every digit.
        form.watch(lambda: stepper.display(self._score()))
        return row((label(name, "small"), 1), stepper)

    def _buttons(self, form: Form[Encounter]) -> QWidget:
        act_now = button("Act now", self._give_turn, "play", "quiet")
        form.follow(self._is_waiting, act_now.setEnabled)
        buttons = [
            button("Earlier", partial(self._move, -1), "arrow-up", "quiet"),
            button("Later", partial(self._move, 1), "arrow-down", "quiet"),
            act_now,
        ]
        if not self._is_character:
            buttons.append(button("One more", self._add_another, "copy", "quiet"))
        return flow(*buttons, gap=0)

    def _fields(self, form: Form[Encounter]) -> QWidget:
        sides = one_of(form, "side", _SIDES)
        if self._is_character:
            return sides
        numbers = [number(form, "health", f"Full {self._combat.health_label}", least=1)]
        if self._combat.number_label:
            numbers.append(number(form, "number", self._combat.number_label))
        return column(self._name_box(form), flow(*numbers, gap=2 * GAP), sides)

    def _name_box(self, form: Form[Encounter]) -> QWidget:
        """Make a box with the name that the scene shows, which may be newer than the file's."""
        box = line_edit("Name")

        def rename(typed: str) -> None:
            shown = self._session.scene.encounter
            form.edit(lambda _: edits.put(shown, form.path("name"), typed), "name", typing=True)

        def refresh() -> None:
            name = self._session.scene.encounter.combatants[self._index].name
            if box.text() != name:
                box.setText(name)

        box.textEdited.connect(rename)
        form.watch(refresh)
        return captioned("Name", form.anchor("name", box))

    def _score(self) -> int:
        standing = self._session.scene.standings[self._index]
        if standing.combatant.score is not None:
            return standing.combatant.score
        return 0 if self._combat.roll else standing.number

    def _is_waiting(self) -> bool:
        acting = self._session.scene.encounter.acting
        return acting is not None and acting != self._index

    def _set_score(self, score: int, typed: bool) -> None:
        session = self._session
        session.picked = (self._index,)  # So that the panel stays with them when they move.
        session.roll(lambda scene, dice: turns.set_score(scene, self._index, score, dice))

    def _move(self, step: int) -> None:
        self._session.picked = (self._index,)
        self._session.act(lambda scene: turns.move(scene, self._index, step))

    def _give_turn(self) -> None:
        session = self._session
        session.roll(
            lambda scene, dice: turns.give_turn(scene, self._index, dice), session.follow_the_turn
        )

    def _add_another(self) -> None:
        self._session.roll(lambda scene, dice: roster.add_another(scene, self._index, dice))
