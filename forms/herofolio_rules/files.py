"""The file format: bytes to a character or one clear message, and a character to bytes."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from herofolio_rules import limits
from herofolio_rules.causes import describe, nearest, shown
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game import Rules
from herofolio_rules.model import Model, Whole, folded
from herofolio_rules.wording import listed, quoted

FORMAT = 1

M = TypeVar("M", bound=Model)
# Each game's rules by its id, behind a call so that only the game in the file is imported.
Games = Mapping[str, Callable[[], Rules[Any]]]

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
    if len(data) > limits.FILE_BYTES:
        raise HerofolioError(f"That can't be kept: the file would be over {_LIMIT}.")
    return data


def read_tree(data: bytes) -> dict[str, Any]:
    """The JSON object in any of our files, in a format that we know."""
    if len(data) > limits.FILE_BYTES:
        raise HerofolioError(f"the file is over {_LIMIT}.")
    if not data.strip():
        raise HerofolioError("the file is empty.")
    try:
        tree = json.loads(data, object_pairs_hook=_group)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        why = error.msg.removesuffix(" at").removesuffix(" starting")
        raise HerofolioError(f"at {place}: the JSON is broken ({why}).") from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        why = "this isn't UTF-8 text. If you edited the file, save it again as UTF-8."
        raise HerofolioError(f"at line {line}: {why}") from error
    except RecursionError as error:
        raise HerofolioError("the JSON is nested too deeply to be one of our files.") from error
    except ValueError as error:
        raise HerofolioError(f"a number is far over the limit of {limits.NUMBER:,}.") from error
    if not isinstance(tree, dict):
        why = f"expected a group of keys in {{ }}, but found {shown(tree)}"
        raise HerofolioError(f"at the top level: {why}.")
    refuse_newer(tree.get("format", FORMAT))
    _refuse_repeats(tree)
    return tree


def game_of(tree: dict[str, Any], games: Games) -> str:
    known = listed(list(games), "or")
    if "game" not in tree:
        raise HerofolioError(f"at the top level: “game” is missing. It is one of {known}.")
    game = tree["game"]
    wanted = folded(game).replace(" ", "-").replace("_", "-") if isinstance(game, str) else ""
    if wanted not in games:
        hint = nearest(wanted, games) or "."
        raise HerofolioError(f"at game: expected {known}, but found {shown(game)}{hint}")
    return wanted


def validated(model: type[M], tree: object, within: str = "") -> M:
    try:
        return model.model_validate(tree)
    except ValidationError as error:
        raise HerofolioError(describe(error, model, within)) from error


def refuse_newer(stated: object) -> None:
    """Comes before the keys are checked, since a newer file has keys that we don't know."""
    try:
        newer = stated != FORMAT and TypeAdapter(Whole).validate_python(stated) > FORMAT
    except ValidationError:
        return  # The model names the wrong type.
    if newer:
        raise HerofolioError(
            f"at format: this file has format {shown(stated)}, from a newer Herofolio; this one "
            f"reads up to format {FORMAT}. Upgrade Herofolio to open it."
        )


class _Repeating(dict[str, Any]):
    """A JSON object that gives one key twice, marked so that its place can be named."""

    key: str


def _group(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    group = dict(pairs)
    if len(group) < len(pairs):
        group = _Repeating(group)
        group.key = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return group


def _refuse_repeats(tree: dict[str, Any]) -> None:
    waiting: list[tuple[str, Any]] = [("", tree)]
    while waiting:
        place, node = waiting.pop()
        at = f"at {place.lstrip('.')[:200] or 'the top level'}"
        if isinstance(node, _Repeating):
            raise HerofolioError(f"{at}: the key {quoted(node.key)} is there twice.")
        if len(node) > limits.LIST_ITEMS:
            why = f"the list is over the limit of {limits.LIST_ITEMS:,} items"
            raise HerofolioError(f"{at}: {why}.")
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            if child and isinstance(child, dict | list):
                step = f"[{key}]" if isinstance(key, int) else f".{key[:100]}"
                waiting.append((place + step, child))
