"""How the things of a game file are described, so that one editor serves them all."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from enum import Enum, auto

from herofolio_rules.records import record, unique


class Holds(Enum):
    """What a setting holds."""

    LINE = auto()
    TEXT = auto()
    NUMBER = auto()
    SWITCH = auto()
    COLOUR = auto()
    FORMULA = auto()
    # A formula that is read as yes or no.
    TEST = auto()
    DICE = auto()
    # One of the setting's `answers`, or of what it `names`.
    ONE = auto()
    SEVERAL = auto()
    LINES = auto()
    NUMBERS = auto()
    PAIRS = auto()
    # A formula, or dice, for each of some things that the setting `names`.
    FORMULA_EACH = auto()
    DICE_EACH = auto()
    # Numbers under any keys that the thing doesn't use for its settings.
    OWN_NUMBERS = auto()
    # An ask's start: a number, or else true or false, which makes it a tick.
    NUMBER_OR_SWITCH = auto()


class Names(Enum):
    """What a setting names, outside any formula."""

    NOTHING = auto()
    FIGURES = auto()
    # Also those of the game that a hack extends, and of the row.
    TARGETS = auto()
    FIGURES_OR_GROUPS = auto()
    POOLS = auto()
    STORED = auto()
    ARRANGED = auto()
    WORD_TABLES = auto()
    # Of every list.
    ENTRIES = auto()
    # Of the row's choice that has the setting's key.
    OPTIONS = auto()


class Where(Enum):
    ANYWHERE = auto()
    NOT_IN_A_ROW = auto()


@record
class Setting:
    # With dots, if it is inside another: `pool.empty`.
    key: str
    label: str
    holds: Holds
    hint: str = ""
    # What its box shows while it is empty.
    example: str = ""
    # The heading that it is folded away under, if any.
    fold: str = ""
    # The reader refuses the thing without it, so it is kept when it is empty.
    required: bool = False
    # What the file says while its box is empty, if that needn't be a mistake.
    blank: object = None
    names: Names = Names.NOTHING
    # Labels, by what the file says. The one under "" is for saying nothing.
    answers: Mapping[str, str] = field(default_factory=dict)
    # The key of the setting without which it means nothing.
    needs: str = ""
    # The key of the setting beside which it means nothing.
    unless: str = ""
    # What a switch is while the file says nothing.
    starts_on: bool = False
    where: Where = Where.ANYWHERE
    # It shares its line with its neighbours.
    narrow: bool = False

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(self.key.split(".")) if self.key else ()


@unique
class Kind:
    """One sort of thing that a game has."""

    # The key that things of this kind are under.
    table: str
    noun: str
    plural: str
    icon: str
    blurb: str
    settings: tuple[Setting, ...]
    # What a new one says.
    start: Mapping[str, object] = field(default_factory=dict)
    # The setting that names it. With none, it is in a table, under a key of its own.
    named_by: str = ""
    # The setting whose value alone will do for the whole thing.
    short: str = ""
    inner: tuple[Kind, ...] = ()
    # Characters hold something under its key or name, which must follow when that changes.
    is_held: bool = False
