"""What can be done to the chosen combatants, all of them in one step."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.conditions import conditions
from herofolio_forms.encounter.overrides import overrides
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import Elided, button, tool
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import column, flow, row
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.play.encounter import harm, roster
from herofolio_rules.text.wording import listed

_LONGEST_NOTES, _LONGEST_NAMES = 400, 300


def panel(session: EncounterSession, form: Form[Encounter]) -> QWidget:
    """Make the controls for damage, conditions and the order, which roll nothing."""
    return _Panel(session, form).widget


class _SoleChoice(NamedTuple):
    """Who is chosen, when it is only one. Their own controls are kept while this stays the same."""

    position: int
    character_id: str | None
    source_id: str | None


class _Panel:
    def __init__(self, session: EncounterSession, form: Form[Encounter]) -> None:
        self._session, self._form = session, form
        self._amount = Setting(form, 1)
        self.widget = column(
            self._heading(),
            self._damage_and_healing(),
            conditions(session, form),
            built_from(form, self._sole_choice, self._overrides),
            gap=6,
        )

    def _heading(self) -> QWidget:
        title = Elided("", "heading")
        self._form.follow(self._title, title.setText)
        opener = tool("arrow-square-out", "Open in its own tab", self._open)
        remover = tool("trash", "Take out of the encounter", self._remove)
        top = row((title, 1), opener, remover, gap=0)
        heading = column(top, live_label(self._form, self._subtitle), gap=0)
        self._form.follow(lambda: self._id_of_file() is not None, opener.setVisible)
        return heading

    def _damage_and_healing(self) -> QWidget:
        hurt = partial(self._change_health, harm.hurt)
        heal = partial(self._change_health, harm.heal)
        return flow(
            setting_stepper(self._amount, "Amount", 1, bare=True),
            row(button("Damage", hurt, "sword"), button("Restore", heal, "heart"), gap=6),
        )

    def _overrides(self, form: Form[Encounter], choice: _SoleChoice | None) -> QWidget:
        return overrides(self._session, form) if choice else column()

    def _sole_choice(self) -> _SoleChoice | None:
        if len(self._session.chosen) != 1:
            return None
        standing = self._session.standings[0]
        source_id = standing.combatant.character or standing.combatant.opponent
        if standing.source is None:
            source_id = None
        return _SoleChoice(self._session.chosen[0], standing.combatant.character, source_id)

    def _title(self) -> str:
        standings = self._session.standings
        return standings[0].name if len(standings) == 1 else f"{len(standings)} chosen"

    def _subtitle(self) -> str:
        standings = self._session.standings
        if len(standings) != 1:
            return listed([standing.name for standing in standings])[:_LONGEST_NAMES]
        # An opponent's notes are its tactics. A character's are its player's business.
        only = standings[0]
        return only.source.notes[:_LONGEST_NOTES] if only.source and not only.in_party else ""

    def _id_of_file(self) -> str | None:
        """Return the id of the one who is chosen, if they have a file that can be opened."""
        choice = self._sole_choice()
        if choice and choice.source_id and self._session.files.holds(choice.source_id):
            return choice.source_id
        return None

    def _open(self) -> None:
        if id := self._id_of_file():
            self._session.files.open(id)

    def _remove(self) -> None:
        chosen = self._session.chosen
        self._session.roll(lambda scene, dice: roster.remove(scene, chosen, dice))

    def _change_health(self, change: harm.HealthChange) -> None:
        self._session.act(lambda scene: change(scene, self._session.chosen, self._amount.value))
