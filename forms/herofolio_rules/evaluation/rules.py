"""What a game's rules subpackage offers, as its `RULES`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from herofolio_rules.documents.character import C, Character
from herofolio_rules.documents.model import Entry, folded
from herofolio_rules.evaluation.results import D_co, Evaluation

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class PackCategory(Generic[E]):
    """One kind of thing that a content pack holds."""

    key: str
    label: str
    model: type[E]
    summary: Callable[[E], str]
    # Fields that belong to one character, such as a rank bought, and stay out of a pack.
    personal: tuple[str, ...] = ()
    # Fields that tell two entries of one name apart, such as a Skill's focus.
    qualifiers: tuple[str, ...] = ()

    def identity(self, entry: E) -> list[str]:
        return [folded(str(getattr(entry, key))) for key in ("name", *self.qualifiers)]

    def shared(self, entry: E) -> E:
        """`entry` as a pack holds it."""
        fields = {key: value for key, value in entry if key not in self.personal}
        return self.model.model_validate(fields)


@dataclass(frozen=True)
class TableChoice:
    """Something that a table decides for all its characters, and that a party stores."""

    field: str
    label: str
    # The part of it that members must share. The rest is only where a newcomer starts.
    binding: Callable[[Any], object] = lambda value: value


@dataclass(frozen=True, eq=False)
class Rules(Generic[C, D_co]):
    """A game's rules: `C` is its character, and `D_co` the details of its evaluation."""

    character: type[C]
    evaluate: Callable[[C], Evaluation[D_co]]
    categories: tuple[PackCategory[Any], ...] = ()
    table_choices: tuple[TableChoice, ...] = ()
    # The line under a character's name on its card.
    tagline: Callable[[C], str] = lambda character: character.notes
    # Behind a call, so that it is imported only for a GM.
    opponent: Callable[[], "OpponentKind"] | None = None


@dataclass(frozen=True)
class OpponentKind:
    """A game's lighter sort of character, for the GM. Its files have `key` as their `kind`."""

    key: str
    label: str
    rules: Rules[Any]
    # The keys of the values that an encounter copies: its health, and its number for the order.
    health: str
    number: str
    # What to call one that has no name.
    unnamed: Callable[[Any], str]
    # The full character that one grows into.
    promote: Callable[[Any], Character]
    # Those that an encounter can take straight from the book. Each has an id that never changes.
    ready_made: tuple[Character, ...] = ()
