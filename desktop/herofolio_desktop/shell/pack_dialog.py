"""Seeing, importing, exporting and removing content packs."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_desktop import disk
from herofolio_desktop.games import GAMES
from herofolio_desktop.library.pack_store import MINE, PackStore, load_pack
from herofolio_desktop.names import file_name
from herofolio_desktop.shell import dialogs
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import captioned, column, row
from herofolio_forms.kit.packs import STARTER
from herofolio_forms.kit.picker import OfferList
from herofolio_forms.lengths import GAP, em
from herofolio_rules.game import Shelf
from herofolio_rules.model import Entry
from herofolio_rules.packs import SUFFIX, Pack, pack_bytes
from herofolio_rules.wording import quoted

Stores = Callable[[str], PackStore]


def import_pack(parent: QWidget, stores: Stores, pack: Pack, source: str) -> Pack | None:
    """`source` names a pack that has no name, or the name that everyone's own has."""
    pack = replace(pack, name=source if pack.name.strip() in ("", MINE) else pack.name)
    store = stores(pack.game)
    namesake = store.namesake(pack)
    if namesake and store.packs[namesake] != pack:
        words = f"You have a different pack called {quoted(pack.name)}. No character will change."
        answer = dialogs.ask(parent, "Replace the pack?", words, "Cancel", "Keep both", "Replace")
        if answer in (None, "Cancel"):
            return None
        namesake = namesake if answer == "Replace" else None
    store.add(pack, namesake)
    return pack


class PackDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, stores: Stores, game: str, folder: Path) -> None:
        super().__init__(parent, "Content packs")
        self._stores, self._folder = stores, folder
        self._files: list[Path] = []
        self._entries: list[tuple[Shelf[Any], Entry]] = []
        self.games = Dropdown("Game", lambda _: self._list_packs())
        self.games.offer([each.title for each in GAMES.values()])
        self.games.setCurrentIndex(list(GAMES).index(game))
        self.packs = Dropdown("Pack", lambda _: self._list_entries())
        self.entries = OfferList("What the pack holds")
        self._frame = column(self.entries, margins=GAP // 2, look="card")
        self._remark = label("", "empty")
        self._export = button("Export…", self._guarded(self._export_pack), "export")
        self._remove = button("Remove pack", self._guarded(self._remove_pack), "trash")
        self._forget = button("Remove entry", self._guarded(self._forget_entry), "trash")
        self._list_packs()
        holder = column(self._frame, self._remark)
        holder.setMinimumHeight(self.room_for(20) - em(3))
        intro = (
            "A pack holds what your group has made up, and offers it wherever you can add one. "
            "A character keeps its own copy of whatever it takes."
        )
        choice = row((captioned("Game", self.games), 1), (captioned("Pack", self.packs), 1))
        importing = button("Import…", self._guarded(self._import_packs), "download-simple")
        close = dialogs.main_button(button("Close", self.accept))
        self.compose(
            [label(intro, "muted"), choice, (holder, 1)],
            [importing, self._export, self._remove, self._forget, None, close],
            44,
        )

    @property
    def _store(self) -> PackStore:
        return self._stores(list(GAMES)[self.games.currentIndex()])

    @property
    def _file(self) -> Path:
        return self._files[self.packs.currentIndex()]

    def _guarded(self, action: Callable[[], None]) -> Callable[[], None]:
        def run() -> None:
            with dialogs.reporting(self):
                action()

        return run

    def _list_packs(self, chosen: str | None = None) -> None:
        store = self._store
        store.reload()
        self._files = list(dict.fromkeys([store.own_file, *store.packs, *store.damaged]))
        names = [store.packs[f].name if f in store.packs else f.stem for f in self._files]
        marks = [" (damaged)" if file in store.damaged else "" for file in self._files]
        self.packs.offer([name + mark for name, mark in zip(names, marks, strict=True)])
        named = (i for i in reversed(range(len(names))) if names[i] == chosen)
        filled = (i for i, file in enumerate(self._files) if file.exists())
        self.packs.setCurrentIndex(next(named, next(filled, 0)))
        self._list_entries()

    def _list_entries(self) -> None:
        store, file = self._store, self._file
        pack = store.packs.get(file) or Pack(store.game.id, "")
        self._entries = [(s, entry) for s in store.game.rules().shelves for entry in pack.on(s)]
        self.entries.clear()
        for shelf, entry in self._entries:
            tag = f"{shelf.label} · {STARTER}" if entry.starter else shelf.label
            self.entries.add(entry.name, shelf.summary(entry), tag)
        self.entries.setCurrentRow(0)
        empty = "Nothing here yet. In a character, press the bookmark beside anything to keep it."
        self._remark.setText(store.damaged.get(file, empty))
        self._remark.setHidden(bool(self._entries))
        self._frame.setHidden(not self._entries)
        self._export.setEnabled(bool(self._entries))
        self._remove.setHidden(not store.is_imported(file))
        self._forget.setHidden(file != store.own_file or not self._entries)

    def _import_packs(self) -> None:
        kinds = f"Content packs (*{SUFFIX} *.json)"
        for path in dialogs.files_to_open(self, "Import a pack", kinds, self._folder):
            if pack := import_pack(self, self._stores, load_pack(path), path.stem):
                self.games.setCurrentIndex(list(GAMES).index(pack.game))
                self._list_packs(pack.name)

    def _export_pack(self) -> None:
        pack = self._store.packs[self._file]
        own = self._file == self._store.own_file
        name = f"Our {self._store.game.title} pack" if own else pack.name
        suggestion = self._folder / file_name(name, SUFFIX)
        if path := dialogs.file_to_write(self, "Export the pack", "Content pack", suggestion):
            # To everybody else, "My pack" would be a confusing name.
            disk.write(path, pack_bytes(replace(pack, name=path.stem) if own else pack))

    def _remove_pack(self) -> None:
        words = "Characters keep what they took from it."
        if dialogs.ask(self, "Remove this pack?", words, "Cancel", "Remove") == "Remove":
            self._store.remove(self._file)
            self._list_packs()

    def _forget_entry(self) -> None:
        shelf, entry = self._entries[self.entries.currentRow()]
        words = f"{quoted(entry.name)} will no longer be offered. Characters that have it keep it."
        if dialogs.ask(self, "Remove this entry?", words, "Cancel", "Remove") == "Remove":
            self._store.forget(shelf, entry)
            self._list_packs()
