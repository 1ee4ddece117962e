"""What the GM is asked before a step, such as the hours of a rest, and the answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from herofolio_rules.documents.model import checked_type

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Question(Generic[T]):
    label: str
    # The answer unless the GM gives another.
    usual: T


@dataclass(frozen=True, eq=False)
class HowMany(Question[int]):
    least: int | None = 0
    most: int | None = None


@dataclass(frozen=True, eq=False)
class YesOrNo(Question[bool]):
    hint: str = ""


@dataclass(frozen=True, eq=False)
class OneOf(Question[T]):
    # What each answer is called.
    options: Mapping[T, str]


@dataclass(frozen=True)
class Answers:
    """`answers[question]` is what the GM said, or else the usual answer."""

    given: Mapping[object, object] = field(default_factory=dict)

    def __getitem__(self, question: Question[T]) -> T:
        return checked_type(self.given.get(question, question.usual), type(question.usual))
