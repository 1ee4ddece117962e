"""The commands and their options. This loads little, so that --help is answered at once."""

import argparse
import os
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path

from herofolio_assets import shipped_game_files
from herofolio_desktop import __version__
from herofolio_sheets.paper import Paper


class CommandName(StrEnum):
    CHECK = "check"
    SHEET = "sheet"
    BLANK = "blank"
    EXPORT = "export"
    RANDOM = "random"
    ODDS = "odds"


_SUMMARIES = {
    CommandName.CHECK: "list a character's figures and problems, or a game file's mistakes",
    CommandName.SHEET: "make filled sheets, in order, in one PDF",
    CommandName.BLANK: "make a blank sheet",
    CommandName.EXPORT: "a sheet as a page for a phone, as pictures or as text",
    CommandName.RANDOM: "make a complete, legal character",
    CommandName.ODDS: "work out the exact odds of a roll",
}


def window_parser() -> argparse.ArgumentParser:
    """The parser for `herofolio` with no command, whose help lists the commands."""
    commands = "\n".join(f"  herofolio {name:7}{what}" for name, what in _SUMMARIES.items())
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
    return parser


def check_parser() -> argparse.ArgumentParser:
    parser = _new_parser(CommandName.CHECK)
    parser.add_argument("files", metavar="FILE", nargs="+")
    _add_flag(parser, "--json", "print a line of JSON for each")
    _add_game_file(parser)
    return parser


def sheet_parser() -> argparse.ArgumentParser:
    parser = _new_parser(CommandName.SHEET)
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path)
    _add_pdf_options(parser)
    _add_flag(parser, "--one-page", "put all of a character on one side of letter or A4")
    _add_flag(parser, "--pencil", "print faintly, or leave empty, whatever will change")
    _add_flag(parser, "--summary", "start with the GM's screen, which compares the characters")
    _add_flag(parser, "--journal", "print the journal in place of the sheet")
    _add_game_file(parser)
    _add_what_is_carried(parser)
    return parser


def blank_parser(game_ids: Iterable[str]) -> argparse.ArgumentParser:
    parser = _new_parser(CommandName.BLANK)
    _add_game(parser, list(game_ids))
    _add_pdf_options(parser)
    _add_flag(parser, "--guide", "add the one-page creation guide")
    parser.add_argument("--copies", metavar="N", type=int, default=1, help="how many blanks")
    return parser


def export_parser() -> argparse.ArgumentParser:
    parser = _new_parser(CommandName.EXPORT)
    parser.add_argument("file", metavar="FILE", type=Path)
    _add_game_file(parser)
    _add_output(parser, "OUT.html|OUT.md|OUT.txt|OUT.png")
    parser.add_argument("--short", action="store_true", help="text that fits one chat message")
    parser.add_argument("--token", action="store_true", help="the portrait, as a round picture")
    _add_what_is_carried(parser)
    return parser


def random_parser(game_ids: Iterable[str]) -> argparse.ArgumentParser:
    parser = _new_parser(CommandName.RANDOM)
    _add_game(parser, list(game_ids))
    _add_output(parser, "FILE")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same file")
    parser.add_argument(
        "--pack", metavar="FILE", type=Path, action="append", default=[], help="draw on it too"
    )
    return parser


def _add_what_is_carried(parser: argparse.ArgumentParser) -> None:
    carried = parser.add_mutually_exclusive_group()
    carried.add_argument("--no-character", action="store_true", help="leave the character out")
    carried.add_argument(
        "--whole-character",
        action="store_true",
        help="carry all of the character, even what isn't printed, such as the journal",
    )


def _new_parser(command: CommandName) -> argparse.ArgumentParser:
    summary = _SUMMARIES[command]
    description = f"{summary[0].upper()}{summary[1:]}."
    return argparse.ArgumentParser(prog=f"herofolio {command}", description=description)


def _add_pdf_options(parser: argparse.ArgumentParser) -> None:
    _add_output(parser, "OUT.pdf")
    papers = [paper.value for paper in Paper]
    parser.add_argument("--paper", type=str.lower, choices=papers, default=Paper.LETTER.value)
    _add_flag(parser, "--booklet", "put half-size pages in folding order")
    _add_flag(parser, "--two-up", "put two half-size pages on each page, to cut apart")
    _add_flag(parser, "--fillable", "make fields to type in, with numbers that work themselves out")
    _add_flag(parser, "--large-print", "lay it out again, with nothing under 14 pt")
    _add_flag(parser, "--ink-saver", "use no fills and no colour")
    _add_flag(
        parser,
        "--both-sides",
        "start each sheet on a leaf of its own, filling a spare back with notes",
    )


def _add_game(parser: argparse.ArgumentParser, ids: list[str]) -> None:
    def id_or_file(given: str) -> str | Path:
        if given.lower() in ids:
            return given.lower()
        if given.lower() in shipped:
            return shipped[given.lower()]
        if Path(given).suffix or os.path.isfile(given):  # noqa: PTH113 (it never raises)
            return Path(given)
        raise argparse.ArgumentTypeError(f"invalid choice: {given!r} (choose from {known})")

    shipped = shipped_game_files()
    known = f"{', '.join([*ids, *shipped])}, or a game file"
    parser.add_argument("game", metavar="GAME", type=id_or_file, help=known)


def _add_game_file(parser: argparse.ArgumentParser) -> None:
    meaning = "a game file to use in place of the one that a character carries"
    parser.add_argument("--game", metavar="FILE", type=Path, help=meaning)


def _add_output(parser: argparse.ArgumentParser, shown_as: str) -> None:
    parser.add_argument("-o", "--output", metavar=shown_as, type=Path, required=True)


def _add_flag(parser: argparse.ArgumentParser, flag: str, meaning: str) -> None:
    parser.add_argument(flag, action="store_true", help=meaning)
