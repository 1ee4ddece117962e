"""Back up everything, and Restore a backup."""

import time
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop

from herofolio_desktop import disk
from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.library.backup import Backup, open_backup, write_backup
from herofolio_desktop.library.index import BIN
from herofolio_desktop.library.meeting import Copy, Outcome
from herofolio_desktop.library.restoring import Restored, Restorer, document_in
from herofolio_desktop.library.stores import Store
from herofolio_desktop.names import free_path
from herofolio_desktop.workspace.interface import Workspace
from herofolio_desktop.workspace.merging import Meeting, announce
from herofolio_desktop.workspace.services import Services
from herofolio_desktop.workspace.text_size import TextSize
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import counted

_FAILURES_SHOWN = 8


class _Progress:
    """Says how far a long job has come, and lets the window paint meanwhile."""

    def __init__(self, services: Services, doing: str) -> None:
        self._services, self._doing = services, doing
        self._next_report = time.monotonic() + 0.5

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() > self._next_report:
            self._services.tell(f"{self._doing}: {done:,} of {total:,} files")
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            self._next_report = time.monotonic() + 0.5


def back_up(window: Workspace) -> None:
    services, parent = window.services, window.window()
    suggestion = free_path(services.folder, f"Herofolio backup {date.today()}", ".zip")
    path = file_dialogs.file_to_write(parent, "Back up everything", "Zip archive", suggestion)
    if path is None:
        return
    for tab in window.open_tabs:
        tab.autosave.flush()
    with messages.busy():
        # An earlier backup isn't put inside the library, where the next one would include it.
        note = _set_earlier_backup_aside(path)
        failures = write_backup(services.library, path, _Progress(services, "Backing up"))
    if failures:
        words = f"{path.name} has everything but {counted(len(failures), 'file')}. {note}"
        messages.say(parent, "The backup isn't complete", _with_failures(words, failures))
    else:
        services.tell(f"Everything is backed up in {path.name}. {note}".strip())


def _set_earlier_backup_aside(path: Path) -> str:
    if not path.is_file():
        return ""
    aside = disk.rename(path, free_path(path.parent, f"{path.stem} (earlier)", path.suffix))
    return f"The one that was there is now {aside.name}."


def choose_and_restore(window: Workspace) -> None:
    parent, folder = window.window(), window.services.folder
    for path in file_dialogs.files_to_open(
        parent, "Restore a backup", "Zip archives (*.zip)", folder
    ):
        restore(window, path)


def restore(window: Workspace, path: Path) -> None:
    """Add what the backup holds, merge what the library has too, and say what came of it."""
    services = window.services
    for tab in window.open_tabs:
        tab.autosave.flush()
    with open_backup(path) as backup:
        with messages.busy():
            restorer = Restorer(backup, services.library, _LibraryAsItIs(window).find_same)
            restored = restorer.restore(_Progress(services, "Restoring"))
            services.catalogue.refresh_now()
        meetings = _merge_all(window, backup, restored)
    announce(window.banners, [meeting for meeting in meetings if meeting.changed])
    for key, value in restored.preferences.items():
        services.settings[key] = value
    services.theme.choose(services.settings["theme"])
    TextSize(window.window(), services).apply()
    title = "The backup is partly restored" if restored.failures else "The backup is restored"
    words = _with_failures(_summary(restored, meetings), restored.failures)
    messages.say(window.window(), title, words)


class _LibraryAsItIs:
    """Remembers which file holds what, before a backup adds more."""

    def __init__(self, window: Workspace) -> None:
        window.services.catalogue.refresh_now()
        index = window.services.catalogue.index
        binned = [card for card in index.cards.values() if card.place == BIN]
        # Of several with one id the last counts, and that is to be the library's main one.
        in_library = [index.with_id(card.id)[0] for card in index.in_library() if card.id]
        self._paths = {(c.id, c.game, c.kind): c.path for c in (*binned, *in_library) if c.id}

    def find_same(self, document: Character) -> Path | None:
        return self._paths.get((document.id or "", document.game, kind_of(document)))


def _merge_all(window: Workspace, backup: Backup, restored: Restored) -> list[Meeting]:
    meetings = []
    for path, member in restored.to_merge:
        try:
            if document := document_in(backup.read(member)):
                meetings.append(Meeting(window, path, Copy(document, "the backup")))
        except HerofolioError as error:
            restored.failures.append(str(error))
    return meetings


def _summary(restored: Restored, meetings: list[Meeting]) -> str:
    outcomes = [meeting.outcome for meeting in meetings if not meeting.changed]
    merged = len(meetings) - len(outcomes)
    same = restored.already_here + outcomes.count(Outcome.SAME)
    left = len(outcomes) - outcomes.count(Outcome.SAME)
    counts = {
        "Added to your library": restored.added,
        "Merged with your own copy": merged,
        "The same as your own copy": same,
        "Left as you have it, with the backup's copy among its earlier versions": left,
        "Added to the bin": restored.binned,
        "Packs and entries of your own pack": restored.stored[Store.PACKS],
        "Earlier versions": restored.stored[Store.VERSIONS],
        "Replaced files": restored.stored[Store.REPLACED],
        "Unsaved changes, which are offered when Herofolio next starts": restored.drafts,
    }
    lines = [f"{what}: {count:,}" for what, count in counts.items() if count]
    return "\n".join(lines) or "Nothing was added."


def _with_failures(words: str, failures: list[str]) -> str:
    paragraphs = [words.strip(), *failures[:_FAILURES_SHOWN]]
    if len(failures) > _FAILURES_SHOWN:
        paragraphs.append(f"And {len(failures) - _FAILURES_SHOWN:,} more.")
    return "\n\n".join(paragraphs)
