"""How a game file's number is shown."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from herofolio_rules.formulas.tree import Amount
from herofolio_rules.game_files.description import Show, Table
from herofolio_rules.text.wording import numeral


def shower(show: Show | Table) -> Callable[[Amount], str]:
    """What puts a number in words. Dots are drawn, and so in words they are a plain number."""
    match show:
        case Table():
            return partial(_word, show)
        case Show.SIGNED:
            return _signed
        case Show.DIE:
            return _die
        case Show.PERCENT:
            return _percent
    return numeral


def _signed(amount: Amount) -> str:
    return f"+{numeral(amount)}" if amount > 0 else numeral(amount)


def _die(amount: Amount) -> str:
    return f"d{numeral(amount)}" if amount > 0 else numeral(amount)


def _percent(amount: Amount) -> str:
    return f"{numeral(amount)}%"


def _word(table: Table, amount: Amount) -> str:
    reached = bisect_right(table.words, amount, key=lambda pair: pair[0])
    return table.words[max(reached - 1, 0)][1]
