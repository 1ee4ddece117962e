"""Seeing, making, importing, exporting and removing content packs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.dialogs.pack_questions import WAY_BACK, confirm_removal
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.open_pack import OpenPack, names_in_use
from herofolio_desktop.library.pack_store import MINE, Clash, PackStore, load_pack
from herofolio_desktop.names import file_name
from herofolio_desktop.overwriting import write_over
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import Dropdown
from herofolio_forms.kit.layout import captioned, column, flow, row
from herofolio_forms.kit.packs import STARTER
from herofolio_forms.kit.picker import OfferList
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.documents.model import Entry
from herofolio_rules.documents.packs import SUFFIX, Pack, pack_bytes
from herofolio_rules.documents.schema import AnyCategory
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record
from herofolio_rules.tables.row_edits import free_name
from herofolio_rules.text.wording import quoted

# Gives the packs of the game with this id.
PackStores = Callable[[str], PackStore]

_NOTHING = "Nothing here yet. Press Edit to add entries, or to paste them from a spreadsheet."
_NOTHING_IN_MINE = f"{_NOTHING} In a character, the bookmark beside anything keeps it here too."
_NO_LISTS = "This game has no lists, so there is nothing that a pack could hold."
_LONGEST_SUGGESTION = 200


@record
class _ListedPack:
    """One line of the list of packs."""

    pack: Pack
    # The file to remove, for an imported or a damaged pack.
    file: Path | None = None
    damage: str = ""


def import_pack(parent: QWidget, stores: PackStores, pack: Pack, source: str) -> Pack | None:
    """Add `pack` to the player's packs. Returns it as it is stored, or None if they cancel.

    It is called `source` if it has no name, or has the name of everyone's own pack.
    """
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
    """A choice of game and of pack, above the entries of that pack."""

    def __init__(
        self, parent: QWidget, games: GameRegistry, stores: PackStores, game: str, folder: Path
    ) -> None:
        super().__init__(parent, "Content packs")
        self._stores, self._folder = stores, folder
        offered = [each for each in games.values() if not each.extends]  # A hack has the book's.
        self._registry, self._game_ids = games, [each.id for each in offered]
        self._listed: list[_ListedPack] = []
        self._entries: list[tuple[AnyCategory, Entry]] = []
        self.games = Dropdown("Game", lambda _: self._list_packs())
        self.games.offer([each.title for each in offered])
        self.games.setCurrentIndex(self._game_ids.index(game))
        self.packs = Dropdown("Pack", lambda _: self._list_entries())
        self.entries = OfferList("What the pack holds")
        self._frame = column(self.entries, margins=GAP // 2, look="card")
        self._remark = label("", "empty")
        self._export = button("Export…", partial(self._run, self._export_pack), "export")
        self._remove = button("Remove pack", partial(self._run, self._remove_pack), "trash")
        self._forget = button("Remove entry", partial(self._run, self._forget_entry), "trash")
        self._new = button("New pack", partial(self._run, self._make_pack), "plus")
        self._edit = button("Edit", partial(self._run, self._edit_pack), "pencil-simple")
        self._copy = button("Make a copy", partial(self._run, self._copy_pack), "copy")
        self._list_packs()
        holder = column(self._frame, self._remark)
        holder.setMinimumHeight(self.room_for(20) - em(6))
        intro = (
            "A pack holds what your group has made up, and offers it wherever you can add one. "
            "A character keeps its own copy of whatever it takes."
        )
        choice = row((captioned("Game", self.games), 1), (captioned("Pack", self.packs), 1))
        importing = button("Import…", partial(self._run, self._import_packs), "download-simple")
        for_this_pack = flow(self._edit, self._copy, self._export, self._remove, self._forget)
        close = main_button(button("Close", self.accept))
        self.compose(
            [label(intro, "muted"), choice, for_this_pack, (holder, 1)],
            [self._new, importing, None, close],
            44,
        )

    @property
    def _store(self) -> PackStore:
        return self._stores(self._game_ids[self.games.currentIndex()])

    @property
    def _chosen(self) -> _ListedPack:
        return self._listed[self.packs.currentIndex()]

    @property
    def _shows_own(self) -> bool:
        return self.packs.currentIndex() == 0

    def _run(self, action: Callable[[], None]) -> None:
        with messages.reporting(self):
            action()

    def _list_packs(self, chosen: str | None = None) -> None:
        store = self._store
        self._listed = [_ListedPack(store.own)]
        self._listed += [_ListedPack(pack, file) for file, pack in store.imported.items()]
        if store.starter:
            self._listed.append(_ListedPack(store.starter))
        for file, why in store.damaged.items():
            self._listed.append(
                _ListedPack(Pack(store.game.id, f"{file.stem} (damaged)"), file, why)
            )
        self.packs.offer([each.pack.name for each in self._listed])
        self.packs.setCurrentIndex(self._place_to_show(chosen))
        self._list_entries()

    def _place_to_show(self, name: str | None) -> int:
        """The last pack of this name, or else the first that has anything to show."""
        named = [place for place, each in enumerate(self._listed) if each.pack.name == name]
        if named:
            return named[-1]
        for place, each in enumerate(self._listed):
            if each.pack.entries or each.file:
                return place
        return 0

    def _list_entries(self) -> None:
        store, pack = self._store, self._chosen.pack
        categories = store.game.rules().categories
        self._entries = [(each, entry) for each in categories for entry in pack.on(each)]
        self.entries.clear()
        for category, entry in self._entries:
            tag = f"{category.label} · {STARTER}" if entry.starter else category.label
            self.entries.add(entry.name, category.summary(entry), tag)
        self.entries.setCurrentRow(0)
        empty = _NOTHING_IN_MINE if self._shows_own else _NOTHING
        self._remark.setText(self._chosen.damage or (empty if categories else _NO_LISTS))
        self._remark.setHidden(bool(self._entries))
        self._frame.setHidden(not self._entries)
        self._export.setEnabled(bool(self._entries))
        self._new.setEnabled(bool(categories))
        is_editable = self._shows_own or self._chosen.file in store.imported
        self._edit.setHidden(not (categories and is_editable))
        self._copy.setHidden(not self._entries)
        self._remove.setHidden(self._chosen.file is None)
        self._forget.setHidden(not self._shows_own or not self._entries)

    def _make_pack(self) -> None:
        store = self._store
        pack = Pack(store.game.id, free_name("New pack", names_in_use(store)))
        self._open_editor(OpenPack(store, pack), is_new=True)

    def _copy_pack(self) -> None:
        store, pack = self._store, self._chosen.pack
        name = free_name(f"Copy of {pack.name}"[:_LONGEST_SUGGESTION], names_in_use(store))
        file = store.put(replace(pack, name=name))
        self._open_editor(OpenPack(store, store.imported[file], file), is_new=True)

    def _edit_pack(self) -> None:
        store, chosen = self._store, self._chosen
        if self._shows_own:
            self._open_editor(OpenPack(store, store.own))
        elif chosen.file in store.imported:
            self._open_editor(OpenPack(store, store.imported[chosen.file], chosen.file))
        else:
            self._list_packs(chosen.pack.name)
            raise HerofolioError("This pack has just been changed elsewhere. Choose it again.")

    def _open_editor(self, opened: OpenPack, *, is_new: bool = False) -> None:
        from herofolio_desktop.dialogs.pack_editor import PackEditor

        editor = PackEditor(self, opened)
        if is_new:
            editor.name.setFocus()
            editor.name.selectAll()
        editor.run(92, 50)
        self._list_packs(opened.pack.name)

    def _import_packs(self) -> None:
        kinds = f"Content packs (*{SUFFIX} *.json)"
        for path in file_dialogs.files_to_open(self, "Import a pack", kinds, self._folder):
            if pack := import_pack(self, self._stores, load_pack(path, self._registry), path.stem):
                self.games.setCurrentIndex(self._game_ids.index(pack.game))
                self._list_packs(pack.name)

    def _export_pack(self) -> None:
        pack, own = self._chosen.pack, self._shows_own
        name = f"Our {self._store.game.title} pack" if own else pack.name
        suggestion = self._folder / file_name(name, SUFFIX)
        if path := file_dialogs.file_to_write(self, "Export the pack", "Content pack", suggestion):
            # To everybody else, "My pack" would be a confusing name.
            data = pack_bytes(replace(pack, name=path.stem) if own else pack)
            if note := write_over(path, data, self._registry):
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
