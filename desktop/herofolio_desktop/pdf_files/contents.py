"""Taking a PDF apart: its attachments, and each page's mark, fields and text."""

import codecs
import io
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from fnmatch import fnmatch
from functools import cached_property, partial

import pypdf
from pydantic import Field
from pypdf import generic

from herofolio_desktop.pdf_files import refusals
from herofolio_rules import limits
from herofolio_rules.documents import files, json_trees, kinds
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import Model, Name, Whole
from herofolio_rules.documents.schema import Schemas
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.field_kinds import FIELD_NAME, FIELDS_FILE
from herofolio_rules.printed.pdf_contents import (
    FIELDS_FORMAT,
    MARK_FORMAT,
    MARK_KEY,
    AttachmentCount,
    short_digest,
)
from herofolio_rules.printed.printed_sheet import PrintedSheet
from herofolio_rules.records import record, unique
from herofolio_rules.tuning.garbage import uncollected

# pypdf remarks on every oddity that it gets past.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)

_REPORTLAB_HEADER = re.compile(rb"%PDF-1\.\d\s+%\S+ ReportLab")


class SheetMark(Model):
    """One of the sheets that a page shows."""

    number: Whole
    # Of its character's attachment.
    digest: str
    game: Name
    id: Name | None = None
    pages_with_fields: Whole = 0
    # For the fields on this page.
    record: PrintedSheet = Field(default_factory=PrintedSheet, validation_alias="ways")


class PageMark(Model):
    """What a page says of itself: the PDF that it was printed in, and its number there."""

    format: Whole
    print_id: str
    page: Whole
    sheets: list[SheetMark]


class _FieldsFile(Model):
    """fields.json: each sheet's fields, by the name of its character's attachment."""

    format: Whole
    sheets: dict[str, PrintedSheet]


@record
class Widget:
    """One of our fields, as it is now."""

    # The start of its name, which is the same for all of a sheet's fields, and the rest.
    prefix: str
    rest: str
    label: str
    # "x" for a ticked box, and None if its bytes are no text.
    value: str | None

    @property
    def name(self) -> str:
        return self.prefix + self.rest


@record
class PdfPage:
    index: int
    mark: PageMark | None
    widgets: list[Widget]


@unique
class AttachedCharacter:
    """A character inside the PDF, with the record of its sheet's fields if it has any."""

    character: Character
    digest: str
    sheet: PrintedSheet


