"""A content pack that is being edited. Each change is saved at once, and can be undone."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from herofolio_desktop.library.pack_store import MINE, PackStore
from herofolio_rules.documents.model import Entry, folded
from herofolio_rules.documents.pack_edits import only_in, replay, with_entries
from herofolio_rules.documents.packs import Pack
from herofolio_rules.documents.schema import AnyCategory
from herofolio_rules.errors import HerofolioError
from herofolio_rules.tables.columns import NAME
from herofolio_rules.text.wording import quoted


class PackChange(NamedTuple):
    what: str
    before: Pack
    after: Pack
    # None for a new name.
    category: AnyCategory | None


def checked_name(store: PackStore, typed: str, current: str = "") -> str:
    """`typed` as a pack's name, if no other pack has it. `current` is the name that it has."""
    name = NAME.read(typed)
    if not name:
        raise HerofolioError("A pack needs a name.")
    if folded(name) != folded(current) and folded(name) in map(folded, names_in_use(store)):
        raise HerofolioError(f"You have a pack called {quoted(name)} already.")
    return name


def names_in_use(store: PackStore) -> list[str]:
    store.reload()
    return [MINE, *(pack.name for pack in store.all_packs)]


class OpenPack:
    """What changes on disk meanwhile is merged in."""

    def __init__(self, store: PackStore, pack: Pack, file: Path | None = None) -> None:
        """Without a `file` it is the player's own, or a new one that its first change writes."""
        self.store, self._file = store, file
        self.is_own = file is None and pack.name == MINE
        # As it is shown: in the player's order, and with any rows that are still empty.
        self.pack = pack
        self.done: list[PackChange] = []
        self.undone: list[PackChange] = []
        self._saved = self.pack
        # The entries that are neither among the replaced files, nor typed since it was opened.
        self._unkept = self.pack
        self._other_files = set(store.imported)

    def rename(self, typed: str) -> None:
        name = checked_name(self.store, typed, self.pack.name)
        self._do(PackChange("Rename the pack", self.pack, replace(self.pack, name=name), None))

    def change(self, category: AnyCategory, entries: Iterable[Entry], what: str) -> None:
        """Make `entries` all that the pack has of `category`."""
        self._do(
            PackChange(what, self.pack, with_entries(self.pack, category.key, entries), category)
        )

    def undo(self) -> PackChange:
        step = self.done[-1]
        self._apply(step.after, step.before)
        self.undone.append(self.done.pop())
        return step

    def redo(self) -> PackChange:
        step = self.undone[-1]
        self._apply(step.before, step.after)
        self.done.append(self.undone.pop())
        return step

    def catch_up(self) -> bool:
        """Take in what sync or another program has changed. Returns whether there was anything."""
        self.store.reload()
        theirs = self._on_disk()
        self._other_files = set(self.store.imported)
        if theirs is None or theirs == self._saved:
            return False
        self.pack = replay(self._saved, self.pack, theirs)
        self._unkept = replay(self._saved, theirs, self._unkept)
        self._saved = theirs
        return True

    def _on_disk(self) -> Pack | None:
        """None if the pack is new, removed or damaged. The next change then writes it."""
        if self.is_own:
            return self.store.own
        packs = self.store.imported
        if self._file not in packs:
            # A change on another computer arrives as a new file, in place of ours.
            successors = [
                file
                for file, pack in packs.items()
                if pack == self._saved
                or (file not in self._other_files and pack.name == self._saved.name)
            ]
            self._file = successors[0] if successors else None
        return packs[self._file] if self._file else None

    def _do(self, step: PackChange) -> None:
        if step.after != step.before:
            self._apply(step.before, step.after)
            self.done.append(step)
            self.undone.clear()

    def _apply(self, before: Pack, after: Pack) -> None:
        self.catch_up()
        pack = replay(before, after, self.pack)
        to_save = self._without_empty_rows(pack)
        self._keep_what_goes(to_save)
        if self.is_own:
            self.store.change_own(to_save)
            self._saved = self.store.own
        elif to_save != self._saved or self._file is None:
            self._file = self.store.put(to_save, self._file)
            self._saved = self.store.imported[self._file]
            self._other_files = set(self.store.imported)
        self.pack = pack

    def _without_empty_rows(self, pack: Pack) -> Pack:
        for category in self.store.game.rules().categories:
            empty = category.model.model_validate({})
            pack = with_entries(pack, category.key, (e for e in pack.on(category) if e != empty))
        return pack

    def _keep_what_goes(self, to_save: Pack) -> None:
        """Keep whatever is deleted, and an entry's first version, but not each step of an edit."""
        gone = only_in(self._saved, to_save)
        is_deletion = to_save.size < self._saved.size
        if not is_deletion:
            gone = only_in(gone, only_in(gone, self._unkept))
        if not gone.entries:
            return
        if self.is_own:
            self.store.keep_entries(gone)
            self._unkept = only_in(self._unkept, gone)
        else:
            self.store.keep_version(self._saved)
            self._unkept = replace(self._unkept, entries={})
