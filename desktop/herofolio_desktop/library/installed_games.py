"""The game files in the library, and those that come with Herofolio.

Each is in the registry, unread until it is used. What the start screen shows of it is cached.
"""

import json
import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from herofolio_assets import ROOT
from herofolio_assets.identity import USUAL_ACCENT, Identity
from herofolio_desktop import __version__, disk
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.games.unread import unread_game
from herofolio_desktop.library import stores
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.identities import identity_from, identity_to_list
from herofolio_desktop.library.stores import Store
from herofolio_desktop.names import GAME_SUFFIX, free_path
from herofolio_rules.errors import HerofolioError

_SHIPPED = ROOT / "games"


class GameFileEntry(NamedTuple):
    """One game file. It has an `identity`, or else the `trouble` that keeps it from being read."""

    path: Path
    # The file's time and size when it was read.
    stamp: tuple[int, int]
    identity: Identity | None
    trouble: str = ""

    @property
    def shipped(self) -> bool:
        return self.path.parent == _SHIPPED


class InstalledGames:
    """Keeps the registry in step with the files. Making one reads no file of the player's."""

    def __init__(self, library: Library, games: GameRegistry) -> None:
        self._library, self._games = library, games
        self._cache = library.home / "cache" / "games.json"
        cached = self._read_cache()
        shipped = _stamps_of(sorted(_SHIPPED.glob(f"*{GAME_SUFFIX}")))
        self._shipped = [
            _still_true(cached, path, stamp) or _shipped_entry(path, stamp)
            for path, stamp in shipped.items()
        ]
        self._is_cached = all(cached.get(entry.path) == entry for entry in self._shipped)
        self._own = [
            entry
            for path, stamp in self._stamps().items()
            if (entry := _still_true(cached, path, stamp))
        ]
        # The file behind each id that this has put into the registry.
        self._in_use: dict[str, GameFileEntry] = {}
        self._register()

    @property
    def listed(self) -> list[GameFileEntry]:
        """The player's files, and then those of ours whose ids they haven't taken."""
        return [*self._own, *filter(self.is_in_use, self._shipped)]

    def of(self, game_id: str) -> GameFileEntry | None:
        """Return the file that a game comes from, if it comes from one."""
        return self._in_use.get(game_id)

    def is_in_use(self, entry: GameFileEntry) -> bool:
        """Of several files with one id, only one is used."""
        return entry.identity is not None and self.of(entry.identity.id) == entry

    def refresh(self) -> None:
        """Take in the files that have come, gone or changed. A bad one doesn't stop the others."""
        known = {entry.path: entry for entry in self._own}
        own = [
            _still_true(known, path, stamp) or self._read(path, stamp)
            for path, stamp in self._stamps().items()
        ]
        if own != self._own or not self._is_cached:
            self._own, self._is_cached = own, True
            self._write_cache()
            self._register()

    def free_path(self, title: str) -> Path:
        """Return a path in the library for a new game file, whose folder is then there."""
        self._library.make_folder()
        folder = self._library.folder / Store.GAMES.value
        disk.make_folder(folder)
        return free_path(folder, title, GAME_SUFFIX)

    def add(self, game: Game, data: bytes) -> None:
        """Store the file of `game`. One that it replaces is kept among the replaced files."""
        self.refresh()
        old = self.of(game.id)
        if old and not old.shipped:
            self._keep(old)
            disk.write(old.path, data, any_name=True)
            self._own.remove(old)  # It may have the same size, and on some drives the same time.
            del self._in_use[game.id]
        else:
            disk.write(self.free_path(game.title), data, any_name=True)
        self.refresh()

    def remove(self, entry: GameFileEntry) -> None:
        """Move one of the player's files to the replaced files."""
        self._keep(entry)
        disk.delete(entry.path)
        self.refresh()

    def _keep(self, entry: GameFileEntry) -> None:
        from herofolio_desktop.library import replaced

        name, data = entry.path.name, stores.read_whole(entry.path)
        replaced.keep(self._library, data, name, replaced.ReplacedKind.FILE, name, "Your games")

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        """Short names come first: sync tools and restoring add words to the name of a copy."""
        roots = self._library.folders_of(Store.GAMES)
        paths = [path for root in roots for path in stores.files_under(root)]
        games = [path for path in paths if path.name.lower().endswith(GAME_SUFFIX)]
        return _stamps_of(sorted(games, key=lambda path: (len(path.name), path.name)))

    def _read(self, path: Path, stamp: tuple[int, int]) -> GameFileEntry:
        try:
            game = self._load(path)
        except HerofolioError as error:
            # A file that the system refused is tried again, since that may pass.
            refused = isinstance(error.__cause__, OSError)
            return GameFileEntry(path, (0, 0) if refused else stamp, None, str(error))
        except Exception as error:
            from herofolio_desktop import log

            return GameFileEntry(path, stamp, None, log.record(error))
        return GameFileEntry(path, stamp, identity_from(identity_to_list(game)))

    def _load(self, path: Path) -> Game:
        from herofolio_desktop import storage  # It loads the models.

        return storage.load_game(path, self._games)

    def _register(self) -> None:
        wanted: dict[str, tuple[GameFileEntry, Identity]] = {}
        for entry in (*self._own, *self._shipped):
            if entry.identity:
                wanted.setdefault(entry.identity.id, (entry, entry.identity))
        before, self._in_use = self._in_use, {id: entry for id, (entry, _) in wanted.items()}
        for id in before.keys() - wanted.keys():
            self._games.remove(id)
        for id, (entry, identity) in wanted.items():
            if before.get(id) != entry:
                base = self._games.get(identity.extends)
                self._games.put(unread_game(identity, partial(self._load, entry.path), base))

    def _read_cache(self) -> dict[Path, GameFileEntry]:
        entries = {}
        with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
            cached = json.loads(self._cache.read_bytes())
            for file, time, size, stored in cached[__version__]:
                if identity := identity_from(stored):
                    entries[Path(file)] = GameFileEntry(Path(file), (time, size), identity)
        return entries

    def _write_cache(self) -> None:
        rows = [
            [str(entry.path), *entry.stamp, identity_to_list(entry.identity)]
            for entry in (*self._own, *self._shipped)
            if entry.identity
        ]
        with suppress(HerofolioError):
            disk.make_folder(self._cache.parent)
            disk.write(self._cache, json.dumps({__version__: rows}).encode())


def _stamps_of(paths: list[Path]) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116 (as in the library's index)
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


def _still_true(
    known: dict[Path, GameFileEntry], path: Path, stamp: tuple[int, int]
) -> GameFileEntry | None:
    """Return what is known of a file, unless the file has changed since."""
    return known[path] if path in known and known[path].stamp == stamp else None


def _shipped_entry(path: Path, stamp: tuple[int, int]) -> GameFileEntry:
    """Ours are known to be sound, so only the lines before the first table are read."""
    import tomllib  # Later starts have the cache.

    head, _, _ = path.read_text("utf-8").partition("\n[")
    keys = tomllib.loads(head)
    identity = Identity(
        keys["id"],
        keys["title"],
        keys["pitch"],
        keys.get("credit", ""),
        keys.get("accent", USUAL_ACCENT),
        chosen_emblem=keys.get("emblem", ""),
    )
    return GameFileEntry(path, stamp, identity)
