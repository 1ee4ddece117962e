"""Where dice come from: chance, a list fixed in advance, or a player who rolls real ones."""

import random
import re
from collections import deque
from collections.abc import Iterable

from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import counted, numeral, quoted

MOST_DICE = 100
MOST_SIDES = 1_000
_MOST_DIGITS = 9


class Dice:
    """Gives the `fixed` faces first, in order, and then leaves it to chance."""

    def __init__(self, *fixed: int) -> None:
        self.fixed = deque(fixed)

    def roll(self, count: int, sides: int = 6, purpose: str = "") -> tuple[int, ...]:
        """Roll `count` dice. A player with real ones is told the `purpose`: "for damage"."""
        if not 0 <= count <= MOST_DICE:
            raise HerofolioError(f"A roll has 0 to {MOST_DICE} dice, and not {numeral(count)}.")
        if not 1 <= sides <= MOST_SIDES:
            raise HerofolioError(f"No die has {counted(sides, 'side')}.")
        faces = [self.fixed.popleft() for _ in range(min(count, len(self.fixed)))]
        if missing := count - len(faces):
            faces += self._after_fixed(missing, sides, purpose)
        return _checked(faces, sides)

    def one(self, sides: int = 6, purpose: str = "") -> int:
        """Roll a single die."""
        return self.roll(1, sides, purpose)[0]

    def _after_fixed(self, count: int, sides: int, purpose: str) -> list[int]:
        return [random.randint(1, sides) for _ in range(count)]


class DiceWanted(HerofolioError):
    """An action needs dice that the player has yet to roll."""

    def __init__(self, count: int, sides: int, purpose: str) -> None:
        super().__init__(f"Roll {count}d{sides} {purpose}".rstrip() + ".")
        self.count, self.sides = count, sides

    def read(self, typed: str) -> tuple[int, ...]:
        """Read the faces in "5 3 6" or "5, 3, 6". Under ten sides, "536" will do as well."""
        words = re.findall(r"[^\s,;+]+", typed)
        one_digit_each = self.sides < 10
        for word in words:
            too_long = not one_digit_each and len(word) > _MOST_DIGITS
            if too_long or not re.fullmatch(r"[0-9]+", word):
                raise HerofolioError(f"{quoted(word)} isn't a number on a d{self.sides}.")
        if one_digit_each:
            words = list("".join(words))
        faces = [int(word) for word in words]
        if len(faces) != self.count:
            needed = counted(self.count, "die", "dice")
            raise HerofolioError(f"This roll needs {needed}, and you entered {len(faces)}.")
        return _checked(faces, self.sides)


class RealDice(Dice):
    """Has only the faces given. An action that needs more is stopped, to be run again with them."""

    def _after_fixed(self, count: int, sides: int, purpose: str) -> list[int]:
        raise DiceWanted(count, sides, purpose)


class RecordedDice(Dice):
    """Gives the `fixed` faces and then rolls with other dice. `faces` are all that it has."""

    def __init__(self, source: Dice, *fixed: int) -> None:
        super().__init__(*fixed)
        self._source = source
        self.faces = list(fixed)

    def _after_fixed(self, count: int, sides: int, purpose: str) -> list[int]:
        faces = self._source.roll(count, sides, purpose)
        self.faces += faces
        return list(faces)


class DiceOf(Dice):
    """Rolls with other dice, and tells a player with real ones whose roll it is."""

    def __init__(self, name: str, source: Dice) -> None:
        super().__init__()
        self._name, self._source = name, source

    def _after_fixed(self, count: int, sides: int, purpose: str) -> list[int]:
        return list(self._source.roll(count, sides, f"{purpose} ({self._name})".lstrip()))


def _checked(faces: Iterable[int], sides: int) -> tuple[int, ...]:
    faces = tuple(faces)
    for face in faces:
        if not 1 <= face <= sides:
            raise HerofolioError(f"A d{sides} shows 1 to {sides}, and never {numeral(face)}.")
    return faces
