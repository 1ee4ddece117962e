"""Merging two copies of a document, and replaying a step in a document that has moved on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

from herofolio_rules.documents import ancestry, edits, files
from herofolio_rules.documents.differences import Difference, differences
from herofolio_rules.documents.document import Doc, Document
from herofolio_rules.documents.merging import references, restoring
from herofolio_rules.documents.merging.conflicts import ABSENT, Conflict, Pick, Place, Questions
from herofolio_rules.documents.merging.values import Care, Merger
from herofolio_rules.errors import HerofolioError

T = TypeVar("T")


@dataclass(frozen=True)
class Merged(Generic[Doc]):
    document: Doc
    conflicts: tuple[Conflict, ...]
    # What the document has that the other copy lacked.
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
    copies = _prepared(common, here, there)
    document, conflicts = copies.merged(picks or {})
    document = ancestry.mark_as_merge(edits.put(document, "id", here.id or there.id), here, there)
    from_here, from_there = differences(copies.there, document), differences(here, document)
    return Merged(document, tuple(conflicts), tuple(from_here), tuple(from_there))


def replay(before: T, after: T, current: T) -> T:
    """`current`, changed in the way that `before` was changed into `after`, and in no other.

    Nobody is asked: numbers add up, a removed entry stays removed, and otherwise the step wins.
    """
    if not (
        isinstance(before, Document)
        and isinstance(after, Document)
        and isinstance(current, Document)
    ):
        return cast("T", Merger().value(Place(), before, current, after))
    changed = _combined(Merger(), before, current, after)
    # Only a merge changes the ancestry, and that goes with its step.
    source = current if vars(before.ancestry) == vars(after.ancestry) else after
    if changed.ancestry is not source.ancestry:
        changed = edits.put(changed, "ancestry", source.ancestry)
    return cast("T", changed)


@dataclass
class _Copies(Generic[Doc]):
    """The three versions, with what a sheet withheld put back."""

    common: Doc | None
    here: Doc
    there: Doc
    care_here: Care = field(default_factory=Care)
    care_there: Care = field(default_factory=Care)

    def merged(self, picks: Mapping[str, Pick]) -> tuple[Doc, list[Conflict]]:
        questions = Questions(picks, "(not there)" if self.common is None else "(removed)")
        merger = Merger(questions, self.care_here, self.care_there)
        document = _combined(merger, self.common, self.here, self.there)
        try:
            files.read_tree(files.to_bytes(document))
        except HerofolioError:  # Together they are too large for a file.
            questions.conflicts.clear()
            document = cast("Doc", merger.either(Place("/whole"), self.here, self.there))
        return document, questions.conflicts


def _prepared(common: Doc | None, here: Doc, there: Doc) -> _Copies[Doc]:
    there = edits.put(there, "id", here.id)
    if common is None:
        here = restoring.with_emptied_from(there, restoring.with_texts_from(there, here))
        there = restoring.with_emptied_from(here, restoring.with_texts_from(here, there))
        return _Copies(None, here, there)
    whole = edits.put(common, "id", here.id)
    for side in (here, there):
        if not ancestry.withheld_from(side):
            whole = restoring.with_texts_from(side, whole)
    care_here, care_there = (
        Care(restoring.unseen_by(side, common, whole), references.newly_needed(whole, other))
        for side, other in ((here, there), (there, here))
    )
    here, there = (
        restoring.with_emptied_from(whole, restoring.with_texts_from(whole, side))
        for side in (here, there)
    )
    here = restoring.with_texts_from(there, here, guess=False)
    there = restoring.with_texts_from(here, there, guess=False)
    return _Copies(whole, here, there, care_here, care_there)


def _combined(merger: Merger, common: Doc | None, here: Doc, there: Doc) -> Doc:
    """The merged content, with every reference still leading to its entry."""
    merged = cast("Doc", merger.value(Place(), ABSENT if common is None else common, here, there))
    if merged in (here, there) and common in (here, there):
        return merged
    # Positions can only be compared once it is known where each entry ends up.
    given = [common, here, there]
    moved = [each and references.renumbered(each, merged) for each in given]
    if moved != given:
        if merger.questions:
            merger.questions.conflicts.clear()
        merged = cast("Doc", merger.value(Place(), moved[0] or ABSENT, moved[1], moved[2]))
    return references.with_names_followed(merged, here, there)
