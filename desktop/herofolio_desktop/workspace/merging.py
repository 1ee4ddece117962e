"""Merging a copy into one of our documents, open or closed, and saying what came of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QUndoCommand

from herofolio_desktop.dialogs import messages
from herofolio_desktop.dialogs.banners import Banners
from herofolio_desktop.dialogs.changes import MERGE_NOTICE, ask_about, show_changes
from herofolio_desktop.dialogs.merge_dialog import ask_player
from herofolio_desktop.library.history import merge_into_file
from herofolio_desktop.library.kept_file import KeptFile
from herofolio_desktop.library.meeting import STRANGERS, Copy, Outcome
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_forms.binding.timeline import UndoStep
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.differences import Change, differences
from herofolio_rules.documents.merging import replay
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import counted, listed, quoted


class Meeting:
    """One copy meeting one document of ours, which is in a tab or else in the file at `path`."""

    def __init__(self, window: Workspace, ours: OpenTab | Path, copy: Copy) -> None:
        """Merge at once. The player sees the merge screen only if something needs deciding."""
        self.window, self.copy, self._ours = window, copy, ours
        self._file: KeptFile | None = None
        self._step: UndoStep[Character] | None = None
        self._undone = False
        ask = partial(ask_player, window.window(), window.services.theme)
        if isinstance(place := self._place(), Path):
            self._file = KeptFile.open(window.services.home, place)
            self.outcome, self.before = merge_into_file(self._file, place, copy, ask)
            self.after = self._file.saved
            window.services.catalogue.refresh_now()
        else:
            self.outcome, self._step = place.autosave.merge(copy, ask)
            self.before = self._step.before if self._step else place.document.character
            self.after = self._step.after if self._step else self.before

    @property
    def changed(self) -> bool:
        return self.before != self.after

    @property
    def name(self) -> str:
        return quoted(self.after.name, "your copy")

    def undo(self) -> None:
        """Take the merge back, and leave whatever has been changed since."""
        undone_in_its_tab = self._step is not None and self._step.result is None
        if self.changed and not self._undone and not undone_in_its_tab:
            self._turn(self.after, self.before)
            self._undone = True

    def redo(self) -> None:
        if self._undone:
            self._turn(self.before, self.after)
            self._undone = False

    def compare(self) -> "Meeting":
        """Meet again as if there were no common version, so that every difference is offered."""
        return Meeting(self.window, self._ours, replace(self.copy, kinship=STRANGERS))

    def _place(self) -> OpenTab | Path:
        """Where our document is now. It may have been opened, closed or renamed meanwhile."""
        if not isinstance(self._ours, Path) and self._ours in self.window.open_tabs:
            return self._ours
        path = self._ours if isinstance(self._ours, Path) else self._ours.path
        if path is None or not path.exists():
            path = next(iter(self.window.lookup.files_like(self.copy.document)), path)
        if path is None:
            raise HerofolioError("It has been closed without being saved.")
        tab: OpenTab | None = self.window.lookup.tab_for(path)
        return tab or path

    def _turn(self, old: Character, new: Character) -> None:
        def turned(now: Character) -> Character:
            if now.id != old.id:
                raise HerofolioError(f"{self.name} isn't in that file any more.")
            return edits.put(replay(old, new, now), "ancestry", new.ancestry)

        if not isinstance(place := self._place(), Path):
            place.document.edit(turned)
            place.autosave.flush()
            return
        # The file object of the merge itself can also take back the ancestors that came with it.
        if not self._file or self._file.path != place or self._file.look(closely=True):
            self._file = KeptFile.open(self.window.services.home, place)
        self._file.write(turned(self._file.saved), place)
        self.window.services.catalogue.refresh_now()


class MeetingsStep(QUndoCommand):
    """Merges into other documents, as a step in the history of the tab that they came through."""

    def __init__(self, meetings: Sequence[Meeting], banners: Banners) -> None:
        super().__init__()
        self._meetings, self._banners = meetings, banners

    def undo(self) -> None:
        self._banners.clear(MERGE_NOTICE)
        with messages.reporting(self._banners):
            _undo_all(self._meetings)

    def redo(self) -> None:
        with messages.reporting(self._banners):
            for meeting in self._meetings:
                meeting.redo()


def merge_into(
    window: Workspace, path: Path, copy: Character, source: str, *, quiet: bool = False
) -> Outcome:
    """Merge `copy`, which the player knows as `source`, into the document at `path`.

    A notice says what came of it. `quiet` leaves that out unless something has changed.
    """
    meeting = Meeting(window, path, Copy(copy, source))
    if meeting.changed or not quiet:
        announce(window.banners, [meeting])
    return meeting.outcome


def announce(
    banners: Banners, meetings: Sequence[Meeting], separate: Callable[[], object] | None = None
) -> None:
    """Say in one notice what came of these meetings, and offer the way back.

    `separate` opens or stores the copy as a document of its own.
    """
    settled = [meeting for meeting in meetings if meeting.outcome.settled]
    if not settled:
        return
    answers: dict[str, Callable[[], object]] = {}
    if changed := [meeting for meeting in settled if meeting.changed]:
        answers["See what changed"] = partial(_show, banners, changed, meetings, separate)
        answers["Undo the merge"] = partial(_undo_all, changed)
    elif len(settled) == 1 and settled[0].outcome is Outcome.OLDER:
        answers["Compare them"] = partial(_compare, banners, settled[0], separate)
    if separate and settled[0].outcome is not Outcome.SAME:
        answers["Keep them apart"] = partial(_part, changed, separate)
    words = _sentence(settled[0]) if len(settled) == 1 else _summary(settled)
    banners.clear(MERGE_NOTICE)
    banners.post(MERGE_NOTICE, words, {**answers, "OK": lambda: None})


def keep_apart(window: Workspace, copy: Copy) -> tuple[Character, Path]:
    """Put the copy into the library with an id of its own. Returns it, and where it is."""
    another = edits.with_new_id(copy.document)
    if copy.own_id:
        another = edits.put(another, "id", copy.own_id)
    path = window.services.library.add(another.name, files.to_bytes(another))
    window.lookup.refresh()
    window.services.tell(f"The other one is in your library as {path.name}.")
    return another, path


def _sentence(meeting: Meeting) -> str:
    source, name = meeting.copy.source, meeting.name
    if meeting.changed:
        changes = counted(len(differences(meeting.before, meeting.after)), "change")
        return f"Merged {changes} from {source} into {name}."
    if meeting.outcome is Outcome.OLDER:
        return f"Nothing has changed: {source} is an older copy of {name}, or was merged before."
    if meeting.outcome is Outcome.SAME:
        return f"Nothing has changed: {source} is the same as the {name} that you have."
    return f"Nothing has changed: {name} already has all that you wanted from {source}."


def _summary(meetings: Sequence[Meeting]) -> str:
    changed = [meeting.name for meeting in meetings if meeting.changed]
    older = [meeting.name for meeting in meetings if meeting.outcome is Outcome.OLDER]
    sentences = [f"Merged the changes to {_some(changed)}." if changed else "Nothing has changed."]
    if older:
        sentences.append(f"What came for {_some(older)} was older, and changes nothing.")
    return " ".join(sentences)


def _some(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    return listed(names if len(names) <= 6 else [*names[:5], f"{len(names) - 5} more"], "and")


def _show(
    banners: Banners,
    changed: Sequence[Meeting],
    meetings: Sequence[Meeting],
    separate: Callable[[], object] | None,
) -> None:
    announce(banners, meetings, separate)  # Looking is no answer, so the notice stays.
    if len(changed) == 1:
        show_changes(banners, changed[0].before, changed[0].after)
        return
    changes = [
        Change(f"{meeting.name} › {change.where}", change.what)
        for meeting in changed
        for change in differences(meeting.before, meeting.after)
    ]
    ask_about(banners, "What changed", "Undo takes all of this back.", changes, "OK")


def _compare(banners: Banners, meeting: Meeting, separate: Callable[[], object] | None) -> None:
    again = meeting.compare()
    if again.outcome is Outcome.SEPARATE and separate:
        separate()
    announce(banners, [again], separate)


def _part(changed: Sequence[Meeting], separate: Callable[[], object]) -> None:
    _undo_all(changed)
    separate()


def _undo_all(meetings: Sequence[Meeting]) -> None:
    for meeting in reversed(meetings):
        meeting.undo()
