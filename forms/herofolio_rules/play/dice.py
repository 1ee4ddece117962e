"""Where dice come from: chance, a list fixed in advance, or a player who rolls real ones."""

import random
import re
from collections import deque
from collections.abc import Iterable

from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import counted, numeral, quoted

MOST_DICE = 100
MOST_SIDES = 1_000


class Dice:
    """Gives the `fixed` faces first, in order, and then leaves it to chance."""

    def __init__(self, *fixed: int) -> None:
        self.fixed = deque(fixed)

    def roll(self, count: int, sides: int = 6, purpose: str = "") -> tuple[int, ...]:
        """`purpose`, such as "to reroll the ones", is told to a player who rolls real dice."""
        if not 0 <= count <= MOST_DICE:
            raise HerofolioError(f"A roll has 0 to {MOST_DICE} dice, and not {numeral(count)}.")
        if not 1 <= sides <= MOST_SIDES:
            raise HerofolioError(f"No die has {counted(sides, 'side')}.")
        faces = [self.fixed.popleft() for _ in range(min(count, len(self.fixed)))]
        if missing := count - len(faces):
            faces += self._more(missing, sides, purpose)
        return _checked(faces, sides)

    def one(self, sides: int = 6, purpose: str = "") -> int:
        return self.roll(1, sides, purpose)[0]

    def _more(self, count: int, sides: int, purpose: str) -> list[int]:
        return [random.randint(1, sides) for _ in range(count)]


class DiceWanted(HerofolioError):
    """An action needs dice that the player has yet to roll."""

    def __init__(self, count: int, sides: int, purpose: str) -> None:
        super().__init__(f"Roll {count}d{sides} {purpose}".rstrip() + ".")
        self.count, self.sides = count, sides

    def read(self, typed: str) -> tuple[int, ...]:
        """The faces in "5 3 6" or "5, 3, 6". Dice of under ten sides need no spaces: "536"."""
        words = re.findall(r"[^\s,;+]+", typed)
        for word in words:
            if not re.fullmatch(r"[0-9]+", word) or (self.sides > 9 and len(word) > 9):
                raise HerofolioError(f"{quoted(word)} isn't a number on a d{self.sides}.")
        faces = [int(word) for word in ("".join(words) if self.sides < 10 else words)]
        if len(faces) != self.count:
            needed = counted(self.count, "die", "dice")
            raise HerofolioError(f"This roll needs {needed}, and you entered {len(faces)}.")
        return _checked(faces, self.sides)


class RealDice(Dice):
    """Only the faces given. An action that wants more is stopped, to be run again with them."""

    def _more(self, count: int, sides: int, purpose: str) -> list[int]:
        raise DiceWanted(count, sides, purpose)


def _checked(faces: Iterable[int], sides: int) -> tuple[int, ...]:
    faces = tuple(faces)
    for face in faces:
        if not 1 <= face <= sides:
            raise HerofolioError(f"A d{sides} shows 1 to {sides}, and never {numeral(face)}.")
    return faces
