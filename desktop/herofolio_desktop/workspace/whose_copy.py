"""Which of our documents a copy belongs to, when some with its id have been kept apart."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum

from herofolio_desktop.dialogs import messages
from herofolio_desktop.dialogs.changes import change_list
from herofolio_desktop.library.copies import IncomingCopy, NoMerge
from herofolio_desktop.library.kept_apart import ids_behind, set_apart
from herofolio_desktop.library.lookup import Location
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_rules.documents import edits
from herofolio_rules.documents.ancestry import version_names
from herofolio_rules.documents.differences import differences
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record
from herofolio_rules.text.wording import quoted


class _Answer(StrEnum):
    CANCEL = "Cancel"
    YES = "Yes"
    # Enter presses the last one, and this one mixes nobody.
    NO = "No, somebody else's"


@record
class Candidate:
    """A document of ours that a copy may belong to."""

    location: Location[OpenTab]
    # As it is now, with its ancestry.
    document: Document

    @property
    def title(self) -> str:
        """Its name, with any number that its file has to tell it from a namesake."""
        path, name = self.location.path, self.document.name
        return quoted(path.stem if path and path.stem.startswith(name) else name, "your copy")


def load_candidate(workspace: Workspace, location: Location[OpenTab]) -> Candidate:
    """Load what is at `location`, or raise a HerofolioError."""
    document = location.load(workspace.services.games)
    if tab := location.tab:
        document = tab.autosave.file.stamp(document)
    return Candidate(location, document)


def find_candidates(workspace: Workspace, ids: Iterable[str], like: Document) -> list[Candidate]:
    """Our documents with these ids that are of the same game and kind as `like`."""
    candidates = []
    for id in ids:
        if location := workspace.lookup.find(id, like.game, kind_of(like)):
            try:
                candidates.append(load_candidate(workspace, location))
            except HerofolioError as error:
                # Going on without it could give its copy to somebody else.
                message = f"This may be a copy of one of yours that can't be read. {error}"
                raise HerofolioError(message) from error
    return candidates


def closest_by_ancestry(candidates: Sequence[Candidate], copy: Document) -> list[Candidate]:
    """Those that have the latest version that any of them shares with `copy`."""
    known = [(each, set(version_names(each.document))) for each in candidates]
    for name in reversed(version_names(copy)):
        if sharing := [each for each, names in known if name in names]:
            return sharing
    return list(candidates)


def choose_candidate(
    workspace: Workspace, candidates: Sequence[Candidate], copy: Document, source: str
) -> Candidate | NoMerge:
    """Go by the ancestry, or else by the names, or else ask about each candidate in turn."""
    closest = closest_by_ancestry(candidates, copy)
    # A lone candidate proves nothing: the copy may be of one that has been deleted.
    if len(closest) == 1 and len(candidates) > 1:
        return closest[0]
    named = [each for each in closest if folded(each.document.name) == folded(copy.name)]
    if len(named) > 1:
        named = [each for each in named if folded(each.document.player) == folded(copy.player)]
    if len(named) == 1:
        return named[0]
    compared = [(differences(each.document, copy), each) for each in closest]
    for changes, each in sorted(compared, key=lambda pair: len(pair[0])):
        title = f"Is this a copy of {each.title}?"
        words = (
            f"You have kept copies of this one apart, and {source} doesn't show which it belongs "
            f"to. This is how it differs from {each.title}."
        )
        parent, details = workspace.window(), change_list(changes)
        answer = messages.ask(parent, title, words, *_Answer, details=details)
        if answer is not _Answer.NO:
            return each if answer is _Answer.YES else NoMerge.CANCEL
    return NoMerge.SEPARATE


def rivals_for(workspace: Workspace, copy: Document) -> list[Candidate]:
    """All that `copy` may belong to. It is empty if the id alone settles that."""
    if not copy.id or len(ids := ids_behind(workspace.services.library, copy.id)) == 1:
        return []
    workspace.lookup.refresh()
    candidates = find_candidates(workspace, ids, copy)
    return candidates if any(each.document.id != copy.id for each in candidates) else []


def copy_of_file(workspace: Workspace, document: Document, source: str) -> IncomingCopy | None:
    """A file's document, with the id that it has here. Returns None if the player cancels."""
    copy = IncomingCopy(document, source, may_be_another=True)
    if not (rivals := rivals_for(workspace, document)):
        return copy
    chosen = choose_candidate(workspace, rivals, document, source)
    if isinstance(chosen, Candidate):
        return replace(copy, document=edits.put(document, "id", chosen.document.id))
    return set_apart(workspace.services.library, copy) if chosen is NoMerge.SEPARATE else None
