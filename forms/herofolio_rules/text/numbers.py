"""Reading a number that somebody typed, in the window or on a fillable sheet."""

import re
from fractions import Fraction

from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import counted, quoted, tidy

_LONGEST = 100
# The signs that other keyboards and word processors give, and the plain ones that they stand for.
_PLAIN_SIGNS = str.maketrans("−–—‐‑－＋．，’٬٫", "------+.,',.")
_SIGN = re.compile(r" ?([+-]) ?")
# 12, or 12. or 12.0 or 12,00
_WHOLE = re.compile(r"(\d+)(?:[.,]0{0,2})?")
# 1,500 or 1 500 or 1'500
_IN_THOUSANDS = re.compile(r"(?!0)\d{1,3}([, '])\d{3}(?:\1\d{3})*")
# 1.500 is fifteen hundred in some countries, and one and a half in others.
_AMBIGUOUS = re.compile(r"(?!0)\d{1,3}\.\d{3}")
_FRACTION = re.compile(r"\d*[.,]\d+|(?:\d+ )?\d+ ?[/⁄] ?\d+|\d* ?[¼-¾⅐-⅞]")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]{0,9}[.,][0-9]{1,12}|[0-9]{1,9}/[1-9][0-9]{0,8})")
_SEVERAL = re.compile(r"\d+(?:[,;]? \d+)+")


def read_number(typed: str, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
    """The whole number that `typed` plainly means: `+3`, `2.0`, `1,500`, or a sum such as `6-2`.

    Anything else, and any number outside `least` to `most`, raises a HerofolioError. Its message
    is a whole sentence that quotes what was typed.
    """
    text = tidy(typed).translate(_PLAIN_SIGNS)
    if not text:
        raise HerofolioError("A whole number is needed.")
    if len(text) > _LONGEST:
        raise HerofolioError(f"{quoted(typed)} is too long to be a number.")
    if text[0] not in "+-":
        text = f"+{text}"
    parts = _SIGN.split(text)[1:]
    number = 0
    for sign, term in zip(parts[::2], parts[1::2], strict=True):
        amount = _read_term(term, typed)
        number += amount if sign == "+" else -amount
    if number > most:
        raise HerofolioError(f"{quoted(typed)} is over the limit of {_with_commas(most)}.")
    if number < least:
        raise HerofolioError(f"{quoted(typed)} is under the limit of {_with_commas(least)}.")
    return number


def read_decimal(typed: str, decimals: int) -> float:
    """As `read_number`, for one that may have so many decimals: `0.05`, `2,5`, `1/4`."""
    text = tidy(typed).translate(_PLAIN_SIGNS)
    if not (found := _DECIMAL.fullmatch(text)) or _IN_THOUSANDS.fullmatch(text.lstrip("+-")):
        if decimals >= 3 and "," in text and found:
            raise HerofolioError(f"{quoted(typed)} can be read in two ways. Use a point, or none.")
        return read_number(typed)
    number = Fraction(text.replace(",", "."))
    if (number * 10**decimals).denominator != 1:
        raise HerofolioError(f"{quoted(typed)} has more than {counted(decimals, 'decimal')}.")
    if not -limits.NUMBER <= number <= limits.NUMBER:
        raise HerofolioError(f"{quoted(typed)} is beyond ±{_with_commas(limits.NUMBER)}.")
    return float(number)


def _read_term(term: str, typed: str) -> int:
    """One number without its sign. `typed` is all that was typed, for the message."""
    if whole := _WHOLE.fullmatch(term):
        return int(whole[1])
    if grouped := _IN_THOUSANDS.fullmatch(term):
        return int(term.replace(grouped[1], ""))
    if _AMBIGUOUS.fullmatch(term):
        raise HerofolioError(f"{quoted(typed)} can be read in two ways. Type it without the point.")
    if _FRACTION.fullmatch(term):
        raise HerofolioError(f"{quoted(typed)} isn't a whole number.")
    if _SEVERAL.fullmatch(term):
        raise HerofolioError(f"{quoted(typed)} is more than one number.")
    raise HerofolioError(f"{quoted(typed)} isn't a number.")


def _with_commas(number: int) -> str:
    return f"{number:,}".replace("-", "−")
