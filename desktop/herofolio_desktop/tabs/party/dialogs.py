"""What the GM is asked before a step for everyone: its settings, an award, or a group roll."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, cut_short, label, named
from herofolio_forms.kit.choices import unbound_chip
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import LayoutPart, captioned, column, flow
from herofolio_forms.look.lengths import GAP
from herofolio_forms.party.questions import QuestionFields
from herofolio_forms.party.roller import Roller
from herofolio_rules.errors import HerofolioError
from herofolio_rules.party.awarding import AwardKind, give_award
from herofolio_rules.party.group_rolls import AnyGroupRoll, judge
from herofolio_rules.party.members import AnyMember
from herofolio_rules.party.questions import HowMany, OneOf, StepQuestion
from herofolio_rules.party.steps import PartyStep, StepOutcome, take_step
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import joined

_NOBODY = "Tick at least one member."
_REAL_DICE = "Enter what a player's real dice show, or leave their box empty to have it rolled."


class PartyDialog(Dialog):
    """Once it is accepted, `outcome` is what the step does."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.outcome: StepOutcome | None = None
        self._trouble = label("", "small")
        self._trouble.setProperty("level", "error")

    def _work_out(self) -> StepOutcome:
        """Return what the step does. A HerofolioError says what is still to be entered."""
        raise NotImplementedError

    def _lay_out(self, body: Sequence[LayoutPart], verb: str, width: float = 34) -> None:
        go = main_button(button(verb, self._go))
        self.compose([*body, None], [(self._trouble, 1), button("Cancel", self.reject), go], width)
        go.setFocus()

    def _go(self) -> None:
        self._trouble.clear()
        try:
            self.outcome = self._work_out()
        except HerofolioError as error:
            self._trouble.setText(str(error))
            announce(self, str(error))
        if self.outcome:
            self.accept()


class _WhoChips:
    """A chip for each member, all ticked at first."""

    def __init__(self, members: Sequence[AnyMember]) -> None:
        self._members = members
        self._chips = [
            named(unbound_chip(cut_short(member.name, 16), lambda: None), member.name)
            for member in members
        ]
        for chip in self._chips:
            chip.setChecked(True)
        self.widget = captioned("For", flow(*self._chips))

    def ticked(self) -> list[AnyMember]:
        both = zip(self._members, self._chips, strict=True)
        if not (members := [member for member, chip in both if chip.isChecked()]):
            raise HerofolioError(_NOBODY)
        return members


class StepDialog(PartyDialog):
    def __init__(self, parent: QWidget, step: PartyStep[Any], members: Sequence[AnyMember]) -> None:
        super().__init__(parent, step.label)
        self._step, self._who = step, _WhoChips(members)
        self._fields = QuestionFields(step.questions)
        hint = label(step.hint, "muted")
        self._lay_out([hint, *self._fields.widgets, self._who.widget], step.label)

    def _work_out(self) -> StepOutcome:
        return take_step(self._step, self._who.ticked(), self._fields.answers)


class AwardDialog(PartyDialog):
    def __init__(
        self, parent: QWidget, kinds: Sequence[AwardKind[Any]], members: Sequence[AnyMember]
    ) -> None:
        super().__init__(parent, "Award" if len(kinds) > 1 else f"Award {kinds[0].several}")
        self._kind = OneOf("What", kinds[0], {kind: kind.label for kind in kinds})
        self._amount = HowMany("How many", 1, least=1)
        questions: list[StepQuestion[Any]] = [self._amount]
        if len(kinds) > 1:
            questions.append(self._kind)
        self._fields = QuestionFields(questions, self._show_hint)
        self._hint, self._who = label("", "muted"), _WhoChips(members)
        self._show_hint()
        self._reason = line_edit("What for", "For saving the ferry")
        why = captioned("What for", self._reason, "This goes into each member's journal.")
        what = flow(*self._fields.widgets, gap=2 * GAP)
        self._lay_out([what, self._hint, why, self._who.widget], "Award it")

    def _show_hint(self) -> None:
        self._hint.setText(self._fields.answers[self._kind].hint)

    def _work_out(self) -> StepOutcome:
        answers, reason = self._fields.answers, self._reason.text()
        return give_award(answers[self._kind], answers[self._amount], reason, self._who.ticked())


class GroupRollDialog(PartyDialog):
    def __init__(
        self,
        parent: QWidget,
        roll: AnyGroupRoll,
        members: Sequence[AnyMember],
        down: Sequence[AnyMember],
        chance: Dice,
    ) -> None:
        """Those who are `down` start unticked. `chance` rolls for whoever enters no dice."""
        super().__init__(parent, roll.label)
        self._roll, self._chance = roll, chance
        subjects = roll.subjects(members)
        self._subject = OneOf("Roll", subjects[0], {each: each.label for each in subjects})
        half = max(1, (len(members) - len(down) + 1) // 2)
        self._objective = HowMany(roll.objective, half, least=1)
        questions = [self._subject, *roll.questions]
        if roll.objective:
            questions.append(self._objective)
        self._fields = QuestionFields(questions, self._ask_everyone)
        self._rollers = [
            Roller(roll, member, rolling=all(member is not each for each in down))
            for member in members
        ]
        self._ask_everyone()
        settings = flow(*self._fields.widgets, gap=12)
        hint = joined(
            " ", roll.objective and f"The {roll.objective} is how many must pass.", _REAL_DICE
        )
        self._lay_out([settings, label(hint, "small"), column(*self._rollers)], "Roll", 72)

    def _ask_everyone(self) -> None:
        answers = self._fields.answers
        for roller in self._rollers:
            roller.ask(answers[self._subject], answers)

    def _work_out(self) -> StepOutcome:
        if not (rollers := [roller for roller in self._rollers if roller.rolling]):
            raise HerofolioError(_NOBODY)
        # No die is rolled by chance until all the real ones are in.
        ready = [roller for roller in rollers if roller.is_ready()]
        if ready != rollers:
            raise HerofolioError("Some dice are still to be entered.")
        changes = [roller.make_roll(self._chance) for roller in rollers]
        answers = self._fields.answers
        return judge(self._roll, answers[self._subject], changes, answers[self._objective])
