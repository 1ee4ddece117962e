"""Merging two copies of a document, and replaying a step in a document that has moved on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from herofolio_rules.documents import ancestry, edits, files
from herofolio_rules.documents.differences import Difference, differences, in_words
from herofolio_rules.documents.document import Doc, Document
from herofolio_rules.documents.game_versions import with_definition
from herofolio_rules.documents.merging import references, restoring
from herofolio_rules.documents.merging.conflicts import ABSENT, Conflict, Pick, Place, Questions
from herofolio_rules.documents.merging.values import Merger, Safeguards
from herofolio_rules.documents.model import checked_type
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record

T = TypeVar("T")

_GAME = Place("/definition", ("The game file",))


@record
class Merged(Generic[Doc]):
    document: Doc
    conflicts: tuple[Conflict, ...]
    # What the result has that `there` lacked, and what it has that `here` lacked.
    from_here: tuple[Difference, ...]
    from_there: tuple[Difference, ...]


def merge(
    common: Doc | None, here: Doc, there: Doc, picks: Mapping[str, Pick] | None = None
) -> Merged[Doc]:
    """One document with the changes that each copy has made since their common version.

    Where both changed one thing, there is a conflict, and `picks` says by its key what to keep.
    A conflict without a pick keeps what is here. With no common version, every difference is a
    conflict. The result has the id of `here`, and descends from both copies.
    """
    for other in (there, common):
        if other is not None and (type(other), other.game) != (type(here), here.game):
            raise HerofolioError("These can't be merged: they aren't of one kind and one game.")
    kinship = ancestry.relate(here, there, kept=lambda digest: None)
    if kinship.relation is ancestry.Relation.OLDER and not ancestry.withheld_from(here):
        common = there  # All that it has to give is here already.
    questions = Questions(picks or {}, "(not there)" if common is None else "(removed)")
    was = ABSENT if common is None else common.definition
    wanted = checked_type(
        Merger(questions).value(_GAME, was, here.definition, there.definition), str
    )
    about_the_game = tuple(questions.conflicts)
    questions.conflicts.clear()
    # The other questions must be the same, whichever version of the game the player picks.
    definition = here.definition if about_the_game else wanted
    copies = _prepare(
        common and with_definition(definition, common),
        with_definition(definition, here),
        with_definition(definition, there),
    )
    document = with_definition(wanted, copies.merge(questions))
    document = ancestry.mark_as_merge(edits.put(document, "id", here.id or there.id), here, there)
    from_here, from_there = _gains(there, copies.there, document), _gains(here, here, document)
    return Merged(document, (*about_the_game, *questions.conflicts), from_here, from_there)


def _gains(copy: Doc, completed: Doc, merged: Doc) -> tuple[Difference, ...]:
    """What `merged` has that `copy` lacked. A key that only has another name is no change."""
    changes = differences(with_definition(merged.definition, completed), merged)
    if copy.definition == merged.definition:
        return tuple(changes)
    versions = in_words(copy.definition), in_words(merged.definition)
    what = "changed" if versions[0] == versions[1] else " → ".join(versions)
    return (Difference(_GAME.labels[0], what), *changes)


def replay(before: T, after: T, current: T) -> T:
    """`current`, changed in the way that `before` was changed into `after`, and in no other.

    Nobody is asked: numbers add up, a removed entry stays removed, and otherwise the step wins.
    """
    if not (
        isinstance(before, Document)
        and isinstance(after, Document)
        and isinstance(current, Document)
    ):
        return checked_type(Merger().value(Place(), before, current, after), type(current))
    definition = (current if before.definition == after.definition else after).definition
    versions = [with_definition(definition, each) for each in (before, current, after)]
    changed = _combine(Merger(definition=definition), *versions)
    # Only a merge changes the ancestry, and that goes with its step.
    source = versions[1] if vars(before.ancestry) == vars(after.ancestry) else versions[2]
    if changed.ancestry is not source.ancestry:
        changed = edits.put(changed, "ancestry", source.ancestry)
    return checked_type(changed, type(current))


@dataclass
class _Copies(Generic[Doc]):
    """The three versions, with what a sheet withheld put back."""

    common: Doc | None
    here: Doc
    there: Doc
    guard_here: Safeguards = field(default_factory=Safeguards)
    guard_there: Safeguards = field(default_factory=Safeguards)

    def merge(self, questions: Questions) -> Doc:
        merger = Merger(questions, self.guard_here, self.guard_there, self.here.definition)
        document = _combine(merger, self.common, self.here, self.there)
        try:
            files.read_tree(files.to_bytes(document))
        except HerofolioError:  # Together they are too large for a file.
            questions.conflicts.clear()
            document = merger.either(Place("/whole"), self.here, self.there)
        return document


def _prepare(common: Doc | None, here: Doc, there: Doc) -> _Copies[Doc]:
    """Give all three one id, and fill in from each other what a sheet withheld."""
    there = edits.put(there, "id", here.id)
    if common is None:
        here = restoring.completed_from(there, here)
        there = restoring.completed_from(here, there)
        return _Copies(None, here, there)
    whole = edits.put(common, "id", here.id)
    for side in (here, there):
        if not ancestry.withheld_from(side):
            whole = restoring.with_texts_from(side, whole)
    guard_here = Safeguards(
        restoring.unseen_by(here, common, whole), references.newly_needed(whole, there)
    )
    guard_there = Safeguards(
        restoring.unseen_by(there, common, whole), references.newly_needed(whole, here)
    )
    here, there = (restoring.completed_from(whole, side) for side in (here, there))
    here = restoring.with_texts_from(there, here, guess=False)
    there = restoring.with_texts_from(here, there, guess=False)
    return _Copies(whole, here, there, guard_here, guard_there)


def _combine(merger: Merger, common: Doc | None, here: Doc, there: Doc) -> Doc:
    """The merged content, with every reference still leading to its entry."""
    merged = _merge_content(merger, common, here, there)
    if merged in (here, there) and common in (here, there):
        return merged
    # Positions can only be compared once it is known where each entry ends up.
    moved = (
        references.renumbered(common, merged) if common else None,
        references.renumbered(here, merged),
        references.renumbered(there, merged),
    )
    if moved != (common, here, there):
        if merger.questions:
            merger.questions.conflicts.clear()
        merged = _merge_content(merger, *moved)
    return references.with_names_followed(merged, here, there)


def _merge_content(merger: Merger, common: Doc | None, here: Doc, there: Doc) -> Doc:
    merged = merger.value(Place(), ABSENT if common is None else common, here, there)
    return checked_type(merged, type(here))
