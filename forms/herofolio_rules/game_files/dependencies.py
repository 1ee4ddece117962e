"""Which value needs which: circles, and chains that are too long."""

from collections.abc import Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

# The keys that each key needs.
Needs = Mapping[str, Collection[str]]


def find_circle(needs: Needs) -> list[str]:
    """Keys of which each needs the next, and the last the first. Empty if there are none."""
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle: list[str] = error.args[1][:0:-1]
        position = {key: index for index, key in enumerate(needs)}
        first = circle.index(min(circle, key=position.__getitem__))
        return circle[first:] + circle[:first]
    return []


def chain_lengths(needs: Needs, counted: Collection[str]) -> dict[str, int]:
    """For each key, the most keys that are `counted` on one way down from it. It has no circle."""
    lengths: dict[str, int] = {}
    for key in TopologicalSorter(needs).static_order():
        below = max((lengths[each] for each in needs.get(key, ())), default=0)
        lengths[key] = below + (key in counted)
    return lengths


def way_to(target: str, starts: Iterable[str], needs: Needs) -> list[str]:
    """Keys from one of `starts` to `target`, of which each needs the next. Empty if none lead."""
    reached_from: dict[str, str | None] = dict.fromkeys(starts)
    waiting = list(reached_from)
    while waiting and target not in reached_from:
        key = waiting.pop()
        for needed in needs.get(key, ()):
            if needed not in reached_from:
                reached_from[needed] = key
                waiting.append(needed)
    way: list[str] = []
    step = target if target in reached_from else None
    while step is not None:
        way.insert(0, step)
        step = reached_from[step]
    return way
