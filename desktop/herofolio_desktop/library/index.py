"""The cards that the start screen shows. They are a cache: deleting it only costs time."""

import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from herofolio_desktop import __version__, disk
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.library.cards import BIN, LIBRARY, RECENT, LibraryCard
from herofolio_desktop.library.folder import Library, list_documents
from herofolio_desktop.names import SUFFIX, file_name
from herofolio_rules.errors import HerofolioError

# Cards are made again when this changes.
_EDITION = f"{__version__}, layout 4"
# Every edition's cards begin with these, from `file` to `words`.
_LASTING_FIELDS = 13
# No file has this size, so a card that is given it is made again at the next scan.
_OUTDATED = -1
# No save takes this long, so an unfinished file of this age is from a program that was killed.
_ABANDONED_AFTER_SECONDS = 3600


class LibraryIndex:
    """The cards of the library's files, of those in the bin, and of those opened lately."""

    def __init__(self, home: Path, library: Library, games: GameRegistry) -> None:
        self._library, self._games = library, games
        self._file = home / "cache" / "index.json"
        self.thumbnails = home / "cache" / "thumbnails"
        # Every file's card, by its path.
        self.cards: dict[str, LibraryCard] = {}
        # Why the last scan couldn't look into the library's folder.
        self.refusal: OSError | None = None
        self._listed: list[str] = []
        # It outlasts a scan, because one scan can be dropped for another before it has stored.
        self._unstored = False
        self._by_id: dict[str, list[LibraryCard]] | None = None
        with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
            cached = json.loads(self._file.read_bytes())
            if cached["version"] == _EDITION:
                cards = [LibraryCard(*row) for row in cached["cards"]]
            else:
                # They still tell which id a file had that can no longer be read.
                older = (LibraryCard(*row[:_LASTING_FIELDS]) for row in cached["cards"])
                cards = [card._replace(size=_OUTDATED, order=[], carried=[]) for card in older]
            self.cards = {card.file: card for card in cards if card.is_sound(games)}

    def in_library(self) -> list[LibraryCard]:
        """Return one card for each thing in the library. Twins are shown by their main file."""
        shown = []
        for card in self.cards.values():
            if card.place != LIBRARY:
                continue
            twins = self.twins(card)
            if not twins:
                shown.append(card)
            elif twins[0].file == card.file:
                words = " ".join(twin.words for twin in twins)
                shown.append(card._replace(twins=len(twins) - 1, words=words))
        return shown

    def with_id(self, id: str) -> Sequence[LibraryCard]:
        """Return the cards of the library's files that have this id, the main one first."""
        if self._by_id is None:
            self._by_id = {}
            for card in self.cards.values():
                if card.id and card.place == LIBRARY:
                    self._by_id.setdefault(card.id, []).append(card)
            for cards in self._by_id.values():
                if len(cards) > 1:
                    cards.sort(key=_main_first)
        return self._by_id.get(id, ())

    def twins(self, card: LibraryCard) -> list[LibraryCard]:
        """Return all the library's files of this card's thing, if it has more than one."""
        same_id = self.with_id(card.id)
        if len(same_id) < 2 or not card.game or card.place != LIBRARY:
            return []
        same = [other for other in same_id if (other.game, other.kind) == (card.game, card.kind)]
        return same if len(same) > 1 else []

    def follow(self, old: Path, new: Path) -> None:
        """Note that a file has moved, so that its id is still known if it can't be read."""
        if card := self.cards.pop(str(old), None):
            self.cards[str(new)] = card._replace(file=str(new), size=_OUTDATED)
            self._by_id = None

    def retry_unreadable(self) -> None:
        """Have the next scan read again each file that couldn't be read."""
        for file, card in self.cards.items():
            if not card.game:
                self.cards[file] = card._replace(size=_OUTDATED)

    def may_be_behind(self) -> bool:
        """Tell cheaply whether files have come or gone, or some trouble may have passed."""
        if self.refusal or any(card.refused for card in self.cards.values()):
            return True
        try:
            return list_documents(self._library.folder) != self._listed
        except OSError:
            return True

    def scan(self, recent: Sequence[str]) -> Iterator[bool]:
        """Bring the cards up to date in small steps, each saying whether it changed one."""
        was_refused = self.refusal is not None
        places = dict.fromkeys(recent, RECENT) | self._list_library()
        yield was_refused != (self.refusal is not None)
        places |= self._list_bin()
        yield False
        found = set()
        for file, place in places.items():
            card = self._card_now(file, place)
            is_news = card is not None and card != self.cards.get(file)
            if card:
                found.add(file)
            if card and is_news:
                self.cards[file], self._by_id, self._unstored = card, None, True
            yield is_news
        if gone := self.cards.keys() - found:
            self.cards = {file: card for file, card in self.cards.items() if file in found}
            self._by_id = None
        if self._unstored or gone:
            self._unstored = False
            self._store()
            yield False
            self._sweep()
        yield bool(gone)

    def _list_library(self) -> dict[str, str]:
        try:
            self._listed = list_documents(self._library.folder)
            if self._listed:
                # A folder can allow its names to be listed, and nothing in it to be reached.
                with suppress(FileNotFoundError):
                    os.lstat(self._listed[0])
        except OSError as refusal:
            self.refusal = refusal
            return self._last_seen(self._library.folder, LIBRARY)
        self.refusal = None
        return dict.fromkeys(self._listed, LIBRARY)

    def _list_bin(self) -> dict[str, str]:
        try:
            return dict.fromkeys(list_documents(self._library.bin), BIN)
        except OSError:
            return self._last_seen(self._library.bin, BIN)

    def _last_seen(self, folder: Path, place: str) -> dict[str, str]:
        """What is in a folder that can't be listed isn't gone, so its cards stay."""
        return {file: place for file, card in self.cards.items() if card.path.parent == folder}

    def _card_now(self, file: str, place: str) -> LibraryCard | None:
        """Return the file's card, made again if need be, or None if the file has gone."""
        last = self.cards.get(file)
        try:
            status = os.stat(file)  # noqa: PTH116 (a Path for each would double the time)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            return None
        except OSError:
            if last:
                return last
            fresh = LibraryCard(file, place, 0.0, _OUTDATED, "")
        else:
            fresh = LibraryCard(file, place, status.st_mtime, status.st_size, "")
        if last and last.is_of_same_file(fresh) and not last.refused:
            return last
        # Imported only now, since it loads the models.
        from herofolio_desktop.library.card_reading import read_card

        return read_card(fresh, last, self.thumbnails, self._games)

    def _store(self) -> None:
        with suppress(HerofolioError):
            disk.make_folder(self._file.parent)
            cached = {"version": _EDITION, "cards": list(self.cards.values())}
            disk.write(self._file, json.dumps(cached).encode())

    def _sweep(self) -> None:
        """Remove thumbnails that no card shows, and what a killed save left behind."""
        shown = {card.thumbnail for card in self.cards.values()}
        with suppress(OSError):
            for leftover in self._library.folder.glob(disk.UNFINISHED):
                if leftover.stat().st_mtime < time.time() - _ABANDONED_AFTER_SECONDS:
                    leftover.unlink()
            for name in {entry.name for entry in os.scandir(self.thumbnails)} - shown:
                (self.thumbnails / name).unlink()


def _main_first(card: LibraryCard) -> tuple[bool, bool, int, str]:
    """Rank the files of one id by their names, so that every synced computer picks the same one.

    Sync tools and file managers add words to the name of a copy.
    """
    name = card.path.name
    if card.refused:  # It keeps its place, since it may be back in a moment.
        return (False, False, len(name), name)
    return (not card.game, name != file_name(card.name, SUFFIX), len(name), name)
