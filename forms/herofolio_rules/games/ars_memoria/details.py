"""What `evaluate` works out for the form and the sheet, beyond values and budgets."""

from collections.abc import Mapping
from functools import lru_cache

from herofolio_rules.games.ars_memoria.book import POINT_BUDGETS, Attribute, Stat
from herofolio_rules.games.ars_memoria.model import Path, Power, Skill, Weapon
from herofolio_rules.games.ars_memoria.summaries import power_summary
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral


@record
class Price:
    """A number of talent points of each kind."""

    body: int = 0
    mind: int = 0
    soul: int = 0

    @classmethod
    @lru_cache
    def of(cls, amount: int, kind: Attribute) -> "Price":
        """A price in one kind of point."""
        return cls(**{kind.value: amount})

    def __add__(self, other: "Price") -> "Price":
        return Price(self.body + other.body, self.mind + other.mind, self.soul + other.soul)

    def amount(self, kind: Attribute) -> int:
        return int(getattr(self, kind))

    @property
    def is_free(self) -> bool:
        return not (self.body or self.mind or self.soul)

    @property
    def text(self) -> str:
        """The price as it is shown: "3 Body + 1 Mind + 1 Soul", or "free"."""
        if self.is_free:
            return "free"
        kinds = [kind for kind in POINT_BUDGETS if self.amount(kind)]
        return " + ".join(f"{numeral(self.amount(kind))} {kind.label}" for kind in kinds)


@record
class StatRow:
    """What a stat's raises have cost, the DC of each task rank, and its skills.

    `next_price` is None at the highest rank.
    """

    stat: Stat
    price: Price
    next_price: Price | None
    dcs: tuple[int, ...]
    skills: tuple[Skill, ...]


@record
class PathRow:
    """A path's place in the tree, what its ranks have cost, and the DC of each task rank.

    `index` and `parent` are positions in the character's `paths`. `next_price` is None at the
    highest rank.
    """

    index: int
    path: Path
    parent: int | None
    depth: int
    price: Price
    next_price: Price | None
    dcs: tuple[int, ...]


@record
class PowerRow:
    """A trait or technique that the character has. `field` is where it is stored."""

    field: str
    power: Power
    source: str
    price: Price
    bonded: bool

    @property
    def summary(self) -> str:
        return power_summary(self.power)


@record
class WeaponRow:
    """A weapon, and the path that it attacks with: None if the character has no such path."""

    weapon: Weapon
    path: PathRow | None


@record
class Details:
    stats: Mapping[Stat, StatRow]
    # In tree order: each path comes straight before those under it.
    paths: tuple[PathRow, ...]
    # What the ranks reached have granted, in tree order, and then the talents.
    powers: tuple[PowerRow, ...]
    # One for each of the character's `weapons`.
    weapons: tuple[WeaponRow, ...]
