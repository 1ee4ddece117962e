"""Putting, removing and renaming in TOML. Each changes only the lines of what it is about."""

from collections.abc import Collection, Mapping, Sequence

from herofolio_rules.game_editing.lines import (
    comment_after,
    indent_at,
    line_end,
    line_start,
    with_spans_replaced,
)
from herofolio_rules.game_editing.spelling import one_on_each_line, spelled, spelled_keys
from herofolio_rules.game_editing.spots import Shape, Spot, is_within, plain, spots_for, spots_of
from herofolio_rules.game_editing.trees import held_at, is_same, reach, tree_of, written_key
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.game_files.reading_things import IN_A_ROW

# Each thing in these gets a heading of its own. Any other table has one heading for all of it.
_WITH_OWN_HEADINGS = ("choices", "lists", "rolls", "checks", "steps")


def put(text: str, place: Place, value: object) -> str:
    """Have `value` at `place`. What is there already stays as it is written, as far as it can."""
    reached, held = reach(tree_of(text), place)
    if len(reached) < len(place):
        return _add(text, reached, *_nested(place[len(reached) :], value))
    if is_same(held, value):
        return text
    if isinstance(held, dict) and isinstance(value, dict):
        return _put_table(text, reached, held, value)
    if isinstance(held, list) and isinstance(value, list) and held and value:
        return _put_list(text, reached, held, value)
    spot, *_ = spots_for(text, place)
    if spot.shape is Shape.HEADING or spot.place != plain(place):
        return put(remove(text, place), reached, value)
    return with_spans_replaced(text, (spot.value, spot.end, spelled(value)))


def append(text: str, place: Place, values: Sequence[object]) -> str:
    """Add `values` to the end of the list at `place`, or else make that list."""
    held = held_at(tree_of(text), place)
    if not isinstance(held, list) or not held:
        return put(text, place, list(values))
    first, *_ = spots_for(text, place)
    if first.shape is not Shape.HEADING:
        items = [spelled(value) for value in values]
        is_one_line = "\n" not in text[first.value : first.end]
        if is_one_line and len(values) > 1 and isinstance(values[0], dict):
            # A pasted table would otherwise make one endless line.
            items[:0] = [text[each.value : each.end] for each in first.held]
            return with_spans_replaced(text, (first.value, first.end, one_on_each_line(items)))
        return _add_in_brackets(text, first, items)
    reached, _ = reach(tree_of(text), place)
    for index, value in enumerate(values, len(held)):
        table = value if isinstance(value, dict) else {"name": value}
        text = _add_heading(text, reached, (*reached, index), table)
    return text


def remove(text: str, place: Place) -> str:
    """Take away what is at `place`, with its lines. Comments above it stay."""
    count = len(spots_for(text, place))
    for _ in range(count):
        text = _remove_spot(text, spots_for(text, place)[-1])
    outer, _ = reach(tree_of(text), place[:-1])
    if count and len(outer) < len(place) - 1 and _is_a_thing(place[:-1]):
        return put(text, place[:-1], {})  # Its last dotted key was all that there was of it.
    return text


def put_items(text: str, place: Place, items: Mapping[int, object]) -> str:
    """As `put` for each of some items of a list, without reading the whole text for each."""
    first, *_ = spots_for(text, place)
    if first.shape is Shape.HEADING:
        for index, value in items.items():
            text = put(text, (*place, index), value)
        return text
    changes = []
    for index, value in items.items():
        spot = first.held[index]
        alone = put(f"item = {text[spot.value : spot.end]}", ("item",), value)
        changes.append((spot.value, spot.end, alone.removeprefix("item = ")))
    return with_spans_replaced(text, *changes)


