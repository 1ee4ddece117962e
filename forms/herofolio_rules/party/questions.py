"""What the GM is asked before a step, such as the hours of a rest, and the answers."""

from collections.abc import Mapping
from dataclasses import field
from typing import Generic, TypeVar

from herofolio_rules.documents.model import checked_type
from herofolio_rules.records import record, unique

T = TypeVar("T")


@unique
class StepQuestion(Generic[T]):
    label: str
    # The answer unless the GM gives another.
    usual: T


@unique
class HowMany(StepQuestion[int]):
    least: int | None = 0
    most: int | None = None


@unique
class YesOrNo(StepQuestion[bool]):
    hint: str = ""


@unique
class OneOf(StepQuestion[T]):
    # What each answer is called.
    options: Mapping[T, str]


@record
class StepAnswers:
    """`answers[question]` is what the GM said, or else the usual answer."""

    given: Mapping[object, object] = field(default_factory=dict)

    def __getitem__(self, question: StepQuestion[T]) -> T:
        return checked_type(self.given.get(question, question.usual), type(question.usual))
