"""What the author types in a box, as a file holds it, and back.

What makes no sense is kept as a text, so that the reader says what is wrong with it.
"""

import re
from decimal import Decimal

from herofolio_rules.game_editing.settings import Holds
from herofolio_rules.text.wording import tidy

_WHOLE = re.compile(r"[-+−]?[0-9]{1,15}")
# Three digits after a comma may as well be thousands, and so are left to the reader to refuse.
_DECIMAL = re.compile(r"[-+−]?[0-9]{0,15}(\.[0-9]{1,12}|,[0-9]{1,2})")
_BETWEEN_NUMBERS = re.compile(r"[\s,;]+")


def from_typed(holds: Holds, typed: str) -> object:
    """None for an empty box."""
    if not typed.strip():
        return None
    match holds:
        case Holds.NUMBER:
            return number_or_word(typed)
        case Holds.NUMBERS:
            return [number_or_word(each) for each in _BETWEEN_NUMBERS.split(typed) if each]
        case Holds.LINES:
            return [tidy(line) for line in typed.splitlines() if line.strip()]
        case Holds.FORMULA | Holds.DICE if _WHOLE.fullmatch(typed.strip()):
            return number_or_word(typed)
    return typed.strip()


def as_typed(holds: Holds, held: object) -> str:
    match held:
        case None | dict():
            return ""
        case bool():
            return "" if holds is Holds.DICE else str(held).lower()
        case list():
            joint = "\n" if holds is Holds.LINES else ", "
            return joint.join(as_typed(holds, each) for each in held)
    return str(held)


def number_or_word(typed: str) -> int | Decimal | str:
    typed = typed.strip()
    digits = typed.replace("−", "-").replace(",", ".")
    if _WHOLE.fullmatch(typed):
        return int(digits)
    return Decimal(digits) if _DECIMAL.fullmatch(typed) else typed
