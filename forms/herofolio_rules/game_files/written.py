"""A formula where it stands in a file."""

from functools import cached_property

from herofolio_rules.formulas.tree import Amount
from herofolio_rules.game_files.mistakes import Mistake, Place
from herofolio_rules.game_files.parsing import parse
from herofolio_rules.game_files.scanning import NotAFormula
from herofolio_rules.game_files.syntax import Literal, Syntax
from herofolio_rules.records import unique


@unique
class Written:
    text: str
    place: Place = ()
    has_dice: bool = False

    @cached_property
    def syntax(self) -> Syntax:
        """Raises a `Mistake` if the text is no formula.

        Parsing is the slow part of reading, so it waits until the limits have been checked.
        """
        try:
            return parse(self.text, dice=self.has_dice)
        except NotAFormula as error:
            raise Mistake(self.place, str(error)) from error

    @property
    def constant(self) -> Amount | None:
        """The number that it is, if it is nothing more."""
        return self.syntax.number if isinstance(self.syntax, Literal) else None
