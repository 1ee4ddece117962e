"""Following the rows that a waiting roll was made with.

A weapon or a Boon is known by its position, which an edit or a merge may give to another.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from herofolio_rules import limits
from herofolio_rules.documents.waiting_rolls import UsedRow
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.choices import Pick, Tick
from herofolio_rules.play.performing import Performance
from herofolio_rules.text.wording import quoted

_HAS_POSITION = re.compile(r"(^|[.:])\d+($|\.)")
# What a row was among, unless that is a `Pick`, which has a key of its own.
_MEANS, _TICKS = "", "(ticks)"


def rows_used(performance: Performance, setup: Setup) -> tuple[UsedRow, ...]:
    """Each row that was chosen for `performance`, with what it is called."""
    chosen = [(_MEANS, performance.using)]
    for key, answer in performance.answers.items():
        if isinstance(answer, str):
            chosen.append((key, answer))
        elif answer:
            chosen.append((_TICKS, key))
    used = []
    for among, key in chosen:
        if _HAS_POSITION.search(key) and (label := _labels(performance, setup, among).get(key)):
            used.append(UsedRow(among=among, key=key, label=label))
    return tuple(used)


def with_rows_followed(
    performance: Performance, used: Sequence[UsedRow], setup: Setup
) -> Performance:
    """`performance`, with each row where it now is. Raises if another has taken a row's place."""
    # The means may depend on what is picked.
    for among in sorted({row.among for row in used}, reverse=True):
        labels = _labels(performance, setup, among)
        moves = {row.key: _key_now(row, labels) for row in used if row.among == among}
        if among == _MEANS:
            performance = replace(performance, using=moves.popitem()[1])
        elif among == _TICKS:
            ticks = dict.fromkeys(moves, False) | dict.fromkeys(moves.values(), True)
            performance = replace(performance, answers={**performance.answers, **ticks})
        else:
            answers = {**performance.answers, among: moves.popitem()[1]}
            performance = replace(performance, answers=answers)
    return performance


def _key_now(row: UsedRow, labels: dict[str, str]) -> str:
    if labels.get(row.key) == row.label:
        return row.key
    moved = next((key for key, label in labels.items() if label == row.label), None)
    if moved is None and row.key in labels:
        raise HerofolioError(f"It was rolled with {quoted(row.label)}, which is no longer there.")
    return moved or row.key


def _labels(performance: Performance, setup: Setup, among: str) -> dict[str, str]:
    """The label of all that could be chosen there, by key."""
    action, setup = performance.action, replace(setup, using="", answers=performance.answers)
    if among == _MEANS:
        labels = {each.key: each.label for each in action.means(setup)}
    elif among == _TICKS:
        labels = {each.key: each.label for each in action.choices(setup) if isinstance(each, Tick)}
    else:
        picks = (x for x in action.choices(setup) if isinstance(x, Pick) and x.key == among)
        labels = {each.key: each.label for pick in picks for each in pick.alternatives}
    return {key: label[: limits.NAME_CHARACTERS] for key, label in labels.items()}
