"""What the commands tell the terminal: complaints, and an exit status."""

import sys
from enum import IntEnum

from herofolio_rules.errors import FileError, HerofolioError


class ExitStatus(IntEnum):
    OK = 0
    RULE_BROKEN = 1
    FAILED = 2
    # What a shell gives for a program that Ctrl+C has ended.
    INTERRUPTED = 130


def complain(message: str) -> None:
    """Print a line to standard error, under the program's name."""
    print(f"herofolio: {escape_controls(message)}", file=sys.stderr)


def messages_of(error: HerofolioError) -> list[str]:
    """The error's message, or one for each of a game file's mistakes."""
    if isinstance(error, FileError):
        return [f"{error.path}: {cause}" for cause in error.cause.split("\n")]
    return [str(error)]


def escape_controls(line: str) -> str:
    """Spell control characters out, so that the player's text can't steer the terminal."""
    return "".join(_escape(letter) for letter in line)


def _escape(letter: str) -> str:
    is_control = letter < " " or "\x7f" <= letter < "\xa0"
    return letter.encode("unicode_escape").decode() if is_control else letter