class PdfContents:
    """One PDF. Each part of it is read when it is first asked for."""

    def __init__(self, data: bytes, games: Schemas) -> None:
        self._data, self._games = data, games
        # How many more bytes may be unpacked.
        self._room = limits.PDF_BYTES
        with _reporting_damage():
            self._reader = pypdf.PdfReader(io.BytesIO(data))
            if self._reader.is_encrypted:
                raise HerofolioError(refusals.ENCRYPTED)

    @property
    def is_as_exported(self) -> bool:
        """Whether no other program has saved it. One that appends to it ends it a second time."""
        return bool(_REPORTLAB_HEADER.match(self._data)) and self._data.count(b"%%EOF") == 1

    @property
    def saved_at(self) -> float | None:
        """When a viewer last saved it, in seconds. Many leave the date of the export as it is."""
        with suppress(HerofolioError), _reporting_damage():
            about = self._reader.metadata
            if about and (saved := about.modification_date) and saved != about.creation_date:
                return saved.timestamp()
        return None

    @property
    def names_us(self) -> bool:
        """Whether the PDF says that Herofolio created it."""
        with _reporting_damage():
            return bool(self._reader.metadata and self._reader.metadata.creator == "Herofolio")

    @cached_property
    def attached(self) -> list[AttachedCharacter]:
        """The characters inside, in their sheets' order. Too many are refused before parsing."""
        count, contents, sheets = AttachmentCount(), [], {}
        with _reporting_damage():
            for file in sorted(self._reader.attachment_list, key=lambda file: file.name):
                inflate = partial(getattr, file, "content")
                if fnmatch(file.name, "character-*.herofolio"):
                    content = self._unpack(inflate)
                    if not count.takes(content):
                        raise HerofolioError(refusals.HOLDS_TOO_MUCH)
                    contents.append((file.name, content))
                elif file.name == FIELDS_FILE:
                    tree = _parse_record(self._unpack(inflate), FIELDS_FORMAT)
                    sheets = _FieldsFile.model_validate(tree).sheets
        return [
            AttachedCharacter(
                _read_character(content, self._games),
                short_digest(content),
                sheets.get(name, PrintedSheet()),
            )
            for name, content in contents
        ]

    @cached_property
    @uncollected()
    def pages(self) -> list[PdfPage]:
        with _reporting_damage():
            return [
                PdfPage(index, self._mark(page), list(self._widgets(page)))
                for index, page in enumerate(self._reader.pages)
            ]

    def texts(self, pages: list[PdfPage]) -> Iterator[str]:
        """What is printed on each of `pages`, without their fields."""
        import pypdfium2  # Slow to import, and needless for a PDF whose pages all have marks.

        with _reporting_damage(), closing(pypdfium2.PdfDocument(self._data)) as document:
            for each in pages:
                with closing(document[each.index]) as page:
                    yield page.get_textpage().get_text_bounded()

    def _mark(self, page: pypdf.PageObject) -> PageMark | None:
        found: generic.PdfObject = page
        for key in ("/PieceInfo", f"/{MARK_KEY}", "/Private"):
            if not isinstance(found, generic.DictionaryObject):
                raise HerofolioError(refusals.DAMAGED)
            if key not in found:
                return None
            found = found[key]
        if not isinstance(found, generic.StreamObject):
            raise HerofolioError(refusals.DAMAGED)
        return PageMark.model_validate(_parse_record(self._unpack(found.get_data), MARK_FORMAT))

    def _widgets(self, page: pypdf.PageObject) -> Iterator[Widget]:
        """From the page's own annotations, since not every program keeps the list of fields."""
        for widget in (each.get_object() for each in page.annotations or ()):
            if not isinstance(widget, generic.DictionaryObject):
                continue
            if name := FIELD_NAME.fullmatch(str(widget.get_inherited("/T", ""))):
                label = str(widget.get_inherited("/TU", ""))
                yield Widget(name["prefix"], name["rest"], label, self._value(widget))

    def _value(self, widget: generic.DictionaryObject) -> str | None:
        value = widget.get_inherited("/V", "")
        if widget.get_inherited("/FT") == "/Btn":
            state = widget.get_inherited("/AS", value)
            return "" if state in ("", "/Off", "Off") else "x"
        match value:
            case generic.StreamObject():
                return _decode(self._unpack(value.get_data))
            case generic.TextStringObject() | generic.ByteStringObject():
                return _decode(value.original_bytes)
            case generic.NumberObject() | generic.FloatObject():
                return str(value)
            case "" | None | generic.NullObject():
                return ""
        return None

    def _unpack(self, inflate: Callable[[], bytes]) -> bytes:
        """Inflate something, as long as all that has been comes to no more than a PDF may be."""
        try:
            content = inflate()
        except pypdf.errors.LimitReachedError as error:  # pypdf stops each stream at 75 MB.
            raise HerofolioError(refusals.HOLDS_TOO_MUCH) from error
        self._room -= len(content)
        if self._room < 0:
            raise HerofolioError(refusals.HOLDS_TOO_MUCH)
        return content


def _decode(raw: bytes) -> str | None:
    """A PDF's text is UTF-16 or UTF-8 after a byte-order mark, and otherwise PDFDocEncoding."""
    try:
        if raw.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF16_LE)):
            return raw.decode("utf-16")
        if raw.startswith(codecs.BOM_UTF8):
            return raw.decode("utf-8-sig")
        return generic.decode_pdfdocencoding(raw)
    except UnicodeDecodeError:
        return None


def _parse_record(content: bytes, newest_format: int) -> json_trees.Tree:
    try:
        tree = json_trees.parse_json(content)
    except HerofolioError as error:
        raise HerofolioError(refusals.DAMAGED) from error
    stated = tree.get("format")
    if not isinstance(stated, int | float):
        raise HerofolioError(refusals.DAMAGED)
    if stated > newest_format:
        raise HerofolioError(refusals.NEWER)
    return tree


def _read_character(content: bytes, games: Schemas) -> Character:
    try:
        return kinds.printable_from(files.read_tree(content), games)
    except HerofolioError as error:
        raise HerofolioError(f"in the character inside this PDF, {error}") from error


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except HerofolioError:
        raise
    except pypdf.errors.DependencyError as error:
        raise HerofolioError(refusals.ENCRYPTED) from error
    except Exception as error:  # pypdf lets any kind of error out of a broken file.
        raise HerofolioError(refusals.DAMAGED) from error
