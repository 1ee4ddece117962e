"""The types that every stored model is made of. They check types and limits, never rules."""

from enum import Enum, StrEnum, auto
from functools import cache
from operator import not_
from typing import Annotated, Any, Self, TypeVar
from unicodedata import normalize

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticKnownError

from herofolio_rules import limits
from herofolio_rules.documents.labels import Called
from herofolio_rules.records import record
from herofolio_rules.text.accents import without_piled_accents

T = TypeVar("T")

_TYPEWRITER = str.maketrans("−–—‐‘’“”", "----''\"\"")


def folded(text: str) -> str:
    """`text` as it is compared, without the differences that nobody means.

    Those are case, spacing, the kind of dash or quote, and the several ways to encode one letter.
    """
    if not text.isascii():
        text = normalize("NFKC", without_piled_accents(text)).translate(_TYPEWRITER)
    return " ".join(text.split()).casefold()


def _refuse_true_and_false(value: object) -> object:
    # Python counts True as 1, but `"body": true` is a slip and not a score.
    if isinstance(value, bool):
        raise PydanticKnownError("int_type")
    return value


Whole = Annotated[int, BeforeValidator(_refuse_true_and_false)]
# With the limits first, pydantic checks them in its own quick code.
Number = Annotated[
    int, Field(ge=-limits.NUMBER, le=limits.NUMBER), BeforeValidator(_refuse_true_and_false)
]
Name = Annotated[str, Field(max_length=limits.NAME_CHARACTERS)]
Text = Annotated[str, Field(max_length=limits.TEXT_CHARACTERS)]
Items = Annotated[tuple[T, ...], Field(max_length=limits.LIST_ITEMS, fail_fast=True)]


class Added(Enum):
    """Put this in a field's `Annotated` if format 1 lacks it. Using the field raises the format."""

    IN_FORMAT_2 = auto()


# For such a field whose default is 0, "", (), False or None. It is written only when it is used.
InFormat2 = Annotated[T, Added.IN_FORMAT_2, Field(exclude_if=not_)]


class Merging(Enum):
    """Put one of these in a field's `Annotated` to say how two copies of it are merged."""

    # With `name`, this field tells the entries of a list apart, as a Skill's focus does.
    IDENTIFIES = auto()
    # A list that has only one entry for each identity, so that two can never both be kept.
    UNIQUE = auto()
    # An id or a list of ids. One that differs is never the same one edited, and none is shown.
    IDS = auto()
    # What is remembered of the latest roll. It is forgotten when both copies have rolled since.
    LATEST_ROLL = auto()
    # A text that holds the key of a figure, which may end in an entry's name: `attack:Dagger`.
    FIGURE_KEY = auto()
    # The program's own note, which is never listed as a change or asked about.
    BOOKKEEPING = auto()


@record
class NameIn:
    """Marks a field that holds the name of an entry in one of these lists of the character."""

    lists: tuple[str, ...]


@record
class PositionIn:
    """Marks a field of a document that holds the position of an entry in one of its lists."""

    list: str


class Choice(StrEnum):
    """One of a fixed set. `" Normal "` reads as `normal`, and `"small folk"` as `small_folk`."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return cls._by_loose_name().get(loose(value)) if isinstance(value, str) else None

    @classmethod
    @cache
    def _by_loose_name(cls) -> dict[str, Self]:
        return {loose(member): member for member in cls}

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


def loose(choice: str) -> str:
    """As `folded`, and with a hyphen for each space or underscore."""
    return folded(choice).replace("_", "-").replace(" ", "-")


class Model(BaseModel):
    """The base of all that is stored. It is frozen, and refuses a key that it doesn't know."""

    # Deferred, so that a nested model is compiled once, as part of its character.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def model_rebuild(cls, **options: Any) -> bool | None:
        """Compile first the parts that have a default, or making one would compile it again."""
        for field in cls.model_fields.values():
            if isinstance(part := field.default_factory, type) and issubclass(part, Model):
                part.model_rebuild()
        return super().model_rebuild(**options)

    def as_words(self) -> str:
        """All of this in one phrase, where a list of its parts would read badly. Otherwise ""."""
        return ""

    def uses_format_2(self) -> bool:
        """Whether this, or anything in it, holds something that format 1 lacks."""
        added = self._defaults_of_format_2()
        for key, value in vars(self).items():
            if key in added:
                if value != added[key]:
                    return True
            elif value and not isinstance(value, (str, int)):
                for part in _models_in(value):
                    if part.uses_format_2():
                        return True
        return False

    @classmethod
    @cache
    def _defaults_of_format_2(cls) -> dict[str, object]:
        return {
            key: field.get_default(call_default_factory=True)
            for key, field in cls.model_fields.items()
            if Added.IN_FORMAT_2 in field.metadata
        }


def _models_in(value: object) -> list[Model]:
    if isinstance(value, dict):
        value = tuple(value.values())
    parts = value if isinstance(value, tuple) else (value,)
    return [part for part in parts if isinstance(part, Model)]


class Entry(Model):
    """Something named that a player enters, and may keep in a content pack."""

    name: Name = ""
    # It came from our starter pack. Every copy says so, lest it be taken for the book's.
    starter: Annotated[bool, Called("Herofolio's own, not the book's")] = Field(
        default=False, exclude_if=lambda starter: not starter
    )


def checked_type(value: object, expected: type[T]) -> T:
    """Return `value`, whose type the caller knows and mypy can't. A wrong one raises TypeError."""
    if not isinstance(value, expected):
        raise TypeError(f"Expected a {expected.__name__}, but got a {type(value).__name__}.")
    return value