def remove_items(text: str, place: Place, indices: Collection[int]) -> str:
    """As `remove` for each. From the last to the first, so that those to come stay in place."""
    first, *_ = spots_for(text, place)
    for index in sorted(indices, reverse=True):
        spot = None if first.shape is Shape.HEADING else first.held[index]
        if spot is None or not text.startswith(",", spot.end):
            text = remove(text, (*place, index))
        elif _has_own_lines(text, spot):
            text = text[: line_start(text, spot.start)] + text[line_end(text, spot.end) :]
        else:
            text = text[: spot.start] + text[spot.end + 1 :].removeprefix(" ")
    return text


def rename_key(text: str, place: Place, key: str) -> str:
    """Spell the last key of `place` as `key`, wherever it stands."""
    wanted, depth = plain(place), len(place) - 1
    spans = [
        spot.keys[depth]
        for spot in spots_of(text)
        if depth in spot.keys and is_within(spot.place, wanted)
    ]
    return with_spans_replaced(text, *((*span, spelled_keys((key,))) for span in spans))


def _is_a_thing(place: Place) -> bool:
    """Whether it is in a table of things, and isn't such a table itself."""
    return len(place) % 2 == 0 and bool(place)


def _nested(rest: Place, value: object) -> tuple[str | int, object]:
    """The first step of `rest`, and what must be there for `value` to be at its end."""
    for step in reversed(rest[1:]):
        value = [value] if isinstance(step, int) else {step: value}
    return rest[0], value


def _put_table(text: str, place: Place, held: dict[str, object], table: dict[str, object]) -> str:
    for key, value in table.items():
        text = put(text, (*place, key), value)
    for key in held:
        if written_key(table, key) is None:
            text = remove(text, (*place, key))
    return text


def _put_list(text: str, place: Place, held: list[object], values: list[object]) -> str:
    index = 0
    for position, old in enumerate(held):
        has_spare = len(held) - position > len(values) - index
        if has_spare and not (index < len(values) and is_same(old, values[index])):
            text = remove(text, (*place, index))
        else:
            text = put(text, (*place, index), values[index])
            index += 1
    return append(text, place, values[index:]) if values[index:] else text


def _add(text: str, outer: Place, key: str | int, value: object) -> str:
    """Give the table or the list at `outer` something that it lacks."""
    if isinstance(key, int):
        return append(text, outer, [value])
    place = (*outer, key)
    spots = spots_for(text, outer) if outer else []
    own = next((spot for spot in spots if spot.place == plain(outer)), None)
    dotted = [spot for spot in spots if spot.shape is Shape.PAIR and spot is not own]
    if own and own.shape is not Shape.HEADING:
        if text[own.value] != "{":
            return put(text, outer, {key: value})
        return _add_in_brackets(text, own, [_pair((key,), value)])
    if dotted:
        return _add_dotted(text, dotted[-1], place, value)
    if _wants_heading(place, value) or (outer and not own and isinstance(value, dict)):
        return _add_under_headings(text, place, value)
    if outer and not own:
        return _add_heading(text, outer, outer, {key: value})
    pairs = (
        own.held if own else [x for x in spots_of(text) if x.shape is Shape.PAIR and not x.holder]
    )
    if _is_rows_table(place) and isinstance(value, dict) and value:
        lines = [_pair((key, name), thing) for name, thing in value.items()]
    else:
        lines = [_pair((key,), value)]
    return _add_lines(text, pairs[-1] if pairs else own, lines)


def _pair(keys: Place, value: object) -> str:
    return f"{spelled_keys(keys)} = {spelled(value)}"


def _is_rows_table(place: Place) -> bool:
    match plain(place):
        case ("lists", _, table):
            return table in IN_A_ROW
    return False


def _wants_heading(place: Place, value: object) -> bool:
    has_own = plain(place)[0] in _WITH_OWN_HEADINGS
    if isinstance(value, list):
        are_tables = bool(value) and all(isinstance(each, dict) for each in value)
        return are_tables and has_own and len(place) == 1
    return isinstance(value, dict) and len(place) <= (2 if has_own else 1)


