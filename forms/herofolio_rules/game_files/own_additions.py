"""What a player's own row adds, such as a ring that they found. It is read as it is needed."""

from functools import lru_cache
from typing import NamedTuple

from herofolio_rules.formulas.tree import Formula, Result
from herofolio_rules.formulas.walking import values_in
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.mistakes import Mistake, Place
from herofolio_rules.game_files.names import Context, while_in_use
from herofolio_rules.game_files.program import Program
from herofolio_rules.game_files.resolving import for_the_row
from herofolio_rules.game_files.translating import translate
from herofolio_rules.game_files.written import Written
from herofolio_rules.text.wording import quoted


class OwnAddition(NamedTuple):
    # The key of the value that it adds to, and the keys of those that it needs.
    target: str
    needs: list[str]
    # For the row that has it.
    formula: Formula


@lru_cache(maxsize=4096)
def read_addition(
    program: Program, rows: parts.List, name: str, amount: object, place: Place = ()
) -> OwnAddition:
    """Adding `amount`, a number or a formula, to what is called `name`. May raise a `Mistake`."""
    target = program.names.target(name, Context(place))
    written = Written(f"{amount:f}" if isinstance(amount, float) else str(amount), place)
    formula = translate(written.syntax, program.names, Context(place, rows.key))
    program.note_new_helpers()
    needs = values_in(formula)
    if missing := [key for key in needs if not program.has_value(key)]:
        raise Mistake(place, f"{quoted(missing[0])} can only be used in the game file itself.")
    addition = while_in_use(rows, for_the_row(Result(formula, program.decimals_of(target))))
    return OwnAddition(target, values_in(addition), addition)
