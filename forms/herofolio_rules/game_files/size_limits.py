"""Refusing a game that is too large at once, before any of its formulas is parsed."""

from collections.abc import Collection

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.game_files.dependencies import Needs, chain_lengths, find_circle
from herofolio_rules.game_files.description import GameFile
from herofolio_rules.game_files.mistakes import Mistake, Place
from herofolio_rules.game_files.parsing import bare_names_in
from herofolio_rules.game_files.reading_things import IN_A_ROW, NAMED
from herofolio_rules.game_files.sections import Section
from herofolio_rules.text.wording import quoted


def refuse_too_many(top: Section) -> None:
    lists = top.get("lists")
    rows = lists.held.values() if lists and isinstance(lists.held, dict) else ()
    tables = [item.held for key, item in top if folded(key) in NAMED]
    for row in rows:
        if isinstance(row, dict):
            tables += [held for key, held in row.items() if folded(key) in IN_A_ROW]
    count = sum(len(table) for table in tables if isinstance(table, dict))
    if count > limits.NAMED_THINGS:
        limit = f"{limits.NAMED_THINGS:,}"
        raise Mistake((), f"the game has {count:,} named things, over the limit of {limit}.")


def refuse_long_chain_of_values(game: GameFile) -> None:
    """A first look, at values that name each other. The `Program` follows every other link."""
    for scope in game.scopes.values():
        values = {folded(each.key): each for each in scope.values}
        if len(values) <= limits.FORMULA_CHAIN:
            continue
        needs = {
            key: values.keys() & map(folded, bare_names_in(each.formula.text))
            for key, each in values.items()
            if each.formula
        }
        if not find_circle(needs) and (key := end_of_long_chain(needs, values)):
            raise too_long_a_chain(values[key].naming.place, quoted(values[key].key))


def end_of_long_chain(needs: Needs, counted: Collection[str]) -> str | None:
    """The first key whose chain has more that are `counted` than the limit allows, if any."""
    lengths = chain_lengths(needs, counted).items()
    return next((key for key, length in lengths if length > limits.FORMULA_CHAIN), None)


def too_long_a_chain(place: Place, name: str) -> Mistake:
    chain = f"a chain of formulas that is over the limit of {limits.FORMULA_CHAIN}"
    return Mistake(place, f"{name} is at the end of {chain}.")
