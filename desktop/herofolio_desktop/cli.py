"""The command line. Only opening the window imports Qt."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from herofolio_desktop import __version__
from herofolio_desktop.games import GAMES
from herofolio_rules.errors import HerofolioError
from herofolio_sheets.paper import Paper

if TYPE_CHECKING:
    from herofolio_desktop.jobs import Subject

OK, RULE_BROKEN, FAILED = 0, 1, 2

_COMMANDS = {
    "check": "list a character's figures, budgets and problems",
    "sheet": "make filled sheets, in order, in one PDF",
    "blank": "make a blank sheet",
}


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    parser = _command_parser() if words and words[0] in _COMMANDS else _window_parser()
    arguments = parser.parse_args(words)
    try:
        status: int = arguments.run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except HerofolioError as error:
        complain(str(error))
        return FAILED
    except BrokenPipeError:
        # The reader has gone, as after `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from herofolio_desktop.log import record

        complain(f"something unexpected went wrong. {record(error)}")
        return FAILED
    return status


def complain(message: str) -> None:
    print(f"herofolio: {printable(message)}", file=sys.stderr)


def printable(line: str) -> str:
    """Keep the player's text from steering the terminal."""
    return "".join(repr(c)[1:-1] if c < " " or "\x7f" <= c < "\xa0" else c for c in line)


def _window_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  herofolio {name:7}{what}" for name, what in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="herofolio",
        description="Open Herofolio, the character builder.",
        epilog=f"without a window (each has its own --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help="characters to open")
    parser.add_argument("--version", action="version", version=f"herofolio {__version__}")
    parser.add_argument("--smoke-test", type=Path, help=argparse.SUPPRESS)
    parser.set_defaults(run=_window)
    return parser


def _command_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="herofolio")
    commands = parser.add_subparsers(required=True)
    check, sheet, blank = (
        commands.add_parser(name, description=what.capitalize() + ".")
        for name, what in _COMMANDS.items()
    )
    for command in (check, sheet):
        command.add_argument("files", metavar="FILE", nargs="+")
    check.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    blank.add_argument("game", metavar="GAME", type=str.lower, choices=GAMES, help=", ".join(GAMES))
    blank.add_argument("--guide", action="store_true", help="add the one-page creation guide")
    for command in (sheet, blank):
        command.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
        papers = [paper.value for paper in Paper]
        command.add_argument("--paper", type=str.lower, choices=papers, default=papers[0])
        command.add_argument(
            "--two-up", action="store_true", help="put two half-letter pages on each letter page"
        )
    check.set_defaults(run=_check)
    sheet.set_defaults(run=_sheet)
    blank.set_defaults(run=_blank)
    return parser


def _window(arguments: argparse.Namespace) -> int:
    try:
        from herofolio_desktop import app
    except ImportError as error:
        raise HerofolioError(
            f"the window needs a system library that is missing ({error}). "
            "The README's run command installs it, or prints the line that does."
        ) from error
    if arguments.smoke_test:
        from herofolio_desktop import smoke

        return smoke.run(arguments.smoke_test)
    return app.run(arguments.files)


def _check(arguments: argparse.Namespace) -> int:
    from herofolio_desktop import report, storage
    from herofolio_desktop.games import evaluate
    from herofolio_rules.evaluation import Level

    status = OK
    for file in arguments.files:
        try:
            character = storage.load(Path(file))
        except HerofolioError as error:
            complain(str(error))
            if arguments.json:
                print(report.unreadable(file, str(error)))
            status = FAILED
            continue
        evaluation = evaluate(character)
        if arguments.json:
            print(report.as_json(file, character, evaluation))
        else:
            print(*map(printable, report.as_lines(file, character, evaluation)), sep="\n")
        status = max(status, RULE_BROKEN if evaluation.count(Level.ERROR) else OK)
    return status


def _sheet(arguments: argparse.Namespace) -> int:
    from herofolio_desktop import storage

    paths = [Path(file) for file in arguments.files]
    return _write(arguments, [storage.load(path) for path in paths], paths)


def _blank(arguments: argparse.Namespace) -> int:
    return _write(arguments, [arguments.game], [])


def _write(arguments: argparse.Namespace, subjects: Sequence["Subject"], inputs: list[Path]) -> int:
    from herofolio_desktop import storage
    from herofolio_desktop.jobs import Job

    guide = getattr(arguments, "guide", False)
    sheets = Job(tuple(subjects), Paper(arguments.paper), guide, arguments.two_up).render()
    storage.write_pdf(arguments.output, sheets.pdf, inputs)
    for warning in sheets.warnings:
        complain(f"warning: {warning}")
    return OK
