"""Herofolio for scripts. These names are the public interface; see docs/python.md."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from os import PathLike
from warnings import warn

from herofolio._arguments import as_character, as_path, as_subjects, one_of
from herofolio_assets import shipped_game_files
from herofolio_desktop import __version__, disk, storage
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.jobs import Job
from herofolio_rules.documents import files, kinds
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation, Value
from herofolio_sheets.paper import Paper

__all__ = [
    "HerofolioError",
    "__version__",
    "edit",
    "evaluate",
    "load",
    "load_all",
    "render",
    "save",
]


def load(path: str | PathLike[str]) -> Character:
    """Read the character in a file, or in a PDF that Herofolio made."""
    first, *others = load_all(as_path(path, "load"))
    if others:
        raise HerofolioError(f"{path}: it holds {len(others) + 1} characters. Use load_all.")
    return first


def load_all(path: str | PathLike[str]) -> list[Character]:
    """Read every character in a file. A party's PDF holds several."""
    characters, warnings = storage.load_all(as_path(path, "load_all"), built_in_games())
    for warning in warnings:
        warn(warning, stacklevel=2)
    return characters


def save(character: Character, path: str | PathLike[str]) -> None:
    """Write a character in one step. One that couldn't be opened again is refused."""
    _refuse_swapped(character, path)
    data = files.to_bytes(as_character(character, "save"))
    file = as_path(path, "save")
    if file.suffix.lower() == ".pdf":
        raise HerofolioError(f"{file}: save() writes a character's file. For a PDF, use render().")
    # A script may have made it with `model_copy`, which checks nothing.
    with disk.reporting(file, "written"):
        kinds.read_any(data, built_in_games().rules)
    disk.write(file, data)


def _refuse_swapped(character: object, path: object) -> None:
    if isinstance(path, Character) and not isinstance(character, Character):
        raise HerofolioError("save() takes the character first, and then the name of its file.")


def edit(
    character: Character, changes: Mapping[str, object] | None = None, /, **keys: object
) -> Character:
    """Make a changed copy, checked as a file would be. A key of `changes` may be a dotted path."""
    from herofolio_rules.documents.script_edits import apply_changes

    if changes is not None and not isinstance(changes, Mapping):
        raise HerofolioError('edit() takes its changes as a dict, such as {"attributes.mind": 4}.')
    return apply_changes(as_character(character, "edit"), {**(changes or {}), **keys})


def evaluate(character: Character) -> Evaluation:
    """Work out a character's values, budgets and problems."""
    evaluation = built_in_games().evaluate(as_character(character, "evaluate"))
    values = {key: _with_decimals(value) for key, value in evaluation.values.items()}
    return replace(evaluation, values=values)


def _with_decimals(value: Value) -> Value:
    """Inside the program `number` is whole, and a game file's decimals are only in `amount`."""
    if value.number != value.amount:
        value = copy(value)
        vars(value)["number"] = float(value.amount)
    return value


def render(
    *subjects: Character | str | Iterable[Character | str],
    paper: str = "letter",
    guide: bool = False,
    booklet: bool = False,
    fillable: bool = False,
    ink_saver: bool = False,
    pencil: bool = False,
    both_sides: bool = False,
    one_page: bool = False,
    large_print: bool = False,
    whole_character: bool = False,
) -> bytes:
    """Make one PDF: a filled sheet for each character, and a blank for each game's id."""
    games, shipped = built_in_games(), shipped_game_files()
    wanted = tuple(as_subjects(subjects, [*games, *shipped]))
    for game_id in shipped.keys() & {each for each in wanted if isinstance(each, str)}:
        games.put(storage.load_game(shipped[game_id], games))
    if not wanted:
        raise HerofolioError("There is nothing to render.")
    job = Job(
        wanted,
        Paper(one_of(paper, list(Paper), "the paper")),
        guide=guide,
        booklet=booklet,
        fillable=fillable,
        ink_saver=ink_saver,
        pencil=pencil,
        both_sides=both_sides,
        one_page=one_page,
        large_print=large_print,
        whole_character=whole_character,
    )
    sheets = job.render(games)
    for warning in sheets.warnings:
        warn(warning, stacklevel=2)
    return sheets.pdf
