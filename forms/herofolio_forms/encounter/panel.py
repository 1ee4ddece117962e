"""What can be done to the chosen combatants, all of them in one step."""

from enum import StrEnum
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.conditions import conditions
from herofolio_forms.encounter.overrides import overrides
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import Elided, button, label, set_tip, tool
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.layout import column, flow, row
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.play.encounter import harm, roster
from herofolio_rules.text.wording import listed

_LONGEST_NOTES, _LONGEST_NAMES = 400, 300


def panel(session: EncounterSession, form: Form[Encounter]) -> QWidget:
    """Make the controls for damage, conditions and the order, which roll nothing."""
    return _Panel(session, form).widget


class _Drawer(StrEnum):
    CONDITIONS = "Conditions"
    # The place in the order, the side and the figures.
    MORE = "More"


class _SoleChoice(NamedTuple):
    """Who is chosen, when it is only one. Their own controls are kept while this stays the same."""

    position: int
    character_id: str | None
    source_id: str | None


class _Panel:
    def __init__(self, session: EncounterSession, form: Form[Encounter]) -> None:
        self._session, self._form = session, form
        self._amount = Setting(form, 1)
        self._unfolded = Setting[_Drawer | None](form, None)
        self.widget = column(
            self._heading(),
            flow(
                self._damage_and_healing(),
                row(*map(self._drawer_chip, _Drawer), gap=4, margins=(0, 2)),
                gap=GAP,
            ),
            when(
                form, partial(self._is_unfolded, _Drawer.CONDITIONS), partial(conditions, session)
            ),
            when(form, partial(self._is_unfolded, _Drawer.MORE), self._more),
            gap=4,
        )

    def _heading(self) -> QWidget:
        title, subtitle = Elided("", "heading"), Elided("", "small")
        self._form.follow(self._title, title.setText)
        self._form.follow(self._subtitle, subtitle.setText)
        self._form.follow(self._subtitle, partial(set_tip, subtitle))
        self._form.follow(lambda: bool(self._subtitle()), subtitle.setVisible)
        opener = tool("arrow-square-out", "Open in its own tab", self._open)
        remover = tool("trash", "Take out of the encounter", self._remove)
        remover.repeats = False
        heading = row((column(title, subtitle, gap=0), 1), opener, remover, gap=0)
        self._form.follow(lambda: self._id_of_file() is not None, opener.setVisible)
        return heading

    def _damage_and_healing(self) -> QWidget:
        hurt = button("Damage", partial(self._change_health, harm.hurt))
        heal = button("Restore", partial(self._change_health, harm.heal))
        set_tip(hurt, "Take off this much, with no roll and no armor.")
        set_tip(heal, "Give back this much, with no roll.")
        return row(setting_stepper(self._amount, "Amount", 1, bare=True), hurt, heal, gap=4)

    def _drawer_chip(self, drawer: _Drawer) -> QWidget:
        def flip() -> None:
            self._unfolded.set(None if self._is_unfolded(drawer) else drawer)

        widget = chip(self._form, drawer, partial(self._is_unfolded, drawer), flip)
        widget.setProperty("unfolds", True)
        return widget

    def _is_unfolded(self, drawer: _Drawer) -> bool:
        return self._unfolded.value is drawer

    def _more(self, form: Form[Encounter]) -> QWidget:
        return built_from(form, self._sole_choice, self._overrides)

    def _overrides(self, form: Form[Encounter], choice: _SoleChoice | None) -> QWidget:
        if choice is None:
            return label("The order and the figures are shown for one at a time.", "small")
        return overrides(self._session, form)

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
