"""pydantic's findings, in words for someone who edited a file by hand."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from herofolio_rules.text.wording import numeral, quoted

_EXPECTED = {
    "int": "a whole number",
    "finite": "a whole number",
    "string": "text in quotes",
    "bool": "true or false",
    "tuple": "a list in [ ]",
    "model": "a group of keys in { }",
    "dict": "a group of keys in { }",
}


def describe(error: ValidationError, model: type[BaseModel], within: str = "") -> str:
    """The place and the cause of the first thing wrong."""
    first = error.errors()[0]
    path = [key for key in first["loc"] if key != "[key]"]
    if first["type"] == "extra_forbidden":
        *path, last = path
        key = str(last)
        why = f"{quoted(key)} is not a key that we know{nearest(key, _keys(model, path))}"
    else:
        why = cause(first)
    why += "" if why.endswith("?") else "."
    return f"at {spelled(path, within)}: {why}"


def spelled(path: Iterable[str | int], within: str = "") -> str:
    """A place in a file: boons[0].name"""
    steps = (f"[{key}]" if isinstance(key, int) else f".{key[:100]}" for key in path)
    return (within + "".join(steps)).lstrip(".")[:200] or "the top level"


def cause(error: ErrorDetails) -> str:
    kind, limits, found = error["type"], error.get("ctx", {}), shown(error["input"])
    match kind:
        case "string_too_long":
            return f"the text is over the limit of {limits['max_length']:,} characters"
        case "too_long":
            return f"the list is over the limit of {limits['max_length']:,} items"
        case "less_than_equal":
            return f"{found} is over the limit of {limits['le']:,}"
        case "greater_than_equal":
            return f"{found} is under the limit of {limits['ge']:,}".replace("-", "−")
        case "enum":
            return f"expected {limits['expected']}, but found {found}"
        case "missing":
            return "this is missing"
        case "string_unicode":
            return "the text holds half of a character, which can't be stored"
        case "value_error":
            return str(limits["error"])
    if expected := _EXPECTED.get(kind.partition("_")[0]):
        return f"expected {expected}, but found {found}"
    return error["msg"].lower()


def shown(value: object) -> str:
    """A JSON value as a message names it."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return quoted(value.encode(errors="replace").decode())  # It may hold half a character.
        case int():
            return numeral(value) if abs(value) < 10**20 else "a very long number"
        case float():
            return str(value)
    return "a group of keys" if isinstance(value, dict) else "a list"


def nearest(word: str, known: Iterable[str]) -> str:
    """A suggestion to end a message with, if `word` looks like a slip for a known one."""
    close = get_close_matches(word[:100].strip().lower(), list(known), n=1, cutoff=0.5)
    return f". Did you mean “{close[0]}”?" if close else ""


def _keys(model: type[BaseModel], path: Sequence[str | int]) -> Iterable[str]:
    for key in path:
        if isinstance(key, str) and key in model.model_fields:
            model = next(_models(model.model_fields[key].annotation), model)
    return model.model_fields


def _models(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models(argument)
