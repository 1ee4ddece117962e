"""`herofolio export`: what a sheet says, as Markdown or plain text."""

from argparse import Namespace
from pathlib import Path

from herofolio_desktop.commands.in_and_out import (
    files_among,
    read_characters,
    use_game_file,
    write_output,
)
from herofolio_desktop.commands.terminal import ExitStatus
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.jobs import with_design
from herofolio_desktop.overwriting import refuse_input
from herofolio_rules.errors import HerofolioError
from herofolio_sheets.text.export import TextFormat, as_text


def run(arguments: Namespace, games: GameRegistry) -> ExitStatus:
    text_format = _format_of(arguments.output)
    refuse_input(arguments.output, files_among(arguments.file, arguments.game))
    game = use_game_file(arguments.game, games) if arguments.game else None
    characters = read_characters(arguments.file, games, game)
    text = as_text([with_design(character, games) for character in characters], text_format)
    write_output(arguments.output, text.encode(), games)
    return ExitStatus.OK


def _format_of(output: Path) -> TextFormat:
    try:
        return TextFormat(output.suffix.lower())
    except ValueError:
        advice = "end the name in .md for Markdown, or .txt for plain text."
        raise HerofolioError(f"{output}: {advice}") from None
