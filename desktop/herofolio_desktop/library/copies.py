"""Merging a copy that has come in with the document that we have. It uses no file or screen."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto

from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import (
    Kinship,
    Relation,
    descends_from,
    digest,
    forgotten_since,
    mark_as_child,
    mark_as_merge,
    may_have_forgotten,
    relate,
)
from herofolio_rules.documents.differences import Difference, differences
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.merging import Conflict, Pick, merge
from herofolio_rules.documents.merging.texts import all_of
from herofolio_rules.records import record

# For a copy of which it is known that no common version can be trusted.
UNRELATED: Kinship[Document] = Kinship(Relation.UNRELATED, None)


@record
class IncomingCopy:
    """Another copy of one of our documents: from a file, a sheet, a draft or a backup."""

    document: Document
    # What the player calls it, in the middle of a sentence: a file's name, or "your draft".
    source: str
    # For a sheet: the character as it was printed. `document` also has what was typed on it.
    printed: Document | None = None
    # The version that it most likely began as, which is used if its ancestry names none.
    likely_origin: Document | None = None
    # How it is related to ours, where that is known better than its ancestry could say.
    kinship: Kinship[Document] | None = None
    # The player may say that it is another character altogether.
    may_be_another: bool = False
    # Only its name says that it is ours, so the player is asked even if nothing conflicts.
    guessed: bool = False
    # The id that it is to have if it is another character. Without one, it gets a new id.
    own_id: str = ""
    # The headings of our side and of the copy's, on the merge screen.
    sides: tuple[str, str] = ("Mine", "Theirs")

    def as_version(self) -> Document:
        """Return the document with an ancestry that includes what was printed."""
        if self.printed is None:
            return self.document
        if self.document == self.printed:
            return self.printed
        return mark_as_child(self.document, self.printed)


@record
class EarlierVersions:
    """The earlier versions of our document."""

    # Given a digest, the version with that content.
    find: Callable[[str], Document | None]
    # Digests of versions that were ours, although our ancestry doesn't name them.
    own: Collection[str] = ()
    # Reads, for the name of each logged save, those of the autosaves just before it.
    previous_autosaves: Callable[[], Mapping[str, Collection[str]]] = dict


@record
class MergeQuestion:
    """All that the player needs in order to decide a merge."""

    here: Document
    copy: IncomingCopy
    conflicts: Sequence[Conflict]
    # What comes from the copy whatever the player picks.
    taken: Sequence[Difference]
    # Whether there is a common version. Without one, every difference is a conflict.
    related: bool
    copy_is_older: bool = False

    def first_picks(self) -> dict[str, Pick]:
        """Return what is ticked at first, by each conflict's key. It keeps all that it can."""
        return {conflict.key: self._first_pick(conflict) for conflict in self.conflicts}

    def _first_pick(self, conflict: Conflict) -> Pick:
        if self.copy_is_older:
            return Pick.HERE  # The player only looks for something to have back.
        if conflict.can_keep_both:
            return Pick.BOTH
        if self.related:
            return Pick.HERE
        has_all_our_lines = all_of(conflict.here, conflict.there) == conflict.there
        return Pick.THERE if conflict.only_there or has_all_our_lines else Pick.HERE


class NoMerge(Enum):
    """The answers that merge nothing."""

    CANCEL = auto()
    SEPARATE = auto()


MergeDecision = Mapping[str, Pick] | NoMerge
AskAboutMerge = Callable[[MergeQuestion], MergeDecision]


class MergeOutcome(Enum):
    MERGED = auto()
    # The copy is our present version, or an earlier one, and so has nothing to add.
    SAME = auto()
    OLDER = auto()
    CANCELLED = auto()
    # The player says that the copy is another character.
    SEPARATE = auto()

    @property
    def succeeded(self) -> bool:
        """Whether our document now has all of the copy that the player wants."""
        return self in (MergeOutcome.MERGED, MergeOutcome.SAME, MergeOutcome.OLDER)


@record
class MergeResult:
    outcome: MergeOutcome
    # What our document is to be. After a merge it has both ancestries.
    document: Document


def never_ask(question: MergeQuestion) -> MergeDecision:
    """The `AskAboutMerge` for a merge that goes ahead only if it needs no decision."""
    return NoMerge.CANCEL


def merge_copy(
    here: Document, copy: IncomingCopy, past: EarlierVersions, ask: AskAboutMerge
) -> MergeResult:
    """Merge `copy` into `here`, which has its ancestry. `ask` is called only for a decision."""
    there = copy.as_version()
    kinship = copy.kinship or _kinship(here, there, copy.printed, past)
    if kinship.relation is Relation.SAME:
        return MergeResult(MergeOutcome.SAME, here)
    if kinship.relation is Relation.OLDER:
        return MergeResult(MergeOutcome.OLDER, here)
    common = copy.likely_origin if kinship.relation is Relation.UNRELATED else kinship.common
    if kinship.rival is not None and not _merge_alike(common, kinship.rival, here, there):
        common = None
    if common is None and copy.printed is not None:
        return _merge_unrelated_sheet(here, copy.printed, there, copy, ask)
    return _merge(common, here, there, copy, ask)


def _merge_alike(first: Document | None, second: Document, here: Document, there: Document) -> bool:
    """Whether it makes no difference from which of two versions the copies are merged."""
    one, other = merge(first, here, there), merge(second, here, there)
    questions = [[(c.where, c.here, c.there) for c in each.conflicts] for each in (one, other)]
    return one.document == other.document and questions[0] == questions[1]


def _merge_unrelated_sheet(
    here: Document, printed: Document, there: Document, copy: IncomingCopy, ask: AskAboutMerge
) -> MergeResult:
    """Merge what was printed, and then what was typed, for which `printed` is a common version."""
    typed = differences(printed, there)
    result = _merge(None, here, printed, copy, ask, typed)
    if result.outcome is not MergeOutcome.MERGED or not typed:
        return result
    confirmed = replace(copy, may_be_another=False, guessed=False)
    result = _merge(printed, result.document, there, confirmed, ask)
    return result if result.outcome is MergeOutcome.MERGED else MergeResult(result.outcome, here)


def _kinship(
    here: Document, there: Document, printed: Document | None, past: EarlierVersions
) -> Kinship[Document]:
    carried = {digest(printed): printed} if printed else {}
    own = set(past.own)
    if may_have_forgotten(here):
        own |= forgotten_since(here, there, past.previous_autosaves())
    return relate(here, there, lambda wanted: past.find(wanted) or carried.get(wanted), own)


def _merge(
    common: Document | None,
    here: Document,
    there: Document,
    copy: IncomingCopy,
    ask: AskAboutMerge,
    also_taken: Sequence[Difference] = (),
) -> MergeResult:
    # Where the kinship is given, the ancestry must not overrule it by calling the copy older.
    ours = edits.put(here, "ancestry.versions", "") if copy.kinship else here
    merged = merge(common, ours, there)
    if merged.conflicts or copy.guessed:
        taken = (*merged.from_there, *also_taken)
        related = common is not None
        is_older = not related and descends_from(here, there)
        decision = ask(MergeQuestion(here, copy, merged.conflicts, taken, related, is_older))
        if isinstance(decision, NoMerge):
            if decision is NoMerge.SEPARATE:
                return MergeResult(MergeOutcome.SEPARATE, here)
            return MergeResult(MergeOutcome.CANCELLED, here)
        merged = merge(common, ours, there, decision)
    if copy.kinship:
        return MergeResult(MergeOutcome.MERGED, mark_as_merge(merged.document, here, there))
    return MergeResult(MergeOutcome.MERGED, merged.document)
