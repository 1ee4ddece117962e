"""Checking what a script passes in, so that a slip gets a message and never a traceback."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.error_wording import did_you_mean
from herofolio_rules.documents.model import loose
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import listed, quoted

# A text that starts with one of these is what a file holds, passed by mistake for its name.
_STARTS_OF_CONTENTS = ("{\n", '{"', "%PDF-")


def as_path(given: object, function: str) -> Path:
    if isinstance(given, str | bytes | os.PathLike):
        name = os.fsdecode(given)
        is_contents = name.lstrip().startswith(_STARTS_OF_CONTENTS)
        if name and "\0" not in name and not is_contents:
            return Path(name)
    raise HerofolioError(
        f"{function}() needs the name of a file, but was given {_describe(given)}."
    )


def as_character(given: object, function: str) -> Character:
    if isinstance(given, Character):
        return given
    message = f"{function}() needs a character, but was given {_describe(given)}."
    if isinstance(given, str | os.PathLike):
        message += " Open a file with load() first."
    raise HerofolioError(message)


def as_subjects(given: Iterable[object], game_ids: list[str]) -> Iterator[Character | str]:
    """The characters and games' ids in `given`, and in any list of them that it holds."""
    for each in given:
        if isinstance(each, Iterable) and not isinstance(each, str | bytes | Mapping | Character):
            for item in each:
                yield _subject(item, game_ids)
        else:
            yield _subject(each, game_ids)


def one_of(given: object, known: list[str], what: str) -> str:
    """`given` as `known` spells it, so that "A4" and "Ars Memoria" will do."""
    wanted = loose(given) if isinstance(given, str) else ""
    if wanted not in known:
        hint = did_you_mean(wanted, known) or "."
        raise HerofolioError(
            f"Expected {listed(known, 'or')} as {what}, but found {_describe(given)}{hint}"
        )
    return wanted


def _subject(given: object, game_ids: list[str]) -> Character | str:
    if isinstance(given, str) and not Path(given).suffix:
        return one_of(given, game_ids, "a blank sheet's game")
    return as_character(given, "render")


def _describe(given: object) -> str:
    match given:
        case None:
            return "None"
        case Character():
            return "a character"
        case str():
            return quoted(given, "an empty text")
        case os.PathLike():
            return f"the path {quoted(str(given))}"
    return f"a value of type {type(given).__name__}"
