"""Giving conditions to the chosen combatants, and taking them off."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import button, cut_short, label, named, set_tip
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import column, flow, row
from herofolio_forms.kit.unfinished import waits_for_enter
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.play.encounter import harm

_MOST_CHIPS = 40


def conditions(session: EncounterSession, form: Form[Encounter]) -> QWidget:
    """Make a chip for each known condition, a box for any other, and how long a new one lasts."""
    return _Conditions(session, form).widget


class _Conditions:
    def __init__(self, session: EncounterSession, form: Form[Encounter]) -> None:
        self._session = session
        self._turns = Setting(form, 0)
        self._typed = sized(line_edit("Another condition", "Any other"), width=8.5)
        waits_for_enter(self._typed, self._give_typed)
        add = named(button("Add", self._give_typed), "Add the condition")
        turns = setting_stepper(self._turns, "Turns", 0, bare=True)
        set_tip(turns, "How many turns the next condition lasts. With 0, until it is taken off.")
        self.widget = column(
            built_from(form, self._known_names, self._chips),
            flow(row(self._typed, add, gap=GAP // 2), row(label("Turns", "small"), turns)),
            gap=6,
        )

    def _known_names(self) -> list[str]:
        return harm.known_conditions(self._session.scene)[:_MOST_CHIPS]

    def _chips(self, form: Form[Encounter], names: list[str]) -> QWidget:
        chips = []
        for name in names:
            is_lit, toggle = partial(self._all_have, name), partial(self._toggle, name)
            chips.append(chip(form, cut_short(name, 14), is_lit, toggle, name))
        return flow(*chips, gap=4)

    def _all_have(self, name: str) -> bool:
        return all(standing.fighter.has(name) for standing in self._session.standings)

    def _toggle(self, name: str) -> None:
        if self._all_have(name):
            self._session.act(lambda scene: harm.take_off(scene, self._session.chosen, name))
        else:
            self._give(name)

    def _give_typed(self) -> None:
        if self._give(self._typed.text()):
            self._typed.clear()

    def _give(self, name: str) -> bool:
        session, turns = self._session, self._turns.value
        given = session.act(lambda scene: harm.give(scene, session.chosen, name, turns))
        self._turns.reset()
        return given
