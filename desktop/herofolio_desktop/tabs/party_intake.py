"""Taking the files that come back from the players into the library, and into their party."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from herofolio_desktop import disk, storage
from herofolio_desktop.dialogs import messages
from herofolio_desktop.games import GAMES
from herofolio_desktop.library.history import add_received
from herofolio_desktop.library.meeting import Copy, Outcome
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_desktop.workspace.merging import Meeting, MeetingsStep, announce, keep_apart
from herofolio_desktop.workspace.returned_sheets import Arrival, sheet_arrival
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.documents.packs import Pack
from herofolio_rules.documents.party import Party
from herofolio_rules.errors import HerofolioError


class PartyIntake:
    """One drop of files on a party. A member that we have already is merged."""

    def __init__(self, window: Workspace, tab: OpenTab) -> None:
        self._window, self._tab = window, tab
        self._meetings: list[Meeting] = []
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
        self._window.lookup.refresh()
        if changed := [meeting for meeting in self._meetings if meeting.changed]:
            self._tab.document.history.push(MeetingsStep(changed, self._tab.banners))
        announce(self._tab.banners, self._meetings)
        if self._failures:
            words = "\n\n".join(self._failures)
            messages.say(self._window.window(), "Not everything was added", words)
        return others

    @property
    def _party(self) -> Party:
        party: Party = self._tab.document.character
        return party

    def _take_file(self, path: Path) -> bool:
        """Returns whether the file holds characters."""
        if disk.is_pdf(path):
            for returned in storage.load_pdf(path):
                if self._may_join(returned.character, path):
                    self._seat(sheet_arrival(self._window, returned, path.name))
            return True
        thing, _ = storage.load_any(path)
        if isinstance(thing, Pack) or kind_of(thing) != "character":
            return False
        if self._may_join(thing, path):
            self._seat(self._file_arrival(thing, path))
        return True

    def _may_join(self, character: Character, path: Path) -> bool:
        if (kind := kind_of(character)) != "character":
            self._failures.append(f"{path}: only characters can join a party, and this is {kind}.")
            return False
        if character.game != self._party.game:
            theirs, ours = GAMES[character.game].title, GAMES[self._party.game].title
            self._failures.append(
                f"{path}: this character is for {theirs}, and the party plays {ours}."
            )
            return False
        return True

    def _file_arrival(self, character: Character, path: Path) -> Arrival:
        self._window.lookup.refresh()
        # A file written by hand has no id, so a member's name is all there is to go by.
        id = character.id or next(self._members_named(character.name), None)
        location = self._window.lookup.find(id, character.game, "character")
        copy = Copy(edits.put(character, "id", id), path.name, may_be_another=True)
        if location and location.path is None:
            return Arrival(copy, location.tab)  # It is open from a PDF, and has no file yet.
        return Arrival(copy, location.path if location and location.in_library else None)

    def _members_named(self, name: str) -> Iterator[str]:
        for card in self._window.services.catalogue.index.in_library():
            if card.id in self._party.members and card.name == " ".join(name.split()):
                yield card.id

    def _seat(self, arrival: Arrival | None) -> None:
        id = self._store(arrival) if arrival else None
        if id and id not in self._party.members:
            self._tab.document.edit(lambda party: edits.append(party, "members", id))
            self._tab.autosave.flush()

    def _store(self, arrival: Arrival) -> str | None:
        """Put the copy into the library. Returns its id there, or None if the player cancels."""
        window, copy = self._window, arrival.copy
        if arrival.ours is not None:
            meeting = Meeting(window, arrival.ours, copy)
            self._meetings.append(meeting)
            if meeting.outcome is Outcome.SEPARATE:
                return keep_apart(window, arrival.copy)[0].id
            if not meeting.outcome.settled:
                return None
            if not isinstance(arrival.ours, Path) and arrival.ours.path is None:
                arrival.ours.autosave.save()
            copy = Copy(meeting.after, copy.source)
        if copy.document.id is None:
            copy = replace(copy, document=edits.with_new_id(copy.document), printed=None)
        if not window.lookup.files_like(copy.document):
            add_received(window.services.library, copy)
        return copy.document.id


def take_copy(window: Workspace, document: Character, source: str = "that file") -> Path | None:
    """Put a copy into the library, or merge it into ours. Returns where it is, unless cancelled."""
    copy = Copy(document, source, may_be_another=True)
    if not (paths := window.lookup.files_like(document)):
        return add_received(window.services.library, copy)
    meeting = Meeting(window, paths[0], copy)
    if meeting.outcome is Outcome.SEPARATE:
        return keep_apart(window, copy)[1]
    announce(window.banners, [meeting], partial(keep_apart, window, copy))
    return paths[0] if meeting.outcome.settled else None
