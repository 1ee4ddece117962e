"""Beside a party's members: what everyone can do at once, the log of it, and the GM's notes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame, QPushButton, QVBoxLayout

from herofolio_desktop.tabs.party.dialogs import (
    AwardDialog,
    GroupRollDialog,
    PartyDialog,
    StepDialog,
)
from herofolio_desktop.tabs.party.members import PartyMembers
from herofolio_desktop.tabs.party.sending import send_every_member
from herofolio_forms.binding.form import Form
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, label, set_tip, styled
from herofolio_forms.kit.fields import paragraph
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import column, fill, flow, scrolling
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.log import Log
from herofolio_rules.documents.party import Party
from herofolio_rules.party.group_rolls import AnyGroupRoll
from herofolio_rules.party.members import AnyMember
from herofolio_rules.party.party_play import AnyPartyPlay
from herofolio_rules.party.questions import StepAnswers
from herofolio_rules.party.steps import PartyStep, StepOutcome, take_step
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import joined

_NOTES = "Secrets, plans and loose ends. Never sent or printed."


class PartyPanel(QFrame):
    def __init__(
        self,
        form: Form[Party],
        play: AnyPartyPlay,
        members: PartyMembers,
        start_encounter: Callable[[], object],
        print_screen: Callable[[], object],
    ) -> None:
        super().__init__()
        self._form, self._play, self._members = form, play, members
        # Rolls for whoever enters no real dice.
        self.dice = Dice()
        buttons = [self._step_button(step) for step in play.steps]
        if roll := play.roll:
            buttons.append(button(f"{roll.label}…", partial(self._roll, roll), "dice-five"))
        if play.awards:
            buttons.append(button("Award…", self._award, "medal"))
        printing = button("Print the GM's screen", print_screen, "printer", "quiet")
        sending = button(
            "Send the characters…", partial(send_every_member, members), "paper-plane-tilt", "quiet"
        )
        set_tip(sending, "Saves a file for each player, with their wounds and awards.")
        for widget in (*buttons, sending, printing):
            form.follow(lambda: bool(form.character.members), widget.setEnabled)
        buttons.append(button("Start an encounter", start_encounter, "sword"))
        log = Log()
        form.follow(lambda: form.character.play.log, log.display)
        inside = column(
            column(
                label("Everyone", "caption"),
                flow(*buttons),
                flow(sending, printing, gap=0),
                gap=GAP // 2,
            ),
            paragraph(form, "notes", "The GM's notes", _NOTES, 4),
            log,
            None,
            gap=12,
            margins=12,
        )
        layout = QVBoxLayout(region(styled(self, "tray"), "Everyone"))
        fill(layout, scrolling(inside), margins=(1, 0, 0, 0))

    def _step_button(self, step: PartyStep[Any]) -> QPushButton:
        caption = f"{step.label}…" if step.questions else step.label
        widget = button(caption, partial(self._take, step), step.icon)
        set_tip(widget, step.hint)
        return widget

    def _take(self, step: PartyStep[Any]) -> None:
        if not (living := self._living()):
            return
        if step.questions:
            self._ask(StepDialog(self, step, living))
        else:
            self._apply(take_step(step, living, StepAnswers()))

    def _roll(self, roll: AnyGroupRoll) -> None:
        if living := self._living():
            down = [member for member in living if self._play.state(member).down]
            self._ask(GroupRollDialog(self, roll, living, down, self.dice))

    def _award(self) -> None:
        if living := self._living():
            self._ask(AwardDialog(self, self._play.awards, living))

    def _living(self) -> list[AnyMember]:
        finish_typing(self)
        present = [character for character, _ in self._members.present()]
        living = [each for each in present if not self._play.is_dead(each)]
        if present and not living:
            self._form.host.tell("Every member is dead.")
        return [self._members.evaluated(character) for character in living]

    def _ask(self, dialog: PartyDialog) -> None:
        if dialog.run() and dialog.outcome:
            self._apply(dialog.outcome)

    def _apply(self, outcome: StepOutcome) -> None:
        if self._members.apply(outcome):
            headline = outcome.entries[0]
            announce(self, joined(". ", headline.title, headline.verdict, headline.text))