def _add_under_headings(text: str, place: Place, value: object) -> str:
    if isinstance(value, list):
        for index, table in enumerate(value):
            text = _add_heading(text, place, (*place, index), table)
        return text
    assert isinstance(value, dict)
    if value and all(_wants_heading((*place, key), held) for key, held in value.items()):
        for key, table in value.items():
            text = _add_heading(text, place, (*place, key), table)
        return text
    return _add_heading(text, place[:-1], place, value)


def _add_heading(text: str, after: Place, place: Place, table: dict[str, object]) -> str:
    """Put a heading for `place` after all that is at `after`, or else at the end."""
    keys = spelled_keys(place)
    heading = f"[[{keys}]]" if isinstance(place[-1], int) else f"[{keys}]"
    before = spots_for(text, after) if after else []
    text = _insert(text, line_end(text, before[-1].last) if before else len(text), f"\n{heading}")
    for key, value in table.items():
        text = put(text, (*place, key), value)
    return text


def _add_dotted(text: str, last: Spot, place: Place, value: object) -> str:
    pair = _pair(place[len(last.holder.place) if last.holder else 0 :], value)
    if last.in_brackets:
        return with_spans_replaced(text, (last.end, last.end, f", {pair}"))
    return _add_lines(text, last, [pair])


def _add_lines(text: str, after: Spot | None, lines: list[str]) -> str:
    indent = (indent_at(text, after.start) or "") if after else ""
    position = line_end(text, after.end) if after else 0
    return _insert(text, position, "\n".join(indent + line for line in lines))


def _insert(text: str, position: int, lines: str) -> str:
    """`position` is the start of a line, or else the end of a text whose last line isn't ended."""
    if position and text[position - 1] != "\n":
        return f"{text}\n{lines}"
    return with_spans_replaced(text, (position, position, f"{lines}\n"))


def _add_in_brackets(text: str, holder: Spot, parts: list[str]) -> str:
    if not holder.held:
        return with_spans_replaced(text, (holder.value, holder.end, f"{{ {', '.join(parts)} }}"))
    last = holder.held[-1]
    indent = indent_at(text, last.start)
    if indent is None or comment_after(text, last.end) is None:
        return with_spans_replaced(text, (last.end, last.end, f", {', '.join(parts)}"))
    end = line_end(text, last.comma or last.end)
    if end >= holder.end:
        return with_spans_replaced(text, (last.end, last.end, f", {', '.join(parts)}"))
    lines = "".join(f"{indent}{part},\n" for part in parts)
    return with_spans_replaced(
        text, (last.end, last.end, "" if last.comma else ","), (end, end, lines)
    )


def _has_own_lines(text: str, spot: Spot) -> bool:
    return indent_at(text, spot.start) is not None and bool(comment_after(text, spot.end))


def _remove_spot(text: str, spot: Spot) -> str:
    start, end = line_start(text, spot.start), line_end(text, spot.last)
    if not spot.in_brackets:
        leaves_two_gaps = text[:start].endswith("\n\n") and text[end : end + 1] in ("\n", "")
        return text[: start - 1 if leaves_two_gaps else start] + text[end:]
    assert spot.holder
    fellows = spot.holder.held
    is_last = spot is fellows[-1]
    comma_is_near = spot.comma < end if spot.comma else is_last
    if _has_own_lines(text, spot) and comma_is_near:
        return text[:start] + text[end:]
    if len(fellows) == 1:
        return text[: spot.holder.value + 1] + text[spot.holder.end - 1 :]
    if spot.comma:
        after = spot.comma + 1 + text.startswith(" ", spot.comma + 1)
        return with_spans_replaced(text, (spot.start, spot.end, ""), (spot.comma, after, ""))
    comma = fellows[-2].comma
    assert comma
    start = spot.start if text[comma + 1 : spot.start].strip(" \t") else comma + 1
    return with_spans_replaced(text, (comma, comma + 1, ""), (start, spot.end, ""))
