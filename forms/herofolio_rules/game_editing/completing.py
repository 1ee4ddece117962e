"""What can be written in a formula, and which of that fits the word that is being typed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from herofolio_rules.documents.labels import label_of
from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import kinds
from herofolio_rules.game_editing.draft import WHOLE_GAME, Draft, Part
from herofolio_rules.game_editing.mentions import in_reach
from herofolio_rules.game_editing.offers import FIGURES, group_key, groups_of, holds_words
from herofolio_rules.game_editing.renaming import in_quotes, numbers_of_options
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.mistakes import Place

_FUNCTIONS = {
    "if": "if(test, then, otherwise)",
    "min": "The lowest of some numbers",
    "max": "The highest of some numbers",
    "round_up": "Up to a whole number",
    "round_down": "Down to a whole number",
    "round": "To the nearest whole number",
    "abs": "A number without its sign",
    "sum": "Adds up a group, or a list's rows",
    "count": "How many rows, or options picked",
}
_BEING_TYPED = re.compile(r"""(?<![\w.])[^\W\d][\w.]*(\s*=\s*["“][^"”]*)?$""")


class Completion(NamedTuple):
    text: str
    about: str


def vocabulary(draft: Draft, base: BaseGame, part: Part, place: Place) -> list[Completion]:
    """All that the formula at `place` can use: first the game's names, and then the functions."""
    reach = list(in_reach(draft, part, place).values())
    if part.kind in FIGURES:
        reach = [each for each in reach if each != part]  # It would go round in a circle.
    found = [each for thing in reach for each in _ways_to_use(draft, thing)]
    for group in groups_of(draft, draft.parts(WHOLE_GAME, *FIGURES)):
        found.append(Completion(f"sum({group_key(group)})", f"All {group}, added up"))
    found += [Completion(key, name) for key, name in base.values.items()]
    for table in draft.parts(WHOLE_GAME, kinds.TABLE):
        if not holds_words(draft, table):
            found.append(Completion(f"{draft.key_of(table)}(", "Looks a number up in this table"))
    found += [Completion(f"{name}(", about) for name, about in _FUNCTIONS.items()]
    if base.values:
        found.append(Completion("book(", f"A number as {base.title} itself works it out"))
    return list({each.text: each for each in found}.values())


def completions(words: list[Completion], before: str) -> tuple[int, list[Completion]]:
    """Where the word starts that `before` ends in, and those of `words` that it could become."""
    typed = _BEING_TYPED.search(before)
    if typed is None or before[: typed.start()].count('"') % 2:
        return len(before), []
    start = _bare(typed[0])
    if start in ("and", "or", "not") or any(_bare(each.text) == start for each in words):
        return len(before), []
    starting = [each for each in words if _bare(each.text).startswith(start)]
    # Within sum( the author has already written what these begin with.
    inside = [
        Completion(inner, each.about)
        for each in words
        if _bare(inner := each.text.partition("(")[2][:-1]).startswith(start)
    ]
    if before[: typed.start()].rstrip().endswith("("):
        if any(_bare(each.text) == start for each in inside):
            return len(before), []
        return typed.start(), list({each.text: each for each in (*starting, *inside)}.values())
    around = [x for x in words if _bare(x.text.partition("(")[2]).startswith(start)]
    return typed.start(), [*starting, *around]


def _bare(text: str) -> str:
    return folded(text).replace(" ", "")


def _ways_to_use(draft: Draft, thing: Part) -> Iterator[Completion]:
    key, name = draft.key_of(thing), draft.name_of(thing)
    if thing.kind is kinds.CHOICE:
        for number in numbers_of_options(draft, thing):
            yield Completion(f"{key}.{number}", f"Of the {name} that is picked")
        for option in map(draft.key_of, draft.parts(thing)):
            yield Completion(f"{key} = {in_quotes(option)}", "Whether it is picked")
    elif thing.kind is kinds.LIST:
        for inner in draft.parts(thing, *FIGURES, kinds.TICK):
            about = f"{draft.name_of(inner)}, over all {name}"
            yield Completion(f"sum({key}.{draft.key_of(inner)})", about)
        yield Completion(f"count({key})", f"How many rows {name} has")
    elif thing.kind is not kinds.TEXT:
        what = thing.kind.noun if name == label_of(key) else name
        yield Completion(key, f"{what}, as 1 or 0" if thing.kind is kinds.TICK else what)
        if draft.is_on((*thing.place, "pool")):
            yield Completion(f"current({key})", f"{name} as it stands in play")
