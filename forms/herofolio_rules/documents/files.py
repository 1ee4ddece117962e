"""The file format: bytes to a character or one clear message, and a character to bytes."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from herofolio_rules import limits
from herofolio_rules.collecting import uncollected
from herofolio_rules.documents import edits
from herofolio_rules.documents.causes import describe, nearest, shown
from herofolio_rules.documents.character import FORMAT as FORMAT
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.json_trees import parsed, refuse_excess
from herofolio_rules.documents.model import Model, Whole, loose
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.pictures.kinds import picture_kind
from herofolio_rules.text.wording import listed

M = TypeVar("M", bound=Model)
# Each game's rules by its id, behind a call so that only the game in the file is imported.
Games = Mapping[str, Callable[[], Rules[Any]]]

_DECIDING = ("format", "game", "kind")
_LIMIT = f"the limit of {limits.FILE_BYTES // 1_000_000} MB"


def read_character(data: bytes, games: Games) -> Character:
    return character_from(read_tree(data), games)


def character_from(tree: dict[str, Any], games: Games) -> Character:
    if "kind" in tree:
        raise HerofolioError(f"at kind: this is {shown(tree['kind'])}, and not a character.")
    game = game_of(tree, games)
    character: Character = validated(games[game]().character, {**tree, "game": game})
    return character


def to_bytes(model: Model) -> bytes:
    data = model.model_dump_json(indent=2).encode() + b"\n"
    if len(data) > limits.FILE_BYTES and isinstance(model, Character) and model.ancestry.versions:
        # The player's work matters more than the record of its versions.
        return to_bytes(edits.put(model, "ancestry.versions", ""))
    if len(data) > limits.FILE_BYTES:
        raise HerofolioError(f"That can't be kept: the file would be over {_LIMIT}.")
    return data


def read_tree(data: bytes) -> dict[str, Any]:
    """The JSON object in any of our files, in a format that we know."""
    if len(data) > limits.FILE_BYTES:
        raise HerofolioError(f"the file is over {_LIMIT}.")
    try:
        tree = parsed(data)
    except HerofolioError as error:
        if kind := picture_kind(data):
            raise HerofolioError(f"this is a picture ({kind}), and not a character.") from error
        raise
    refuse_newer(tree.get("format", FORMAT))
    refuse_excess(tree)
    # These three decide how the rest is read, so a slip in one would baffle every later message.
    for key in tree:
        if key not in _DECIDING and loose(key) in _DECIDING:
            raise HerofolioError(_slip(key, loose(key)))
    # A character needs no `kind`, but may say that it is one.
    if "kind" in tree and loose(str(tree["kind"] or "")) in ("", "character"):
        del tree["kind"]
    return tree


def game_of(tree: dict[str, Any], games: Games) -> str:
    known = listed(list(games), "or")
    if "game" not in tree:
        for key, value in tree.items():
            if key not in Character.model_fields and loose(str(value)[:100]) in games:
                raise HerofolioError(_slip(key, "game"))
        raise HerofolioError(f"at the top level: “game” is missing. It is one of {known}.")
    game = tree["game"]
    wanted = loose(game) if isinstance(game, str) else ""
    if wanted not in games:
        hint = nearest(wanted, games) or "."
        raise HerofolioError(f"at game: expected {known}, but found {shown(game)}{hint}")
    return wanted


def _slip(key: str, meant: str) -> str:
    return f"at the top level: {shown(key)} is not a key that we know. Did you mean “{meant}”?"


@uncollected()
def validated(model: type[M], tree: object, within: str = "") -> M:
    try:
        return model.model_validate(tree)
    except ValidationError as error:
        raise HerofolioError(describe(error, model, within)) from error


def refuse_newer(stated: object) -> None:
    """Comes before the keys are checked, since a newer file has keys that we don't know."""
    try:
        newer = stated not in (1, FORMAT) and TypeAdapter(Whole).validate_python(stated) > FORMAT
    except ValidationError:
        return  # The model names the wrong type.
    if newer:
        raise HerofolioError(
            f"at format: this file has format {shown(stated)}, from a newer Herofolio; this one "
            f"reads up to format {FORMAT}. Upgrade Herofolio to open it."
        )
