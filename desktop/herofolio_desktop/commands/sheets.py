"""`herofolio sheet` and `herofolio blank`: filled or blank sheets, in one PDF."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from herofolio_desktop.commands.in_and_out import (
    files_among,
    game_named,
    read_characters,
    use_game_file,
    write_sheets,
)
from herofolio_desktop.commands.terminal import ExitStatus, complain
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.home import data_folder
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.folder import Library
from herofolio_rules import limits
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_sheets.paper import Paper


def run_sheet(arguments: Namespace, games: GameRegistry) -> ExitStatus:
    characters: list[Character] = []
    library = Library(data_folder())
    from_library: list[tuple[Character, Path]] = []
    game = use_game_file(arguments.game, games) if arguments.game else None
    for path in arguments.files:
        found = read_characters(path, games, game)
        characters += found
        if library.holds(path) and not game:
            from_library += [(character, path) for character in found]
    job = replace(
        _job_with_shared_options(characters, arguments),
        pencil=arguments.pencil,
        one_page=arguments.one_page,
        summary=arguments.summary,
        journal=arguments.journal,
        carry=not arguments.no_character,
        whole_character=arguments.whole_character,
    )
    _write(job, arguments.output, games, inputs=files_among(*arguments.files, arguments.game))
    if job.carry and from_library:
        keep_versions(library, from_library)
    return ExitStatus.OK


def keep_versions(library: Library, printed: Sequence[tuple[Character, Path]]) -> None:
    """Keep what was printed from the library's files, so that the sheets can be merged later."""
    # Only now, since most sheets are made from files outside the library.
    from herofolio_desktop.library.closed_files import record_sent

    for character, path in printed:
        # The PDF is written, and it carries a version of its own to merge from.
        with suppress(HerofolioError):
            record_sent(library.home, character, path)


def run_blank(arguments: Namespace, games: GameRegistry) -> ExitStatus:
    if not 1 <= arguments.copies <= limits.COPIES:
        raise HerofolioError(f"--copies runs from 1 to {limits.COPIES}.")
    job = _job_with_shared_options(
        [game_named(arguments.game, games).id] * arguments.copies, arguments
    )
    _write(
        replace(job, guide=arguments.guide),
        arguments.output,
        games,
        inputs=files_among(arguments.game),
    )
    return ExitStatus.OK


def _job_with_shared_options(subjects: Sequence[Character | str], arguments: Namespace) -> Job:
    return Job(
        tuple(subjects),
        Paper(arguments.paper),
        booklet=arguments.booklet,
        two_up=arguments.two_up,
        fillable=arguments.fillable,
        ink_saver=arguments.ink_saver,
        large_print=arguments.large_print,
        both_sides=arguments.both_sides,
    )


def _write(job: Job, output: Path, games: GameRegistry, inputs: Sequence[Path]) -> None:
    sheets = job.render(games)
    write_sheets(output, sheets.pdf, inputs, games)
    for warning in sheets.warnings:
        complain(f"warning: {warning}")
