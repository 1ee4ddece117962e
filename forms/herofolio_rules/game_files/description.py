"""What a game file says, as typed values. The fields are named after the file's keys."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import TypeVar, dataclass_transform

from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.results import Level
from herofolio_rules.formulas.tree import Amount
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.game_files.written import Written

T = TypeVar("T")

# The newest format of game file that we read.
FORMAT = 1


@dataclass_transform(frozen_default=True, eq_default=False, kw_only_default=True)
def _part(cls: type[T]) -> type[T]:
    """As `records.unique`, with every field given by its name."""
    return dataclass(eq=False, repr=False, kw_only=True)(cls)


@_part
class Naming:
    """What everything that has a name has."""

    key: str
    label: str
    # The file gives the label, which otherwise is made from the key.
    has_own_label: bool = False
    about: str = ""
    group: str = ""
    when: Written | None = None
    # The keys that it had in earlier versions of the game.
    formerly: tuple[str, ...] = ()
    # The key of the list whose rows have it, if any.
    owner: str = ""
    place: Place = ()


@_part
class Thing:
    """Anything in a game file that has a name."""

    naming: Naming

    @property
    def key(self) -> str:
        return self.naming.key

    @property
    def label(self) -> str:
        return self.naming.label

    @property
    def about(self) -> str:
        return self.naming.about

    @property
    def owner(self) -> str:
        return self.naming.owner

    @cached_property
    def full_key(self) -> str:
        """Its key, after that of its list if it is in a row: `gear.load`."""
        return f"{self.owner}.{self.key}" if self.owner else self.key

    def path(self, row: str = "") -> str:
        """Where a character stores it. A row's thing needs the `row`, or else starts with a dot."""
        return f"{row}.{self.key}" if self.owner else f"fields.{self.key}"


# What is added, by the key of the number or the value that it is added to.
Adds = Mapping[str, Written]


class Show(StrEnum):
    """How a number is shown."""

    NUMBER = "number"
    SIGNED = "signed"
    DOTS = "dots"
    DIE = "die"
    PERCENT = "percent"


# The dice that a number shown as a die is chosen from.
DIE_SIZES = (4, 6, 8, 10, 12, 20)


def next_die(sides: int, step: int) -> int:
    """The next larger die, or with a `step` below 0 the next smaller, if there is one."""
    if step > 0:
        return min((size for size in DIE_SIZES if size > sides), default=sides)
    return max((size for size in DIE_SIZES if size < sides), default=0)


@_part
class Pool:
    """A track that runs from `min` (else 0) to `max` (else the number that it belongs to)."""

    # It starts at 0 and is filled, as stress is. Otherwise it starts at its number, and is spent.
    empty: bool = False
    min: Written | None = None
    max: Written | None = None
    # The key of the pool that takes whatever damage this one can't.
    spills_into: str = ""


@_part
class Dice:
    """What is rolled, and what is made of the dice."""

    dice: Written
    keep_best: Written | None = None
    keep_worst: Written | None = None
    # While this holds, `keep_best` keeps as many of the worst instead.
    worst_if: Written | None = None
    reroll: tuple[int, ...] = ()
    # With either, the dice in that range are counted, and not summed.
    count_from: Written | None = None
    count_to: Written | None = None


@_part
class Figure(Thing):
    """A number that the player sets, or a value that is worked out."""

    min: Written | None = None
    max: Written | None = None
    decimals: int = 0
    # Or else the key of a table of words.
    show: Show | str = Show.NUMBER
    pool: Pool | None = None

    @property
    def starts_empty(self) -> bool:
        """Whether it is a pool that is filled, and not spent."""
        return bool(self.pool and self.pool.empty)


@_part
class Number(Figure):
    default: Amount = 0
    # How it is rolled when a character is made, and what that is multiplied by.
    roll: Dice | None = None
    times: int = 1
    # It rises in play, as a level does.
    advances: bool = False


@_part
class Value(Figure):
    formula: Written | None = None
    # It is only a step towards other values, and the form and the sheet leave it out.
    hidden: bool = False


@_part
class Text(Thing):
    required: bool = False
    long: bool = False
    # What a random character may have here.
    ideas: tuple[str, ...] = ()


@_part
class Tick(Thing):
    default: bool = False
    adds: Adds = field(default_factory=dict)


@_part
class Option(Thing):
    """One answer to a choice. Its key is its name, and its owner is that of the choice."""

    choice: str
    # By their folded keys.
    numbers: Mapping[str, Amount] = field(default_factory=dict)
    adds: Adds = field(default_factory=dict)
    # The names of lists' entries, which a character gets on picking it.
    gives: tuple[str, ...] = ()

    @cached_property
    def full_key(self) -> str:
        return f"{self.owner}.{self.choice}={self.key}"


@_part
class Choice(Thing):
    options: tuple[Option, ...]
    pick: Written | None = None
    # Picking too few is no problem.
    optional: bool = False

    def option(self, name: str) -> Option | None:
        """The option that has this name, or that had it in an earlier version."""
        return self._by_name.get(folded(name))

    @cached_property
    def _by_name(self) -> dict[str, Option]:
        former = {folded(name): each for each in self.options for name in each.naming.formerly}
        return former | {folded(each.key): each for each in self.options}


@_part
class Check:
    message: str
    when: Written
    level: Level = Level.ERROR
    # The key of what the player should look at.
    at: str = ""
    place: Place = ()


@_part
class Ask(Thing):
    """What is settled at the table before a roll: a number, a tick, or which number to use."""

    default: int | bool = 0
    min: int | None = None
    max: int | None = None
    # Keys of numbers and values, or names of their groups.
    among: tuple[str, ...] = ()


