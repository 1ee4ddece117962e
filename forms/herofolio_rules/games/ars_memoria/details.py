"""What `evaluate` works out for the form and the sheet, beyond values and budgets."""

from collections.abc import Mapping
from dataclasses import dataclass

from herofolio_rules.games.ars_memoria.book import POINT_BUDGETS, Attribute, Stat
from herofolio_rules.games.ars_memoria.model import Path, Power, Skill
from herofolio_rules.text.wording import numeral


@dataclass(frozen=True, slots=True)
class Price:
    body: int = 0
    mind: int = 0
    soul: int = 0

    @classmethod
    def of(cls, amount: int, kind: Attribute) -> "Price":
        return cls(**{kind.value: amount})

    def __add__(self, other: "Price") -> "Price":
        return Price(self.body + other.body, self.mind + other.mind, self.soul + other.soul)

    @property
    def text(self) -> str:
        """As it is shown: "3 Body + 1 Mind + 1 Soul", or "free"."""
        amounts = {kind: getattr(self, kind) for kind in POINT_BUDGETS}
        return (
            " + ".join(f"{numeral(n)} {kind.label}" for kind, n in amounts.items() if n) or "free"
        )


@dataclass(frozen=True, slots=True)
class StatRow:
    """`next_price` is None at the highest rank. `dcs` has one for each task rank."""

    stat: Stat
    price: Price
    next_price: Price | None
    dcs: tuple[int, ...]
    skills: tuple[Skill, ...]


@dataclass(frozen=True, slots=True)
class PathRow:
    """`index` and `parent` are places in the character's `paths`."""

    index: int
    path: Path
    parent: int | None
    depth: int
    price: Price
    next_price: Price | None
    dcs: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PowerRow:
    """A trait or technique that the character has, and the place where it is stored."""

    field: str
    power: Power
    source: str
    price: Price
    summary: str
    bonded: bool


@dataclass(frozen=True, slots=True)
class Details:
    stats: Mapping[Stat, StatRow]
    # In tree order: each path comes straight before those under it.
    paths: tuple[PathRow, ...]
    # What the ranks reached have granted, in tree order, and then the talents.
    powers: tuple[PowerRow, ...]
