"""Two dice and a bonus, against 7 or against a foe. The dice are given, so real ones will do."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum

from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.adventurers.play_state import PreparedRoll

TARGET = 7
SIDES = 6
# Natural rolls: the sum of the two dice that count, before any bonus.
FUMBLE = 2
CRITICAL = 12
# Where an Advanced Skill makes a natural 11 a critical too.
EASIER_CRITICAL = 11


class Difficulty(Enum):
    EASY = 2
    PLAIN = 0
    DIFFICULT = -2
    VERY_DIFFICULT = -4

    @property
    def modifier(self) -> int:
        return self.value

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


class RollMode(IntEnum):
    """Advantage keeps the best two of three dice, and disadvantage the worst two."""

    DISADVANTAGE = -1
    NORMAL = 0
    ADVANTAGE = 1

    @classmethod
    def of(cls, advantage: bool, disadvantage: bool) -> "RollMode":
        """The mode of a roll. Advantage and disadvantage cancel each other."""
        if advantage == disadvantage:
            return cls.NORMAL
        return cls.ADVANTAGE if advantage else cls.DISADVANTAGE

    @property
    def dice(self) -> int:
        """How many dice are rolled."""
        return 2 if self is RollMode.NORMAL else 3

    def kept(self, faces: Sequence[int]) -> list[int]:
        """The positions of the two dice that count."""
        best_first = self is RollMode.ADVANTAGE
        positions = sorted(range(len(faces)), key=lambda index: faces[index], reverse=best_first)
        return positions[:2]


@dataclass(frozen=True, slots=True)
class Roller:
    """What the hero, or a foe, brings to a roll."""

    bonus: int = 0
    mode: RollMode = RollMode.NORMAL
    critical_from: int = CRITICAL

    def throw(self, faces: Sequence[int]) -> "Throw":
        """What these dice come to."""
        if len(faces) != self.mode.dice or not all(1 <= face <= SIDES for face in faces):
            raise HerofolioError(f"This roll takes {self.mode.dice} dice, each from 1 to 6.")
        return Throw(self, sum(faces[index] for index in self.mode.kept(faces)))


@dataclass(frozen=True, slots=True)
class Throw:
    """One roller's dice, as they fell."""

    roller: Roller
    natural: int

    @property
    def total(self) -> int:
        return self.natural + self.roller.bonus

    @property
    def critical(self) -> bool:
        return self.natural >= self.roller.critical_from

    @property
    def fumble(self) -> bool:
        return self.natural == FUMBLE

    @property
    def succeeds(self) -> bool:
        """Whether it succeeds when nobody opposes it."""
        return self.critical or (not self.fumble and self.total >= TARGET)

    def beats(self, other: "Throw") -> bool:
        """A critical or a fumble decides whatever the totals, unless both sides have it."""
        if self.critical != other.critical:
            return self.critical
        if self.fumble != other.fumble:
            return other.fumble
        return self.total > other.total


def rollers(roll: PreparedRoll) -> tuple[Roller, Roller | None]:
    """What the hero brings to a roll, and the foe if there is one."""
    ours = Roller(roll.bonus, RollMode.of(roll.advantage, roll.disadvantage), roll.critical_from)
    if roll.foe is None:
        return ours, None
    return ours, Roller(roll.foe, RollMode.of(roll.foe_edge > 0, roll.foe_edge < 0))


def damage(attack: Throw, defense: Throw) -> int:
    """A hit deals 1, 1 more for every 2 of the margin, and 1 more for a critical. A tie misses."""
    if not attack.beats(defense):
        return 0
    margin = max(attack.total - defense.total, 0)
    return 1 + margin // 2 + (1 if attack.critical else 0)


def strain(power: Throw, strain_to: int) -> int:
    """The Endurance that a Power roll costs, where naturals up to `strain_to` cost any."""
    if power.natural > strain_to:
        return 0
    return 2 if power.fumble else 1
