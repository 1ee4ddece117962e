"""What happens when a copy meets the document that we have. It touches no file and no screen."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import (
    Kinship,
    Relation,
    descended,
    digest,
    of_merge,
    relate,
)
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.differences import Change, differences
from herofolio_rules.documents.merging import Conflict, Pick, merge

# For a copy of which it is known that no common version can be trusted.
STRANGERS: Kinship[Character] = Kinship(Relation.UNRELATED, None)


@dataclass(frozen=True)
class Copy:
    """Another copy of one of our documents: from a file, a sheet, a draft or a backup."""

    document: Character
    # What the player calls it, in the middle of a sentence: a file's name, or "your draft".
    source: str
    # For a sheet: the character as it was printed. `document` also has what was typed on it.
    printed: Character | None = None
    # The version that it most likely began as, which is used if its ancestry names none.
    likely_origin: Character | None = None
    # How it is related to ours, where that is known better than its ancestry could say.
    kinship: Kinship[Character] | None = None
    # The player may say that it is another character altogether.
    may_be_another: bool = False
    # Only its name says that it is ours, so the player is asked even if nothing conflicts.
    guessed: bool = False
    # The id that it is to have if it is another character. Without one, it gets a new id.
    own_id: str = ""
    # The headings of our side and of the copy's, on the merge screen.
    sides: tuple[str, str] = ("Mine", "Theirs")

    def as_version(self) -> Character:
        """Return the document with an ancestry that includes what was printed."""
        if self.printed is None:
            return self.document
        if self.document == self.printed:
            return self.printed
        return descended(self.document, self.printed)


@dataclass(frozen=True)
class Past:
    """The earlier versions of our document."""

    find: Callable[[str], Character | None]
    # Digests of versions that were ours, although our ancestry doesn't name them.
    own: Collection[str] = ()


@dataclass(frozen=True)
class Question:
    """All that the player needs in order to decide a merge."""

    here: Character
    copy: Copy
    conflicts: Sequence[Conflict]
    # What comes from the copy whatever the player picks.
    taken: Sequence[Change]
    # Whether there is a common version. Without one, every difference is a conflict.
    related: bool

    def first_picks(self) -> dict[str, Pick]:
        """Return what is ticked at first, by each conflict's key. None of it removes our words."""
        return {conflict.key: self._first_pick(conflict) for conflict in self.conflicts}

    def _first_pick(self, conflict: Conflict) -> Pick:
        if self.related:
            return Pick.BOTH if conflict.can_keep_both else Pick.HERE
        return Pick.HERE if conflict.here else Pick.THERE


class Refusal(Enum):
    """The answers that merge nothing."""

    CANCEL = auto()
    SEPARATE = auto()


Decision = Mapping[str, Pick] | Refusal
Ask = Callable[[Question], Decision]


class Outcome(Enum):
    MERGED = auto()
    SAME = auto()
    OLDER = auto()
    CANCELLED = auto()
    # The player says that the copy is another character.
    SEPARATE = auto()

    @property
    def settled(self) -> bool:
        """Whether our document now has all of the copy that the player wants."""
        return self in (Outcome.MERGED, Outcome.SAME, Outcome.OLDER)


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    # What our document is to be. After a merge it has both ancestries.
    document: Character


def never_ask(question: Question) -> Decision:
    """The `Ask` for a merge that goes ahead only if it needs no decision."""
    return Refusal.CANCEL


def meet(here: Character, copy: Copy, past: Past, ask: Ask) -> Result:
    """Merge `copy` into `here`, which has its ancestry. `ask` is called only for a decision."""
    there = copy.as_version()
    kinship = copy.kinship or _kinship(here, there, copy.printed, past)
    if kinship.relation is Relation.SAME:
        return Result(Outcome.SAME, here)
    if kinship.relation is Relation.OLDER:
        return Result(Outcome.OLDER, here)
    common = kinship.common or copy.likely_origin
    if common is None and copy.printed is not None:
        # Whatever the printed character is to ours, it is the origin of what was typed on it.
        typed = differences(copy.printed, there)
        result = _merge(None, here, copy.printed, copy, ask, typed)
        if result.outcome is not Outcome.MERGED or not typed:
            return result
        confirmed = replace(copy, may_be_another=False, guessed=False)
        result = _merge(copy.printed, result.document, there, confirmed, ask)
        return result if result.outcome is Outcome.MERGED else Result(result.outcome, here)
    return _merge(common, here, there, copy, ask)


def _kinship(
    here: Character, there: Character, printed: Character | None, past: Past
) -> Kinship[Character]:
    carried = {digest(printed): printed} if printed else {}
    return relate(here, there, lambda wanted: past.find(wanted) or carried.get(wanted), past.own)


def _merge(
    common: Character | None,
    here: Character,
    there: Character,
    copy: Copy,
    ask: Ask,
    also_taken: Sequence[Change] = (),
) -> Result:
    # Where the kinship is given, the ancestry must not overrule it by calling the copy older.
    ours = edits.put(here, "ancestry.versions", "") if copy.kinship else here
    merged = merge(common, ours, there)
    if merged.conflicts or copy.guessed:
        taken = (*merged.from_there, *also_taken)
        decision = ask(Question(here, copy, merged.conflicts, taken, common is not None))
        if isinstance(decision, Refusal):
            separate = decision is Refusal.SEPARATE
            return Result(Outcome.SEPARATE if separate else Outcome.CANCELLED, here)
        merged = merge(common, ours, there, decision)
    if copy.kinship:
        return Result(Outcome.MERGED, of_merge(merged.document, here, there))
    return Result(Outcome.MERGED, merged.document)
