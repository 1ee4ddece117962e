"""Taking the files that come back from the players into the library, and into their party."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from herofolio_desktop import disk, storage
from herofolio_desktop.dialogs import messages
from herofolio_desktop.library.closed_files import add_received
from herofolio_desktop.library.copies import IncomingCopy, MergeOutcome
from herofolio_desktop.tabs.party.members import PartyMembers
from herofolio_desktop.tabs.tab import Tab
from herofolio_desktop.workspace.interface import Workspace
from herofolio_desktop.workspace.merge_notice import UndoableMerges, announce_merges
from herofolio_desktop.workspace.merging import CopyMerge
from herofolio_desktop.workspace.receiving import keep_apart
from herofolio_desktop.workspace.returned_sheets import Arrival, receive_sheet
from herofolio_desktop.workspace.sheet_reading import read_sheets
from herofolio_desktop.workspace.whose_copy import copy_of_file
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character, is_player_character
from herofolio_rules.documents.kinds import FileKind, kind_of
from herofolio_rules.documents.party import Party
from herofolio_rules.errors import HerofolioError


class PartyIntake:
    """One drop of files on a party. A member that we have already is merged."""

    def __init__(self, workspace: Workspace, tab: Tab[Party], members: PartyMembers) -> None:
        self._workspace, self._tab, self._members = workspace, tab, members
        self._merges: list[CopyMerge] = []
        self._failures: list[str] = []

    def take(self, paths: list[Path]) -> list[Path]:
        """Take in the characters. Returns the other files, which are for the window to open."""
        others = []
        for path in paths:
            try:
                if not self._take_file(path):
                    others.append(path)
            except HerofolioError as error:
                self._failures.append(str(error))
        self._workspace.lookup.refresh()
        if changed := [merge for merge in self._merges if merge.changed]:
            self._tab.document.history.push(UndoableMerges(changed, self._tab.banners))
        announce_merges(self._tab.banners, self._merges)
        if self._failures:
            words = "\n\n".join(self._failures)
            messages.say(self._workspace.window(), "Not everything was added", words)
        return others

    @property
    def _party(self) -> Party:
        return self._tab.document.character

    def _take_file(self, path: Path) -> bool:
        """Take in the file's characters. Returns False if it holds something else."""
        if storage.is_game_file(path):
            return False
        if disk.is_sheet(path):
            for returned in read_sheets(self._workspace, path):
                if self._may_join(returned.character, path):
                    self._add_member(receive_sheet(self._workspace, returned, path.name))
            return True
        content, _ = storage.load_any(path, self._workspace.services.games)
        if not is_player_character(content):
            return False
        if self._may_join(content, path):
            self._add_member(self._file_arrival(content, path))
        return True

    def _may_join(self, character: Character, path: Path) -> bool:
        if not is_player_character(character):
            kind = kind_of(character)
            self._failures.append(f"{path}: only characters can join a party, and this is {kind}.")
            return False
        if character.game != self._party.game:
            theirs = self._workspace.services.games.of(character).title
            ours = self._tab.game.title
            self._failures.append(
                f"{path}: this character is for {theirs}, and the party plays {ours}."
            )
            return False
        return True

    def _file_arrival(self, character: Character, path: Path) -> Arrival | None:
        self._workspace.lookup.refresh()
        # A file written by hand has no id, so a member's name is all there is to go by.
        id = character.id or next(self._members_named(character.name), None)
        copy = copy_of_file(self._workspace, edits.put(character, "id", id), path.name)
        if copy is None:
            return None
        location = self._workspace.lookup.find(copy.document.id, character.game, FileKind.CHARACTER)
        if location and location.path is None:
            return Arrival(copy, location.tab)  # It is open from a PDF, and has no file yet.
        return Arrival(copy, location.path if location and location.in_library else None)

    def _members_named(self, name: str) -> Iterator[str]:
        for card in self._workspace.services.catalogue.index.in_library():
            if card.id in self._party.members and card.name == " ".join(name.split()):
                yield card.id

    def _add_member(self, arrival: Arrival | None) -> None:
        id = self._store(arrival) if arrival else None
        if id and id not in self._party.members:
            self._workspace.lookup.refresh()
            self._members.enrol(id)

    def _store(self, arrival: Arrival) -> str | None:
        """Put the copy into the library. Returns its id there, or None if the player cancels."""
        workspace, copy = self._workspace, arrival.copy
        if arrival.ours is not None:
            merge = CopyMerge(workspace, arrival.ours, copy)
            self._merges.append(merge)
            if merge.outcome is MergeOutcome.SEPARATE:
                return keep_apart(workspace, arrival.copy)[0].id
            if not merge.outcome.succeeded:
                return None
            if not isinstance(arrival.ours, Path) and arrival.ours.path is None:
                arrival.ours.autosave.save()
            copy = IncomingCopy(merge.after, copy.source)
        if copy.document.id is None:
            copy = replace(copy, document=edits.with_new_id(copy.document), printed=None)
        if not workspace.lookup.files_like(copy.document):
            add_received(workspace.services.library, copy)
        return copy.document.id
