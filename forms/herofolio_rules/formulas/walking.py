"""What can be told from a formula's tree, without working it out."""

from collections.abc import Iterator, Mapping

from herofolio_rules.formulas import tree
from herofolio_rules.formulas.tree import Formula


def nodes_of(formula: Formula) -> Iterator[tuple[Formula, int]]:
    """Every node from left to right, with how deep it lies. Other values are not followed."""
    waiting = [(formula, 1)]
    while waiting:
        node, depth = waiting.pop()
        yield node, depth
        waiting += [(part, depth + 1) for part in reversed(_parts_of(node))]


def values_in(formula: Formula) -> list[str]:
    """The keys of the values that a formula names, in any of its branches, each once."""
    nodes = (node for node, _ in nodes_of(formula))
    keys = (node.key for node in nodes if isinstance(node, tree.ValueOf | tree.RowValue))
    return list(dict.fromkeys(keys))


def _parts_of(node: Formula) -> list[Formula]:
    if isinstance(node, tree.Lookup):  # Its table is long, and holds no formulas.
        return [node.formula]
    parts = []
    for held in vars(node).values():
        if isinstance(held, Formula):
            parts.append(held)
        elif isinstance(held, tuple):
            parts += held
        elif isinstance(held, Mapping):
            parts += held.values()
    return parts
