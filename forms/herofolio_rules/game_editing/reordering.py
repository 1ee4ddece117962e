"""Changing the order of a table's keys or a list's items. Each takes its comments along."""

from herofolio_rules.game_editing.lines import (
    comment_after,
    comments_above,
    indent_at,
    line_end,
    line_start,
    with_spans_replaced,
)
from herofolio_rules.game_editing.spelling import spelled, spelled_keys
from herofolio_rules.game_editing.spots import Shape, Spot, spots_for, spots_of
from herofolio_rules.game_editing.text_edits import remove
from herofolio_rules.game_editing.trees import held_at, reach, tree_of
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.game_files.toml_text import TOKEN

_Span = tuple[int, int]


def put_before(text: str, later: Place, earlier: Place) -> str:
    """Have `later` come before `earlier`. Both are in one table, or are neighbours in one list."""
    if not text.endswith("\n"):
        return put_before(f"{text}\n", later, earlier).removesuffix("\n")
    moved, target = spots_for(text, later), spots_for(text, earlier)[0]
    if target.in_brackets:
        return _swap_in_brackets(text, target, moved[0])
    if target.shape is Shape.HEADING and moved[0].shape is Shape.PAIR:
        return _as_one_pair(text, earlier, moved[-1])
    if target.shape is Shape.PAIR and any(spot.shape is Shape.HEADING for spot in moved):
        return put_before(_as_one_pair(text, later, target), later, earlier)
    spans = [_lines_of(text, spot) for spot in moved]
    gap = "\n" if target.shape is Shape.HEADING else ""
    lines = "".join(text[start:end] + gap for start, end in spans)
    cuts = [(_with_gap(text, start) if gap else start, end, "") for start, end in spans]
    position, _ = _lines_of(text, target)
    return with_spans_replaced(text, (position, position, lines), *cuts)


def _with_gap(text: str, start: int) -> int:
    return start - 1 if text[:start].endswith("\n\n") else start


def _lines_of(text: str, spot: Spot) -> _Span:
    # What looks like a comment may be the end of a long text before it.
    floor = max((each.end for each in spots_of(text) if each.end <= spot.start), default=0)
    return comments_above(text, spot.start, floor), line_end(text, spot.last)


def _swap_in_brackets(text: str, one: Spot, other: Spot) -> str:
    pairs = [((one.start, one.end), (other.start, other.end))]
    ends = comment_after(text, one.end), comment_after(text, other.end)
    have_own_lines = all(indent_at(text, spot.start) is not None for spot in (one, other))
    if have_own_lines and ends[0] and ends[1]:
        above = [(_lines_of(text, x)[0], line_start(text, x.start)) for x in (one, other)]
        pairs += [(ends[0], ends[1]), (above[0], above[1])]
    both_ways = [*pairs, *((second, first) for first, second in pairs)]
    return with_spans_replaced(text, *((*to, text[slice(*span)]) for to, span in both_ways))


def _as_one_pair(text: str, place: Place, beside: Spot) -> str:
    """Write a thing that has headings as a pair, after `beside`, and its comments above that."""
    written, _ = reach(tree_of(text), place)
    value = held_at(tree_of(text), place)
    own = (text[spot.start : line_end(text, spot.last)] for spot in spots_for(text, place))
    comments = [token[0] for lines in own for token in TOKEN.finditer(lines) if token[0][0] == "#"]
    depth = len(beside.holder.place) if beside.holder else 0
    text = remove(text, place)
    end = line_end(text, spots_for(text, beside.place)[0].end)
    lines = [*comments, f"{spelled_keys(written[depth:])} = {spelled(value)}"]
    return with_spans_replaced(text, (end, end, "".join(f"{line}\n" for line in lines)))
