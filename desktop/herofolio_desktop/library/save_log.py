"""The autosaves between a document's earlier versions, kept so that a merge can start from one.

A library file can be mailed or synced at any moment, and so any save may be the last version that
two copies have in common. The log lies among the versions, and follows their rules: a file never
changes once it is written, and a computer deletes only its own.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import ConfigDict, JsonValue, TypeAdapter

from herofolio_desktop import disk
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.home import computer_tag
from herofolio_desktop.library import stores
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.stores import Store
from herofolio_rules.documents import edits, kinds
from herofolio_rules.documents.ancestry import digest, previous_autosave, version_names
from herofolio_rules.documents.document import Document
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record

# What one computer keeps for one document. A file holds up to a minute of editing.
MOST_FILES, MOST_BYTES = 300, 2_000_000
SUFFIX = ".saves"
_MOST_UNPACKED_BYTES = 50_000_000


@record
class _Save:
    """One save, as the keys in which it differs from the save before it in the same file."""

    digest: str
    # Its name in an ancestry, and that of the autosave before it, if there was one.
    name: str
    previous: str
    changed: dict[str, JsonValue]
    removed: tuple[str, ...]


_SAVES = TypeAdapter(list[_Save], config=ConfigDict(defer_build=True))


class SaveLog:
    """The logged saves of one document, from every computer that shares the library."""

    def __init__(self, home: Path, key: str) -> None:
        """`key` names the folder of the document's versions."""
        self._library, self._key = Library(home), key

    def add(self, documents: Sequence[Document]) -> None:
        """Log these saves, which have their ancestry, and drop the oldest to make room."""
        saves: list[_Save] = []
        before: dict[str, JsonValue] = {}
        for document in documents:
            # A portrait would be most of every file, and seldom changes.
            tree = document.model_dump(mode="json", exclude={"ancestry", "portrait"})
            changed = {k: value for k, value in tree.items() if (k, value) not in before.items()}
            removed = tuple(key for key in before if key not in tree)
            name, previous = version_names(document)[-1], previous_autosave(document)
            saves.append(_Save(digest(document), name, previous, changed, removed))
            before = tree
        computer = computer_tag(self._library.home)
        own = self._files(computer)
        number = int(own[0].name[:9]) + 1 if own else 1
        data = zlib.compress(_SAVES.dump_json(saves))
        self._library.put(Store.VERSIONS, Path(self._key, f"{number:09}-{computer}{SUFFIX}"), data)
        size = len(data)
        for count, path in enumerate(own, 2):
            size += path.stat().st_size
            if count > MOST_FILES or size > MOST_BYTES:
                path.unlink()

    def find(self, wanted: str, copies: Sequence[Document], games: GameRegistry) -> Document | None:
        """The save with the digest `wanted`, if its portrait is none or that of one of `copies`."""
        for tree in self._trees(wanted):
            with suppress(HerofolioError):
                found = kinds.read_any(json.dumps(tree).encode(), games.rules)
                for portrait in {"", *(copy.portrait for copy in copies)}:
                    if isinstance(found, Document):
                        whole = edits.put(found, "portrait", portrait)
                        if digest(whole) == wanted:
                            return whole
        return None

    def previous_autosaves(self) -> dict[str, set[str]]:
        """For the name of each save, those of the autosaves that came just before it."""
        previous = defaultdict(set)
        for path in self._files():
            for save in _read(path):
                if save.previous:
                    previous[save.name].add(save.previous)
        return previous

    def _trees(self, wanted: str) -> Iterator[dict[str, JsonValue]]:
        for path in self._files():
            tree: dict[str, JsonValue] = {}
            for save in _read(path):
                tree = {k: v for k, v in (tree | save.changed).items() if k not in save.removed}
                if save.digest == wanted:
                    yield tree

    def _files(self, computer: str = "*") -> list[Path]:
        """The last written first."""
        pattern = f"{'[0-9]' * 9}-{computer}{SUFFIX}"
        roots = self._library.folders_of(Store.VERSIONS)
        found = [path for root in roots for path in stores.matching(root / self._key, pattern)]
        return sorted(found, key=lambda path: path.name, reverse=True)


def _read(path: Path) -> list[_Save]:
    """A file that is damaged, or that sync has brought only part of, holds nothing."""
    try:
        packed = disk.read(path, bytes)
        return _SAVES.validate_json(zlib.decompressobj().decompress(packed, _MOST_UNPACKED_BYTES))
    except (HerofolioError, zlib.error, ValueError):
        return []
