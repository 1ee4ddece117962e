"""Keeping a reference with its entry when the other copy has renamed or moved that entry."""

from collections import Counter
from collections.abc import Iterator

from herofolio_rules.documents import edits
from herofolio_rules.documents.document import Doc, Document
from herofolio_rules.documents.model import Merging, Model, NameIn, PositionIn, folded
from herofolio_rules.documents.pairing import paired, parts_of
from herofolio_rules.records import record
from herofolio_rules.text.wording import tidy


@record
class _Reference:
    """The text at `path` is `prefix` and then the name of an entry."""

    path: str
    prefix: str
    name: str
    # The lists that the entry may be in. A figure's key doesn't say.
    lists: tuple[str, ...] | None


def renumbered(document: Doc, merged: Document) -> Doc:
    """`document`, with the positions that it stores changed to those of the entries in `merged`."""
    moves = _Moves(document, merged)
    allowed = []
    for allowance in document.house_rules.allowed:
        if (path := moves.path(allowance.field)) is not None:
            allowed.append(edits.put(allowance, "field", path))
    changed = edits.put(document, "house_rules.allowed", tuple(allowed))
    for key, info in type(document).model_fields.items():
        for mark in info.metadata:
            if isinstance(mark, PositionIn):
                changed = edits.put(changed, key, moves.nearest(mark.list, getattr(document, key)))
    return changed


def with_names_followed(merged: Doc, here: Document, there: Document) -> Doc:
    """`merged`, where a reference that one side made uses the name that the other side gave."""
    references = list(_references(merged))
    if not references:
        return merged
    present = {(key, _name(entry)) for key, entries in _lists(merged) for entry in entries}
    for side, other in ((here, there), (there, here)):
        renamed = dict(_renamed(side, merged, present))
        # A reference that the renaming side left as it was may mean something else.
        left = {(each.prefix, each.name) for each in _references(other)}
        for reference in references:
            for key in reference.lists or [key for key, _ in _lists(merged)]:
                name = renamed.get((key, reference.name))
                if name is not None and (reference.prefix, reference.name) not in left:
                    text = (reference.prefix + tidy(name)) if reference.prefix else name
                    merged = edits.put(merged, reference.path, text)
    return merged


def newly_needed(common: Document, side: Document) -> set[int]:
    """The entries of `common`, by `id()`, to which `side` has made a new reference."""
    before = Counter((each.name, each.lists) for each in _references(common))
    new = Counter((each.name, each.lists) for each in _references(side)) - before
    wanted = {(key, name) for name, lists in new for key in lists or ()}
    return {
        id(entry)
        for key, entries in _lists(common)
        for entry in entries
        if (key, _name(entry)) in wanted
    }


class _Moves:
    """Where the entries of one document are in another."""

    def __init__(self, old: Document, new: Document) -> None:
        self._old, self._new = old, new
        self._pairs: dict[str, dict[int, int]] = {}

    def path(self, path: str) -> str | None:
        """The new path, or None if its entry is gone. One that leads nowhere stays as it is."""
        old: object = self._old
        new: object = self._new
        steps = path.split(".")
        moved = list(steps)
        for depth, step in enumerate(steps):
            if isinstance(old, tuple) and isinstance(new, tuple):
                if not step.isdecimal() or int(step) >= len(old):
                    break
                position = self._paired(".".join(steps[:depth]), old, new).get(int(step))
                if position is None:
                    return None
                old, new, moved[depth] = old[int(step)], new[position], str(position)
            else:
                old, new = parts_of(old).get(step), parts_of(new).get(step)
        return ".".join(moved)

    def nearest(self, key: str, position: int) -> int:
        """The new position of an entry or, if it is gone, of the next one that is left."""
        old, new = getattr(self._old, key), getattr(self._new, key)
        if not 0 <= position < len(old):
            return position
        pairs = self._paired(key, old, new)
        return next((pairs[i] for i in range(position, len(old)) if i in pairs), 0)

    def _paired(self, key: str, old: tuple[object, ...], new: tuple[object, ...]) -> dict[int, int]:
        if key not in self._pairs:
            self._pairs[key] = paired(old, new)
        return self._pairs[key]


def _lists(document: Document) -> Iterator[tuple[str, tuple[object, ...]]]:
    return ((key, value) for key, value in document if isinstance(value, tuple))


def _name(entry: object) -> str:
    return folded(str(parts_of(entry).get("name", "")))


def _renamed(
    side: Document, merged: Document, present: set[tuple[str, str]]
) -> Iterator[tuple[tuple[str, str], str]]:
    """For each name of `side` that `merged` no longer has, by list, its entry's new name."""
    for key, entries in _lists(side):
        now = getattr(merged, key)
        if all((key, _name(entry)) in present for entry in entries):
            continue
        for i, j in paired(entries, now).items():
            if (key, _name(entries[i])) not in present and _name(entries[i]) and _name(now[j]):
                yield (key, _name(entries[i])), now[j].name


def _references(node: object, path: str = "") -> Iterator[_Reference]:
    """Every text in `node` that names an entry, as its field's marks say."""
    if isinstance(node, tuple):
        for index, entry in enumerate(node):
            yield from _references(entry, f"{path}{index}.")
    elif isinstance(node, Model):
        for key, info in type(node).model_fields.items():
            value = getattr(node, key)
            if not isinstance(value, str):
                yield from _references(value, f"{path}{key}.")
                continue
            for mark in info.metadata:
                if isinstance(mark, NameIn) and value.strip():
                    yield _Reference(path + key, "", folded(value), mark.lists)
                elif mark is Merging.FIGURE_KEY and ":" in value:
                    prefix, _, name = value.partition(":")
                    yield _Reference(path + key, f"{prefix}:", folded(name), None)
