"""The command line. Only opening the window imports Qt."""

import argparse
import atexit
import builtins
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from herofolio_desktop import __version__
from herofolio_desktop.games import GAMES
from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError
from herofolio_sheets.paper import Paper

if TYPE_CHECKING:
    from herofolio_desktop.jobs import Subject
    from herofolio_rules.documents.character import Character

OK, RULE_BROKEN, FAILED = 0, 1, 2

_COMMANDS = {
    "check": "list a character's figures, budgets and problems",
    "sheet": "make filled sheets, in order, in one PDF",
    "blank": "make a blank sheet",
    "export": "write what a sheet says as Markdown or plain text",
    "random": "make a complete, legal character",
    "odds": "work out the exact odds of a roll",
}
_PRINT_FLAGS = {
    "booklet": "put half-size pages in folding order",
    "two_up": "put two half-size pages on each page, to cut apart",
    "fillable": "make fields to type in, with numbers that work themselves out",
    "ink_saver": "use no fills and no colour",
    "both_sides": "start each sheet on a leaf of its own, filling a spare back with notes",
}
_SHEET_FLAGS = {
    "pencil": "print faintly, or leave empty, whatever will change",
    "summary": "start with a page for the GM that compares the characters",
    "journal": "print the journal in place of the sheet",
}
_BLANK_FLAGS = {"guide": "add the one-page creation guide"}


def main(argv: Sequence[str] | None = None) -> int:
    # Starting and ending leave little garbage, and each collection would look at every object.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    # Looking for plugins reads every installed package's details, and we have none.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    arguments = _parse(words)
    try:
        status: int = arguments.run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except HerofolioError as error:
        return _fail(arguments, str(error))
    except BrokenPipeError:
        # The reader has gone, as after `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from herofolio_desktop.log import record

        return _fail(arguments, f"something unexpected went wrong. {record(error)}")
    return status


def _fail(arguments: argparse.Namespace, message: str) -> int:
    complain(message)
    if arguments.run is _window and not (arguments.draw_previews or arguments.smoke_test):
        from herofolio_desktop.failed_start import show_box

        show_box(message)  # A player who double-clicked has no terminal to read.
    return FAILED


def complain(message: str) -> None:
    print(f"herofolio: {printable(message)}", file=sys.stderr)


def printable(line: str) -> str:
    """Keep the player's text from steering the terminal."""
    return "".join(repr(c)[1:-1] if c < " " or "\x7f" <= c < "\xa0" else c for c in line)


def _parse(words: list[str]) -> argparse.Namespace:
    if words[:1] == ["odds"]:
        return argparse.Namespace(run=_odds, words=words[1:])
    parser = _command_parser() if words and words[0] in _COMMANDS else _window_parser()
    return parser.parse_args(words)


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
    parser.add_argument("--draw-previews", action="store_true", help=argparse.SUPPRESS)
    parser.set_defaults(run=_window)
    return parser


def _command_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="herofolio")
    commands = parser.add_subparsers(required=True)
    check, sheet, blank, export, random, _ = (
        commands.add_parser(name, description=what.capitalize() + ".")
        for name, what in _COMMANDS.items()
    )
    for command in (check, sheet):
        command.add_argument("files", metavar="FILE", nargs="+")
    for command in (blank, random):
        known = ", ".join(GAMES)
        command.add_argument("game", metavar="GAME", type=str.lower, choices=GAMES, help=known)
    check.add_argument("--json", action="store_true", help="print a line of JSON for each")
    for command, own in ((sheet, _SHEET_FLAGS), (blank, _BLANK_FLAGS)):
        command.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
        papers = [paper.value for paper in Paper]
        command.add_argument("--paper", type=str.lower, choices=papers, default=papers[0])
        for flag, what in (_PRINT_FLAGS | own).items():
            command.add_argument(f"--{flag.replace('_', '-')}", action="store_true", help=what)
    carried = sheet.add_mutually_exclusive_group()
    carried.add_argument("--no-character", action="store_true", help="leave the character out")
    carried.add_argument(
        "--whole-character",
        action="store_true",
        help="carry all of the character, even what isn't printed, such as the journal",
    )
    blank.add_argument("--copies", metavar="N", type=int, default=1, help="how many blanks")
    export.add_argument("file", metavar="FILE", type=Path)
    export.add_argument("-o", "--output", metavar="OUT.md|OUT.txt", type=Path, required=True)
    export.set_defaults(run=_export)
    random.add_argument("-o", "--output", metavar="FILE", type=Path, required=True)
    random.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same file")
    random.add_argument(
        "--pack", metavar="FILE", type=Path, action="append", default=[], help="draw on it too"
    )
    for command, run in ((check, _check), (sheet, _sheet), (blank, _blank), (random, _random)):
        command.set_defaults(run=run)
    return parser


