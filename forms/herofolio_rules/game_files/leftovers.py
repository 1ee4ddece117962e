"""Fields that the game doesn't have, or no longer has. They are kept until the player says not."""

from collections.abc import Mapping
from functools import partial

from herofolio_rules.documents import edits
from herofolio_rules.documents.differences import in_words
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.game_files.description import Scope
from herofolio_rules.game_files.fields import SET_ASIDE, Row
from herofolio_rules.game_files.mistakes import nearest
from herofolio_rules.text.wording import quoted, shortened

_MOST_TOLD = 10
_LONGEST = 60


def leftovers(scope: Scope, held: Mapping[str, object]) -> dict[str, object]:
    """What `held` has beyond the things of `scope`, less whatever is empty."""
    own = ("name", "adds") if isinstance(held, Row) else ()
    if len(held) == len(scope.stored) + len(own):
        return {}
    known = {*own, *(thing.key for thing in scope.stored)}
    return {key: value for key, value in held.items() if key not in known and value}


def report_leftovers(scope: Scope, held: Mapping[str, object], path: str, ledger: Ledger) -> None:
    """Note each. Of a list's rows only the first few are told of, as all would say the same."""
    position = path.rpartition(".")[2]
    if isinstance(held, Row) and int(position) >= _MOST_TOLD:
        return
    for key, value in list(leftovers(scope, held).items())[:_MOST_TOLD]:
        name, words = quoted(key.removesuffix(SET_ASIDE)), shortened(in_words(value), _LONGEST)
        if key.endswith(SET_ASIDE):
            message = f"{name} has changed in the game. What it held is kept: {words}."
        else:
            message = f"The game has no {name}. What it holds is kept: {words}."
            if meant := nearest(key, (thing.key for thing in scope.stored), 0.7):
                message += f" Did you mean {quoted(meant)}?"
        fix = Fix("Delete it", partial(_without_key, path=path, key=key))
        ledger.note(f"leftover:{key[:100]}", path, message, fix)


def _without_key(document: Doc, /, *, path: str, key: str) -> Doc:
    others = {each: value for each, value in edits.get(document, path).items() if each != key}
    return edits.put(document, path, others)
