"""Works out an explanation from its words alone, as a player with a pencil would."""

import math
import re
from fractions import Fraction

_TOKENS = re.compile(
    r"half of|the size of|the (?:high|low)e(?:r|st) of|, rounded (?:up|down|to the nearest)"
    r"|, but at (?:least|most)| and |, |\d+|[-+−×÷()]"
)
_ROUND = {
    "up": math.ceil,
    "down": math.floor,
    "nearest": lambda number: math.floor(number + Fraction(1, 2)),
}


def work_out(reason):
    """Names are skipped, so they must hold no digits, commas or signs."""
    tokens = _TOKENS.findall(_without_remarks(reason))
    reader = _Reader([token for token in tokens if token != "-"])
    number = reader.phrase()
    assert not reader.tokens, f"{reason}: {reader.tokens} left over"
    return number


def _without_remarks(reason):
    """Leave out what only says why: "1 (as Burden 5 > Brawn 2)" is 1."""
    while remark := re.search(r" \((?:as |by |rounded down\))", reason):
        end, depth = remark.start() + 2, 1
        while depth:
            depth += {"(": 1, ")": -1}.get(reason[end], 0)
            end += 1
        reason = reason[: remark.start()] + reason[end:]
    return reason


class _Reader:
    def __init__(self, tokens):
        self.tokens = tokens

    def take(self, *starts):
        return self.tokens.pop(0) if self.tokens and self.tokens[0].startswith(starts) else None

    def phrase(self):
        if self.take("half of"):
            number = self.sum() / 2
        elif self.take("the size of"):
            number = abs(self.sum())
        elif pick := self.take("the "):
            among = [self.atom()]
            while self.tokens and self.tokens[0] in (", ", " and "):
                self.tokens.pop(0)
                among.append(self.atom())
            number = max(among) if "high" in pick else min(among)
        else:
            number = self.sum()
        while ending := self.take(", rounded", ", but"):
            word = ending.split()[-1]
            if word in _ROUND:
                number = Fraction(_ROUND[word](number))
            else:
                number = (max if word == "least" else min)(number, self.sum())
        return number

    def sum(self):
        number = self.product()
        while sign := self.take("+", "−"):
            number += self.product() * (1 if sign == "+" else -1)
        return number

    def product(self):
        number = self.atom()
        while sign := self.take("×", "÷"):
            number = number * self.atom() if sign == "×" else number / self.atom()
        return number

    def atom(self):
        if self.take("−"):
            return -self.atom()
        if self.take("("):
            number = self.phrase()
            assert self.take(")")
            return number
        return Fraction(self.tokens.pop(0))