def _window(arguments: argparse.Namespace) -> int:
    if arguments.draw_previews:
        from herofolio_desktop.print_centre.preview_worker import serve

        serve()
        return OK
    previews = None
    if arguments.files:
        from herofolio_desktop.print_centre import preview_process

        with suppress(OSError):  # It gets ready on another core, while this one loads Qt.
            previews = preview_process.start()
    try:
        _load_qt()
        from herofolio_desktop import app
    except ImportError as error:
        raise HerofolioError(
            f"the window needs a system library that is missing ({error}). "
            "The README's run command installs it, or prints the line that does."
        ) from error
    if arguments.smoke_test:
        from herofolio_desktop import smoke

        return smoke.run(arguments.smoke_test)
    return app.run(arguments.files, previews)


def _load_qt() -> None:
    """PySide would read the source of every later import, for an option that we don't use."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import


def _check(arguments: argparse.Namespace) -> int:
    from herofolio_desktop import report
    from herofolio_desktop.games import evaluate
    from herofolio_rules.evaluation.results import Level

    status = OK
    for file in arguments.files:
        try:
            characters = _read(Path(file))
        except HerofolioError as error:
            complain(str(error))
            if arguments.json:
                print(report.unreadable(file, str(error)))
            status = FAILED
            continue
        for character in characters:
            evaluation = evaluate(character)
            if arguments.json:
                print(report.as_json(file, character, evaluation))
            else:
                print(*map(printable, report.as_lines(file, character, evaluation)), sep="\n")
            status = max(status, RULE_BROKEN if evaluation.count(Level.ERROR) else OK)
    return status


def _read(path: Path) -> list["Character"]:
    from herofolio_desktop import storage

    characters, warnings = storage.load_all(path)
    for warning in warnings:
        complain(f"warning: {warning}")
    return characters


def _sheet(arguments: argparse.Namespace) -> int:
    paths = [Path(file) for file in arguments.files]
    return _write(arguments, [character for path in paths for character in _read(path)], paths)


def _blank(arguments: argparse.Namespace) -> int:
    if not 1 <= arguments.copies <= limits.COPIES:
        raise HerofolioError(f"--copies runs from 1 to {limits.COPIES}.")
    return _write(arguments, [arguments.game] * arguments.copies, [])


def _write(arguments: argparse.Namespace, subjects: Sequence["Subject"], inputs: list[Path]) -> int:
    from herofolio_desktop import storage
    from herofolio_desktop.jobs import Job

    given = vars(arguments)
    flags = {key: given[key] for key in _PRINT_FLAGS | _SHEET_FLAGS | _BLANK_FLAGS if key in given}
    flags["whole_character"] = given.get("whole_character", False)
    carry = not given.get("no_character")
    sheets = Job(tuple(subjects), Paper(arguments.paper), carry=carry, **flags).render()
    if note := storage.write_pdf(arguments.output, sheets.pdf, inputs):
        complain(f"note: {note}")
    for warning in sheets.warnings:
        complain(f"warning: {warning}")
    return OK


def _export(arguments: argparse.Namespace) -> int:
    from herofolio_desktop import storage
    from herofolio_desktop.jobs import with_design
    from herofolio_sheets.text.export import TextFormat, as_text

    output = arguments.output
    if output.suffix.lower() not in list(TextFormat):
        raise HerofolioError(f"{output}: end the name in .md for Markdown, or .txt for plain text.")
    storage.refuse_input(output, [arguments.file])
    subjects = [with_design(character) for character in _read(arguments.file)]
    text = as_text(subjects, TextFormat(output.suffix.lower()))
    if note := storage.write_over(output, text.encode()):
        complain(f"note: {note}")
    return OK


def _random(arguments: argparse.Namespace) -> int:
    from herofolio_desktop import disk, storage
    from herofolio_desktop.games import RULES
    from herofolio_desktop.inventing import random_character
    from herofolio_rules.documents import files
    from herofolio_rules.documents.packs import read_pack

    game, output, packs = GAMES[arguments.game], arguments.output, []
    for path in arguments.pack:
        packs.append(pack := disk.read(path, lambda data: read_pack(data, RULES)))
        if pack.game != game.id:
            raise HerofolioError(f"{path}: this pack is for {GAMES[pack.game].title}.")
    storage.refuse_input(output, arguments.pack)
    character = random_character(game, arguments.seed, packs)
    if note := storage.write_over(output, files.to_bytes(character)):
        complain(f"note: {note}")
    return OK


def _odds(arguments: argparse.Namespace) -> int:
    from herofolio_desktop import odds_command

    return odds_command.main(arguments.words)
