"""Herofolio for scripts. These names are the public interface; see docs/python.md."""

from os import PathLike
from pathlib import Path
from typing import Any
from warnings import warn

from herofolio_desktop import __version__, disk, games, jobs, storage
from herofolio_rules import files, kinds
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation import Evaluation
from herofolio_rules.wording import listed
from herofolio_sheets.paper import Paper

__all__ = ["HerofolioError", "__version__", "evaluate", "load", "load_all", "render", "save"]


def load(path: str | PathLike[str]) -> Character:
    """The character in a file, or in a PDF of ours."""
    first, *others = load_all(path)
    if others:
        raise HerofolioError(f"{path}: it holds {len(others) + 1} characters. Use load_all.")
    return first


def load_all(path: str | PathLike[str]) -> list[Character]:
    """Every character in a file, which is several in a party's PDF."""
    characters, warnings = storage.load_all(Path(path))
    for warning in warnings:
        warn(warning, stacklevel=2)
    return characters


def save(character: Character, path: str | PathLike[str]) -> None:
    """Write a character in one step. One that couldn't be opened again is refused."""
    data = files.to_bytes(character)
    # A script may have made it with `model_copy`, which checks nothing.
    with disk.reporting(Path(path), "written"):
        kinds.read_any(data, games.RULES)
    disk.write(Path(path), data)


def evaluate(character: Character) -> Evaluation[Any]:
    """A character's values, budgets and problems."""
    return games.evaluate(character)


def render(
    *subjects: Character | str,
    paper: str = "letter",
    guide: bool = False,
    booklet: bool = False,
    fillable: bool = False,
    ink_saver: bool = False,
    pencil: bool = False,
    both_sides: bool = False,
    whole_character: bool = False,
) -> bytes:
    """One PDF of sheets: a filled one for each character, and a blank for each game's id."""
    if not subjects:
        raise HerofolioError("There is nothing to render.")
    _one_of(paper, list(Paper))
    for subject in subjects:
        if isinstance(subject, str):
            _one_of(subject, list(games.GAMES))
    sheets = jobs.Job(
        subjects,
        Paper(paper),
        guide,
        booklet=booklet,
        fillable=fillable,
        ink_saver=ink_saver,
        pencil=pencil,
        both_sides=both_sides,
        whole_character=whole_character,
    ).render()
    for warning in sheets.warnings:
        warn(warning, stacklevel=2)
    return sheets.pdf


def _one_of(given: str, known: list[str]) -> None:
    if given not in known:
        raise HerofolioError(f"Expected {listed(known, 'or')}, but found “{given}”.")
