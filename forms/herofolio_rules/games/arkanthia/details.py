"""What a form or a sheet needs beyond the values and budgets."""

from collections.abc import Mapping
from fractions import Fraction

from herofolio_rules.documents.model import loose
from herofolio_rules.games.arkanthia.book import Talent, book_talent, cost, price
from herofolio_rules.records import record
from herofolio_rules.text.order import sort_key


def unlisted_row(name: str) -> str:
    """Return the path of one of the book's abilities that the character doesn't list yet."""
    return f"abilities.+{loose(name)}"


@record
class AbilityLine:
    """One ability that a character has, whether it is bought, free or granted by the story."""

    name: str
    talent: Talent
    # Its row in `abilities`, or None for a free or granted one that the file doesn't list.
    index: int | None
    # Its roll value's key in `values`, or None for an unnamed or repeated row, which has none.
    key: str | None
    # As the file would store it: bought, with the free point.
    value: int
    # The points that everyone has, and those that the story has given.
    free: int = 0
    granted: int = 0
    # Whether an earlier row has the same name, so that this one doesn't count.
    repeated: bool = False

    @property
    def row(self) -> str:
        """The path of its row, or of the row that it would get."""
        return unlisted_row(self.name) if self.index is None else f"abilities.{self.index}"

    @property
    def trained(self) -> int:
        """Its value with the story's points, and without the attribute's bonus."""
        return max(self.value + self.granted, 0)

    @property
    def learned(self) -> bool:
        return self.trained > 0

    @property
    def given(self) -> bool:
        """Whether it is one of the book's that the character would have without listing it."""
        if self.repeated:
            return False
        comes_unbought = self.free != 0 or self.granted != 0 or self.index is None
        return comes_unbought and book_talent(self.name) is self.talent

    @property
    def cost(self) -> int:
        """The AP that have been spent on it."""
        return 0 if self.repeated else cost(self.value) - self.free

    @property
    def next_price(self) -> int:
        """The AP that raising it by one would cost."""
        return price(self.value)

    @property
    def refund(self) -> int:
        """The AP that lowering it by one gives back: 0 if it can't be lowered."""
        return price(self.value - 1) if self.value > self.free else 0


@record
class Details:
    # The file's rows in their order, then those that it doesn't list.
    abilities: tuple[AbilityLine, ...]
    # By key, the roll value that one more point would give. The talent's floor may hide a point.
    next_rolls: Mapping[str, int]
    # By the key of a rounded regeneration, the exact rate. A rest is rounded once, at its end.
    hourly: Mapping[str, Fraction]

    def hourly_in_words(self, key: str) -> str:
        """Return an exact rate as it is printed: 1.5, or 2."""
        whole, tenths = divmod(abs(round(self.hourly[key] * 10)), 10)
        sign = "−" if self.hourly[key] < 0 else ""
        return f"{sign}{whole}.{tenths}" if tenths else f"{sign}{whole}"

    def under(self, talent: Talent) -> tuple[AbilityLine, ...]:
        """Return one talent's abilities in order of name, with the unnamed last."""
        lines = (line for line in self.abilities if line.talent is talent)
        return tuple(sorted(lines, key=lambda line: (not line.name, sort_key(line.name))))
