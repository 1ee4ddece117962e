"""What a game's rules subpackage offers, as its `RULES`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from herofolio_rules.evaluation import C, Evaluation
from herofolio_rules.model import Entry

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Shelf(Generic[E]):
    """One kind of thing that a content pack holds."""

    key: str
    label: str
    model: type[E]
    summary: Callable[[E], str]
    # Fields that belong to one character, such as a rank bought, and stay out of a pack.
    personal: tuple[str, ...] = ()

    def shared(self, entry: E) -> E:
        """`entry` as a pack holds it."""
        fields = {key: value for key, value in entry if key not in self.personal}
        return self.model.model_validate(fields)


@dataclass(frozen=True)
class Rules(Generic[C]):
    character: type[C]
    evaluate: Callable[[C], Evaluation[Any]]
    shelves: tuple[Shelf[Any], ...] = ()
