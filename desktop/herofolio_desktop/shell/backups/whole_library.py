"""Back up everything, and Restore a backup."""

import time
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop

from herofolio_desktop import disk
from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.library.backup import Backup, open_backup, write_backup
from herofolio_desktop.library.cards import BIN
from herofolio_desktop.library.copies import IncomingCopy, MergeOutcome
from herofolio_desktop.library.restoring import Restored, Restorer, document_in
from herofolio_desktop.library.stores import Store
from herofolio_desktop.names import free_path
from herofolio_desktop.workspace.interface import Workspace, save_open_tabs
from herofolio_desktop.workspace.merge_notice import announce_merges
from herofolio_desktop.workspace.merging import CopyMerge
from herofolio_desktop.workspace.services import Services
from herofolio_desktop.workspace.text_size import TextSize
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.kinds import kind_of
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import counted

_FAILURES_SHOWN = 8
_REPORT_EVERY_SECONDS = 0.5


class _Progress:
    """Says how far a long job has come, and lets the window paint meanwhile."""

    def __init__(self, services: Services, doing: str) -> None:
        self._services, self._doing = services, doing
        self._next_report = time.monotonic() + _REPORT_EVERY_SECONDS

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() > self._next_report:
            self._services.tell(f"{self._doing}: {done:,} of {total:,} files")
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            self._next_report = time.monotonic() + _REPORT_EVERY_SECONDS


def back_up(workspace: Workspace) -> None:
    """Ask where to put a backup of the whole library, and write it."""
    services, parent = workspace.services, workspace.window()
    suggestion = free_path(services.folder, f"Herofolio backup {date.today()}", ".zip")
    path = file_dialogs.file_to_write(parent, "Back up everything", "Zip archive", suggestion)
    if path is None:
        return
    save_open_tabs(workspace)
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


def choose_and_restore(workspace: Workspace) -> None:
    """Ask which backups to restore, and restore them."""
    parent, folder = workspace.window(), workspace.services.folder
    for path in file_dialogs.files_to_open(
        parent, "Restore a backup", "Zip archives (*.zip)", folder
    ):
        restore(workspace, path)


def restore(workspace: Workspace, path: Path) -> None:
    """Add what the backup holds, merge what the library has too, and say what came of it."""
    services = workspace.services
    save_open_tabs(workspace)
    with open_backup(path) as backup:
        with messages.busy():
            find_same = _LibraryAsItIs(workspace).find_same
            restorer = Restorer(backup, services.library, find_same, services.games)
            restored = restorer.restore(_Progress(services, "Restoring"))
            services.game_files.refresh()
            services.catalogue.refresh_now()
        merges = _merge_all(workspace, backup, restored)
    announce_merges(workspace.banners, [merge for merge in merges if merge.changed])
    for key, value in restored.preferences.items():
        services.settings[key] = value
    services.theme.choose(services.settings["theme"])
    TextSize(workspace.window(), services).apply()
    title = "The backup is partly restored" if restored.failures else "The backup is restored"
    words = _with_failures(_summary(restored, merges), restored.failures)
    messages.say(workspace.window(), title, words)


class _LibraryAsItIs:
    """Remembers which file holds what, before a backup adds more."""

    def __init__(self, workspace: Workspace) -> None:
        workspace.services.catalogue.refresh_now()
        index = workspace.services.catalogue.index
        binned = [card for card in index.cards.values() if card.place == BIN]
        # Of several with one id the last counts, and that is to be the library's main one.
        in_library = [index.with_id(card.id)[0] for card in index.in_library() if card.id]
        cards = [card for card in (*binned, *in_library) if card.id]
        self._paths = {(card.id, card.game, card.kind): card.path for card in cards}

    def find_same(self, document: Document) -> Path | None:
        return self._paths.get((document.id or "", document.game, kind_of(document)))


def _merge_all(workspace: Workspace, backup: Backup, restored: Restored) -> list[CopyMerge]:
    merges = []
    for path, member in restored.to_merge:
        try:
            if document := document_in(backup.read(member), workspace.services.games):
                merges.append(CopyMerge(workspace, path, IncomingCopy(document, "the backup")))
        except HerofolioError as error:
            restored.failures.append(str(error))
    return merges


def _summary(restored: Restored, merges: list[CopyMerge]) -> str:
    outcomes = [merge.outcome for merge in merges if not merge.changed]
    merged = len(merges) - len(outcomes)
    same = restored.already_here + outcomes.count(MergeOutcome.SAME)
    left = len(outcomes) - outcomes.count(MergeOutcome.SAME)
    counts = [
        ("Added to your library", restored.added),
        ("Merged with your own copy", merged),
        ("The same as your own copy", same),
        ("Left as you have it, with the backup's copy among its earlier versions", left),
        ("Added to the bin", restored.binned),
        ("Packs and entries of your own pack", restored.stored[Store.PACKS]),
        ("Game files", restored.stored[Store.GAMES]),
        ("Earlier versions", restored.stored[Store.VERSIONS]),
        ("Replaced files", restored.stored[Store.REPLACED]),
        ("Unsaved changes, which are offered when Herofolio next starts", restored.drafts),
    ]
    lines = [f"{what}: {count:,}" for what, count in counts if count]
    return "\n".join(lines) or "Nothing was added."


def _with_failures(words: str, failures: list[str]) -> str:
    paragraphs = [words.strip(), *failures[:_FAILURES_SHOWN]]
    if len(failures) > _FAILURES_SHOWN:
        paragraphs.append(f"And {len(failures) - _FAILURES_SHOWN:,} more.")
    return "\n\n".join(paragraphs)
