"""The one-click fixes that a game offers with a problem. `label` is the text on the button."""

from collections.abc import Callable
from typing import TypeVar

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.model import checked_type
from herofolio_rules.evaluation.results import Fix

GameCharacter = TypeVar("GameCharacter", bound=Character)


def setting(label: str, path: str, value: object) -> Fix:
    """A fix that puts `value` at `path`."""
    return Fix(label, lambda character: edits.put(character, path, value))


def adding(label: str, path: str, *items: object) -> Fix:
    """A fix that appends `items` to the list at `path`."""
    return Fix(label, lambda character: edits.append(character, path, *items))


def removing(label: str, path: str) -> Fix:
    """A fix that removes the list item at `path`."""
    return Fix(label, lambda character: edits.remove(character, path))


def changing(
    label: str, model: type[GameCharacter], change: Callable[[GameCharacter], GameCharacter]
) -> Fix:
    """A fix that makes any `change` to a character of the one game whose model is `model`."""

    def apply(character: Doc) -> Doc:
        changed = change(checked_type(character, model))
        return checked_type(changed, type(character))

    return Fix(label, apply)
