"""pydantic's findings, in words for someone who edited a file by hand."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from herofolio_rules.text.wording import numeral, quoted

# By the first word of pydantic's code for the error.
_EXPECTED = {
    "int": "a whole number",
    "finite": "a whole number",
    "string": "text in quotes",
    "bool": "true or false",
    "tuple": "a list in [ ]",
    "model": "a group of keys in { }",
    "dict": "a group of keys in { }",
}


def describe_error(error: ValidationError, model: type[BaseModel], within: str = "") -> str:
    """The place and the cause of the first thing wrong."""
    first = error.errors()[0]
    path = [key for key in first["loc"] if key != "[key]"]
    if first["type"] == "extra_forbidden":
        *path, last = path
        key = str(last)
        why = f"{quoted(key)} is not a key that we know{did_you_mean(key, _keys(model, path))}"
    else:
        why = describe_cause(first)
    if not why.endswith("?"):
        why += "."
    return f"at {spell_path(path, within)}: {why}"


def spell_path(path: Iterable[str | int], within: str = "") -> str:
    """A place in a file: boons[0].name"""
    steps = (f"[{key}]" if isinstance(key, int) else f".{key[:100]}" for key in path)
    return (within + "".join(steps)).lstrip(".")[:200] or "the top level"


def describe_cause(error: ErrorDetails) -> str:
    """Why one value was refused, as the end of a sentence without its full stop."""
    kind, limits, found = error["type"], error.get("ctx", {}), describe_value(error["input"])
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


def describe_value(value: object) -> str:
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


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """What to put in place of a message's full stop, if `word` looks like a known one misspelt."""
    close = get_close_matches(word[:100].strip().lower(), list(known), n=1, cutoff=0.5)
    return f". Did you mean “{close[0]}”?" if close else ""


def _keys(model: type[BaseModel], path: Sequence[str | int]) -> Iterable[str]:
    """The keys that the model at `path` may have."""
    for key in path:
        if isinstance(key, str) and key in model.model_fields:
            model = next(_models(model.model_fields[key].annotation), model)
    return model.model_fields


def _models(annotation: object) -> Iterator[type[BaseModel]]:
    """The models that a field's type is made of."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models(argument)
