"""What the start screen shows of one file. This module loads no model, so that it paints early."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from herofolio_assets.identity import Identity
from herofolio_desktop.library.identities import identity_from

# Where a card's file is.
LIBRARY, RECENT, BIN = "library", "recent", "bin"

# The type of each of a card's fields, as JSON gives it back.
_TYPES = (str, str, float, int, str, str, str, str, str, str, str, list, str, list, bool, list, int)


class LibraryCard(NamedTuple):
    """A file's card. It is cached as a JSON list, so the order of the fields matters."""

    file: str
    place: str
    # The file's time and size when the card was made.
    changed: float
    size: int
    name: str
    # Empty for a file that can't be read. Then `line` is the reason, and `kind`, `id` and
    # `members` are those that the file last had.
    game: str = ""
    kind: str = "character"
    line: str = ""
    # "error" or "todo", or empty when it is finished.
    level: str = ""
    id: str = ""
    thumbnail: str = ""
    members: Sequence[str] = ()
    # All that a search looks through, as `text.order.searchable` gives it.
    words: str = ""
    # Its title's place by `text.order.sort_key`, which takes too long to load before a first paint.
    order: Sequence[str | int] = ()
    # The system refused to read the file, which may pass, so every scan tries again.
    refused: bool = False
    # The name and look of the game file that it carries, as `identity_to_list` gives them.
    carried: Sequence[str] = ()
    # How many more files of the library hold the same thing. Only `in_library` counts them.
    twins: int = 0

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def title(self) -> str:
        return self.name or f"Unnamed {self.kind}"

    @property
    def by_name(self) -> tuple[Sequence[str | int], str, str]:
        """The key that sorts cards by their titles."""
        return (self.order, self.title, self.file)

    @property
    def game_id(self) -> str:
        """The id of the hack or the game that it is played by."""
        return self.carried[0] if self.carried else self.game

    def played_by(self, games: Mapping[str, Identity]) -> Identity | None:
        """Return its game's name and look, or None for a file that can't be read."""
        return identity_from(self.carried) if self.carried else games.get(self.game)

    def is_of_same_file(self, other: "LibraryCard") -> bool:
        """Whether both were made from one file, which hadn't changed or moved in between."""
        return (self.file, self.place, self.changed, self.size) == (
            other.file,
            other.place,
            other.changed,
            other.size,
        )

    def is_sound(self, games: Mapping[str, Identity]) -> bool:
        """Whether a card from the cache, which may be damaged, is fit to be shown."""
        if tuple(map(type, self)) != _TYPES or (self.game and not self.played_by(games)):
            return False
        # Runs of letters and numbers take turns in `order`.
        texts, numbers = (*self.members, *self.order[::2]), self.order[1::2]
        return all(type(each) is str for each in texts) and all(type(n) is int for n in numbers)
