"""The content packs that this player has: their own, those they imported, and our starter."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from herofolio_desktop import disk
from herofolio_desktop.games import RULES, Game
from herofolio_desktop.names import free_path
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game import Shelf
from herofolio_rules.model import Entry, folded
from herofolio_rules.packs import SUFFIX, Pack, pack_bytes, read_pack

MINE = "My pack"


def load_pack(path: Path) -> Pack:
    return disk.read(path, lambda data: read_pack(data, RULES))


class PackStore:
    """One game's packs, a file each, in a folder of their own."""

    def __init__(self, game: Game, home: Path) -> None:
        self.game = game
        self.folder = home / "packs" / game.id
        self.own_file = self.folder / f"{MINE}{SUFFIX}"
        self.packs: dict[Path, Pack] = {}
        # Files that can't be read, with the reason. They are left as they are.
        self.damaged: dict[Path, str] = {}
        self._held: dict[str, set[Entry]] = {}
        self.reload()

    def reload(self) -> None:
        self.packs, self.damaged, self._held = {}, {}, {}
        files = sorted(self.folder.glob(f"*{SUFFIX}"), key=lambda f: (f != self.own_file, f))
        starter = [self.game.starter_pack] if self.game.starter_pack.exists() else []
        for file in (*files, *starter):
            try:
                pack = load_pack(file)
                if pack.game != self.game.id:
                    raise HerofolioError(f"{file}: this pack is for another game.")
                self.packs[file] = pack
            except HerofolioError as error:
                self.damaged[file] = str(error)

    @property
    def own_and_imported(self) -> list[Pack]:
        return [pack for file, pack in self.packs.items() if file != self.game.starter_pack]

    def offers(self, shelf: Shelf[Any]) -> Sequence[tuple[str, Entry]]:
        return [(pack.name, entry) for pack in self.packs.values() for entry in pack.on(shelf)]

    def holds(self, shelf: Shelf[Any], entry: Entry) -> bool:
        if shelf.key not in self._held:
            self._held[shelf.key] = {shelf.shared(each) for _, each in self.offers(shelf)}
        return bool(self._held[shelf.key]) and shelf.shared(entry) in self._held[shelf.key]

    def keep(self, shelf: Shelf[Any], entry: Entry) -> None:
        self._store(self.own_file, self._own().keeping(shelf, entry))

    def forget(self, shelf: Shelf[Any], entry: Entry) -> None:
        self._store(self.own_file, self._own().without(shelf, entry))

    def namesake(self, pack: Pack) -> Path | None:
        """The imported pack that `pack` may be a newer copy of."""
        same = (f for f, other in self.packs.items() if folded(other.name) == folded(pack.name))
        return next((file for file in same if self.is_imported(file)), None)

    def is_imported(self, file: Path) -> bool:
        return file not in (self.own_file, self.game.starter_pack)

    def add(self, pack: Pack, replacing: Path | None = None) -> None:
        # The prefix keeps a friend's "My pack" from becoming this player's own.
        self._store(replacing or free_path(self.folder, f"Imported {pack.name}", SUFFIX), pack)

    def remove(self, file: Path) -> None:
        with disk.reporting(file, "removed"):
            file.unlink()
        self.reload()

    def _own(self) -> Pack:
        """Read afresh: another copy of the app may have added to it, and a damaged one is kept."""
        return load_pack(self.own_file) if self.own_file.exists() else Pack(self.game.id, MINE)

    def _store(self, file: Path, pack: Pack) -> None:
        disk.make_folder(self.folder)
        disk.write(file, pack_bytes(pack))
        self.reload()
