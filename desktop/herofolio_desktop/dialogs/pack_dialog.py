"""Seeing, importing, exporting and removing content packs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_desktop import storage
from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.dialogs.pack_questions import WAY_BACK, confirm_removal
from herofolio_desktop.games import GAMES
from herofolio_desktop.library.pack_store import MINE, Clash, PackStore, load_pack
from herofolio_desktop.names import file_name
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import captioned, column, row
from herofolio_forms.kit.packs import STARTER
from herofolio_forms.kit.picker import OfferList
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.documents.model import Entry
from herofolio_rules.documents.packs import SUFFIX, Pack, pack_bytes
from herofolio_rules.evaluation.rules import PackCategory
from herofolio_rules.text.wording import quoted

Stores = Callable[[str], PackStore]


@dataclass(frozen=True)
class _Listed:
    """One line of the list of packs."""

    pack: Pack
    # The file to remove, for an imported or a damaged pack.
    file: Path | None = None
    damage: str = ""


def import_pack(parent: QWidget, stores: Stores, pack: Pack, source: str) -> Pack | None:
    """`source` names a pack that has no name, or the name that everyone's own has."""
    pack = replace(pack, name=source if pack.name.strip() in ("", MINE) else pack.name)
    store = stores(pack.game)
    namesake = store.namesake(pack)
    if namesake and store.imported[namesake] != pack:
        words = f"You have a different pack called {quoted(pack.name)}. No character will change."
        answer = messages.ask(parent, "Replace the pack?", f"{words}\n\n{WAY_BACK}", *Clash)
        if answer in (None, Clash.CANCEL):
            return None
        if answer is Clash.KEEP_BOTH:
            namesake = None
    store.add(pack, namesake)
    return pack


class PackDialog(Dialog):
    def __init__(self, parent: QWidget, stores: Stores, game: str, folder: Path) -> None:
        super().__init__(parent, "Content packs")
        self._stores, self._folder = stores, folder
        self._listed: list[_Listed] = []
        self._entries: list[tuple[PackCategory[Any], Entry]] = []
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
        close = main_button(button("Close", self.accept))
        self.compose(
            [label(intro, "muted"), choice, (holder, 1)],
            [importing, self._export, self._remove, self._forget, None, close],
            44,
        )

    @property
    def _store(self) -> PackStore:
        return self._stores(list(GAMES)[self.games.currentIndex()])

    @property
    def _chosen(self) -> _Listed:
        return self._listed[self.packs.currentIndex()]

    @property
    def _shows_own(self) -> bool:
        return self.packs.currentIndex() == 0

    def _guarded(self, action: Callable[[], None]) -> Callable[[], None]:
        def run() -> None:
            with messages.reporting(self):
                action()

        return run

    def _list_packs(self, chosen: str | None = None) -> None:
        store = self._store
        self._listed = [_Listed(store.own)]
        self._listed += [_Listed(pack, file) for file, pack in store.imported.items()]
        if store.starter:
            self._listed.append(_Listed(store.starter))
        for file, why in store.damaged.items():
            self._listed.append(_Listed(Pack(store.game.id, f"{file.stem} (damaged)"), file, why))
        self.packs.offer([each.pack.name for each in self._listed])
        places = list(enumerate(self._listed))
        named = (place for place, each in reversed(places) if each.pack.name == chosen)
        filled = (place for place, each in places if each.pack.entries or each.file)
        self.packs.setCurrentIndex(next(named, next(filled, 0)))
        self._list_entries()

    def _list_entries(self) -> None:
        store, pack = self._store, self._chosen.pack
        self._entries = [(s, entry) for s in store.game.rules().categories for entry in pack.on(s)]
        self.entries.clear()
        for category, entry in self._entries:
            tag = f"{category.label} · {STARTER}" if entry.starter else category.label
            self.entries.add(entry.name, category.summary(entry), tag)
        self.entries.setCurrentRow(0)
        empty = "Nothing here yet. In a character, press the bookmark beside anything to keep it."
        self._remark.setText(self._chosen.damage or empty)
        self._remark.setHidden(bool(self._entries))
        self._frame.setHidden(not self._entries)
        self._export.setEnabled(bool(self._entries))
        self._remove.setHidden(self._chosen.file is None)
        self._forget.setHidden(not self._shows_own or not self._entries)

    def _import_packs(self) -> None:
        kinds = f"Content packs (*{SUFFIX} *.json)"
        for path in file_dialogs.files_to_open(self, "Import a pack", kinds, self._folder):
            if pack := import_pack(self, self._stores, load_pack(path), path.stem):
                self.games.setCurrentIndex(list(GAMES).index(pack.game))
                self._list_packs(pack.name)

    def _export_pack(self) -> None:
        pack, own = self._chosen.pack, self._shows_own
        name = f"Our {self._store.game.title} pack" if own else pack.name
        suggestion = self._folder / file_name(name, SUFFIX)
        if path := file_dialogs.file_to_write(self, "Export the pack", "Content pack", suggestion):
            # To everybody else, "My pack" would be a confusing name.
            data = pack_bytes(replace(pack, name=path.stem) if own else pack)
            if note := storage.write_over(path, data):
                messages.say(self, "The pack is exported", note)

    def _remove_pack(self) -> None:
        file = self._chosen.file
        words = "Characters keep what they took from it."
        if file and confirm_removal(self, "Remove this pack?", words):
            self._store.remove(file)
            self._list_packs()

    def _forget_entry(self) -> None:
        category, entry = self._entries[self.entries.currentRow()]
        words = f"{quoted(entry.name)} will no longer be offered. Characters that have it keep it."
        if confirm_removal(self, "Remove this entry?", words):
            self._store.forget(category, entry)
            self._list_packs()
