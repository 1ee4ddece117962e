"""The file format: bytes to a character or one clear message, and a character to bytes."""

from collections.abc import Iterable
from operator import is_
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import FORMAT, Document
from herofolio_rules.documents.error_wording import describe_error, describe_value, did_you_mean
from herofolio_rules.documents.json_trees import Tree, parse_json, refuse_excess
from herofolio_rules.documents.model import Model, Whole, loose
from herofolio_rules.documents.schema import GameSchema, Schemas
from herofolio_rules.errors import HerofolioError, RefusedEdit
from herofolio_rules.pictures.kinds import picture_kind
from herofolio_rules.text.wording import listed
from herofolio_rules.tuning.garbage import uncollected

M = TypeVar("M", bound=Model)

# These decide how the rest is read, so a slip in one would baffle every later message.
_DECIDING = ("format", "game", "kind")
_FORMAT_LINE_BYTES = 20
_LIMIT = f"the limit of {limits.FILE_BYTES // 1_000_000} MB"


def read_character(data: bytes, games: Schemas) -> Character:
    """Read a player character's file, and refuse any other kind."""
    return character_from(read_tree(data), games)


def character_from(tree: Tree, games: Schemas) -> Character:
    """As `read_character`, for a file that has been through `read_tree`."""
    if "kind" in tree:
        raise HerofolioError(
            f"at kind: this is {describe_value(tree['kind'])}, and not a character."
        )
    game, tidied = schema_for(tree, games)
    return validated(game.character, tidied)


def schema_for(tree: Tree, games: Schemas) -> tuple[GameSchema, Tree]:
    """The game that a document is played by; and `tree`, with its `game` and `definition` read."""
    text = tree.get("definition", "")
    if not isinstance(text, str):
        found = describe_value(text)
        raise HerofolioError(f"at definition: expected a game file's text, but found {found}.")
    if text.strip():
        game = _carried_game(text, games)
        ids = [game.definition.played_as, game.definition.id] if game.definition else []
        game_id = game_of(tree, ids)
    else:
        game_id = game_of(tree, games)
        game = games[game_id]()
    if game.definition is None:
        return game, {**tree, "game": game_id, "definition": ""}
    return game, {**tree, "game": game.definition.played_as, "definition": game.definition}


def _carried_game(text: str, games: Schemas) -> GameSchema:
    try:
        return games.of_game_file(text)
    except HerofolioError as error:
        first = str(error).partition("\n")[0]
        raise HerofolioError(f"in the game file under “definition”, {first}") from error


def to_bytes(model: Model) -> bytes:
    """The file for `model`. One that would be too large to open again is refused."""
    data = model.model_dump_json(indent=2).encode() + b"\n"
    if len(data) <= limits.FILE_BYTES:
        return data
    if isinstance(model, Document) and model.ancestry.versions:
        # The player's work matters more than the record of its versions.
        return to_bytes(edits.put(model, "ancestry.versions", ""))
    raise RefusedEdit(f"the file would be over {_LIMIT}.")


class SizeGuard:
    """Refuses the edits of one document that `to_bytes` would, but seldom writes out all of it."""

    def __init__(self) -> None:
        self._last: Document | None = None
        # No fewer than its file has.
        self._most_bytes = 0

    def check(self, document: Document) -> None:
        most_bytes = self._most_bytes + _bytes_of(document, _changed_parts(self._last, document))
        if most_bytes > limits.FILE_BYTES - _FORMAT_LINE_BYTES:
            most_bytes = len(to_bytes(document))
        self._last, self._most_bytes = document, most_bytes


def _changed_parts(before: Document | None, after: Document) -> dict[str, Any]:
    """The keys that differ, as pydantic's `include`. Of a list, it has the rows that differ."""
    old = vars(before) if before else {}
    parts: dict[str, Any] = {}
    for key, value in vars(after).items():
        was = old.get(key)
        if isinstance(value, tuple) and isinstance(was, tuple):
            kept = [*map(is_, value, was), *[False] * (len(value) - len(was))]
            if not all(kept):
                parts[key] = {index for index, is_kept in enumerate(kept) if not is_kept}
        elif value is not was or key not in old:
            parts[key] = True
    return parts


def _bytes_of(document: Document, parts: dict[str, Any]) -> int:
    # Working out the format would read the whole document.
    return len(document.model_dump_json(indent=2, include=parts, exclude={"format"}).encode())


def read_tree(data: bytes) -> Tree:
    """The JSON object in any of our files, in a format that we know."""
    if len(data) > limits.FILE_BYTES:
        raise HerofolioError(f"the file is over {_LIMIT}.")
    try:
        tree = parse_json(data)
    except HerofolioError as error:
        if kind := picture_kind(data):
            raise HerofolioError(f"this is a picture ({kind}), and not a character.") from error
        raise
    refuse_newer(tree.get("format", FORMAT))
    refuse_excess(tree)
    for key in tree:
        if key not in _DECIDING and loose(key) in _DECIDING:
            raise HerofolioError(_misspelt_key(key, loose(key)))
    # A character needs no `kind`, but may say that it is one.
    if "kind" in tree and loose(str(tree["kind"] or "")) in ("", "character"):
        del tree["kind"]
    return tree


def game_of(tree: Tree, games: Iterable[str]) -> str:
    """The id of the game that the file names, which must be one of `games`."""
    games = list(dict.fromkeys(games))
    known = listed(games, "or")
    if "game" not in tree:
        for key, value in tree.items():
            if key not in Character.model_fields and loose(str(value)[:100]) in games:
                raise HerofolioError(_misspelt_key(key, "game"))
        raise HerofolioError(f"at the top level: “game” is missing. It is one of {known}.")
    game = tree["game"]
    wanted = loose(game) if isinstance(game, str) else ""
    if wanted not in games:
        hint = did_you_mean(wanted, games) or "."
        if tree.get("definition"):
            hint = ", which isn't the game under “definition”."
        elif "fields" in tree:
            hint = ". It needs its game file: add that to the library, or give it with --game."
        found = describe_value(game)
        raise HerofolioError(f"at game: expected {known}, but found {found}{hint}")
    return wanted


def _misspelt_key(key: str, meant: str) -> str:
    why = f"{describe_value(key)} is not a key that we know"
    return f"at the top level: {why}. Did you mean “{meant}”?"


@uncollected()
def validated(model: type[M], tree: object, within: str = "") -> M:
    """Check `tree` against `model`. `within` is the place of `tree` in its file."""
    try:
        return model.model_validate(tree)
    except ValidationError as error:
        raise HerofolioError(describe_error(error, model, within)) from error


def refuse_newer(stated: object) -> None:
    """Refuse a format that is newer than ours.

    Call this before the keys are checked, since a newer file has keys that we don't know.
    """
    if stated in (1, FORMAT):
        return
    try:
        newer = TypeAdapter(Whole).validate_python(stated) > FORMAT
    except ValidationError:
        return  # The model names the wrong type.
    if newer:
        raise HerofolioError(
            f"at format: this file has format {describe_value(stated)}, from a newer Herofolio; "
            f"this one reads up to format {FORMAT}. Upgrade Herofolio to open it."
        )
