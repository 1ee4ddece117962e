"""Small pieces of English that messages are made from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction

_LONGEST_QUOTE = 40
_MOST_PLACES = 12


def numeral(number: int | Fraction) -> str:
    """A number as it is printed, with a true minus sign: 3, −3, 0.05."""
    digits = str(number) if isinstance(number, int) else _decimal(number)
    return digits.replace("-", "−")


def _decimal(number: Fraction) -> str:
    """In as many places as it takes. One that would never end is written as a fraction."""
    scale = 10**_MOST_PLACES
    scaled, rest = divmod(abs(number.numerator) * scale, number.denominator)
    if rest:
        return str(number)
    sign = "-" if number.numerator < 0 else ""
    return f"{sign}{scaled // scale}.{scaled % scale:0{_MOST_PLACES}}".rstrip("0").rstrip(".")


def signed(number: int) -> str:
    """A bonus as it is printed: +3, −3."""
    return f"{number:+}".replace("-", "−")


def counted(number: int, one: str, many: str = "") -> str:
    """A number and its noun: 1 Boon, 2 Boons."""
    plural = many or f"{one}s"
    return f"{numeral(number)} {one if number == 1 else plural}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    """Words as a sentence lists them: Mind, Body and Spirit."""
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"


def tidy(name: str) -> str:
    """`name` on one line, without stray spaces."""
    return " ".join(name.split())


def joined(joint: str, *parts: str | None) -> str:
    """The parts that aren't empty, with `joint` between them."""
    return joint.join(filter(None, parts))


def quoted(name: str, otherwise: str = "") -> str:
    """The player's name for something, short enough for a message; `otherwise` if it has none."""
    name = tidy(name)
    if not name and otherwise:
        return otherwise
    return f"“{shortened(name, _LONGEST_QUOTE)}”"


def shortened(text: str, length: int) -> str:
    """`text` in at most `length` characters, with an ellipsis where it was cut."""
    return text if len(text) <= length else text[: length - 1] + "…"


def with_article(noun: str) -> str:
    """A Boon, an Attribute."""
    article = "an" if noun[0].lower() in "aeiou" else "a"
    return f"{article} {noun}"
