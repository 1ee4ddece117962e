"""The content packs that this player has: their own, those they made or imported, and ours.

No file is ever changed, so that synced computers can't conflict. The player's own pack is a file
for each entry, read together. Whatever is replaced or removed is kept among the replaced files.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from itertools import chain
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library import pack_renames, replaced, stores
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.stores import Store
from herofolio_desktop.names import file_name
from herofolio_rules.documents.files import read_tree
from herofolio_rules.documents.model import Entry, checked_type, folded
from herofolio_rules.documents.packs import SUFFIX, Pack, pack_bytes, pack_from, read_pack
from herofolio_rules.documents.schema import AnyCategory
from herofolio_rules.errors import FileError, HerofolioError
from herofolio_rules.text.order import sort_key
from herofolio_rules.text.wording import counted

MINE = "My pack"


class Clash(StrEnum):
    """What to do when the player keeps something under a name that is taken."""

    CANCEL = "Cancel"
    KEEP_BOTH = "Keep both"
    REPLACE = "Replace"


# Given a kind of entry, those of one name that the pack has, and the new one.
AskAboutClash = Callable[[AnyCategory, Sequence[Entry], Entry], Clash]


def load_pack(path: Path, games: GameRegistry) -> Pack:
    """Load a content pack of any game."""
    return disk.read(path, lambda data: read_pack(data, games.rules))


class PackStore:
    """One game's packs."""

    def __init__(
        self,
        game: Game,
        home: Path,
        ask: AskAboutClash = lambda *_: Clash.REPLACE,
        *,
        games: GameRegistry,
    ) -> None:
        self.game, self._home, self._ask, self._games = game, home, ask, games
        self.own = Pack(game.id, MINE)
        # By file, in the order of their names. A pack that is in two files is listed once.
        self.imported: dict[Path, Pack] = {}
        # Files that can't be read, with the reason. They are left as they are.
        self.damaged: dict[Path, str] = {}
        self._own_files: dict[Path, Pack] = {}
        self._imported_files: dict[Path, Pack] = {}
        # What tells whether to read again: each file's time and size, and the folders' listings.
        self._stamps: dict[Path, tuple[int, int]] = {}
        self._names: list[list[str]] = []
        # For `holds`: the entries of all packs, by the key of their category.
        self._held: dict[str, set[Entry]] = {}
        self.reload()

    @cached_property
    def starter(self) -> Pack | None:
        file = self.game.starter_pack
        return load_pack(file, self._games) if file.exists() else None

    def reload(self) -> None:
        """Take in what sync, another window or a move has changed. Only new files are read."""
        names_before, self._names = self._names, self._list_names()
        found = self._list_files()
        stamps = {path: _stamp(path) for path in found}
        if (stamps, self._names) == (self._stamps, names_before) and not self.damaged:
            return
        known = self._own_files | self._imported_files
        self._own_files, self._imported_files, self.damaged, self._held = {}, {}, {}, {}
        for path, is_own in found.items():
            try:
                unchanged = path in known and stamps[path] == self._stamps[path]
                pack = known[path] if unchanged else self._read(path)
            except HerofolioError as error:
                self.damaged[path] = str(error)
                continue
            if is_own:
                self._own_files[path] = pack
            else:
                self._imported_files[path] = pack
        self._stamps = stamps
        self.own = self._join(self._own_files.values())
        self.imported = {}
        packs = self._imported_files
        for path in sorted(packs, key=lambda path: sort_key(packs[path].name)):
            if packs[path] not in self.imported.values():
                known_as = pack_renames.former_marks(packs[path].name, chain(*self._names))
                self.imported[path] = replace(packs[path], known_as=known_as)

    @property
    def own_and_imported(self) -> list[Pack]:
        own = [self.own] if self.own.entries else []
        return [*own, *self.imported.values()]

    @property
    def all_packs(self) -> list[Pack]:
        starter = [self.starter] if self.starter else []
        return [*self.own_and_imported, *starter]

    def offers(self, category: AnyCategory) -> Sequence[tuple[str, Entry]]:
        """Each entry of a category in any pack, after the name of its pack."""
        # A form may ask at every letter typed, and a look at the names is quick.
        if self._list_names() != self._names:
            self.reload()
        return [(pack.name, entry) for pack in self.all_packs for entry in pack.on(category)]

    def holds(self, category: AnyCategory, entry: Entry) -> bool:
        """Whether any pack has `entry`, leaving aside what belongs to one character."""
        if category.key not in self._held:
            packs = [*self.own_and_imported, self._part_of_starter(category)]
            entries = (each for pack in packs for each in pack.on(category))
            self._held[category.key] = {category.shared(each) for each in entries}
        return bool(self._held[category.key]) and category.shared(entry) in self._held[category.key]

    def _part_of_starter(self, category: AnyCategory) -> Pack:
        """A form's first page may ask about one category, and needn't wait for the others."""
        if not self.game.starter_pack.exists():
            return Pack(self.game.id, "")
        tree = disk.read(self.game.starter_pack, read_tree)
        entries = {category.key: checked_type(tree["entries"], dict).get(category.key, [])}
        return pack_from({**tree, "entries": entries}, self._games.rules)

    def keep(self, category: AnyCategory, entry: Entry) -> bool:
        """Add `entry` to the player's own pack. Returns False if they think better of it."""
        self.reload()
        entry, own = category.shared(entry), self.own.on(category)
        if entry in map(category.shared, own):
            return True
        namesakes = [other for other in own if category.identity(other) == category.identity(entry)]
        answer = self._ask(category, namesakes, entry) if namesakes else Clash.KEEP_BOTH
        if answer is Clash.CANCEL:
            return False
        # This refuses an entry that would make the pack too large to export.
        pack_bytes(self.own.keeping(category, entry))
        self._write_entry(category.key, entry)
        if answer is Clash.REPLACE:
            for namesake in namesakes:
                self.forget(category, namesake)
        self.reload()
        return True

    def forget(self, category: AnyCategory, entry: Entry) -> None:
        """Take `entry` out of the player's own pack."""
        self.reload()
        self.keep_entries(self._pack_of_one(category.key, entry))
        self._delete_entries({(category.key, entry)})
        self.reload()

    def change_own(self, pack: Pack) -> None:
        """Make the player's own pack hold what `pack` does. The new entries are written first."""
        pack_bytes(pack)  # This refuses one that would be too large to export.
        held, wanted = _keyed(self.own), _keyed(pack)
        for key, entry in wanted - held:
            self._write_entry(key, entry)
        self._delete_entries(held - wanted)
        self.reload()

    def put(self, pack: Pack, in_place_of: Path | None = None) -> Path:
        """Write a pack that was made or edited here, and return its file."""
        earlier = self._files_of(self.imported[in_place_of]) if in_place_of else []
        # The prefix keeps a name such as "My pack of monsters" out of the player's own pack.
        file = self._write(Path(), f"Pack {pack.name}", pack)
        if in_place_of and (was := self.imported[in_place_of].name) != pack.name:
            note = Path(self.game.id, pack_renames.note_name(was, pack.name))
            Library(self._home).put(Store.PACKS, note, b"")
        for path in earlier:
            disk.delete(path)
        self.reload()
        if file not in self._imported_files:
            raise FileError(file, "it was written, and then it couldn't be read.")
        # It may be a copy of another, which is then the one that is listed.
        return next(
            path for path, each in self.imported.items() if each == self._imported_files[file]
        )

    def keep_entries(self, entries: Pack) -> None:
        """Put entries of the player's own pack among the replaced files."""
        first = next(each for listed in entries.entries.values() for each in listed)
        others = f" and {counted(entries.size - 1, 'other')}" if entries.size > 1 else ""
        self._keep_removed(entries, replaced.ReplacedKind.ENTRY, (first.name or "No name") + others)

    def keep_version(self, pack: Pack) -> None:
        """Put a whole pack among the replaced files."""
        self._keep_removed(pack, replaced.ReplacedKind.PACK, pack.name)

    def namesake(self, pack: Pack) -> Path | None:
        """The imported pack that `pack` is, or may be a newer copy of."""
        self.reload()
        name = folded(pack.name)
        same_name = [file for file, other in self.imported.items() if folded(other.name) == name]
        identical = [file for file in same_name if self.imported[file] == pack]
        return next(iter(identical or same_name), None)

    def add(self, pack: Pack, replacing: Path | None = None) -> None:
        """Import `pack`, and then remove the imported pack whose file is `replacing`."""
        self.reload()
        if pack in self.imported.values():
            return
        # The prefix keeps a friend's "My pack" from becoming this player's own.
        self._write(Path(), f"Imported {pack.name}", pack)
        if replacing in self.imported:
            self.remove(replacing)
        self.reload()

    def remove(self, file: Path) -> None:
        """Remove an imported pack with any copies of it, or a damaged file."""
        if pack := self._imported_files.get(file):
            self.keep_version(pack)
            to_delete = self._files_of(pack)
        else:
            data, origin = stores.read_whole(file), str(file.parent)
            library = Library(self._home)
            replaced.keep(library, data, file.name, replaced.ReplacedKind.FILE, file.name, origin)
            to_delete = [file]
        for path in to_delete:
            disk.delete(path)
        self.reload()

    def _files_of(self, pack: Pack) -> list[Path]:
        return [path for path, other in self._imported_files.items() if other == pack]

    def _delete_entries(self, unwanted: set[tuple[str, Entry]]) -> None:
        for path, pack in self._own_files.items():
            if (held := _keyed(pack)) & unwanted:
                # A file from Herofolio 0.1 holds many entries, and the others get a file each.
                for key, other in held - unwanted:
                    self._write_entry(key, other)
                disk.delete(path)

    def _list_names(self) -> list[list[str]]:
        roots = Library(self._home).folders_of(Store.PACKS)
        return [names for root in roots for _, _, names in os.walk(root / self.game.id)]

    def _list_files(self) -> dict[Path, bool]:
        """Each file, and whether it is part of the player's own pack."""
        found = {}
        for root in Library(self._home).folders_of(Store.PACKS):
            folder = root / self.game.id
            for path in stores.files_under(folder):
                if path.suffix.lower() == SUFFIX:
                    # This also takes in a sync tool's "My pack (conflicted copy)".
                    found[path] = path.relative_to(folder).parts[0].startswith(MINE)
        return found

    def _read(self, path: Path) -> Pack:
        # A game that only a character carries isn't in the registry.
        rules = self.game.rules()
        pack = disk.read(path, lambda data: pack_from(read_tree(data), self._games.rules, rules))
        if pack.game != self.game.id:
            raise FileError(path, "this pack is for another game.")
        return pack

    def _join(self, parts: Iterable[Pack]) -> Pack:
        """The player's own pack: every entry of its files once, in the order of their names."""
        gathered: dict[str, list[Entry]] = {
            category.key: [] for category in self.game.rules().categories
        }
        for part in parts:
            for key, entries in part.entries.items():
                gathered.setdefault(key, []).extend(entries)
        ordered = {
            key: tuple(sorted(dict.fromkeys(entries), key=lambda entry: sort_key(entry.name)))
            for key, entries in gathered.items()
            if entries
        }
        return Pack(self.game.id, MINE, ordered)

    def _pack_of_one(self, key: str, entry: Entry) -> Pack:
        return Pack(self.game.id, MINE, {key: (entry,)})

    def _write_entry(self, key: str, entry: Entry) -> None:
        self._write(Path(MINE), entry.name, self._pack_of_one(key, entry))

    def _write(self, folder: Path, name: str, pack: Pack) -> Path:
        self._free_name(pack.name)
        # With random letters, since another computer may be adding something of the same name.
        unique = file_name(name[:40], f" {os.urandom(4).hex()}{SUFFIX}")
        return Library(self._home).put(
            Store.PACKS, self.game.id / folder / unique, pack_bytes(pack)
        )

    def _free_name(self, name: str) -> None:
        """A name that is used again no longer leads to the pack that had it before."""
        for root in Library(self._home).folders_of(Store.PACKS):
            for note in stores.matching(root / self.game.id, pack_renames.notes_from(name)):
                disk.delete(note)

    def _keep_removed(self, pack: Pack, kind: replaced.ReplacedKind, title: str) -> None:
        name = file_name(title[:40], SUFFIX)
        replaced.keep(Library(self._home), pack_bytes(pack), name, kind, title, self.game.title)


def _keyed(pack: Pack) -> set[tuple[str, Entry]]:
    """Each entry, after the key of its category."""
    return {(key, entry) for key, entries in pack.entries.items() for entry in entries}


def _stamp(path: Path) -> tuple[int, int]:
    """What tells that a file has been edited by hand."""
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size
