"""Following a key that has changed, in all that a character holds outside its `fields`."""

from herofolio_rules.documents import edits
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.model import folded
from herofolio_rules.game_files.description import Figure, GameFile
from herofolio_rules.game_files.program import Program


def with_keys_followed(program: Program, document: Doc) -> Doc:
    """`document`, with its wounds, house rules and awards under the keys that the game has now."""
    tracks = {folded(program.key_now(key)): count for key, count in document.play.tracks.items()}
    rules = document.house_rules
    adjustments = [
        edits.put(each, "target", _target_now(program, each.target)) for each in rules.adjustments
    ]
    awards = [
        edits.put(each, "budget", _budget_now(program.game, each.budget)) for each in rules.awards
    ]
    rules = edits.revised(rules, adjustments=adjustments, awards=awards)
    return edits.put(edits.put(document, "play.tracks", tracks), "house_rules", rules)


def _target_now(program: Program, target: str) -> str:
    """A house rule calls a budget `budget:KEY` where a number has the same key."""
    things, name = program.game.top.by_key, target.removeprefix("budget:")
    if folded(now := program.key_now(target)) in things:
        return now
    if (budget := _budget_now(program.game, name)) == name:
        return target
    return f"budget:{budget}" if isinstance(things.get(folded(budget)), Figure) else budget


def _budget_now(game: GameFile, name: str) -> str:
    former = {folded(was): each.key for each in game.budgets for was in each.naming.formerly}
    is_current = any(folded(each.key) == folded(name) for each in game.budgets)
    return name if is_current else former.get(folded(name), name)
