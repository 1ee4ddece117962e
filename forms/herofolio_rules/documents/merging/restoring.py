"""Putting back what a sheet didn't carry, so that a merge never takes it as deleted."""

from contextlib import suppress

from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import withheld_from
from herofolio_rules.documents.document import Doc, Document
from herofolio_rules.documents.game_versions import with_definition
from herofolio_rules.documents.model import Model, checked_type
from herofolio_rules.documents.pairing import WITHHELD, agree, paired, parts_of
from herofolio_rules.errors import HerofolioError

# An entry whose name was withheld is looked for among this many, to bound the work.
_MOST_TRIED = 30
# Of a position in a list. Python refuses to read a number of thousands of digits.
_MOST_DIGITS = 9


def completed_from(source: Document, document: Doc) -> Doc:
    """`document`, with the texts and the lists that a sheet left out taken from `source`."""
    source = with_definition(document.definition, source)
    return with_emptied_from(source, with_texts_from(source, document))


def with_texts_from(source: Document, document: Doc, *, guess: bool = True) -> Doc:
    """`document`, with each withheld text filled in from `source` if that has it.

    With `guess`, an entry that has been edited is recognised too.
    """
    return checked_type(_filled(document, source, guess), type(document))


def with_emptied_from(common: Document, document: Doc) -> Doc:
    """`document`, with what `common` has at each place that was left empty, such as the journal."""
    for path in withheld_from(document):
        earlier, own = _at(common, path), _at(document, path)
        if isinstance(earlier, tuple) and isinstance(own, tuple):
            pairs = paired(earlier, own, guess=False)
            kept = [own[pairs[i]] if i in pairs else entry for i, entry in enumerate(earlier)]
            known = set(pairs.values())
            added = [entry for position, entry in enumerate(own) if position not in known]
            with suppress(HerofolioError):  # A list that is full stays as it is.
                document = edits.put(document, path, (*kept, *added))
        elif earlier and not own and ("." not in path or isinstance(earlier, Model)):
            document = edits.put(document, path, earlier)
    return document


def unseen_by(side: Document, common: Document, restored: Document) -> set[str]:
    """The texts of the common version that never reached `side`. `restored` has them filled in."""
    also_in_common = set(withheld_from(common))
    texts = set()
    for path in withheld_from(side):
        text = _at(restored, path)
        seen = path in also_in_common and _at(common, path) != WITHHELD
        if isinstance(text, str) and text not in ("", WITHHELD) and not seen:
            texts.add(text)
    return texts


def _at(document: Document, path: str) -> object:
    """What is at `path`, or None if the document has no such place."""
    node: object = document
    for step in path.split("."):
        if isinstance(node, tuple):
            is_position = step.isdecimal() and int(step[:_MOST_DIGITS]) < len(node)
            node = node[int(step)] if is_position else None
        else:
            node = parts_of(node).get(step)
    return node


def _filled(value: object, source: object, guess: bool) -> object:
    """`value`, with each withheld text in it replaced by what `source` has in that place."""
    if value == WITHHELD:
        return source if isinstance(source, str) and source else value
    if value == source or not _has_withheld(value):
        return value
    if isinstance(value, tuple) and isinstance(source, tuple):
        origins = _origins(value, source, guess)
        return tuple(
            _filled(entry, source[origins[j]], guess) if j in origins else entry
            for j, entry in enumerate(value)
        )
    theirs = parts_of(source)
    parts = {key: _filled(part, theirs.get(key), guess) for key, part in parts_of(value).items()}
    if isinstance(value, Model):
        return edits.revised(value, **parts)
    return parts if isinstance(value, dict) else value


def _origins(
    entries: tuple[object, ...], source: tuple[object, ...], guess: bool
) -> dict[int, int]:
    """The position in `source` of each entry."""
    if agree(entries, source):
        return {position: position for position in range(len(entries))}
    origins = paired(entries, source, guess=False)
    waiting = sorted(set(range(len(source))) - set(origins.values()))
    for j, entry in enumerate(entries):
        if j not in origins and _has_withheld(entry):
            i = next((i for i in waiting[:_MOST_TRIED] if agree(entry, source[i])), None)
            if i is not None:
                origins[j] = i
                waiting.remove(i)
    if not guess:
        return origins
    free = set(waiting)
    guessed = {j: i for j, i in paired(entries, source).items() if i in free}
    return guessed | origins


def _has_withheld(value: object) -> bool:
    inner = value if isinstance(value, tuple) else parts_of(value).values()
    return value == WITHHELD or any(map(_has_withheld, inner))
