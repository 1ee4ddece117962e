"""Changes that a script asks for, checked as if they had been typed into the character's file."""

from collections.abc import Mapping

from herofolio_rules.documents import edits, files
from herofolio_rules.documents.character import C
from herofolio_rules.documents.document import Ancestry
from herofolio_rules.documents.error_wording import describe_value, spell_path
from herofolio_rules.documents.model import Model
from herofolio_rules.documents.pairing import parts_of
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import counted

# Of a position in a list. Python refuses to read a number of thousands of digits.
_MOST_DIGITS = 8


def apply_changes(character: C, changes: Mapping[str, object]) -> C:
    """`character` with each value put at its dotted path, such as `boons.0.name`."""
    tree: object = character
    for path, value in changes.items():
        tree = _put_unchecked(tree, str(path).split("."), value, [])
    changed = files.validated(type(character), parts_of(tree))
    if changed.game != character.game:
        raise HerofolioError("at game: a character can't be moved to another game.")
    if character.id not in (None, changed.id):
        changed = edits.put(changed, "ancestry", Ancestry())
    files.to_bytes(changed)  # Which refuses a character that is too large for a file.
    return changed


def _put_unchecked(node: object, steps: list[str], value: object, above: list[str | int]) -> object:
    """`node` as plain data, with `value` at the end of `steps`. Nothing is validated yet."""
    if not steps:
        return value
    step, *rest = steps
    if isinstance(node, tuple | list):
        if not (step.isdecimal() and len(step) <= _MOST_DIGITS and int(step) < len(node)):
            size = counted(len(node), "item")
            why = f"the list has {size}, counted from 0, and none is {describe_value(step)}"
            raise HerofolioError(f"at {spell_path(above)}: {why}.")
        items, index = list(node), int(step)
        items[index] = _put_unchecked(items[index], rest, value, [*above, index])
        return items
    if node is not None and not isinstance(node, Model | dict):
        raise HerofolioError(
            f"at {spell_path(above)}: this is one value, with no {describe_value(step)} in it."
        )
    parts = parts_of(node)
    return parts | {step: _put_unchecked(parts.get(step), rest, value, [*above, step])}
