"""A PDF of ours coming back: whose sheet it is, and what the player takes from it."""

from dataclasses import replace
from pathlib import Path

from herofolio_desktop.library.copies import IncomingCopy, NoMerge
from herofolio_desktop.library.kept_apart import SheetCopy, set_apart
from herofolio_desktop.library.sheet_owners import (
    SheetOwner,
    copy_from_sheet,
    describe_return,
    find_owner,
    merged_from,
    read_onto_owner,
    read_with,
    with_gaps_filled,
)
from herofolio_desktop.library.sheet_returns import Order, SheetReturn, order_of, read_returns
from herofolio_desktop.library.stores import versions_folder_name
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_desktop.workspace.sheet_questions import (
    OrderAnswer,
    ask_about_order,
    let_player_review,
)
from herofolio_desktop.workspace.whose_copy import (
    Candidate,
    choose_candidate,
    find_candidates,
    load_candidate,
    rivals_for,
)
from herofolio_rules.documents.ancestry import Kinship, Relation, version_names
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.differences import differences
from herofolio_rules.documents.model import folded
from herofolio_rules.printed.returned_sheet import ReturnedSheet
from herofolio_rules.records import record


@record
class Arrival:
    """A copy that has come in, and the document of ours that it is a copy of, if we have one."""

    copy: IncomingCopy
    ours: OpenTab | Path | None


def receive_sheet(workspace: Workspace, returned: ReturnedSheet, source: str) -> Arrival | None:
    """Work out what a sheet brings and for whom. Returns None if the player cancels."""
    return _SheetIntake(workspace, returned, source).receive()