@_part
class Roll(Thing):
    dice: Dice
    asks: tuple[Ask, ...] = ()
    # The total that succeeds.
    at_least: Written | None = None
    at_most: Written | None = None
    # What the dice alone must show to succeed, or to fail, whatever the total.
    criticals: tuple[int, ...] = ()
    fumbles: tuple[int, ...] = ()
    # Rising pairs of a total, and what it and those above it are called.
    outcomes: tuple[tuple[int, str], ...] = ()
    # Its total is damage, which is taken from a target.
    damage: bool = False
    # What making it takes from each pool, by the pool's key.
    spends: Mapping[str, Written] = field(default_factory=dict)
    # The author's own words for how it is made, which are printed in place of ours.
    rule: str = ""


@_part
class Scope:
    """What a whole game can have, and so can each row of a list."""

    numbers: tuple[Number, ...] = ()
    texts: tuple[Text, ...] = ()
    ticks: tuple[Tick, ...] = ()
    choices: tuple[Choice, ...] = ()
    values: tuple[Value, ...] = ()
    rolls: tuple[Roll, ...] = ()
    checks: tuple[Check, ...] = ()
    # Only a whole game has these.
    lists: tuple[List, ...] = ()

    @cached_property
    def stored(self) -> tuple[Stored, ...]:
        """All that a player enters."""
        return (*self.numbers, *self.texts, *self.ticks, *self.choices, *self.lists)

    @cached_property
    def figures(self) -> tuple[Number | Value, ...]:
        return (*self.numbers, *self.values)

    @cached_property
    def by_key(self) -> dict[str, Stored | Value]:
        """All that a formula can name, by its folded key."""
        things: tuple[Stored | Value, ...] = (*self.stored, *self.values)
        return {folded(thing.key): thing for thing in things}


@_part
class ReadyRow:
    """One of a list's `entries`: a row to choose, as a character's file would hold it."""

    name: str
    row: Mapping[str, object]
    about: str = ""
    when: Written | None = None
    place: Place = ()


@_part
class List(Thing):
    row: Scope
    adds: Adds = field(default_factory=dict)
    entries: tuple[ReadyRow, ...] = ()
    # What one row is called.
    one: str = ""
    # How many rows it needs, and how many it may have.
    min: Written | None = None
    max: Written | None = None


Stored = Number | Text | Tick | Choice | List


@_part
class Table(Thing):
    """Rising pairs. It has either numbers, for formulas, or words, for showing a number."""

    numbers: tuple[tuple[Amount, Amount], ...] = ()
    words: tuple[tuple[Amount, str], ...] = ()


@_part
class Budget(Thing):
    total: Written | None = None
    spent: Written | None = None
    unspent: Level | None = Level.TODO


@_part
class Array(Thing):
    """Scores that are shared out among some numbers, one each."""

    scores: tuple[int, ...]
    # Keys of numbers, or names of their groups.
    among: tuple[str, ...]


@_part
class Rest(Thing):
    # By the key of each pool: dice or a formula for how much, or None for all of it.
    restores: Mapping[str, Written | None]


@_part
class Reminder(Thing):
    """A rule to print on the sheet, and to show in Play. Its words are its `about`."""


@_part
class Fighting:
    """How an encounter treats a character: the file's `[encounter]`."""

    # The key of a pool.
    health: str = ""
    # The key of a number or a value, and the sides of each die that is added to it.
    initiative: str = ""
    dice: tuple[int, ...] = ()
    lowest_first: bool = False
    # The key of a number or a value that is taken from all damage.
    armor: str = ""
    conditions: tuple[str, ...] = ()


@_part
class Step:
    title: str
    about: str = ""
    # Keys, or names of groups.
    holds: tuple[str, ...] = ()
    place: Place = ()


@_part
class GameFile:
    id: str
    title: str
    pitch: str = ""
    credit: str = ""
    version: str = ""
    accent: str = ""
    look: str = ""
    emblem: str = ""
    # The id of the built-in game that it is a hack of, and new labels for that game's keys.
    extends: str = ""
    labels: Mapping[str, str] = field(default_factory=dict)
    top: Scope
    tables: tuple[Table, ...] = ()
    budgets: tuple[Budget, ...] = ()
    arrays: tuple[Array, ...] = ()
    rests: tuple[Rest, ...] = ()
    reminders: tuple[Reminder, ...] = ()
    encounter: Fighting = field(default_factory=Fighting)
    steps: tuple[Step, ...] = ()
    # The sheet's rows. Each has the keys, or the names of the groups, that go side by side.
    sheet: tuple[tuple[str, ...], ...] = ()

    @cached_property
    def arranged(self) -> tuple[Thing, ...]:
        """All that a step or the sheet can hold."""
        return (*self.top.stored, *self.top.values)

    @cached_property
    def scopes(self) -> dict[str, Scope]:
        """The top, under "", and the rows of each list, under its key."""
        return {"": self.top} | {each.key: each.row for each in self.top.lists}

    @cached_property
    def entries(self) -> dict[str, tuple[List, ReadyRow]]:
        """Every entry and its list, by its folded name. Of two with one name, it has the first."""
        lists = reversed(self.top.lists)
        return {folded(each.name): (rows, each) for rows in lists for each in rows.entries[::-1]}

    def numbers_of(self, array: Array) -> list[Number]:
        """Those that share the array's scores."""
        figures = dict.fromkeys(each for name in array.among for each in self.figures_called(name))
        return [each for each in figures if isinstance(each, Number)]

    def figures_called(self, name: str) -> list[Number | Value]:
        """The number or the value with this key, or else those in the group of this name."""
        wanted = folded(name)
        if isinstance(found := self.top.by_key.get(wanted), Number | Value):
            return [found]
        return [each for each in self.top.figures if folded(each.naming.group) == wanted]
