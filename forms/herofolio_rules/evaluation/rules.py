"""What a game's rules subpackage offers, as its `RULES`."""

from collections import Counter
from collections.abc import Callable
from typing import Any, Generic

from typing_extensions import TypeVar

from herofolio_rules.documents.carried_game import GameText
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.schema import AnyCategory, TableChoice
from herofolio_rules.evaluation.results import D_co, Evaluation
from herofolio_rules.records import record, unique

# One game's opponent. Code that serves every game can't say which.
Opp = TypeVar("Opp", bound=Character, default=Any)


@record
class Advance(Generic[Doc]):
    """What a game's characters gain one at a time and not for points, so that a GM can award it."""

    # "story arc"
    noun: str
    # Where the player takes one, and a sentence that says how.
    field: str
    how: str
    # All that a character has taken, each under the name that players call it.
    taken: Callable[[Doc], Counter[str]]


@unique
class Rules(Generic[Doc, D_co]):
    """The rules for one type of document, `Doc`, whose evaluation has details of type `D_co`."""

    # The model of the document. For a game's own `RULES`, that is its player character.
    character: type[Doc]
    evaluate: Callable[[Doc], Evaluation[D_co]]
    categories: tuple[AnyCategory, ...] = ()
    table_choices: tuple[TableChoice, ...] = ()
    # The line under the document's name on its card.
    tagline: Callable[[Doc], str] = lambda document: document.notes
    # Behind a call, so that it is imported only for a GM.
    opponent: Callable[[], "OpponentKind"] | None = None
    # The keys of the values that are spent and regained in play.
    pools: tuple[str, ...] = ()
    # The game file that these rules were read from, which each new document then carries.
    definition: GameText | None = None
    # Takes a document before and after an edit in the builder, and mends its state of play.
    after_building: Callable[[Doc, Doc], Doc] = lambda before, after: after

    def new(self, **keys: object) -> Doc:
        """A document that has only these keys of its own."""
        if self.definition:
            keys = {**keys, "game": self.definition.played_as, "definition": self.definition}
        return self.character.model_validate(keys)

    advance: Advance[Doc] | None = None
    # The name of the party whose choices `evaluate` compares the character with, if it does.
    party: str | None = None


# Rules that were looked up by a document's game, so that mypy can't know which type they take.
AnyRules = Rules[Any]


@record
class OpponentKind(Generic[Opp, D_co]):
    """A game's lighter sort of character, for the GM. Its files have `key` as their `kind`."""

    key: str
    label: str
    rules: Rules[Opp, D_co]
    # The keys of the values that an encounter copies: its health, and its number for the order.
    health: str
    number: str
    # What to call one that has no name.
    unnamed: Callable[[Opp], str]
    # The full character that one grows into.
    promote: Callable[[Opp], Character]
    # Those that an encounter can take straight from the book. Each has an id that never changes.
    ready_made: tuple[Opp, ...] = ()

    @property
    def model(self) -> type[Opp]:
        return self.rules.character
