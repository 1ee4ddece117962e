"""The game file that a document carries as its `definition`, and what a player enters for it.

This package stores and merges both. `game_files/` reads them.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Self, TypeVar

from pydantic import AfterValidator, PlainSerializer, PlainValidator, ValidationError

from herofolio_rules import limits
from herofolio_rules.documents.model import Name, Number

V = TypeVar("V")

# A list of rows, each with a list of options or a group of additions.
_DEEPEST = 4


class GameText(str):
    """The text of a game file that has been read. Only a subclass can say what it means."""

    id: str
    game_title: str
    version: str
    # The id of the built-in game that it is a hack of, if any.
    extends: str

    @property
    def played_as(self) -> str:
        """What its documents have as their `game`."""
        return self.extends or self.id

    def checked_fields(self, held: Mapping[str, object], *, set_aside: bool) -> "Fields":
        """`held` in its clean form, with a key for each thing that a player enters.

        What is of the wrong type raises `BadField`, or with `set_aside` is kept under another key.
        """
        raise NotImplementedError

    def is_long_text(self, keys: Sequence[str]) -> bool:
        """Whether a text takes several lines. A row's has its list's key before its own."""
        raise NotImplementedError

    def __deepcopy__(self, memo: object) -> Self:
        return self


class GamesWord(str):
    """A text in a character that is its game file's and not the player's, such as an option."""


class _Unchanging(dict[str, V]):
    """A dict in a frozen model, which needs a hash of everything that it holds."""

    def __hash__(self) -> int:  # type: ignore[override]  # A dict says that it has none.
        return hash(frozenset(self))


class Fields(_Unchanging[object]):
    """A character's `fields`, once they have been checked. An edit makes a plain dict of them."""

    # The text of the game that they were checked for.
    checked_for = ""


class BadField(Exception):
    """Something that `fields` can't hold. `cause` ends a sentence, without its full stop."""

    def __init__(self, path: tuple[str | int, ...], cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause


class Counts(_Unchanging[int]):
    """Numbers by key, in which a key that is missing counts as 0."""

    def __missing__(self, key: str) -> int:
        return 0


def _without_zeros(counts: dict[str, int]) -> Counts:
    return Counts({key: count for key, count in counts.items() if count})


def _refuse_unread(text: object) -> str:
    if isinstance(text, GameText):
        return text
    if text == "":
        return ""
    raise ValueError("a game file can only be given to a character by reading both from files")


CountsByKey = Annotated[dict[Name, Number], AfterValidator(_without_zeros)]
Definition = Annotated[str, PlainValidator(_refuse_unread), PlainSerializer(str, when_used="json")]


def checked_fields(held: object, definition: str) -> Fields:
    """Validate `fields`. Those that were checked for another version of the game lose nothing."""
    if isinstance(held, Fields) and held.checked_for == definition:
        return held
    try:
        if not isinstance(held, dict):
            raise BadField((), "expected a group of keys in { }")
        if isinstance(definition, GameText):
            fields = definition.checked_fields(held, set_aside=isinstance(held, Fields))
        else:
            fields = Fields(kept_as_they_are(held, ()))
    except BadField as error:
        raise _as_validation_error(error) from error
    fields.checked_for = definition
    return fields


def kept_as_they_are(held: Mapping[str, object], path: tuple[str | int, ...]) -> dict[str, object]:
    """Keys that the game doesn't have, or no longer has. Only the limits of a file apply."""
    kept = {}
    for key, value in held.items():
        if not isinstance(key, str) or len(key) > limits.NAME_CHARACTERS:
            raise BadField(path, f"a key is a text of up to {limits.NAME_CHARACTERS:,} characters")
        kept[checked_text(key, path)] = _kept(value, (*path, key))
    return kept


def checked_text(text: str, path: tuple[str | int, ...], most: int = limits.TEXT_CHARACTERS) -> str:
    if len(text) > most:
        raise BadField(path, f"the text is over the limit of {most:,} characters")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise BadField(path, "the text holds half of a character, which can't be stored") from error
    return text


def checked_items(
    items: list[object] | tuple[object, ...],
    path: tuple[str | int, ...],
    check: Callable[[object, tuple[str | int, ...]], object],
) -> tuple[object, ...]:
    """Each item as `check` returns it, given the item and its path."""
    if len(items) > limits.LIST_ITEMS:
        raise BadField(path, f"the list is over the limit of {limits.LIST_ITEMS:,} items")
    return tuple([check(item, (*path, index)) for index, item in enumerate(items)])


def fields_to_write(fields: Mapping[str, object]) -> dict[str, object]:
    """`fields` as plain data, without the `adds` of the rows that have none."""
    return {key: _to_write(value) for key, value in fields.items()}


def _to_write(value: object) -> object:
    if isinstance(value, tuple):
        return [_to_write(item) for item in value]
    if isinstance(value, dict):
        return {key: _to_write(part) for key, part in value.items() if (key, part) != ("adds", {})}
    return str(value) if isinstance(value, str) else value


def _kept(value: object, path: tuple[str | int, ...]) -> object:
    if len(path) > _DEEPEST:
        raise BadField(path, "this is nested too deeply")
    match value:
        case None | bool():
            return value
        case int() | float() if abs(value) <= limits.NUMBER and math.isfinite(value):
            return value
        case int() | float():
            raise BadField(path, f"the number is beyond the limit of ±{limits.NUMBER:,}")
        case str():
            return checked_text(str(value), path)
        case list() | tuple():
            return checked_items(value, path, _kept)
        case dict():
            return kept_as_they_are(value, path)
    raise BadField(path, "a file can't hold this")


def _as_validation_error(error: BadField) -> ValidationError:
    """pydantic puts the place of `fields` in front of the place that this has."""
    context = {"error": ValueError(error.cause)}
    return ValidationError.from_exception_data(
        "fields", [{"type": "value_error", "loc": error.path, "input": None, "ctx": context}]
    )