class _SheetIntake:
    """One sheet on its way in. If it has been here before, it is merged from what it held then."""

    def __init__(self, workspace: Workspace, returned: ReturnedSheet, source: str) -> None:
        self._workspace, self._returned, self._source = workspace, returned, source
        self._library, self._games = workspace.services.library, workspace.services.games
        self._returns = read_returns(self._library, returned.save.sheet_id) if returned.save else []
        self._number = max((each.number for _, each in self._returns), default=0) + 1

    @property
    def _now(self) -> SheetReturn | None:
        return describe_return(self._returned, self._number)

    def receive(self) -> Arrival | None:
        owner = self._find_owner()
        if owner is NoMerge.CANCEL:
            return None
        if not isinstance(owner, SheetOwner):
            return self._as_new(apart=owner is NoMerge.SEPARATE)
        if self._returned.fields_only:
            again = read_onto_owner(self._returned, owner, self._games)
            self._returned = replace(again, save=self._returned.save)
        if self._returns:
            ours = load_candidate(self._workspace, owner.location)
            if returns := self._returns_to(ours):
                return self._receive_again(owner, ours, returns)
        return self._arrival(owner, self._take(owner))

    def _find_owner(self) -> SheetOwner[OpenTab] | NoMerge | None:
        workspace, sheet = self._workspace, self._returned.character
        owner = find_owner(workspace.lookup, workspace.services.catalogue.index, self._returned)
        if not sheet.id:
            # Any number of players may have a copy of one blank, each with a name of its own.
            ids = {each.owner for _, each in self._returns if each.owner and self._has_names(each)}
            known = self._having_this_pdf(find_candidates(workspace, sorted(ids), sheet))
            return SheetOwner(known[0].location, known[0].document.id) if known else owner
        if not (rivals := rivals_for(workspace, sheet)):
            return owner
        chosen = self._choose(rivals)
        if isinstance(chosen, NoMerge):
            return chosen
        return SheetOwner(chosen.location, chosen.document.id)

    def _choose(self, rivals: list[Candidate]) -> Candidate | NoMerge:
        """Choose among characters that were kept apart: by the PDF, by its names, or by asking."""
        named = [each for each in rivals if any(map(self._has_names, self._returns_to(each)[-1:]))]
        likely = self._having_this_pdf(named) or self._having_this_pdf(rivals)
        # A name that nobody typed is also on the copies that have never been here.
        if not likely and all(map(self._returns_to, rivals)):
            likely = named
        if len(likely) == 1:
            return likely[0]
        return choose_candidate(self._workspace, rivals, self._returned.character, self._source)

    def _has_names(self, earlier: SheetReturn) -> bool:
        """Whether the sheet still has the names that it had at an earlier return."""
        sheet = self._returned.character
        is_same_player = folded(earlier.player) in ("", folded(sheet.player))
        return is_same_player and folded(earlier.name) == folded(sheet.name)

    def _having_this_pdf(self, candidates: list[Candidate]) -> list[Candidate]:
        """Those into which this PDF was merged, at this save or at another."""
        if (now := self._now) is None:
            return []
        return [
            candidate
            for candidate in candidates
            if any(
                each.is_saved_within(now) or now.is_saved_within(each)
                for each in self._returns_to(candidate)
            )
        ]

    def _returns_to(self, ours: Candidate) -> list[SheetReturn]:
        """The sheet's returns that were merged into `ours` and not undone, the first one first."""
        key = Versions(self._library.home, ours.document.id, ours.location.path).key
        merged = set(version_names(ours.document))
        return [each for folder, each in self._returns if folder == key and each.version in merged]

    def _receive_again(
        self, owner: SheetOwner[OpenTab], ours: Candidate, returns: list[SheetReturn]
    ) -> Arrival | None:
        """Take in a sheet that has been merged into `ours` before."""
        as_it_came, last = self._returned, returns[-1]
        self._returned = with_gaps_filled(as_it_came, last, ours.document, self._games)
        now = self._now
        assert now
        order, is_renamed = order_of(now, returns), now.renames(last, as_it_came.printed)
        was_here = any(now.is_saved_within(each) for each in returns)
        if order is Order.OLDER and (was_here or not now.typed or not is_renamed):
            older = copy_from_sheet(as_it_came, as_it_came.character, owner, self._source)
            older = replace(older, kinship=Kinship(Relation.OLDER, None), record=now)
            return Arrival(older, owner.location.tab or owner.location.path)
        # About an owner that is only guessed, the merge screen asks anyway.
        if owner.guessed or (order is Order.NEWER and not is_renamed):
            return self._merge_from(last, owner, ours)
        then = read_with(self._returned, last.typed, ours.document, self._games)
        changes, parent = differences(then, self._returned.character), self._workspace.window()
        answer = ask_about_order(parent, ours.title, self._source, changes, is_renamed=is_renamed)
        if answer is OrderAnswer.CANCEL:
            return None
        if answer is OrderAnswer.LATER:
            return self._merge_from(last, owner, ours)
        self._returned = as_it_came
        if answer is OrderAnswer.APART:
            return self._as_new(apart=True)
        if shared := [each for each in returns if each.is_saved_within(now)]:
            return self._merge_from(shared[-1], owner, ours)
        return self._arrival(owner, self._take(owner))

    def _merge_from(
        self, earlier: SheetReturn, owner: SheetOwner[OpenTab], ours: Candidate
    ) -> Arrival | None:
        copy = self._take(owner)
        if copy and copy.record:
            then = read_with(self._returned, earlier.typed, ours.document, self._games)
            copy = merged_from(copy, then, earlier)
        return self._arrival(owner, copy)

    def _take(self, owner: SheetOwner[OpenTab] | None, *, review: bool = False) -> SheetCopy | None:
        """What the player takes from the sheet, or None if they cancel."""
        returned = self._returned
        written: Character | None = returned.character
        # A merge says afterwards what it took, so it needs asking first only about what it can't.
        if returned.remarks or review:
            written = let_player_review(self._workspace.window(), returned)
        if written is None:
            return None
        copy = copy_from_sheet(returned, written, owner, self._source)
        is_declined = written == returned.printed and written != returned.character
        return copy if is_declined else replace(copy, record=self._now)

    def _as_new(self, *, apart: bool) -> Arrival | None:
        if (copy := self._take(None, review=not apart)) is None:
            return None
        if apart:
            return Arrival(set_apart(self._library, copy), None)
        if copy.document.id and self._returned.was_written_on:
            copy.remember(self._library, versions_folder_name(copy.document.id))
        return Arrival(copy, None)

    def _arrival(self, owner: SheetOwner[OpenTab], copy: SheetCopy | None) -> Arrival | None:
        if copy is None:
            return None
        path = owner.location.path
        copy.remember(self._library, Versions(self._library.home, owner.id, path).key)
        return Arrival(copy, owner.location.tab or path)
