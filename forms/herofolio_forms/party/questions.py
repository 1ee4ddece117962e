"""The controls that ask a step's questions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.kit.inputs import Dropdown, OptionCard, Stepper
from herofolio_forms.kit.layout import captioned
from herofolio_forms.look.lengths import sized
from herofolio_rules.party.questions import HowMany, OneOf, StepAnswers, StepQuestion, YesOrNo


class QuestionFields:
    """`widgets` has a control for each question. `changed` is called at each new answer."""

    def __init__(
        self, questions: Sequence[StepQuestion[Any]], changed: Callable[[], object] = lambda: None
    ) -> None:
        self._given: dict[object, object] = {}
        self._changed = changed
        self._steppers: dict[HowMany, Stepper] = {}
        self._switches: dict[YesOrNo, OptionCard] = {}
        self.widgets = [self._field(question) for question in questions]

    @property
    def answers(self) -> StepAnswers:
        return StepAnswers(dict(self._given))

    def _field(self, question: StepQuestion[Any]) -> QWidget:
        match question:
            case HowMany(label, usual, least, most):
                stepper = Stepper(label, partial(self._count, question), least, most)
                stepper.display(usual)
                self._steppers[question] = stepper
                return captioned(label, stepper)
            case YesOrNo(label, usual, hint):
                switch = OptionCard(label, hint, partial(self._flip, question), switch=True)
                switch.display(usual)
                self._switches[question] = switch
                return switch
            case OneOf(label, usual, options):
                dropdown = Dropdown(label, partial(self._choose, question))
                dropdown.offer(list(options.values()))
                dropdown.setCurrentIndex(list(options).index(usual))
                return captioned(label, sized(dropdown, least_width=10))
        raise TypeError(f"No control asks a {type(question).__name__}.")

    def _count(self, question: HowMany, number: int, typed: bool) -> None:
        self._steppers[question].display(number)
        self._answer(question, number)

    def _flip(self, question: YesOrNo) -> None:
        self._answer(question, not self.answers[question])
        self._switches[question].display(self.answers[question])

    def _choose(self, question: OneOf[object], index: int) -> None:
        self._answer(question, list(question.options)[index])

    def _answer(self, question: object, answer: object) -> None:
        self._given[question] = answer
        self._changed()
