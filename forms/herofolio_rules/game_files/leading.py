"""Where a problem with a formula should lead the player."""

from herofolio_rules.formulas import conditions, tree
from herofolio_rules.formulas.tree import Formula
from herofolio_rules.formulas.walking import nodes_of
from herofolio_rules.game_files.standing import Standing


def first_entered(standing: Standing, formula: Formula) -> str:
    """The path of the first thing that the player enters, among those that `formula` rests on."""
    definitions, seen = standing.calculator.definitions, set()
    waiting = [nodes_of(formula)]
    while waiting:
        node, _ = next(waiting[-1], (None, 0))
        match node:
            case None:
                waiting.pop()
            case (
                tree.Stored(path)
                | tree.SumOver(path)
                | tree.ExtremeOver(path)
                | conditions.Picked(path)
            ) if not path.startswith((".", "play.")):
                return path
            case tree.ValueOf(key) if key not in seen:
                seen.add(key)
                waiting.append(nodes_of(definitions[key].base))
    return "fields"
