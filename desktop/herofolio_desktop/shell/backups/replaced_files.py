"""Looking through what was written over or removed, and bringing it back."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from herofolio_desktop import disk, storage
from herofolio_desktop.dates import time_of
from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.library import stores
from herofolio_desktop.library.pack_store import load_pack
from herofolio_desktop.library.replaced import Replaced, ReplacedKind, all_replaced
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.overwriting import write_over
from herofolio_desktop.workspace.arrivals import take_pack
from herofolio_desktop.workspace.interface import Workspace
from herofolio_desktop.workspace.receiving import merge_into
from herofolio_desktop.workspace.taking_games import take_game_file
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.layout import column
from herofolio_forms.kit.picker import OfferList
from herofolio_forms.look.lengths import GAP
from herofolio_rules.documents.packs import Pack
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted

_INTRODUCTION = (
    "When Herofolio writes over a file, or replaces or removes something in your packs, "
    "it keeps the old one here until you delete it."
)
_WHAT_IT_WAS = {
    ReplacedKind.FILE: "A file in {}",
    ReplacedKind.ENTRY: "An entry of your own pack for {}",
    ReplacedKind.PACK: "A pack for {}",
}


class _Deletion(StrEnum):
    DELETE = "Delete"
    KEEP = "Keep it"


class ReplacedDialog(Dialog):
    """It is accepted when the player chooses something to restore."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.window(), "Replaced files")
        self._services = workspace.services
        self._items: list[Replaced] = []
        self.list = OfferList("Replaced files")
        self._frame = column(self.list, margins=GAP // 2, look="card")
        self._nothing = label("Nothing has been replaced or removed.", "empty")
        self._buttons = [
            button("Delete for good…", partial(self._run, self._delete), "trash"),
            button("Save a copy…", partial(self._run, self._save), "export"),
            main_button(button("Restore", self.accept)),
        ]
        delete, save, restore = self._buttons
        holder = column(self._frame, self._nothing)
        holder.setMinimumHeight(self.room_for(18))
        self.compose(
            [label(_INTRODUCTION, "muted"), (holder, 1)],
            [delete, save, None, button("Close", self.reject), restore],
            44,
        )
        self._fill()

    @property
    def chosen(self) -> Replaced:
        return self._items[self.list.currentRow()]

    def _fill(self) -> None:
        self._items = all_replaced(self._services.library)
        self.list.clear()
        for item in self._items:
            what = _WHAT_IT_WAS[item.kind].format(item.origin) if item.origin else "A file"
            self.list.add(item.title, what, time_of(item.when))
        self.list.setCurrentRow(0)
        self._frame.setHidden(not self._items)
        self._nothing.setHidden(bool(self._items))
        for each in self._buttons:
            each.setEnabled(bool(self._items))

    def _run(self, action: Callable[[Replaced], None]) -> None:
        item = self.chosen
        with messages.reporting(self):
            action(item)

    def _save(self, item: Replaced) -> None:
        suggestion = self._services.folder / item.path.name
        if path := file_dialogs.file_to_write(self, "Save a copy", "The same kind", suggestion):
            note = write_over(path, stores.read_whole(item.path), self._services.games)
            self._services.tell(f"Saved {path.name}. {note}".strip())
            if note:
                self._fill()

    def _delete(self, item: Replaced) -> None:
        words = f"{quoted(item.title)} can't be brought back after this."
        if messages.ask(self, "Delete for good?", words, *_Deletion) is _Deletion.DELETE:
            item.delete()
            self._fill()


def choose_and_restore(workspace: Workspace) -> None:
    """List what has been replaced, and bring back the one that the player chooses."""
    dialog = ReplacedDialog(workspace)
    if not dialog.run():
        return
    item = dialog.chosen
    if item.kind is ReplacedKind.ENTRY:
        _restore_entry(workspace, item)
    elif storage.is_game_file(item.path):
        if take_game_file(workspace, item.path):
            item.delete()
    elif disk.is_sheet(item.path):
        # Opening a sheet takes in its characters, with whatever was typed on it.
        folder = workspace.services.folder
        workspace.open_files([item.path])
        workspace.services.folder = folder
    else:
        _restore_file(workspace, item)


def _restore_entry(workspace: Workspace, item: Replaced) -> None:
    pack = load_pack(item.path, workspace.services.games)
    store = workspace.services.packs(pack.game)
    categories = store.game.rules().categories
    kept = [store.keep(category, entry) for category in categories for entry in pack.on(category)]
    if all(kept):
        item.delete()
        workspace.services.tell(f"{quoted(item.title)} is back in your pack.")


def _restore_file(workspace: Workspace, item: Replaced) -> None:
    """A pack joins the packs and a document the library, so neither writes over anything."""
    services = workspace.services
    try:
        content, data = storage.load_any(item.path, workspace.services.games)
    except HerofolioError as error:
        raise HerofolioError(f"{error}\n\nSave a copy gives it to you as it was.") from error
    if isinstance(content, Pack):
        if take_pack(workspace, content, item.path.stem):
            item.delete()
    elif paths := workspace.lookup.files_like(content):
        Versions(services.home, content.id, paths[0]).keep(data, shared=True)
        merge_into(workspace, paths[0], content, f"the replaced {item.title}")
    else:
        path = services.library.add(content.name or item.path.stem, data)
        item.delete()
        workspace.open_files([path])
        services.tell(f"{quoted(content.name, item.title)} is in your library.")
