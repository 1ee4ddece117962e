"""What a game's sheet package offers."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from herofolio_assets.identity import Identity
from herofolio_rules.documents.character import C, Character
from herofolio_rules.documents.schema import Decision
from herofolio_rules.evaluation.results import D_co, Evaluation
from herofolio_rules.records import record
from herofolio_sheets.drawing.pen import Look
from herofolio_sheets.nodes.groups import Stack
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.options import Options
from herofolio_sheets.sheet import AnySheet, Sheet

if TYPE_CHECKING:
    from herofolio_sheets.screen import Screen


@record
class Design(Generic[C, D_co]):
    """How one game's sheet looks, and what goes where on it."""

    look: Look
    # Two stacks of nodes: what is used in play, and the rest. The layout shares out the pages.
    pages: Callable[[Sheet[C, D_co]], Sequence[Stack]]
    guide: Sequence[Passage] = ()
    # The rules of play, for a booklet's spare page.
    rules: Sequence[Passage] = ()
    # Small things, such as an opponent's cards, go this many across and share their pages.
    cards_across: int = 0
    # The guide for a party's blank, which follows its choices. Without it, `guide` is printed.
    table_guide: Callable[[Sheet[C, D_co]], Sequence[Passage]] | None = None
    # Added for a job that has the GM's screen, which is too costly to load for any other.
    screen: "Screen | None" = None


# The design of any game.
AnyDesign = Design[Any, Any]


@record
class Subject:
    """All that a writer needs to make one sheet."""

    game: Identity
    design: AnyDesign
    character: Character
    evaluation: Evaluation[object]
    blank: bool = False
    # For a party's blank: what the table has decided.
    decided: Sequence[Decision] = ()

    def sheet(self, options: Options) -> AnySheet:
        return Sheet(self.game, options, self.character, self.evaluation, self.blank, self.decided)


class DesignedSheet(NamedTuple):
    """A character's slots, and the design that arranges them."""

    sheet: AnySheet
    design: AnyDesign
