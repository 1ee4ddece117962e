"""The command line: choosing a command, and turning whatever goes wrong into a message.

Each command's module is imported only once its options have been read, so that a command loads
nothing that it doesn't use.
"""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from herofolio_desktop.commands import parsing, window
from herofolio_desktop.commands.parsing import CommandName
from herofolio_desktop.commands.terminal import ExitStatus, complain, messages_of
from herofolio_rules import tuning
from herofolio_rules.errors import HerofolioError

if TYPE_CHECKING:
    from herofolio_desktop.games.registry import GameRegistry


def main(argv: Sequence[str] | None = None, games: GameRegistry | None = None) -> int:
    """Run the program, and return its exit status.

    A command uses `games`, or else the built-in games. The window makes a registry of its own.
    """
    _prepare_python()
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in list(CommandName):
        return _guard(lambda: _run_command(CommandName(words[0]), words[1:], games), complain)
    arguments = parsing.window_parser().parse_args(words)
    report = _complain_in_a_box if window.is_for_player(arguments) else complain
    return _guard(lambda: window.run(arguments), report)


def _prepare_python() -> None:
    tuning.begin()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _run_command(command: CommandName, words: list[str], games: GameRegistry | None) -> int:
    tuning.prepare_for_sheets()
    from herofolio_desktop.games.built_in import built_in_games

    if games is None:
        games = built_in_games()
    match command:
        case CommandName.CHECK:
            arguments = parsing.check_parser().parse_args(words)
            from herofolio_desktop.commands import check

            return check.run(arguments, games)
        case CommandName.SHEET:
            arguments = parsing.sheet_parser().parse_args(words)
            from herofolio_desktop.commands import sheets

            return sheets.run_sheet(arguments, games)
        case CommandName.BLANK:
            arguments = parsing.blank_parser(games).parse_args(words)
            from herofolio_desktop.commands import sheets

            return sheets.run_blank(arguments, games)
        case CommandName.EXPORT:
            arguments = parsing.export_parser().parse_args(words)
            from herofolio_desktop.commands import export

            return export.run(arguments, games)
        case CommandName.RANDOM:
            arguments = parsing.random_parser(games).parse_args(words)
            from herofolio_desktop.commands import random_character

            return random_character.run(arguments, games)
        case CommandName.ODDS:
            # Its options come from Arium's rules, so it reads them itself.
            from herofolio_desktop.commands import odds

            return odds.run(words)


def _guard(work: Callable[[], int], report: Callable[[str], None]) -> int:
    """Do `work`. A failure is given to `report` as a message, and never shown as a traceback."""
    try:
        status = work()
        if sys.stdout:
            sys.stdout.flush()
    except HerofolioError as error:
        for message in messages_of(error):
            report(message)
        return ExitStatus.FAILED
    except BrokenPipeError:
        # The reader has gone, as after `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return ExitStatus.FAILED
    except KeyboardInterrupt:
        return ExitStatus.INTERRUPTED
    except Exception as error:
        from herofolio_desktop import log

        report(f"something unexpected went wrong. {log.record(error)}")
        return ExitStatus.FAILED
    return status


def _complain_in_a_box(message: str) -> None:
    """A player who double-clicked has no terminal to read."""
    from herofolio_desktop.failed_start import show_box

    complain(message)
    show_box(message)
