"""Merging or separating twins: files with one id, as a sync tool leaves after a conflict."""

from collections.abc import Sequence

from herofolio_desktop import storage
from herofolio_desktop.dialogs.twins_dialog import TwinsAnswer, TwinsDialog
from herofolio_desktop.library.cards import LibraryCard
from herofolio_desktop.library.copies import IncomingCopy
from herofolio_desktop.library.document_file import keep_received
from herofolio_desktop.library.kept_apart import set_apart
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.start_screen.library_files import LibraryFiles, named_as_copy
from herofolio_desktop.start_screen.twin_merge import TwinMerge
from herofolio_desktop.workspace.interface import Workspace, save_open_tabs
from herofolio_desktop.workspace.merge_notice import announce_merges
from herofolio_rules.text.wording import listed, quoted


class Twins:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._window = workspace, workspace.window()
        self._services, self._index = workspace.services, workspace.services.catalogue.index
        self._files = LibraryFiles(workspace)

    def ask(self, card: LibraryCard, *, offer_opening: bool = False) -> None:
        """Ask what is to become of the files that share this card's id, and do that."""
        save_open_tabs(self._workspace)
        self._services.catalogue.refresh_now()
        if not (twins := self._index.twins(card)):
            return  # Another computer has dealt with it meanwhile.
        dialog = TwinsDialog(self._window, twins, offer_opening=offer_opening)
        answer, original = TwinsAnswer(dialog.run()), dialog.original
        others = [twin for twin in twins if twin is not original]
        if answer is TwinsAnswer.MERGE:
            self._merge(original, others)
        elif answer is TwinsAnswer.SEPARATE:
            self._separate(original, others)
        elif answer is TwinsAnswer.OPEN:
            self._workspace.open_files([original.path])

    def _merge(self, original: LibraryCard, others: Sequence[LibraryCard]) -> None:
        merges = []
        try:
            for other in others:
                if (path := self._files.close_tab(other.path)) is None:
                    return
                merges.append(TwinMerge(self._workspace, original.path, path))
                if not merges[-1].outcome.succeeded:
                    return
            self._files.name_after_document(original.path)
        finally:
            # Those that were merged can be undone, whatever became of the rest.
            announce_merges(self._workspace.banners, merges)

    def _separate(self, original: LibraryCard, others: Sequence[LibraryCard]) -> None:
        names = []
        for other in others:
            if (path := self._files.close_tab(other.path)) is None:
                return
            twin, data = storage.load_document(path, self._services.games)
            Versions(self._services.home, twin.id, path).keep(data, pinned=True)
            apart = set_apart(self._services.library, IncomingCopy(twin, path.name))
            separate = apart.document
            keep_received(Versions(self._services.home, separate.id, path), apart)
            if other.name == original.name:
                separate = named_as_copy(separate)
            storage.save(separate, path)
            self._files.name_after_document(path)
            names.append(quoted(separate.name, "The copy"))
        self._files.name_after_document(original.path)
        self._services.tell(f"{listed(names)} and {quoted(original.title)} are now separate.")
