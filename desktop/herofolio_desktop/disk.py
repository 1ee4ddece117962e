"""Reading and writing bytes, with every failure as a message that names the file."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from herofolio_rules import limits
from herofolio_rules.errors import FileError, HerofolioError

T = TypeVar("T")

# The names of files that are still being written.
UNFINISHED = ".herofolio-*.tmp"
# How every PDF starts.
PDF = b"%PDF-"

# What Windows answers while another program has a file open: access denied, sharing violation
# and lock violation.
_IN_USE = (5, 32, 33)
# Seconds between tries. A virus scanner or a sync program lets go well within their sum.
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.3, 0.5)


def read(path: Path, parse: Callable[[bytes], T], limit: int = limits.FILE_BYTES) -> T:
    """Give the file's bytes to `parse`, which refuses them if they are more than `limit`."""
    with reporting(path, "read"), path.open("rb") as file:
        # One byte past the limit is enough to refuse the file.
        return parse(file.read(limit + 1))


def write(path: Path, data: bytes, *, any_name: bool = False) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the old one whole.

    `any_name` is for an exact copy of a file, whose name needn't suit what it holds.
    """
    if not any_name:
        refuse_unwritable(path, data)
    with writing(path) as file:
        file.write(data)


def refuse_unwritable(path: Path, data: bytes) -> None:
    """Raise a HerofolioError if `data` mustn't go to `path`."""
    with reporting(path, "written"):
        target = _replaceable(path)
        if not data.startswith(PDF) and is_pdf(target):
            raise HerofolioError("that is a PDF. End a character's name in .herofolio.")


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """Give a file to write to, which takes the place of `path` if all goes well."""
    with reporting(path, "written"):
        target = _replaceable(path)
        temporary = target.with_name(UNFINISHED.replace("*", os.urandom(6).hex()))
        try:
            with temporary.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            # A new file has no mode to keep, and some drives have no modes at all.
            with suppress(OSError):
                shutil.copymode(target, temporary)
            _retry_while_in_use(lambda: temporary.replace(target), target)
        finally:
            with suppress(OSError):
                temporary.unlink()


def _replaceable(path: Path) -> Path:
    """The file that `path` leads to, unless it is something that mustn't be replaced."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise HerofolioError("it is a folder or a device, and not a file.")
    if target.exists() and not os.access(target, os.W_OK):
        raise HerofolioError("the file is read-only.")
    return target


def rename(path: Path, target: Path) -> Path:
    """Give a file or a folder a name that is free. Returns `target`."""
    with reporting(path, "moved"):
        _retry_while_in_use(lambda: path.rename(target), path)
    return target


def delete(path: Path) -> None:
    """Delete a file, if it is still there."""
    with reporting(path, "deleted"):
        _retry_while_in_use(lambda: path.unlink(missing_ok=True), path)


def _retry_while_in_use(action: Callable[[], object], path: Path) -> None:
    """Windows won't rename, replace or delete a file that another program has open."""
    pauses = list(_PAUSES)
    while True:
        try:
            action()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
            if not pauses:
                raise HerofolioError(_advice_on_open_file(path)) from error
        time.sleep(pauses.pop(0))


def _advice_on_open_file(path: Path) -> str:
    if path.suffix.lower() == ".pdf":
        return "another program has this PDF open. Close it in your PDF viewer, and try again."
    return "another program has it open, or its folder is protected. Close it there, and try again."


def is_pdf(path: Path) -> bool:
    """Whether the file is a PDF, judged by what it holds, or else by its name."""
    start = _start_of(path)
    return start.startswith(PDF) or (path.suffix.lower() == ".pdf" and not start.startswith(b"{"))


def is_web_page(path: Path) -> bool:
    """Whether the file is a web page, as a pocket sheet is. It is judged as in `is_pdf`."""
    start = _start_of(path)
    by_name = path.suffix.lower() in (".html", ".htm") and not start.startswith((b"{", PDF))
    return by_name or start.lower().startswith(b"<!doctype html")


def is_sheet(path: Path) -> bool:
    """Whether the file is one that carries its characters inside: a PDF or a pocket sheet."""
    return is_pdf(path) or is_web_page(path)


def _start_of(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(64).lstrip()
    return b""


def make_folder(folder: Path) -> None:
    """Make the folder and those above it, unless they are there."""
    with reporting(folder, "made"):
        folder.mkdir(parents=True, exist_ok=True)


@contextmanager
def reporting(path: Path, verb: str) -> Iterator[None]:
    """Raise any failure inside as a `FileError`, such as "it can't be `verb` (no space left)"."""
    try:
        yield
    except HerofolioError as error:
        raise FileError(path, str(error)) from error
    except OSError as error:
        why = (error.strerror or str(error)).lower()
        raise FileError(path, f"it can't be {verb} ({why}).") from error
