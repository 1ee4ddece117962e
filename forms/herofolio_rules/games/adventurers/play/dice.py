"""Two dice and a bonus, against 7 or against a foe. The dice are given, so real ones will do."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.play_state import Check

TARGET = 7
SIDES = 6
DIFFICULTIES = {"Easy": 2, "Plain": 0, "Difficult": -2, "Very difficult": -4}


class Edge(IntEnum):
    DISADVANTAGE = -1
    NONE = 0
    ADVANTAGE = 1

    @classmethod
    def of(cls, advantage: bool, disadvantage: bool) -> "Edge":
        """Neither adds up, and one cancels the other."""
        return cls(advantage - disadvantage)

    @property
    def dice(self) -> int:
        return 3 if self else 2

    def kept(self, dice: Sequence[int]) -> list[int]:
        """The positions of the two dice that count."""
        return sorted(sorted(range(len(dice)), key=lambda i: -self * dice[i])[:2])


@dataclass(frozen=True, slots=True)
class Side:
    """What one party brings to a roll."""

    bonus: int = 0
    edge: Edge = Edge.NONE
    critical_from: int = 12

    def throw(self, dice: Sequence[int]) -> "Throw":
        if len(dice) != self.edge.dice or not all(1 <= die <= SIDES for die in dice):
            raise HerofolioError(f"This roll takes {self.edge.dice} dice, each from 1 to 6.")
        return Throw(self, sum(dice[index] for index in self.edge.kept(dice)))


@dataclass(frozen=True, slots=True)
class Throw:
    side: Side
    natural: int

    @property
    def total(self) -> int:
        return self.natural + self.side.bonus

    @property
    def critical(self) -> bool:
        return self.natural >= self.side.critical_from

    @property
    def fumble(self) -> bool:
        return self.natural == 2

    @property
    def succeeds(self) -> bool:
        return self.critical or (not self.fumble and self.total >= TARGET)

    def beats(self, other: "Throw") -> bool:
        """A critical or a fumble decides whatever the totals, unless both sides have it."""
        return self._rank > other._rank

    @property
    def _rank(self) -> tuple[int, int]:
        return self.critical - self.fumble, self.total


def damage(attack: Throw, defense: Throw) -> int:
    """0 for a miss, which a tie is."""
    if not attack.beats(defense):
        return 0
    return 1 + max(attack.total - defense.total, 0) // 2 + attack.critical


def strain(power: Throw, strain_to: int) -> int:
    """The Endurance that a Power roll costs, where naturals up to `strain_to` cost any."""
    return 0 if power.natural > strain_to else 2 if power.fumble else 1


def sides(check: Check) -> tuple[Side, Side | None]:
    """The hero's, and the foe's if there is one."""
    ours = Side(check.bonus, Edge.of(check.advantage, check.disadvantage), check.critical_from)
    edge = Edge.of(check.foe_edge > 0, check.foe_edge < 0)
    return ours, None if check.foe is None else Side(check.foe, edge)
