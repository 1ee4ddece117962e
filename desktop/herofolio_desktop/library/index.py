"""The cards that the start screen shows. They are a cache: deleting it only costs time."""

import json
import os
import time
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from herofolio_desktop import __version__, disk
from herofolio_desktop.games import GAMES
from herofolio_desktop.library.folder import Library, files_in
from herofolio_desktop.names import SUFFIX, file_name
from herofolio_rules.errors import HerofolioError

LIBRARY, RECENT, BIN = "library", "recent", "bin"
_STRUCK = str.maketrans("łøđħı’", "lodhi'")


class Card(NamedTuple):
    file: str
    place: str
    changed: float
    size: int
    name: str
    # Empty for a file that can't be read, and then `line` is the reason.
    game: str = ""
    kind: str = "character"
    line: str = ""
    # "error" or "todo", or empty when it is finished.
    level: str = ""
    id: str = ""
    thumbnail: str = ""
    members: Sequence[str] = ()
    # All that a search looks through, as `searchable` gives it.
    words: str = ""

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def title(self) -> str:
        return self.name or f"Unnamed {self.kind}"


def searchable(text: str) -> str:
    """Without case or accents, so that “anh” finds Ánh."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_STRUCK)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Index:
    def __init__(self, home: Path, library: Library) -> None:
        self._library = library
        self._file = home / "cache" / "index.json"
        self.thumbnails = home / "cache" / "thumbnails"
        self.cards: dict[str, Card] = {}
        self._by_id: dict[str, list[Card]] | None = None
        with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
            cached = json.loads(self._file.read_bytes())
            if cached["version"] == __version__:
                cards = (Card(*row) for row in cached["cards"])
                self.cards = {card.file: card for card in cards if _sound(card)}

    def in_library(self) -> list[Card]:
        return [card for card in self.cards.values() if card.place == LIBRARY]

    def with_id(self, id: str) -> Sequence[Card]:
        """Return the library's cards that have this id, the main one first."""
        if self._by_id is None:
            self._by_id = {}
            for card in self.in_library():
                if card.id:
                    self._by_id.setdefault(card.id, []).append(card)
            for cards in self._by_id.values():
                if len(cards) > 1:
                    cards.sort(key=_main_first)
        return self._by_id.get(id, ())

    def scan(self, recent: Sequence[str]) -> Iterator[bool]:
        """Bring the cards up to date in small steps, each saying whether it changed one."""
        places = dict.fromkeys(recent, RECENT)
        for folder, place in ((self._library.folder, LIBRARY), (self._library.bin, BIN)):
            places |= dict.fromkeys(map(str, files_in(folder)), place)
            yield False
        found, changed = set(), False
        for file, place in places.items():
            try:
                status = os.stat(file)  # noqa: PTH116 (a Path for each would double the time)
            except (OSError, ValueError):
                continue
            found.add(file)
            known = Card(file, place, status.st_mtime, status.st_size, "")
            if stale := self.cards.get(file, ())[:4] != known[:4]:
                from herofolio_desktop.library.cards import read_card

                self.cards[file], changed = read_card(known, self.thumbnails), True
                self._by_id = None
            yield stale
        if gone := self.cards.keys() - found:
            self.cards = {file: card for file, card in self.cards.items() if file in found}
            self._by_id = None
        if changed or gone:
            self._store()
            yield False
            self._sweep()
        yield bool(gone)

    def _store(self) -> None:
        with suppress(HerofolioError):
            disk.make_folder(self._file.parent)
            cached = {"version": __version__, "cards": list(self.cards.values())}
            disk.write(self._file, json.dumps(cached).encode())

    def _sweep(self) -> None:
        """Remove thumbnails that no card shows, and what a killed save left behind."""
        shown = {card.thumbnail for card in self.cards.values()}
        with suppress(OSError):
            for leftover in self._library.folder.glob(disk.UNFINISHED):
                if leftover.stat().st_mtime < time.time() - 3600:
                    leftover.unlink()
            for name in {entry.name for entry in os.scandir(self.thumbnails)} - shown:
                (self.thumbnails / name).unlink()


def _main_first(card: Card) -> tuple[bool, bool, int, str]:
    """Rank the files of one id by their names, so that every synced computer picks the same one.

    Sync tools and file managers add words to the name of a copy.
    """
    name = card.path.name
    return (not card.game, name != file_name(card.name, SUFFIX), len(name), name)


_TYPES = (str, str, float, int, str, str, str, str, str, str, str, list, str)


def _sound(card: Card) -> bool:
    return tuple(map(type, card)) == _TYPES and (card.game in GAMES or not card.game)
