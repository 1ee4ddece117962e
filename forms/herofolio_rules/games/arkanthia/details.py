"""What a form or a sheet needs beyond the values and budgets."""

from collections.abc import Mapping
from dataclasses import dataclass

from herofolio_rules.documents.model import folded, loose
from herofolio_rules.games.arkanthia.book import BOOK_ABILITIES, Talent, cost, price
from herofolio_rules.text.order import sort_key


def unlisted_row(name: str) -> str:
    """The path of one of the book's abilities that the character doesn't list yet."""
    return f"abilities.+{loose(name)}"


@dataclass(frozen=True, slots=True)
class AbilityLine:
    name: str
    talent: Talent
    # Its row in `abilities`, or None for a free or granted one that the file doesn't list.
    index: int | None
    # Its roll value's key in `values`, or None for an unnamed or repeated row, which has none.
    key: str | None
    # As the file would store it: bought, with the free point.
    value: int
    free: int
    granted: int
    repeated: bool = False

    @property
    def row(self) -> str:
        """The path of its row, or of the row that it would get."""
        return unlisted_row(self.name) if self.index is None else f"abilities.{self.index}"

    @property
    def trained(self) -> int:
        return max(self.value + self.granted, 0)

    @property
    def learned(self) -> bool:
        return self.trained > 0

    @property
    def given(self) -> bool:
        """Whether it is one of the book's that the character would have without listing it."""
        if self.repeated or not (self.free or self.granted or self.index is None):
            return False
        known = BOOK_ABILITIES.get(folded(self.name))
        return known is not None and known[1] is self.talent

    @property
    def cost(self) -> int:
        return 0 if self.repeated else cost(self.value) - self.free

    @property
    def next_price(self) -> int:
        return price(self.value)

    @property
    def refund(self) -> int:
        """The AP that lowering it by one gives back: 0 if it can't be lowered."""
        return price(self.value - 1) if self.value > self.free else 0


@dataclass(frozen=True, slots=True)
class Details:
    # The file's rows in their order, then those that it doesn't list.
    abilities: tuple[AbilityLine, ...]
    # By key, the roll value that one more point would give. The talent's floor may hide a point.
    next_rolls: Mapping[str, int]

    def under(self, talent: Talent) -> tuple[AbilityLine, ...]:
        """One talent's abilities, by name."""
        lines = (line for line in self.abilities if line.talent is talent)
        return tuple(sorted(lines, key=lambda line: (not line.name, sort_key(line.name))))
