"""What players call the things that a file has keys for."""

from pydantic import BaseModel

from herofolio_rules.records import record


@record
class Called:
    """Put this in a field's `Annotated` if its key isn't what players call it."""

    label: str


def label_of(key: str) -> str:
    """A file's key as a player would write it."""
    return key[:1].upper() + key[1:].replace("_", " ")


def field_label(owner: object, key: str) -> str:
    """What players call one part of `owner`, which is a model or a dict."""
    if isinstance(owner, BaseModel):
        for mark in type(owner).model_fields[key].metadata:
            if isinstance(mark, Called):
                return mark.label
    return label_of(key)


def figure_label(key: str) -> str:
    """A figure's key in words: `attack#2:Dagger` is "Attack (Dagger)", and `hp` is "HP"."""
    figure, _, name = key.partition(":")
    first, *rest = figure.partition("#")[0].split("_")
    is_abbreviation = len(first) == 2
    words = " ".join([first.upper() if is_abbreviation else first.capitalize(), *rest])
    return f"{words} ({name})" if name else words


def path_label(path: str) -> str:
    """A dotted path in words, with its positions counted from 1: "Boons › 2 › Effects"."""
    steps = [str(int(step) + 1) if _is_position(step) else step for step in path.split(".")]
    return " › ".join(map(label_of, steps))


def _is_position(step: str) -> bool:
    return step.isascii() and step.isdigit()
