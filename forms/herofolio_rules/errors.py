"""The failures that are shown to a person."""

from pathlib import Path


class HerofolioError(Exception):
    """Something couldn't be done. The message is complete, plain, and fit to show as it is."""


class RefusedEdit(HerofolioError):
    """An edit wasn't made, because a file couldn't hold the result."""

    def __init__(self, cause: str) -> None:
        """`cause` ends a sentence, as in "the list is over the limit of 2,000 items."."""
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"That can't be kept: {self.cause}"


class FileError(HerofolioError):
    """A file couldn't be read or written. The message is its path, and then the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


def cause_of(error: HerofolioError) -> str:
    """Why it failed, for a message that has already named the file or the edit."""
    return error.cause if isinstance(error, RefusedEdit | FileError) else str(error)
