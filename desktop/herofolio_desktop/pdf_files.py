"""Reading a PDF of ours: the characters inside it, and what was written in its fields."""

import io
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from functools import partial

import pypdf
from pypdf.generic import DictionaryObject, StreamObject

from herofolio_desktop.games import RULES, rules_of
from herofolio_rules import files, kinds, limits, trees
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.filled import PrintedSheet, Returned, take_back
from herofolio_rules.model import Model, Whole
from herofolio_rules.ways import FIELDS_FILE

# pypdf remarks on every oddity that it gets past.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)

_ENCRYPTED = "this PDF is encrypted. Save a copy without its password, and open that."
_DAMAGED = "this PDF is damaged, and can't be read."
_INFLATES = (
    f"what this PDF holds is over the limit of {limits.FILE_BYTES // 10**6} MB for a character, "
    f"or of {limits.PDF_BYTES // 10**6} MB in all."
)
_FOREIGN = "this PDF wasn't made by Herofolio, so it has no character inside."
_EMPTY = (
    "this PDF was made by Herofolio, but has no character inside: it is a blank sheet, or the "
    "character was left out, or another program has removed it."
)


class _Manifest(Model):
    format: Whole
    sheets: dict[str, PrintedSheet]


class _Unpacker:
    """Inflates what a PDF holds, up to as much as a PDF may be."""

    def __init__(self) -> None:
        self._room = limits.PDF_BYTES

    def __call__(self, inflate: Callable[[], bytes]) -> bytes:
        try:
            content = inflate()
        except pypdf.errors.LimitReachedError as error:  # pypdf stops each stream at 75 MB.
            raise HerofolioError(_INFLATES) from error
        self._room -= len(content)
        if self._room < 0:
            raise HerofolioError(_INFLATES)
        return content


def read_pdf(data: bytes) -> list[Returned]:
    if len(data) > limits.PDF_BYTES:
        raise HerofolioError(f"the PDF is over the limit of {limits.PDF_BYTES // 10**6} MB.")
    sheets, values, unpack = {}, {}, _Unpacker()
    with _or_damaged():
        reader = pypdf.PdfReader(io.BytesIO(data))
        if reader.is_encrypted:
            raise HerofolioError(_ENCRYPTED)
        inside = {file.name: partial(getattr, file, "content") for file in reader.attachment_list}
        names = sorted(name for name in inside if fnmatch(name, "character-*.herofolio"))
        if not names:
            ours = reader.metadata and reader.metadata.creator == "Herofolio"
            raise HerofolioError(_EMPTY if ours else _FOREIGN)
        contents = {name: unpack(inside[name]) for name in names}
        if FIELDS_FILE in inside:
            sheets, values = _sheets(unpack(inside[FIELDS_FILE])), dict(_values(reader, unpack))
    found = []
    for name, content in contents.items():
        printed = _character(content)
        returned = take_back(rules_of(printed), printed, sheets.get(name, PrintedSheet()), values)
        if not returned.blank or returned.remarks or returned.character != printed:
            found.append(returned)
    if not found:
        raise HerofolioError("this is a blank sheet, and nothing has been filled in.")
    return found


def _sheets(content: bytes) -> dict[str, PrintedSheet]:
    try:
        manifest = trees.parsed(content)
    except HerofolioError as error:
        raise HerofolioError(_DAMAGED) from error
    files.refuse_newer(manifest["format"])
    return _Manifest.model_validate(manifest).sheets


def _character(content: bytes) -> Character:
    try:
        return kinds.printable_from(files.read_tree(content), RULES)
    except HerofolioError as error:
        raise HerofolioError(f"in the character inside this PDF, {error}") from error


def _values(reader: pypdf.PdfReader, unpack: _Unpacker) -> Iterator[tuple[str, str]]:
    """From the pages' own widgets, which every viewer keeps. A ticked box gives "x"."""
    for page in reader.pages:
        for widget in (each.get_object() for each in page.annotations or ()):
            if not isinstance(widget, DictionaryObject) or not widget.get_inherited("/T"):
                continue
            value = widget.get_inherited("/V", "")
            if widget.get_inherited("/FT") == "/Btn":
                value = "x" * (widget.get("/AS", value) not in ("", "/Off", "Off"))
            elif isinstance(value, StreamObject):
                value = pypdf.generic.create_string_object(unpack(value.get_data))
            yield str(widget.get_inherited("/T")), value if isinstance(value, str) else ""


@contextmanager
def _or_damaged() -> Iterator[None]:
    try:
        yield
    except HerofolioError:
        raise
    except pypdf.errors.DependencyError as error:
        raise HerofolioError(_ENCRYPTED) from error
    except Exception as error:  # pypdf lets any kind of error out of a broken file.
        raise HerofolioError(_DAMAGED) from error
