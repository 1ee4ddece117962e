"""Who acts on whom in an encounter, and with what."""

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import icon
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import column, row
from herofolio_forms.play.action_panel import ActionPanel, Pairing
from herofolio_rules.documents.encounter import Encounter

_NO_TARGET = "Click the target in the order."


class Actions:
    """The actor, the target and the actions, for an encounter that has somebody in it."""

    def __init__(self, session: EncounterSession, form: Form[Encounter]) -> None:
        self._session = session
        self._actor = Dropdown("Who acts", session.choose_actor)
        self._target = Dropdown("Target", self._choose_target)
        form.follow(lambda: [each.name for each in session.scene.standings], self._offer)
        form.watch(self._show_choices)
        combat = session.scene.combat
        self.panel = ActionPanel(form, session, lambda: combat.actions, self._pairing, _NO_TARGET)
        sides = row((self._actor, 1), icon("arrow-right"), (self._target, 1))
        self.widget = column(sides, self.panel.tabs, self.panel.body)

    def _pairing(self) -> Pairing:
        keys = self._session.keys
        picked = tuple(keys[index] for index in self._session.picked)
        return Pairing(keys[self._session.actor], picked[0] if picked else None, picked[1:])

    def _offer(self, names: list[str]) -> None:
        self._actor.offer(names)
        self._target.offer(["No target", *names])

    def _show_choices(self) -> None:
        target, picked = self._session.target, len(self._session.picked)
        self._target.setItemText(0, f"{picked} targets" if picked > 1 else "No target")
        self._actor.setCurrentIndex(self._session.actor)
        self._target.setCurrentIndex(0 if target is None else target + 1)

    def _choose_target(self, line: int) -> None:
        if line:
            self._session.pick(line - 1)
        else:
            self._session.pick()
