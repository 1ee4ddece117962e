"""One member's line in a group roll: whether they roll, what applies, and any real dice."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton, QVBoxLayout

from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import cut_short, label, named, styled
from herofolio_forms.kit.choices import unbound_chip
from herofolio_forms.kit.inputs import OptionCard, line_edit
from herofolio_forms.kit.layout import column, discard, fill, flow, row
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.errors import HerofolioError
from herofolio_rules.party.group_rolls import AnyGroupRoll, RollCall, RollSubject, roll_for
from herofolio_rules.party.members import AnyMember, Trait
from herofolio_rules.party.questions import StepAnswers
from herofolio_rules.party.steps import MemberChange
from herofolio_rules.play.dice import Dice, DiceWanted, RealDice

_MOST_QUALITIES = 30


class _DiceField(NamedTuple):
    wanted: DiceWanted
    box: QLineEdit


class Roller(QFrame):
    """A member whose box is left empty has the dice rolled for them."""

    def __init__(self, roll: AnyGroupRoll, member: AnyMember, *, rolling: bool) -> None:
        super().__init__()
        self._roll, self._member = roll, member
        self._call: RollCall | None = None
        self._switch = OptionCard(cut_short(member.name, 11), "", self._toggle, switch=True)
        named(sized(self._switch, width=14), member.name).display(rolling)
        self._qualities: Sequence[Trait] = ()
        self._chips: list[QPushButton] = []
        self._chip_holder = flow()
        self._fields: list[_DiceField] = []
        self._boxes = QFrame()
        self._boxes_layout = fill(QVBoxLayout(sized(self._boxes, width=10)), gap=4)
        self._trouble = label("", "small")
        self._trouble.setProperty("level", "error")
        self._trouble.hide()
        line = row(
            column(self._switch, None), (self._chip_holder, 1), column(self._boxes, None), gap=GAP
        )
        layout = QVBoxLayout(named(styled(self, "row"), member.name))
        fill(layout, line, self._trouble, gap=2, margins=(0, GAP, 0, 0))

    @property
    def rolling(self) -> bool:
        return self._switch.isChecked()

    def ask(self, subject: RollSubject, answers: StepAnswers) -> None:
        """Get ready for this roll."""
        self._call = RollCall(subject, answers)
        qualities = self._roll.qualities(self._member, subject)[:_MOST_QUALITIES]
        if qualities != self._qualities:
            self._offer(qualities)
        self._ask_for_first_dice()

    def is_ready(self) -> bool:
        """Whether the roll can be made. If it can't, the line asks for more dice or says why."""
        try:
            self._rolled_with(self._entered_dice() or Dice())
        except DiceWanted as wanted:
            self._add_field(wanted).setFocus()
            self._complain(str(wanted))
            return False
        except HerofolioError as error:
            self._complain(str(error))
            return False
        return True

    def make_roll(self, chance: Dice) -> MemberChange:
        """Roll with the dice that were entered, or else by `chance`."""
        return self._rolled_with(self._entered_dice() or chance)

    def _rolled_with(self, dice: Dice) -> MemberChange:
        if self._call is None:
            raise HerofolioError("Choose what to roll.")
        ticked = [index for index, chip in enumerate(self._chips) if chip.isChecked()]
        call = RollCall(self._call.subject, self._call.answers, ticked)
        return roll_for(self._roll, self._member, call, dice)

    def _entered_dice(self) -> Dice | None:
        self._trouble.hide()
        if not any(field.box.text().strip() for field in self._fields):
            return None
        faces = [face for wanted, box in self._fields for face in wanted.read(box.text())]
        return RealDice(*faces)

    def _toggle(self) -> None:
        self._switch.display(self.rolling)
        self._ask_for_first_dice()

    def _offer(self, qualities: Sequence[Trait]) -> None:
        for chip in self._chips:
            discard(chip)
        self._qualities, self._chips = qualities, []
        for quality in qualities:
            chip = unbound_chip(
                cut_short(quality.name, 16), self._ask_for_first_dice, quality.words
            )
            self._chips.append(named(chip, quality.name))
            if layout := self._chip_holder.layout():
                layout.addWidget(chip)

    def _ask_for_first_dice(self) -> None:
        """Try the roll with no dice, to learn which it needs. What was typed for them stays."""
        typed = self._fields[0].box.text() if self._fields else ""
        for field in self._fields:
            discard(field.box)
        self._fields = []
        self._trouble.hide()
        self._chip_holder.setEnabled(self.rolling)
        try:
            self._rolled_with(RealDice())
        except DiceWanted as wanted:
            self._add_field(wanted).setText(typed)
        except HerofolioError as error:
            if self.rolling:
                self._complain(str(error))

    def _add_field(self, wanted: DiceWanted) -> QLineEdit:
        name = f"{'More dice' if self._fields else 'Dice'} of {self._member.name}"
        box = line_edit(name, f"Real dice: {wanted.count}d{wanted.sides}")
        box.setAccessibleDescription(str(wanted))
        box.setEnabled(self.rolling)
        self._fields.append(_DiceField(wanted, box))
        self._boxes_layout.addWidget(box)
        box.show()
        return box

    def _complain(self, words: str) -> None:
        self._trouble.setText(words)
        self._trouble.show()
        announce(self, f"{self._member.name}: {words}")
