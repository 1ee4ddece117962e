"""Which of a game's things belong together, and what each value rests on."""

from collections.abc import Iterable, Sequence
from functools import cache
from graphlib import TopologicalSorter

from herofolio_rules.documents.model import folded
from herofolio_rules.formulas import conditions, tree
from herofolio_rules.formulas.tree import Formula
from herofolio_rules.formulas.walking import nodes_of, values_in
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import GameFile, Thing
from herofolio_rules.game_files.program import Program


def on_show(program: Program) -> list[Thing]:
    """What a form and a sheet have to place. A built-in game places its own values itself."""
    return [
        thing
        for thing in program.game.arranged
        if not (isinstance(thing, parts.Value) and thing.hidden and not thing.pool)
        and not (isinstance(thing, parts.Value) and program.names.base_key(thing.key))
    ]


def called(names: Iterable[str], things: Sequence[Thing]) -> list[Thing]:
    """Those of `things` that have one of these keys, or else are in one of these groups."""
    found: list[Thing] = []
    for name in map(folded, names):
        in_group = [thing for thing in things if folded(thing.naming.group) == name]
        found += in_group or [thing for thing in things if folded(thing.key) == name]
    return list(dict.fromkeys(found))


def by_group(things: Iterable[Thing]) -> dict[str, list[Thing]]:
    """`things` under the names of their groups, as first written. Those with none are under ""."""
    names: dict[str, str] = {}
    groups: dict[str, list[Thing]] = {}
    for thing in things:
        name = names.setdefault(folded(thing.naming.group), thing.naming.group)
        groups.setdefault(name, []).append(thing)
    return groups


def rests_on(program: Program, formula: Formula) -> set[str]:
    """The paths of all that a player enters and `formula` depends on. A row's start with a dot."""
    under = _paths_under_values(program)
    return _own_paths(formula).union(*(under.get(key, ()) for key in values_in(formula)))


def arrays_of(game: GameFile, things: Sequence[Thing]) -> list[parts.Array]:
    """The arrays that any of `things` takes its score from."""
    return [each for each in game.arrays if not set(things).isdisjoint(game.numbers_of(each))]


@cache
def _paths_under_values(program: Program) -> dict[str, set[str]]:
    definitions = program.definitions | program.names.helpers
    under: dict[str, set[str]] = {}
    for key in TopologicalSorter(program.needs).static_order():
        if key in definitions:
            needed = (under.get(each, ()) for each in program.needs.get(key, ()))
            under[key] = _own_paths(definitions[key].formula).union(*needed)
    return under


def _own_paths(formula: Formula) -> set[str]:
    with_paths = (tree.Stored, tree.SumOver, tree.ExtremeOver, conditions.Picked)
    return {node.path for node, _ in nodes_of(formula) if isinstance(node, with_paths)}
